#include "model/kernels/Dense.h"

#include "model/kernels/Kernels.h"

// Dense layers, and the bias and leaky ReLU that end a dense layer or a convolution.
namespace disenib {
namespace {

FOR_EACH_PROCESSOR void activateRows(const Matrix& y, const float* bias, double slope) {
    const std::int64_t width = y.columns;
    const auto leak = static_cast<float>(slope);
    for (std::int64_t index = 0; index < y.rows; ++index) {
        float* row = y.values + index * width;
#pragma omp simd
        for (std::int64_t i = 0; i < width; ++i) {
            const float sum = row[i] + bias[i];
            row[i] = sum * (sum > 0 ? 1 : leak);
        }
    }
}

FOR_EACH_PROCESSOR void activateRowsBackward(const Matrix& gradient, const float* y, double slope, float* ofBias) {
    const std::int64_t width = gradient.columns;
    const auto leak = static_cast<float>(slope);
    for (std::int64_t index = 0; index < gradient.rows; ++index) {
        float* ofRow = gradient.values + index * width;
        const float* row = y + index * width;
        if (slope != 1) {
#pragma omp simd
            for (std::int64_t i = 0; i < width; ++i) {
                ofRow[i] *= row[i] > 0 ? 1 : leak;
            }
        }
#pragma omp simd
        for (std::int64_t i = 0; i < width; ++i) {
            ofBias[i] += ofRow[i];
        }
    }
}

// `values` are each layer's input, and then the output. The result is the gradient of x, and then those of each
// layer's weight and bias. `isNeeded` has the same order.
Tensors denseBackward(const std::vector<Weights>& layers, const Tensors& values, const Tensor& ofY,
                      const std::vector<bool>& isNeeded) {
    Tensors gradients(isNeeded.size());
    // An activation changes the gradient in place, and `ofY` belongs to autograd.
    Tensor ofValues = layers.back().slope == 1 ? ofY : ofY.clone();
    for (std::int64_t index = std::ssize(layers) - 1; index >= 0; --index) {
        const Weights& layer = layers[index];
        const std::int64_t weightPlace = 2 * index + 1;
        const Matrix ofSums = matrixOf(ofValues); // [N, outputs]

        const Tensor ofBias = zeroVector(ofSums.columns);
        activateBackward(ofSums, values[index + 1].data_ptr<float>(), layer.slope, ofBias.data_ptr<float>());
        gradients[weightPlace + 1] = ofBias;
        if (isNeeded[weightPlace]) {
            gradients[weightPlace] = product(ofSums.t(), matrixOf(values[index]));
        }
        if (index > 0) {
            ofValues = product(ofSums, matrixOf(layer.weight));
        } else if (isNeeded[0]) {
            gradients[0] = product(ofSums, matrixOf(layer.weight));
        }
    }
    return gradients;
}

} // namespace

void activate(const Matrix& y, const float* bias, double slope) {
    activateRows(y, bias, slope);
}

void activateBackward(const Matrix& gradient, const float* y, double slope, float* ofBias) {
    activateRowsBackward(gradient, y, slope, ofBias);
}

Tensor plainDense(Tensor x, const std::vector<Weights>& layers) {
    for (const auto& [weight, bias, slope] : layers) {
        x = at::linear(x, weight.to(x.dtype()), bias.to(x.dtype()));
        if (slope != 1) {
            x = at::leaky_relu(x, slope);
        }
    }
    return x;
}

Tensor dense(const Tensor& x, const std::vector<Weights>& layers) {
    if (!usesKernel(Kernel::Dense, x)) {
        return plainDense(x, layers);
    }
    Tensors inputs{x.contiguous()};
    Tensors values{inputs.front()};
    for (const auto& [weight, bias, slope] : layers) {
        values.push_back(product(matrixOf(values.back()), matrixOf(weight).t()));
        activate(matrixOf(values.back()), bias.data_ptr<float>(), slope);
        inputs.push_back(weight);
        inputs.push_back(bias);
    }
    return withBackward(values.back(), inputs, [layers, values](const Tensor& ofY, const std::vector<bool>& isNeeded) {
        return denseBackward(layers, values, ofY, isNeeded);
    });
}

} // namespace disenib
