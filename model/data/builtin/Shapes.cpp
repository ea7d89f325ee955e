#include "model/core/Random.h"
#include "model/data/formats/Readers.h"

#include <QtMath>

namespace disenib {
namespace {

constexpr int shapeCount = 24'000;
constexpr int canvasSide = 32;

// About how far (x, y) lies outside each shape, whose size is 1.
double outside(int shape, double x, double y) {
    x = std::abs(x);
    switch (shape) {
    case 0:
        return std::max(x, std::abs(y)) - 0.72;
    case 1:
        return (std::hypot(x / 1.08, y / 0.6) - 1) * 0.7;
    case 2:
        return std::max(y, 0.866 * x - 0.5 * y) - 0.58;
    default:
        return std::max(std::min(x, std::abs(y)) - 0.3, std::max(x, std::abs(y)) - 1);
    }
}

} // namespace

// Saved runs find this data by its fingerprint, so it may never change.
void generateShapes(ReadContext& reading) {
    Source source{.name = reading.path, .count = shapeCount, .shape = {canvasSide, canvasSide, 1}};
    std::vector<RawColumn> columns{{"x"}, {"y"}, {"size"}, {"rotation"}, {"shape", Role::Target}};
    cv::Mat1f factors(shapeCount, 4);
    for (int index = 0; index < shapeCount; ++index) {
        Random random(0, Stream::Factors, index);
        cv::Mat(cv::Matx14f{random.within(5.5), random.within(5.5), 7.5F + random.within(1.75), random.within(30)})
            .copyTo(factors.row(index));
        for (int factor = 0; factor < factors.cols; ++factor) {
            columns[factor].addNumber(factors(index, factor));
        }
        columns.back().addNumber(index % 4);
    }
    reading.swapTarget = columns.back().name;
    reading.trueSwap = [factors](int index, int shape) {
        const double size = factors(index, 2);
        const double cosine = std::cos(qDegreesToRadians(double{factors(index, 3)})) / size;
        const double sine = std::sin(qDegreesToRadians(double{factors(index, 3)})) / size;
        cv::Mat1b image(canvasSide, canvasSide);
        for (int row = 0; row < canvasSide; ++row) {
            for (int column = 0; column < canvasSide; ++column) {
                const double x = column - (canvasSide - 1) / 2.0 - factors(index, 0);
                const double y = row - (canvasSide - 1) / 2.0 - factors(index, 1);
                const double distance = size * outside(shape, cosine * x + sine * y, cosine * y - sine * x);
                image(row, column) = cv::saturate_cast<uchar>(255 * (0.5 - distance));
            }
        }
        return image;
    };
    source.image = [draw = reading.trueSwap](int index) { return draw(index, index % 4); };
    reading.add(source, std::move(columns));
    reading.classNames = {{"0", "square"}, {"1", "ellipse"}, {"2", "triangle"}, {"3", "cross"}};

    reading.report.format = "generated";
}

} // namespace disenib
