#include "model/core/Sampling.h"
#include "model/graph/Layers.h"
#include "model/kernels/PixelLoss.h"
#include "model/kernels/Resampling.h"
#include "model/kernels/Tensors.h"
#include "model/networks/Kinds.h"

// Images as input. Their features are the pixels, from 0 to 1, and negated where the data's look says so.
namespace disenib {
namespace {

FOR_EACH_PROCESSOR void scaleToOne(float* out, const std::uint8_t* pixels, std::int64_t count) {
#pragma omp simd
    for (std::int64_t i = 0; i < count; ++i) {
        out[i] = static_cast<float>(pixels[i]) / 255;
    }
}

// [N, height, width, channels], U8 or already F32, to F32 [N, pixels] in [0, 1].
Tensor flatImages(const Tensor& pixels) {
    if (pixels.is_floating_point()) {
        return pixels.flatten(1);
    }
    if (!pixels.is_cpu()) {
        return pixels.flatten(1) / 255;
    }
    const Tensor images = at::empty(pixels.sizes());
    scaleToOne(images.data_ptr<float>(), pixels.contiguous().data_ptr<std::uint8_t>(), pixels.numel());
    return images.flatten(1);
}

// [side, side]. A product with it is a Gaussian blur along one axis.
Tensor blurMatrix(std::int64_t side, const at::TensorOptions& options) {
    constexpr double blurWidth = 0.11; // of a side: wide enough that one stroke can stand for two faint ones
    const Tensor places = at::arange(side, options) / (blurWidth * static_cast<double>(side));
    return (-0.5 * (places - places.unsqueeze(1)).square()).softmax(1);
}

// The sum of the squared distances of `x` [N, pixels] from their classes' means.
double spreadWithinClasses(const Tensor& x, const Tensor& labels) {
    const Tensor isSameClass = labels.eq(labels.unsqueeze(1)).to(at::kFloat); // [N, N]
    const Tensor classMeans = (isSameClass / isSameClass.sum(1, true)).mm(x);
    return (x - classMeans).square().sum().item<double>();
}

class ImageInput final : public Input {
public:
    ImageInput(const Settings& settings, Shape image, const Look& look)
        : m_shape(std::move(image)), m_isNegated(look.isNegated), m_shift(settings.shift),
          m_absoluteShare(settings.absoluteShare) {}

    [[nodiscard]] Shape shape() const override { return m_shape; }

    [[nodiscard]] Tensor features(const Tensor& stored) const override {
        if (!m_isNegated) {
            return flatImages(stored);
        }
        return flatImages(stored.is_floating_point() ? 1 - stored : stored.bitwise_not());
    }

    [[nodiscard]] Tensor stored(const Tensor& features) const override {
        const Tensor pixels = features.nan_to_num().mul_(255).round_().to(at::kByte).unflatten(1, m_shape);
        return m_isNegated ? pixels.bitwise_not() : pixels;
    }

    [[nodiscard]] Tensor storedUnrounded(const Tensor& features) const override {
        const Tensor pixels = features.unflatten(1, m_shape);
        return m_isNegated ? 1 - pixels : pixels;
    }

    [[nodiscard]] Tensor augmented(const Tensor& x, Random random) const override {
        if (m_shift == 0) {
            return x;
        }
        const Array placements = randomPlacements(static_cast<int>(x.size(0)), m_shift, random);
        return resampled(x.unflatten(1, m_shape), sendTo(x.device(), view(placements)));
    }

    [[nodiscard]] Tensor loss(const Tensor& drawn, const Tensor& x) const override {
        const double greyWeight = m_absoluteShare / 5;
        return pixelLoss(drawn, x, m_absoluteShare, greyWeight) / x.size(0);
    }

    // The blurred pictures should agree, and so should their ink, with little grey.
    [[nodiscard]] Tensor blendLoss(const Tensor& drawn, const Tensor& fade) const override {
        constexpr int blurredWeight = 4;
        constexpr double greyWeight = 0.35; // more makes the strokes jagged

        const Tensor gap = drawn - fade;                                       // [N, pixels]
        const Tensor planes = gap.unflatten(1, m_shape).permute({0, 3, 1, 2}); // [N, channels, height, width]
        const Tensor blurredAcross = planes.matmul(blurMatrix(m_shape[1], drawn.options()));
        const Tensor blurred = blurredAcross.transpose(2, 3).matmul(blurMatrix(m_shape[0], drawn.options()));
        const Tensor inkGap = gap.sum(1).square() / fade.sum(1).clamp_min(1);
        const Tensor grey = drawn * (1 - drawn);
        return (blurredWeight * blurred.square().sum() + inkGap.sum() + greyWeight * grey.sum()) / drawn.size(0);
    }

    [[nodiscard]] double variety(const Samples& samples, const Redraw& redraw) const override {
        constexpr int imagesInAClass = 6;
        constexpr int leastImages = 48;
        const int classCount = std::ranges::max(samples.targets.values<int>()) + 1;
        const int count = std::max(imagesInAClass * classCount, leastImages);
        const std::vector<int> rows = spreadIndices(samples.count(), count);
        const Samples chosen = samples.subset(rows);
        const Tensor labels = labelsIn(chosen);

        const double real = spreadWithinClasses(features(view(chosen.inputs)), labels);
        const double drawn = spreadWithinClasses(redraw(at::tensor(rows, at::kLong)), labels);
        return real > 0 ? drawn / real : NAN;
    }

    [[nodiscard]] double blur(const Tensor& drawn, const Tensor& real) const override {
        const double ratio = greyPixelsPerInk(drawn) / greyPixelsPerInk(real);
        return std::isfinite(ratio) ? ratio : NAN; // real images may have no grey
    }

    [[nodiscard]] Graph judgeGraph(int outputs) const override {
        using namespace graph;
        const std::int64_t stride = firstStride(m_shape);
        Graph judge;
        Value x = reshape(judge.input("x", {valueCount(m_shape)}), m_shape);
        // The sizes are the channels, the side, the stride and the padding.
        x = convolution(x, "conv.0", {16, 2 * stride + 1, stride, stride}, /*slope=*/0);
        x = convolution(x, "conv.2", {32, 3, 2, 1}, /*slope=*/0);
        layers(reshape(x, {valueCount(x.shape())}), "head", {64, outputs});
        return judge;
    }

    [[nodiscard]] std::optional<AuditedCode> codeToCompareWith(const Dataset& /*data*/) const override {
        return std::nullopt;
    }

private:
    [[nodiscard]] double greyPixelsPerInk(const Tensor& images) const {
        constexpr double darkestGrey = 0.2;
        constexpr double lightestGrey = 0.8;
        double greyPixels = 0;
        double ink = 0;
        for (const Tensor& block : images.split(rowsInABlock)) {
            const Tensor x = features(block);
            greyPixels += x.gt(darkestGrey).logical_and(x.lt(lightestGrey)).count_nonzero().item<double>();
            ink += x.sum().item<double>();
        }
        return greyPixels / ink;
    }

    Shape m_shape; // [height, width, channels]
    bool m_isNegated;
    double m_shift;
    double m_absoluteShare;
};

} // namespace

std::shared_ptr<const Input> inputFor(const Settings& settings, const Shape& inputShape, const DataInfo& data) {
    if (auto* make = inputKinds.partFor(data)) {
        return make(data);
    }
    if (!data.hasImages()) {
        throwNoPlugIn();
    }
    return std::make_shared<ImageInput>(settings, inputShape, data.look);
}

} // namespace disenib
