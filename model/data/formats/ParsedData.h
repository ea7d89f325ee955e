#pragma once

#include "model/core/Progress.h"
#include "model/data/Datasets.h"
#include "model/data/columns/RawColumn.h"
#include "model/data/formats/StoredArray.h"

#include <QFileInfo>
#include <opencv2/core.hpp>

#include <set>

namespace disenib {

// Stated in docs/data.md.
inline constexpr double maxBytesInMemory = 2e9;
inline constexpr double maxUnpackedBytes = 8e9;
inline constexpr int maxStoredSide = 4096;

enum class Part : std::uint8_t { Train, Validation, Test };

// The rows of one file or folder. Images are read only once the limits have been checked.
struct Source {
    QString name;
    Part part = Part::Train;
    int count = 0;
    std::optional<StoredArray> array;     // its inputs, unless they are columns or pictures
    Shape shape;                          // of its images as stored: height, width and channels
    std::function<cv::Mat(int)> image;    // U8, grey or RGB, or empty if it was skipped. Indices must rise.
    std::function<void()> finish = [] {}; // checks what is left of the file
    std::vector<int> rowNumbers;          // of a table
    int first = 0;                        // its place in the columns
};

// What a reader is asked, and what it finds. It outlives its sources, whose functions may refer to it.
struct ReadContext {
    QString path;
    DataOptions options;
    Progress progress; // for work before the images
    ReadRequest request;

    std::vector<Source> sources;
    std::vector<RawColumn> columns;                // of all sources, one after another
    std::map<std::string, std::string> classNames; // by label, where they differ from it
    DataReport report;
    InputKind kind = InputKind::Detected; // as the format or the names suggest, and in the end as it is
    std::optional<double> white;          // of arrays, where the format fixes it, and of pictures
    bool mayBeGrey = false;               // though stored in colour
    std::optional<int> backdrop;          // behind the transparent parts of pictures
    // Of generated data: the image of a row's style in another class, which is a value of the column `swapTarget`.
    std::function<cv::Mat(int row, int label)> trueSwap;
    std::string swapTarget;
    int usualSubset = 0;
    std::set<std::pair<int, int>> pictureSizes; // of those that have been read

    // Columns are matched by name. What one source lacks is missing in its rows.
    void add(Source source, std::vector<RawColumn> own);

    [[nodiscard]] int rowCount() const { return sources.empty() ? 0 : sources.back().first + sources.back().count; }
    [[nodiscard]] std::vector<RawColumn*> withRole(Role role);
    [[nodiscard]] const Source& sourceOf(int row) const {
        return *(std::ranges::upper_bound(sources, row, {}, &Source::first) - 1);
    }
};

// The lower-case words of a name such as X_train.npy or trainLabels.
QStringList wordsIn(const QString& name);
bool hasWord(const QString& name, const QStringList& words);

// How many characters two names share at their start and at their end.
qsizetype likeness(const QString& a, const QString& b);

// "train", "val", "t10k" and their kin, in any case.
std::optional<Part> partNamed(const QString& word);

// The same for a name with such a word in it.
std::optional<Part> partIn(const QString& name);

// Numbers by value, and "a2" before "a10". It is the same in every locale.
void sortNaturally(std::vector<std::string>& names);

// The first few, for a message.
QString someOf(const QStringList& names);

// EMNIST's images are transposed, and a file beside them lists each label with the code of its character.
void noticeEmnist(ReadContext& reading, const QFileInfo& file);

// All throw Error past the limit.
void requireUnpackable(const QString& name, double bytes);
void requireCountable(const QString& name, double rows);
void requireHoldable(const QString& name, double bytes);

} // namespace disenib
