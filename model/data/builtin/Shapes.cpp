#include "model/core/Random.h"
#include "model/data/builtin/BuiltIn.h"

#include <QtMath>

// Generates squares, ellipses, triangles and crosses from known factors.
namespace disenib {
namespace {

constexpr int shapeCanvasSide = 32;

enum class ShapeClass : std::uint8_t { Square, Ellipse, Triangle, Cross };
constexpr int shapeClassCount = 4;

// Lengths are in pixels, and the place is measured from the middle.
struct ShapeFactors {
    float x;
    float y;
    float size;
    float degrees;
};

ShapeFactors drawShapeFactors(int index) {
    constexpr double mostShift = 5.5;
    constexpr float usualSize = 7.5F;
    constexpr double mostSizeChange = 1.75;
    constexpr double mostDegrees = 30;
    Random random(0, Stream::Factors, index);
    ShapeFactors factors{};
    factors.x = random.within(mostShift);
    factors.y = random.within(mostShift);
    factors.size = usualSize + random.within(mostSizeChange);
    factors.degrees = random.within(mostDegrees);
    return factors;
}

// About how far (x, y) lies outside a shape of size 1. The numbers give the four shapes about the same area.
double distanceOutside(ShapeClass shape, double x, double y) {
    x = std::abs(x);
    switch (shape) {
    case ShapeClass::Square:
        return std::max(x, std::abs(y)) - 0.72;
    case ShapeClass::Ellipse:
        return (std::hypot(x / 1.08, y / 0.6) - 1) * 0.7;
    case ShapeClass::Triangle:
        return std::max(y, 0.866 * x - 0.5 * y) - 0.58;
    default:
        return std::max(std::min(x, std::abs(y)) - 0.3, std::max(x, std::abs(y)) - 1);
    }
}

// White on black, with an edge that is one pixel wide.
cv::Mat drawShape(const ShapeFactors& factors, int label) {
    constexpr double middle = (shapeCanvasSide - 1) / 2.0;
    const auto shape = static_cast<ShapeClass>(label);
    const double size = factors.size;
    const double radians = qDegreesToRadians(double{factors.degrees});
    const double cosine = std::cos(radians) / size;
    const double sine = std::sin(radians) / size;
    cv::Mat1b image(shapeCanvasSide, shapeCanvasSide);
    for (int row = 0; row < shapeCanvasSide; ++row) {
        for (int column = 0; column < shapeCanvasSide; ++column) {
            const double x = column - middle - factors.x;
            const double y = row - middle - factors.y;
            const double distance = size * distanceOutside(shape, cosine * x + sine * y, cosine * y - sine * x);
            image(row, column) = cv::saturate_cast<uchar>(255 * (0.5 - distance));
        }
    }
    return image;
}

} // namespace

ParsedData generateShapes(const LoadRequest& request) {
    constexpr int count = 24'000;
    std::vector<ShapeFactors> factors;
    RawColumn xs("x");
    RawColumn ys("y");
    RawColumn sizes("size");
    RawColumn rotations("rotation");
    RawColumn labels("shape", Role::Target);
    for (int index = 0; index < count; ++index) {
        factors.push_back(drawShapeFactors(index));
        xs.addNumber(factors.back().x);
        ys.addNumber(factors.back().y);
        sizes.addNumber(factors.back().size);
        rotations.addNumber(factors.back().degrees);
        labels.addNumber(index % shapeClassCount);
    }
    Source source{.name = request.path, .count = count, .imageShape = {shapeCanvasSide, shapeCanvasSide, 1}};
    source.drawImage = [factors](int index) { return drawShape(factors[index], index % shapeClassCount); };

    ParsedData parsed{.path = request.path,
                      .classNames = {{"0", "square"}, {"1", "ellipse"}, {"2", "triangle"}, {"3", "cross"}},
                      .report = {.format = "generated"},
                      .swapTarget = labels.name};
    parsed.trueSwap = [factors](int row, int label) { return drawShape(factors[row], label); };
    parsed.add(source, {xs, ys, sizes, rotations, labels});
    return parsed;
}

} // namespace disenib
