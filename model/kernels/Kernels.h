#pragma once

#include "model/kernels/Tensors.h"

#include <atomic>

// What the kernels share. A kernel is code that takes LibTorch's place on the CPU.
namespace disenib {

// Each has a plain form in LibTorch's operations, which other devices run and the tests compare it with.
enum class Kernel : std::uint8_t { None, Product, Dense, Convolution, Resampling, PixelLoss, Adam };

// Only step_benchmark sets it, to see what each kernel gains.
inline std::atomic<Kernel> omittedKernel = Kernel::None;

inline bool usesKernel(Kernel kernel, const Tensor& values) {
    return values.is_cpu() && values.scalar_type() == at::kFloat && kernel != omittedKernel;
}

using Tensors = std::vector<Tensor>;

// From the output's gradient, which is contiguous, to each input's. One that is not needed may stay undefined.
// In the kernels, the name `ofX` means the gradient of the loss with respect to x.
using Backward = std::function<Tensors(const Tensor& ofOutput, const std::vector<bool>& isNeeded)>;

// `output`, which a kernel computed from `inputs` outside autograd, as a part of their graph.
Tensor withBackward(const Tensor& output, const Tensors& inputs, Backward backward);

// F32, on the CPU. at::zeros takes ten times as long for a short one.
Tensor zeroVector(std::int64_t size);

} // namespace disenib
