#include "model/core/Random.h"
#include "model/data/formats/Readers.h"
#include "model/data/formats/text/Table.h"
#include "model/data/pictures/PixelArrays.h"

#include <charconv>

namespace disenib {

void readMnist(ReadContext& reading) {
    const QString name = std::exchange(reading.path, ":/data/mnist");
    readIdx(reading);
    reading.path = name;
    reading.white = 255;
    reading.kind = InputKind::Images;
    reading.report.format = "built-in";
}

// Saved runs find this data by its fingerprint, so it may never change.
void readColouredMnist(ReadContext& reading) {
    static const std::array<std::pair<const char*, cv::Vec3b>, 10> colours{{{"red", {255, 40, 40}},
                                                                            {"green", {40, 220, 40}},
                                                                            {"blue", {60, 90, 255}},
                                                                            {"yellow", {255, 255, 40}},
                                                                            {"magenta", {255, 40, 255}},
                                                                            {"cyan", {40, 255, 255}},
                                                                            {"orange", {255, 150, 20}},
                                                                            {"violet", {160, 70, 255}},
                                                                            {"pink", {255, 160, 190}},
                                                                            {"white", {255, 255, 255}}}};
    readMnist(reading);
    readArraysAsImages(reading);
    RawColumn names("colour");
    for (Source& source : reading.sources) {
        std::vector<int> tints;
        for (int row = source.first; row < source.first + source.count; ++row) {
            Random random(1, Stream::Factors, row);
            const int drawn = random.below(colours.size());
            const bool agrees =
                source.part == Part::Train && 0.5 + random.within(0.5) < reading.options.colourAgreement;
            names.addWord(
                colours.at(tints.emplace_back(agrees ? static_cast<int>(reading.columns.front().number(row)) : drawn))
                    .first);
        }
        source.image = [grey = source.image, tints](int index) {
            cv::Mat image;
            cv::merge(std::vector(3, grey(index)), image);
            cv::multiply(image, cv::Scalar(colours.at(tints[index]).second), image, 1.0 / 255);
            return image;
        };
        source.shape.back() = 3;
        source.array.reset();
    }
    reading.columns.push_back(names);
}

// The images are taken for MNIST's if each has the label of MNIST's test image in the same row.
std::vector<int> mnistWritersOf(const Dataset& data) {
    constexpr int headerBytes = 8;
    constexpr int mostBytes = 100'000;
    constexpr int leastImages = 100; // fewer labels might agree by chance
    if (!data.info.holdsDigits || data.test.count() < leastImages) {
        return {};
    }
    const QByteArray labels =
        Input::ofFile(":/data/mnist/t10k-labels-idx1-ubyte.gz").readSome(mostBytes).mid(headerBytes);
    const QByteArrayList lines = Input::ofFile(":/data/mnist-test-writers.txt.gz").readSome(mostBytes).split('\n');
    std::vector<int> writers;
    for (int index = 0; index < data.test.count(); ++index) {
        const int row = data.test.sourceRows.values<int>()[index];
        if (row >= labels.size() || data.info.classNames[data.test.label(index)] != std::to_string(labels[row])) {
            return {};
        }
        writers.push_back(lines[row].toInt());
    }
    return writers;
}

void readMnistSample(ReadContext& reading) {
    constexpr int side = 28;
    constexpr int pixelCount = side * side;

    // Each row is 784 pixels and then the label. The file is fixed, so it is read directly.
    const QByteArray text = Input::ofFile(":/data/mnist_5k.csv.gz").readSome(10'000'000);
    std::vector<std::uint8_t> pixels;
    RawColumn labels("label", Role::Target);
    int column = 0;
    for (const char* next = text.begin(); next < text.end(); ++next) {
        int value = 0;
        next = std::from_chars(next, text.end(), value).ptr;
        if (column++ < pixelCount) {
            pixels.push_back(static_cast<std::uint8_t>(value));
        } else {
            labels.addNumber(value);
            column = 0;
        }
    }
    const cv::Mat all = cv::Mat(pixels, true).reshape(1, labels.size());
    reading.add({.name = reading.path,
                 .count = all.rows,
                 .shape = {side, side, 1},
                 .image = [all](int index) { return all.row(index).reshape(1, side); }},
                {labels});
    reading.report.format = "built-in";
}

void readAdult(ReadContext& reading) {
    constexpr std::array names{
        "age",          "workclass", "fnlwgt", "education",    "education-num", "marital-status", "occupation",
        "relationship", "race",      "sex",    "capital-gain", "capital-loss",  "hours-per-week", "native-country",
        "income"};
    for (const auto& [part, path] :
         {std::pair{Part::Train, ":/data/adult.data.gz"}, {Part::Test, ":/data/adult.test.gz"}}) {
        Table table = readTable(path, reading.progress);
        for (RawColumn& column : table.columns) {
            column.name = column.group = names.at(column.place - 1);
            column.hasName = true;
            column.role = column.name == "income" && reading.options.labelColumn.empty() ? Role::Target : column.role;
        }
        reading.add(
            {.name = QString(path).chopped(3), .part = part, .count = table.count(), .rowNumbers = table.rowNumbers},
            std::move(table.columns));
    }
    reading.report.format = "built-in";
}

} // namespace disenib
