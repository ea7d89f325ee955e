#include "model/data/Datasets.h"

#include "model/core/Text.h"
#include "model/data/BuiltInDigits.h"
#include "model/data/IdxFolder.h"

#include <QCryptographicHash>
#include <QFileInfo>

namespace disenib {
namespace {

constexpr double testShare = 0.2; // of data that brings no test split

// Turns label values into indices of `values`, which is sorted.
ImageSet withClassIndices(ImageSet images, const std::vector<int>& values) {
    std::vector<int> indices;
    for (const int value : images.labels.values<int>()) {
        indices.push_back(static_cast<int>(std::ranges::lower_bound(values, value) - values.begin()));
    }
    images.labels = {ElementType::I32, images.labels.shape(), std::move(indices)};
    return images;
}

std::string fingerprint(const Dataset& data, const Progress& progress) {
    constexpr std::size_t block = 1U << 22U;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Array& array : {data.train.pixels, data.train.labels, data.test.pixels, data.test.labels}) {
        for (auto rest = array.bytes(); !rest.empty(); rest = rest.subspan(std::min(block, rest.size()))) {
            progress(1);
            hash.addData(QByteArrayView(rest.first(std::min(block, rest.size()))));
        }
    }
    return hash.result().toHex().toStdString();
}

// `train` and `test` carry label values as the files gave them. `test` may be empty.
Dataset assemble(const QString& location, const ImageSet& train, const ImageSet& test, const Progress& progress) {
    std::vector<int> values;
    for (const ImageSet& images : {train, test}) {
        std::ranges::copy(images.labels.values<int>(), std::back_inserter(values));
    }
    std::sort(values.begin(), values.end());
    values.erase(std::unique(values.begin(), values.end()), values.end());
    if (values.size() < 2 || values.size() > maxClasses) {
        throw Error(translatable("Data", "The number of classes in \"%1\" is %2. It must be from 2 to %3.")
                        .arg(location)
                        .arg(static_cast<double>(values.size()))
                        .arg(maxClasses));
    }

    Dataset data{{}, withClassIndices(train, values), withClassIndices(test, values)};
    if (test.count() == 0) {
        const Split split = stratifiedSplit(data.train, testShare);
        if (split.drawn.empty()) {
            throw Error(translatable("Data", "\"%1\" has too few images to hold some out for testing.").arg(location));
        }
        data.test = data.train.subset(split.drawn);
        data.train = data.train.subset(split.kept);
    }
    data.info = {location.toStdString(), fingerprint(data, progress), {}, data.train.count(), data.test.count()};
    for (const int value : values) {
        data.info.classNames.push_back(std::to_string(value));
    }
    return data;
}

} // namespace

Dataset loadDataset(const QString& location, const Progress& progress) {
    if (location == builtInData) {
        return assemble(location, readBuiltInDigits(), {}, progress);
    }
    const QFileInfo path(location);
    if (!path.exists()) {
        throw Error(translatable("Data", "There is no data at \"%1\". Give a folder of MNIST's IDX files, or "
                                         "mnist-sample for the built-in digits.")
                        .arg(location));
    }
    const IdxData files = readIdx(path.absoluteFilePath(), progress);
    return assemble(path.canonicalFilePath(), files.train, files.test, progress);
}

} // namespace disenib
