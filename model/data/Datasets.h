#pragma once

#include "model/data/LoadRequest.h"
#include "model/run/Run.h"

// Loads data by its name or its path. The rest of the program needs no more of the loading than this.
namespace disenib {

inline constexpr const char* defaultData = "mnist";
inline constexpr const char* sampleData = "mnist-sample";
inline constexpr const char* colouredData = "coloured-mnist";
inline constexpr const char* shapesData = "shapes";
inline constexpr const char* spritesData = "sprites";
inline constexpr const char* adultData = "adult";

struct ParsedData;

// Data that has a name. resources/data/README.md gives the credits.
struct NamedData {
    std::string name;
    Text title;                              // in the Data menu
    ParsedData (*parse)(const LoadRequest&); // null for data that must be downloaded
    DataOptions options;                     // that the menu suggests
};
// A plug-in may add to it before main().
std::vector<NamedData>& namedData();

// Whether `location` is a name such as mnist, rather than a path.
bool isDataName(const QString& location);

// Whether the data is built in or downloaded, so that an export may show its samples unasked.
bool isPublic(const DataInfo& data);

// A public set that is not on this machine, or is damaged. Downloading it would help.
class DataMissing : public Error {
public:
    using Error::Error;
};

// What the data is loaded for, where that is not a new training run.
struct ReadRequest {
    Purpose purpose = Purpose::Training;
    const DataInfo* schema = nullptr;             // of a run: the columns are read as they were for it
    Shape imageShape;                             // of that run, for encoding
    QStringList codes;                            // arrays that are read in turn, and so are not left out
    std::vector<ColumnReport>* columns = nullptr; // gets the columns, also if loading fails
    ReadCache* cache = nullptr;                   // from earlier loads of this location
};

// `location` is a name or a path. Throws Error, naming the file and the cause.
Dataset loadDataset(const QString& location, const DataOptions& options = {}, const Progress& progress = ignoreProgress,
                    const ReadRequest& request = {});

// The data that `run` was trained on, read as it was then. Throws Error if `location` holds anything else.
Dataset loadDataOf(const Run& run, const QString& location, const Progress& progress = ignoreProgress);

// Every row or image, labelled or not, as `run` reads its inputs.
Dataset loadInputsFor(const Run& run, const QString& location, const Progress& progress = ignoreProgress);

// Up to 10,000 test images of `other`, scaled to `shape`: outliers for a model of such images.
Array outliersFrom(const Dataset& other, const Shape& shape);

// Whether loading the data at `location` may read the file at `path`. It goes by names alone, and errs towards yes.
bool mayBeReadWith(const QString& path, const QString& location);

} // namespace disenib
