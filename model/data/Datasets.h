#pragma once

#include "model/core/Progress.h"
#include "model/core/Samples.h"

#include <QString>

namespace disenib {

inline constexpr const char* builtInData = "mnist-sample";

// Whether `location` is a name such as mnist, rather than a path.
bool isDataName(const QString& location);

// A public set that is not on this machine, or is damaged. Downloading it would help.
class DataMissing : public Error {
public:
    using Error::Error;
};

// `location` is a name or a path. Throws Error, naming the file and the cause. Even then `columns` gets the
// choices for a table's label column.
Dataset loadDataset(const QString& location, const DataOptions& options = {}, const Progress& progress = ignoreProgress,
                    std::vector<std::string>* columns = nullptr);

// Up to 10,000 test images of `other`, scaled to `shape`: outliers for a model of such images.
Array outliersFrom(const Dataset& other, const Shape& shape);

} // namespace disenib
