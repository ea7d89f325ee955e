#include "model/data/readers/Readers.h"
#include "model/data/readers/Table.h"

#include <charconv>

namespace disenib {

void readBuiltInDigits(ReadContext& reading) {
    constexpr int side = 28;
    constexpr int pixelCount = side * side;

    // Each row is 784 pixels and then the label. The window waits for this, and the file is fixed, so it is read
    // directly.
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
        }
        reading.add(
            {.name = QString(path).chopped(3), .part = part, .count = table.count(), .rowNumbers = table.rowNumbers},
            std::move(table.columns));
    }
    reading.report.format = "built-in";
}

} // namespace disenib
