#include "model/kernels/Activation.h"

// The bias and the leaky ReLU in one pass, and their gradients in another.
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

} // namespace

void activate(const Matrix& y, const float* bias, double slope) {
    activateRows(y, bias, slope);
}

void activateBackward(const Matrix& gradient, const float* y, double slope, float* ofBias) {
    activateRowsBackward(gradient, y, slope, ofBias);
}

} // namespace disenib
