#include "model/kernels/Convolution.h"

#include "model/kernels/Dense.h"
#include "model/kernels/Kernels.h"
#include "model/kernels/Windows.h"

// The kernel for a convolution, which is a dense layer on rows that each hold one window of an image.
namespace disenib {
namespace {

// `count` images of `maps` [N, down, across, outputs] from `first` on, with a row for each window.
Matrix rowPerWindow(const Tensor& maps, std::int64_t first, std::int64_t count) {
    const std::int64_t windowCount = maps.size(1) * maps.size(2);
    return {maps.data_ptr<float>() + first * windowCount * maps.size(3), count * windowCount, maps.size(3)};
}

// The same values, with a row for each line of windows. One window has too few outputs to fill a vector register.
Matrix rowPerLine(const Tensor& maps, std::int64_t first, std::int64_t count) {
    return {rowPerWindow(maps, first, count).values, count * maps.size(1), maps.size(2) * maps.size(3)};
}

// One call of the kernel, with all that its backward pass needs. Both passes take a group of images at a time.
class ConvolutionCall {
public:
    ConvolutionCall(const Tensor& images, const Weights& layer, std::int64_t stride, std::int64_t padding)
        : m_images(images), m_weight(layer.weight.detach().permute({0, 2, 3, 1}).contiguous()), m_slope(layer.slope),
          m_outputs(m_weight.size(0)), m_windows(images, layer.weight, stride, padding),
          m_lineBias(layer.bias.detach().expand({m_windows.across, m_outputs}).contiguous()),
          m_y(at::empty({images.size(0), m_windows.down, m_windows.across, m_outputs})) {}

    Tensor forward() {
        for (std::int64_t first = 0; first < m_images.size(0); first += m_windows.groupSize) {
            const std::int64_t count = sizeOfGroupAt(first);
            const Matrix windows = m_windows.unfold(m_images, first, count);
            productInto(rowPerWindow(m_y, first, count), windows, asMatrix(m_weight).t());
            activate(rowPerLine(m_y, first, count), m_lineBias.data_ptr<float>(), m_slope);
        }
        return m_y;
    }

    // The gradients of the images, the weight and the bias.
    Tensors backward(const Tensor& ofY, const std::vector<bool>& isNeeded) {
        const bool needsImages = isNeeded[0];
        const bool needsWeight = isNeeded[1];
        const Tensor ofImages = needsImages ? at::empty(m_images.sizes()) : Tensor();
        const Tensor ofWeight = zeroVector(m_weight.numel());
        const Tensor ofLineBias = zeroVector(m_lineBias.numel());
        const Tensor ofGroup = at::empty({m_windows.groupSize, m_windows.down, m_windows.across, m_outputs});
        for (std::int64_t first = 0; first < m_images.size(0); first += m_windows.groupSize) {
            const std::int64_t count = sizeOfGroupAt(first);
            const Matrix ofSums = rowPerWindow(ofGroup, 0, count);
            std::copy_n(rowPerWindow(ofY, first, count).values, ofSums.rows * m_outputs, ofSums.values);
            activateBackward(rowPerLine(ofGroup, 0, count), rowPerWindow(m_y, first, count).values, m_slope,
                             ofLineBias.data_ptr<float>());
            if (needsWeight) {
                productInto(asMatrix(ofWeight), ofSums.t(), m_windows.unfold(m_images, first, count), /*keep=*/1);
            }
            if (needsImages) {
                productInto(m_windows.rowsOf(count), ofSums, asMatrix(m_weight));
                m_windows.fold(ofImages, first, count);
            }
        }
        return {ofImages, ofWeight.view_as(m_weight).permute({0, 3, 1, 2}), ofLineBias.view_as(m_lineBias).sum(0)};
    }

private:
    [[nodiscard]] std::int64_t sizeOfGroupAt(std::int64_t first) const {
        return std::min(m_windows.groupSize, m_images.size(0) - first);
    }

    // Of the weight or its gradient.
    [[nodiscard]] Matrix asMatrix(const Tensor& weight) const {
        return {weight.data_ptr<float>(), m_outputs, m_windows.size};
    }

    Tensor m_images; // [N, height, width, channels]
    Tensor m_weight; // [outputs, side, side, channels], in the order of a window's values
    double m_slope;
    std::int64_t m_outputs;
    Windows m_windows;
    Tensor m_lineBias; // [across, outputs]: the bias again for each window of a line
    Tensor m_y;        // [N, down, across, outputs]
};

} // namespace

Tensor plainConvolve(const Tensor& x, const Weights& layer, std::int64_t stride, std::int64_t padding) {
    const Tensor planes = x.permute({0, 3, 1, 2}); // [N, channels, height, width]
    const Tensor sums = at::conv2d(planes, layer.weight, layer.bias, stride, padding);
    return at::leaky_relu(sums, layer.slope).permute({0, 2, 3, 1});
}

Tensor convolve(const Tensor& x, const Weights& layer, std::int64_t stride, std::int64_t padding) {
    if (!usesKernel(Kernel::Convolution, x)) {
        return plainConvolve(x, layer, stride, padding);
    }
    const Tensor images = x.contiguous();
    const auto call = std::make_shared<ConvolutionCall>(images, layer, stride, padding);
    const auto backward = [call](const Tensor& ofY, const std::vector<bool>& isNeeded) {
        return call->backward(ofY, isNeeded);
    };
    return withBackward(call->forward(), {images, layer.weight, layer.bias}, backward);
}

} // namespace disenib
