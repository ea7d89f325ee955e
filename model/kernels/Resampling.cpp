#include "model/kernels/Resampling.h"

#include "model/kernels/Bilinear.h"
#include "model/kernels/Kernels.h"

// The kernel for resampling a batch, and its plain form.
namespace disenib {
namespace {

constexpr std::int64_t valuesInAPlacement = 6;

// `planes` are [N, channels, height, width], and so is the result.
Tensor resamplePlanes(const Tensor& planes, const Tensor& placements) {
    Tensor moved = at::empty(planes.sizes());
    BilinearReader reader(planes.size(2), planes.size(3));
    const float* source = planes.data_ptr<float>();
    float* out = moved.data_ptr<float>();
    for (std::int64_t image = 0; image < planes.size(0); ++image) {
        reader.locate(placements.data_ptr<float>() + valuesInAPlacement * image);
        for (std::int64_t channel = 0; channel < planes.size(1); ++channel) {
            reader.read(source, out);
            source += reader.count;
            out += reader.count;
        }
    }
    return moved;
}

// The gradients of the planes and of the placements.
Tensors resamplePlanesBackward(const Tensor& planes, const Tensor& placements, const Tensor& ofMoved) {
    const Tensor ofPlanes = at::empty(planes.sizes());
    const Tensor ofPlacements = at::zeros(placements.sizes());
    BilinearReader reader(planes.size(2), planes.size(3));
    const float* source = planes.data_ptr<float>();
    const float* ofOut = ofMoved.data_ptr<float>();
    float* ofSource = ofPlanes.data_ptr<float>();
    for (std::int64_t image = 0; image < planes.size(0); ++image) {
        reader.locate(placements.data_ptr<float>() + valuesInAPlacement * image);
        float* ofMatrix = ofPlacements.data_ptr<float>() + valuesInAPlacement * image;
        for (std::int64_t channel = 0; channel < planes.size(1); ++channel) {
            reader.readBackward(source, ofOut, ofSource, ofMatrix);
            source += reader.count;
            ofOut += reader.count;
            ofSource += reader.count;
        }
    }
    return {ofPlanes, ofPlacements};
}

// The places of so many pixels, from their middle.
Tensor centredPlaces(std::int64_t count, at::Device device) {
    return at::arange(count, at::device(device).dtype(at::kFloat)) - static_cast<double>(count - 1) / 2;
}

// (x, y) of each pixel from the image's middle, [2, height * width].
Tensor pixelPlaces(std::int64_t height, std::int64_t width, at::Device device) {
    const Tensor xs = centredPlaces(width, device).expand({height, width});
    const Tensor ys = centredPlaces(height, device).unsqueeze(1).expand({height, width});
    return at::stack({xs, ys}).flatten(1);
}

} // namespace

Tensor plainResampled(const Tensor& images, const Tensor& placements) {
    constexpr int bilinear = 0;
    constexpr int repeatEdge = 1;
    const std::int64_t height = images.size(1);
    const std::int64_t width = images.size(2);
    const Tensor from = placements.narrow(2, 0, 2).matmul(pixelPlaces(height, width, images.device())) +
                        placements.narrow(2, 2, 1); // [N, 2, height * width]
    // LibTorch's grid runs from -1 to 1.
    const Tensor gridX = from.select(1, 0) * 2 / (width - 1);
    const Tensor gridY = from.select(1, 1) * 2 / (height - 1);
    const Tensor grid = at::stack({gridX, gridY}, 2).unflatten(1, {height, width});
    const Tensor planes = images.permute({0, 3, 1, 2});
    const Tensor moved = at::grid_sampler(planes, grid, bilinear, repeatEdge, /*align_corners=*/true);
    return moved.permute({0, 2, 3, 1}).flatten(1);
}

Tensor resampled(const Tensor& images, const Tensor& placements) {
    if (!usesKernel(Kernel::Resampling, images)) {
        return plainResampled(images, placements);
    }
    const Tensor planes = images.permute({0, 3, 1, 2}).contiguous();
    const Tensor matrices = placements.contiguous();
    const auto backward = [planes, matrices](const Tensor& ofMoved, const std::vector<bool>& /*isNeeded*/) {
        return resamplePlanesBackward(planes, matrices, ofMoved);
    };
    const Tensor moved = withBackward(resamplePlanes(planes, matrices), {planes, matrices}, backward);
    return moved.permute({0, 2, 3, 1}).flatten(1);
}

Array randomPlacements(int count, double shift, Random& random) {
    // For each pixel of shift. Both move the edge of a digit about as far as the shift does.
    constexpr double degrees = 8;
    constexpr double stretch = 0.08;
    std::vector<float> matrices;
    for (int index = 0; index < count; ++index) {
        const float angle = random.within(shift * degrees * std::numbers::pi / 180);
        const float scaleX = 1 + random.within(shift * stretch);
        const float scaleY = 1 + random.within(shift * stretch);
        const float shiftX = random.within(shift);
        const float shiftY = random.within(shift);
        matrices.insert(matrices.end(), {scaleX * std::cos(angle), -scaleX * std::sin(angle), shiftX});
        matrices.insert(matrices.end(), {scaleY * std::sin(angle), scaleY * std::cos(angle), shiftY});
    }
    return {ElementType::F32, {count, 2, 3}, std::move(matrices)};
}

} // namespace disenib
