#pragma once

#include "model/core/Array.h"
#include "model/core/Random.h"
#include "model/core/Samples.h"
#include "model/system/Platform.h"
#include "model/system/Progress.h"

#include <ATen/ATen.h>
#include <ATen/core/grad_mode.h>

// Small helpers for all code that uses LibTorch.
namespace disenib {

using at::Tensor;

// Weights, or their gradients, by name.
using Parameters = std::map<std::string, Tensor>;

// An input that `outputs` do not depend on is left out. `weights` may be empty for one scalar output.
Parameters gradientsOf(const std::vector<Tensor>& outputs, const Parameters& inputs,
                       const std::vector<Tensor>& weights = {});

// Shares the array's memory, so the array must outlive the tensor and nothing may write to it.
Tensor view(const Array& array);
// Takes over the tensor's memory, so nothing may write to the tensor afterwards.
Array toArray(const Tensor& tensor);

// Samples::targets as I64 [N].
Tensor labelsIn(const Samples& samples);
// For each class, the rows of `labels` [N] that have it.
std::vector<std::vector<int>> rowsByClass(const Tensor& labels, std::int64_t classCount);
// Booleans [N, count]. LibTorch's own reads the labels back to check them.
Tensor oneHot(const Tensor& labels, std::int64_t count);

// From the CPU, without waiting for the device.
Tensor sendTo(at::Device device, const Tensor& values);

// LibTorch's default generator is shared by all threads, so every draw names one of these.
at::Generator generatorFrom(Random random);

// The reparameterised sample of a code.
Tensor withNoise(const Tensor& mean, double sigma, const at::Generator& generator);

inline constexpr std::int64_t rowsInABlock = 250;
// Applies `function` to `rows` a block at a time, which bounds the memory and lets the work be cancelled.
Tensor inBlocks(const Tensor& rows, const std::function<Tensor(const Tensor&)>& function,
                const Progress& progress = ignoreProgress);

// Sets the calling thread's thread count and denormal flushing, which both affect results.
void useThreads(int count);

// While it lives, the calling thread records no gradients, and LibTorch starts no further threads for it.
class Measuring {
public:
    Measuring() { useThreads(1); }

private:
    at::NoGradGuard m_noGradients;
};

// Returns `values`. Throws Error if any is not finite, so that a damaged network's results never pass for real ones.
Tensor requireFinite(const Tensor& values);

} // namespace disenib
