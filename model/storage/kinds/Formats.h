#pragma once

#include "model/core/Metrics.h"
#include "model/core/Random.h"
#include "model/core/Samples.h"
#include "model/storage/ArrayReader.h"

#include <QJsonObject>

// How each kind of input and of target appears in the run file, the exports and the commands' output.
namespace disenib {

// Images, or the rows of a table.
class InputFormat {
public:
    virtual ~InputFormat() = default;

    [[nodiscard]] virtual const char* kindName() const = 0;

    // The gallery's inputs in a run file. Unpacking throws Error.
    [[nodiscard]] virtual const char* galleryArrayName() const = 0;
    [[nodiscard]] virtual Array unpackGalleryInputs(ArrayReader& reader, std::int64_t count) const = 0;

    // As many inputs as `samples` has, of pure noise.
    [[nodiscard]] virtual Array noiseLike(const Samples& samples, Random& random) const = 0;

    // These set the keys of `inspect` that apply to this kind: for a run or for data, and for data alone.
    virtual void describeSchema(QJsonObject& result) const = 0;
    virtual void describeSamples(QJsonObject& result, const Dataset& data) const = 0;
};

// Classes, or a number.
class TargetFormat {
public:
    virtual ~TargetFormat() = default;

    [[nodiscard]] virtual const char* kindName() const = 0;

    // Both are null for a number.
    [[nodiscard]] virtual QJsonValue classNames() const = 0;
    [[nodiscard]] virtual QJsonValue classCounts(const Dataset& data) const = 0;

    // Samples::numbers, which is empty for classes: in a run file, and made up for these I32 `labels`.
    virtual void packGalleryNumbers(Arrays& arrays, const Samples& gallery) const = 0;
    [[nodiscard]] virtual Array unpackGalleryNumbers(ArrayReader& reader, std::int64_t count) const = 0;
    [[nodiscard]] virtual Array typicalNumbers(const Array& labels) const = 0;

    // From Model::predict() to one guess for each row, as Samples::y() has them.
    [[nodiscard]] virtual Array bestGuesses(const Array& predictions) const = 0;
    // From Samples::y() to what an npz holds: int64 indices, or numbers in their own units.
    [[nodiscard]] virtual Array exported(const Array& y) const = 0;
    // The same for one row, as a cell of a CSV.
    [[nodiscard]] virtual QByteArray csvCell(const Array& y, int row) const = 0;
    // Adds Model::predict() of the test split to the arrays of `export --latents`.
    virtual void addTestPredictions(Arrays& arrays, const Array& predictions) const = 0;

    // What `encode` prints of one picture.
    struct Reading {
        QString label;
        QJsonValue probabilities; // null for a number
        double probability = 1;   // of the label
    };
    // `prediction` is one row of Model::predict(), and `label` its most likely class.
    [[nodiscard]] virtual Reading readingOf(const std::vector<float>& prediction, int label) const = 0;

    // The words beside the progress bar of `train`.
    [[nodiscard]] virtual QString progressNote(int step, const Metrics& latest) const = 0;
};

// The result refers to `data`, which must outlive it.
std::unique_ptr<InputFormat> inputFormatOf(const DataInfo& data);
std::unique_ptr<TargetFormat> targetFormatOf(const DataInfo& data);

// Each kind has a file of its own. Only the two functions above choose among these.
std::unique_ptr<InputFormat> imageFormat();
std::unique_ptr<InputFormat> tableFormat(const DataInfo& data);
std::unique_ptr<TargetFormat> classFormat(const DataInfo& data);
std::unique_ptr<TargetFormat> numberFormat(const DataInfo& data);

} // namespace disenib
