#include "model/core/Random.h"
#include "model/data/Pixels.h"
#include "model/data/readers/Readers.h"

#include <set>

namespace disenib {
namespace {

constexpr double testShare = 0.2; // of data that brings no test split

// Refuses as soon as there are too many, because a column of measurements may have millions.
std::vector<std::string> labelsIn(const ReadContext& reading) {
    std::set<std::string> found;
    for (const Source& source : reading.sources) {
        for (const std::string& label : source.labels) {
            if (found.insert(label).second && found.size() > maxClasses) {
                throw Error(
                    translatable("Data", "\"%1\" has more than %2 different labels, and the limit is %2 classes.")
                        .arg(reading.path)
                        .arg(maxClasses));
            }
        }
    }
    std::vector<std::string> labels(found.begin(), found.end());
    sortNaturally(labels);
    return labels;
}

Shape targetShape(ReadContext& reading) {
    const Source& first = reading.sources.front();
    for (const Source& source : reading.sources) {
        if (source.shape != first.shape) {
            throw Error(translatable("Data", "The images in \"%1\" and \"%2\" differ in size.")
                            .arg(first.name)
                            .arg(source.name));
        }
    }
    Shape shape = first.shape;
    if (reading.report.transposed) {
        std::swap(shape[0], shape[1]);
        reading.report.note(translatable("Data", "The images were transposed."));
    }
    reading.report.storedShape = shape;
    const auto [shortest, longest] = std::minmax({shape[0], shape[1]});
    if (shortest < 2) {
        throw Error(
            translatable("Data", "The images in \"%1\" have a side of 1 pixel. It must be 2 or more.").arg(first.name));
    }
    if (reading.options.width > 0) {
        shape = {reading.options.height, reading.options.width, shape[2]};
    } else if (longest > maxImageSide) {
        for (std::int64_t& side : std::span(shape).first(2)) {
            side = std::max<std::int64_t>(2, (side * maxImageSide + longest / 2) / longest);
        }
    }
    if (const Shape& stored = reading.report.storedShape; shape != stored) {
        reading.report.note(
            (reading.options.width > 0
                 ? translatable("Data", "The images were scaled from %1×%2 to %3×%4.")
                 : translatable("Data",
                                "The images were scaled down from %1×%2 to %3×%4, the largest size that trains."))
                .arg(static_cast<double>(stored[1]))
                .arg(static_cast<double>(stored[0]))
                .arg(static_cast<double>(shape[1]))
                .arg(static_cast<double>(shape[0])));
    }
    return shape;
}

// The share of the images that is kept. Throws Error if they would not fit.
double keptShare(ReadContext& reading, const Shape& shape) {
    double count = 0;
    for (const Source& source : reading.sources) {
        count += static_cast<double>(source.labels.size());
    }
    requireCountable(reading.path, count);
    const int wanted = reading.options.subset > 0 ? reading.options.subset : reading.usualSubset;
    const double kept = wanted > 0 ? std::min<double>(wanted, count) : count;
    const auto imageBytes = static_cast<double>(shape[0] * shape[1] * shape[2]);
    if (kept * imageBytes > maxBytesInMemory) {
        throw Error(translatable("Data",
                                 "The images in \"%1\" would take %2 bytes, and the limit is %3. Draw up to %4 of "
                                 "them (--subset N), or scale them down (--size N).")
                        .arg(reading.path)
                        .arg(kept * imageBytes)
                        .arg(maxBytesInMemory)
                        .arg(std::floor(maxBytesInMemory / imageBytes)));
    }
    if (kept < count) {
        reading.report.note(
            translatable("Data", "About %1 of the %2 images were drawn at random, each class in proportion.")
                .arg(kept)
                .arg(count));
    }
    return kept / count;
}

// One split while it is read. It grows with what the files really hold.
struct Gathered {
    QByteArray pixels; // its growth moves no memory
    std::vector<int> labels;
    std::vector<float> factors;
    std::vector<int> rows;

