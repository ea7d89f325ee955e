#include "model/core/Random.h"
#include "model/data/builtin/BuiltIn.h"
#include "model/data/formats/Parse.h"

#include <charconv>

// MNIST, its sample of 5,000 digits, its coloured variant, and its writers.
namespace disenib {
namespace {

constexpr int mnistSide = 28;
constexpr int mnistPixelCount = mnistSide * mnistSide;

struct Tint {
    const char* name;
    std::array<double, 3> rgb;
};

// One for each class.
constexpr std::array digitTints{Tint{"red", {255, 40, 40}},      Tint{"green", {40, 220, 40}},
                                Tint{"blue", {60, 90, 255}},     Tint{"yellow", {255, 255, 40}},
                                Tint{"magenta", {255, 40, 255}}, Tint{"cyan", {40, 255, 255}},
                                Tint{"orange", {255, 150, 20}},  Tint{"violet", {160, 70, 255}},
                                Tint{"pink", {255, 160, 190}},   Tint{"white", {255, 255, 255}}};

// `agreement` is the chance that the digit gets its class's own tint rather than a random one.
const Tint& drawTint(int row, int label, double agreement) {
    Random random(1, Stream::Factors, row);
    const int drawn = random.below(digitTints.size());
    const bool agrees = 0.5 + random.within(0.5) < agreement;
    return digitTints.at(agrees ? label : drawn);
}

// One of the digits that lie one after another in `pixels`. It shares their memory, so it must only be read.
cv::Mat digitIn(const QByteArray& pixels, int index) {
    char* start = const_cast<char*>(pixels.constData()) + std::ptrdiff_t{index} * mnistPixelCount;
    return {mnistSide, mnistSide, CV_8U, start};
}

cv::Mat tinted(const cv::Mat& grey, const Tint& tint) {
    cv::Mat image;
    cv::merge(std::vector(3, grey), image);
    cv::multiply(image, cv::Scalar(tint.rgb[0], tint.rgb[1], tint.rgb[2]), image, 1.0 / 255);
    return image;
}

} // namespace

ParsedData parseMnist(const LoadRequest& request) {
    LoadRequest ofFiles = request;
    ofFiles.path = ":/data/mnist";
    ParsedData parsed = parseIdx(ofFiles).value_or(ParsedData());
    parsed.path = request.path;
    parsed.report.format = "built-in";
    parsed.suggestedKind = InputKind::Images;
    parsed.white = 255;
    return parsed;
}

ParsedData parseColouredMnist(const LoadRequest& request) {
    ParsedData parsed = parseMnist(request);
    const RawColumn& labels = parsed.columns.front();
    RawColumn colours("colour");
    for (Source& source : parsed.sources) {
        const double agreement = source.part == Part::Train ? request.options.colourAgreement : 0;
        std::vector<Tint> tints;
        for (int row = source.first; row < source.first + source.count; ++row) {
            tints.push_back(drawTint(row, static_cast<int>(labels.number(row)), agreement));
            colours.addWord(tints.back().name);
        }
        const StoredArray grey = source.array.value_or(StoredArray());
        const QByteArray pixels = grey.open().read(qint64{source.count} * mnistPixelCount, request.progress);
        source.array.reset();
        source.drawImage = [pixels, tints](int index) { return tinted(digitIn(pixels, index), tints[index]); };
        source.imageShape = {mnistSide, mnistSide, 3};
    }
    parsed.columns.push_back(colours);
    return parsed;
}

// Each row is 784 pixels and then the label. The file is fixed, so it is read directly, which is faster than as a
// table.
ParsedData parseMnistSample(const LoadRequest& request) {
    constexpr int mostBytes = 10'000'000;
    const QByteArray text = ByteStream::ofFile(":/data/mnist_5k.csv.gz").readSome(mostBytes);
    QByteArray pixels;
    RawColumn labels("label", Role::Target);
    int column = 0;
    const char* next = text.begin();
    while (next < text.end()) {
        int value = 0;
        next = std::from_chars(next, text.end(), value).ptr + 1; // past the comma or the end of the line
        if (column < mnistPixelCount) {
            pixels.append(static_cast<char>(value));
            ++column;
        } else {
            labels.addNumber(value);
            column = 0;
        }
    }
    Source source{.name = request.path, .count = labels.size(), .imageShape = {mnistSide, mnistSide, 1}};
    source.drawImage = [pixels](int index) { return digitIn(pixels, index).clone(); };
    ParsedData parsed{.path = request.path, .report = {.format = "built-in"}};
    parsed.add(source, {labels});
    return parsed;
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
        ByteStream::ofFile(":/data/mnist/t10k-labels-idx1-ubyte.gz").readSome(mostBytes).mid(headerBytes);
    const QByteArrayList lines = ByteStream::ofFile(":/data/mnist-test-writers.txt.gz").readSome(mostBytes).split('\n');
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

} // namespace disenib
