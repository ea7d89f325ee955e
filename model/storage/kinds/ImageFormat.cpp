#include "model/storage/kinds/Formats.h"

#include <QJsonArray>

// Images in files and in the commands' output.
namespace disenib {
namespace {

qint64 pixelSum(const Array& images) {
    const std::span<const std::uint8_t> values = images.values<std::uint8_t>();
    return std::accumulate(values.begin(), values.end(), qint64{0});
}

// `image` is U8 [1, height, width, channels]. The result has rows of values, or for colour of [red, green, blue].
QJsonArray pixelRows(const Array& image) {
    const std::int64_t height = image.shape()[1];
    const std::int64_t width = image.shape()[2];
    const std::int64_t channels = image.shape()[3];
    QJsonArray rows;
    for (std::int64_t y = 0; y < height; ++y) {
        QJsonArray row;
        for (std::int64_t x = 0; x < width; ++x) {
            const std::span<const std::uint8_t> pixel =
                image.values<std::uint8_t>().subspan((y * width + x) * channels);
            if (channels == 1) {
                row.append(pixel[0]);
            } else {
                row.append(QJsonArray{pixel[0], pixel[1], pixel[2]});
            }
        }
        rows.append(row);
    }
    return rows;
}

class FormatOfImages : public InputFormat {
public:
    [[nodiscard]] const char* kindName() const override { return "images"; }

    [[nodiscard]] const char* galleryArrayName() const override { return "gallery.pixels"; }

    [[nodiscard]] Array unpackGalleryInputs(ArrayReader& reader, std::int64_t /*count*/) const override {
        const Shape shape = reader.shapeOf(galleryArrayName()); // [count, height, width, channels]
        if (shape.size() != 4 || std::max(shape[1], shape[2]) > maxImageSide || (shape[3] != 1 && shape[3] != 3)) {
            throwOutOfRange(galleryArrayName());
        }
        return reader.take(galleryArrayName(), ElementType::U8, shape);
    }

    [[nodiscard]] Array noiseLike(const Samples& samples, Random& random) const override {
        std::vector<std::uint8_t> pixels(samples.inputs.bytes().size());
        for (std::uint8_t& pixel : pixels) {
            pixel = static_cast<std::uint8_t>(random.below(256));
        }
        return {ElementType::U8, samples.inputs.shape(), std::move(pixels)};
    }

    void describeSchema(QJsonObject& /*result*/) const override {}

    void describeSamples(QJsonObject& result, const Dataset& data) const override {
        const Shape shape = data.train.inputShape();
        result["height"] = qint64{shape[0]};
        result["width"] = qint64{shape[1]};
        result["channels"] = qint64{shape[2]};
        result["pixel_sum"] = pixelSum(data.train.inputs) + pixelSum(data.test.inputs);
        result["first_image"] = pixelRows(data.report.firstImage);
    }
};

} // namespace

std::unique_ptr<InputFormat> imageFormat() {
    return std::make_unique<FormatOfImages>();
}

} // namespace disenib