    Samples take(const Shape& shape, const std::vector<std::string>& attributeNames) {
        const std::int64_t count = std::ssize(labels);
        const auto owner = std::make_shared<const QByteArray>(std::move(pixels));
        return {{ElementType::U8, {count, shape[0], shape[1], shape[2]}, owner->constData(), owner},
                {ElementType::I32, {count}, std::move(labels)},
                columnsOf(attributeNames, factors),
                {ElementType::I32, {count}, std::move(rows)}};
    }
    [[nodiscard]] bool isGrey() const {
        for (qsizetype at = 0; at < pixels.size(); at += 3) {
            if (pixels[at] != pixels[at + 1] || pixels[at] != pixels[at + 2]) {
                return false;
            }
        }
        return true;
    }
    void keepOneChannel() {
        for (qsizetype at = 0; at < pixels.size() / 3; ++at) {
            pixels[at] = pixels.at(3 * at);
        }
        pixels.truncate(pixels.size() / 3);
        pixels.squeeze();
    }
};

void gather(const ReadContext& reading, const Source& source, const std::vector<std::string>& classes,
            const Shape& shape, double share, Gathered& into, const Progress& progress) {
    std::map<std::string, int> indices;
    for (const std::string& label : classes) {
        indices.emplace(label, static_cast<int>(indices.size()));
    }
    std::vector<int> labels(source.labels.size());
    std::ranges::transform(source.labels, labels.begin(), [&](const std::string& label) { return indices[label]; });
    for (const int index : stratifiedSplit({{}, {ElementType::I32, {std::ssize(labels)}, labels}}, share).drawn) {
        progress(index / static_cast<double>(labels.size()));
        cv::Mat image = source.image(index);
        if (image.empty()) {
            continue;
        }
        image = conformed(reading.report.transposed ? cv::Mat(image.t()) : image, shape, reading.options.invert);
        into.pixels.append(image.ptr<char>(), static_cast<qsizetype>(image.total()) * image.channels());
        into.labels.push_back(labels[index]);
        into.rows.push_back(index);
        if (!source.factors.empty()) {
            into.factors.insert(into.factors.end(), source.factors[index], source.factors[index] + source.factors.cols);
        }
    }
    source.finish();
}

// Closes the gaps that classes with no image left, and names the rest.
std::vector<std::string> numberClasses(const ReadContext& reading, const std::vector<std::string>& classes,
                                       std::array<Gathered, 2>& splits) {
    std::map<int, int> numbers;
    for (const Gathered& split : splits) {
        std::ranges::for_each(split.labels, [&](int label) { numbers[label]; });
    }
    std::vector<std::string> names;
    for (auto& [label, number] : numbers) {
        number = static_cast<int>(names.size());
        names.push_back(reading.classNames.contains(classes[label]) ? reading.classNames.at(classes[label])
                                                                    : classes[label]);
    }
    if (names.size() < 2) {
        throw Error((names.empty() ? translatable("Data", "\"%1\" gives no images.")
                                   : translatable("Data", "\"%1\" has only one class, and at least 2 are needed."))
                        .arg(reading.path));
    }
    for (Gathered& split : splits) {
        std::ranges::for_each(split.labels, [&](int& label) { label = numbers[label]; });
    }
    return names;
}

void holdOut(Dataset& data, const QString& path) {
    const Split split = stratifiedSplit(data.train, testShare);
    if (split.drawn.empty()) {
        throw Error(
            translatable("Data", "\"%1\" has too few images to hold some out for testing: no class has 3.").arg(path));
    }
    data.test = data.train.subset(split.drawn);
    data.train = data.train.subset(split.kept);
    data.report.note(translatable("Data", "There is no test split, so a fifth of each class is held out."));
}

void noteThinClasses(Dataset& data) {
    for (const Samples* images : {&data.train, &data.test}) {
        const std::vector<int> counts = images->classCounts(data.info.classCount());
        QStringList absent;
        for (int label = 0; label < data.info.classCount(); ++label) {
            absent << QStringList(counts[label] == 0 ? 1 : 0, QString::fromStdString(data.info.classNames[label]));
        }
        if (!absent.empty()) {
            data.report.note(
                (images == &data.train
                     ? translatable("Data", "These classes have no image to train on: %1.")
                     : translatable("Data", "These classes have no held-out image, so no figure covers them: %1."))
                    .arg(absent.join(", ")));
        }
    }
}

} // namespace

Dataset assemble(ReadContext& reading, const Progress& progress) {
    std::erase_if(reading.sources, [](const Source& source) { return source.labels.empty(); });
    reading.report.transposed = reading.options.transpose.value_or(reading.report.transposed);
    const std::vector<std::string> classes = labelsIn(reading);
    Shape shape = targetShape(reading);
    const double share = keptShare(reading, shape);

    const auto [first, last] = std::ranges::minmax_element(reading.sources, {}, &Source::part);
    std::array<Gathered, 2> splits; // training and test
    const auto count = static_cast<double>(reading.sources.size());
    for (double done = 0; const Source& source : reading.sources) {
        const bool isHeldOut = source.part == last->part && source.part != first->part;
        if (source.part == Part::Validation) {
            reading.report.note(isHeldOut
                                    ? translatable("Data", "The validation split serves as the test split.")
                                    : translatable("Data", "The validation split was added to the training images."));
        }
        gather(reading, source, classes, shape, share, splits.at(isHeldOut ? 1 : 0),
               stage(progress, done / count, (done + 1) / count));
        ++done;
    }
    if (splits[0].labels.empty()) {
        std::swap(splits[0], splits[1]);
    }
    if (shape[2] == 3 && reading.mayBeGrey && std::ranges::all_of(splits, &Gathered::isGrey)) {
        std::ranges::for_each(splits, &Gathered::keepOneChannel);
        shape[2] = 1;
    }

    const std::vector<std::string> names = numberClasses(reading, classes, splits);
    Dataset data{{.classNames = names, .options = reading.options, .attributeNames = reading.attributeNames},
                 splits[0].take(shape, reading.attributeNames),
                 splits[1].take(shape, reading.attributeNames),
                 reading.report};
    data.report.firstImage = data.train.subset(std::array{0}).inputs;
    if (data.test.count() == 0) {
        holdOut(data, reading.path);
    }
    data.info.trainCount = data.train.count();
    data.info.testCount = data.test.count();
    noteThinClasses(data);
    return data;
}

} // namespace disenib
