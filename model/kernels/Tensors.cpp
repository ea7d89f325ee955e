#include "model/kernels/Tensors.h"

#include "model/core/Text.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Parallel.h>
#include <omp.h>
#include <torch/csrc/autograd/autograd.h>

// Conversions, random generators and thread settings for LibTorch.
namespace disenib {
namespace {

// In the order of ElementType.
constexpr std::array scalarTypes{at::kByte, at::kInt, at::kLong, at::kHalf, at::kFloat, at::kDouble};

} // namespace

Tensor view(const Array& array) {
    const at::ScalarType type = scalarTypes.at(static_cast<std::size_t>(array.type()));
    return at::from_blob(const_cast<char*>(array.bytes().data()), array.shape(), at::dtype(type));
}

Array toArray(const Tensor& tensor) {
    const auto owner = std::make_shared<const Tensor>(tensor.detach().cpu().contiguous());
    const auto type = std::ranges::find(scalarTypes, owner->scalar_type()) - scalarTypes.begin();
    return {static_cast<ElementType>(type), owner->sizes().vec(), owner->data_ptr(), owner};
}

Tensor labelsIn(const Samples& samples) {
    return view(samples.targets).to(at::kLong);
}

std::vector<std::vector<int>> rowsByClass(const Tensor& labels, std::int64_t classCount) {
    const Tensor indices = labels.to(at::kLong);
    const auto values = indices.accessor<std::int64_t, 1>();
    std::vector<std::vector<int>> rows(classCount);
    for (int row = 0; row < values.size(0); ++row) {
        rows.at(values[row]).push_back(row);
    }
    return rows;
}

Tensor oneHot(const Tensor& labels, std::int64_t count) {
    return labels.unsqueeze(1) == at::arange(count, labels.options());
}

Tensor sendTo(at::Device device, const Tensor& values) {
    const Tensor source = device.is_cuda() ? values.pin_memory() : values;
    return source.to(device, values.scalar_type(), /*non_blocking=*/true);
}

at::Generator generatorFrom(Random random) {
    return at::detail::createCPUGenerator(random.next());
}

Tensor withNoise(const Tensor& mean, double sigma, const at::Generator& generator) {
    return mean.add(at::randn(mean.sizes(), generator), sigma);
}

Tensor inBlocks(const Tensor& rows, const std::function<Tensor(const Tensor&)>& function, const Progress& progress) {
    std::vector<Tensor> results;
    for (std::int64_t first = 0; first < rows.size(0); first += rowsInABlock) {
        progress(static_cast<double>(first) / static_cast<double>(rows.size(0)));
        results.push_back(function(rows.slice(0, first, first + rowsInABlock)));
    }
    return at::cat(results);
}

void useThreads(int count) {
    // LibTorch sets a thread's count at its first use, which must therefore come first. at::set_num_threads would also
    // change process-wide pools that other threads are using.
    std::ignore = at::get_num_threads();
    omp_set_num_threads(count);
#pragma omp parallel
    at::Context::setFlushDenormal(true);
}

Parameters gradientsOf(const std::vector<Tensor>& outputs, const Parameters& inputs,
                       const std::vector<Tensor>& weights) {
    std::vector<Tensor> tensors;
    for (const auto& [name, input] : inputs) {
        tensors.push_back(input);
    }
    const std::vector<Tensor> found = torch::autograd::grad(outputs, tensors, weights, /*retain_graph=*/false,
                                                            /*create_graph=*/false, /*allow_unused=*/true);
    Parameters gradients;
    std::size_t place = 0;
    for (const auto& [name, input] : inputs) {
        if (found[place].defined()) {
            gradients[name] = found[place];
        }
        ++place;
    }
    return gradients;
}

Tensor requireFinite(const Tensor& values) {
    if (!values.isfinite().all().item<bool>()) {
        throw Error(translatable("Engine", "The run's networks give numbers that are not finite."));
    }
    return values;
}

} // namespace disenib
