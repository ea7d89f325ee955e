#include "model/graph/torch/Tensors.h"

#include "model/core/Text.h"

#include <ATen/CPUGeneratorImpl.h>
#include <ATen/Parallel.h>
#include <omp.h>

namespace disenib {
namespace {

// In the order of ElementType.
constexpr std::array scalarTypes{at::kByte, at::kInt, at::kLong, at::kHalf, at::kFloat, at::kDouble};

} // namespace

Tensor view(const Array& array) {
    return at::from_blob(const_cast<char*>(array.bytes().data()), array.shape(),
                         at::dtype(scalarTypes.at(static_cast<std::size_t>(array.type()))));
}

Array toArray(const Tensor& tensor) {
    const auto owner = std::make_shared<const Tensor>(tensor.detach().cpu().contiguous());
    const auto type = std::ranges::find(scalarTypes, owner->scalar_type()) - scalarTypes.begin();
    return {static_cast<ElementType>(type), owner->sizes().vec(), owner->data_ptr(), owner};
}

Tensor oneHot(const Tensor& labels, std::int64_t count) {
    return labels.unsqueeze(1) == at::arange(count, labels.options());
}

Tensor sendTo(at::Device device, const Tensor& values) {
    return (device.is_cuda() ? values.pin_memory() : values).to(device, values.scalar_type(), true);
}

at::Generator generatorFrom(Random random) {
    return at::detail::createCPUGenerator(random.next());
}

void useThreads(int count) {
    // LibTorch sets a thread's count at its first use, which must therefore come first. at::set_num_threads would also
    // change process-wide pools that other threads are using.
    std::ignore = at::get_num_threads();
    omp_set_num_threads(count);
#pragma omp parallel
    at::Context::setFlushDenormal(true);
}

Tensor requireFinite(const Tensor& values) {
    if (!values.isfinite().all().item<bool>()) {
        throw Error(translatable("Engine", "The run's networks give numbers that are not finite."));
    }
    return values;
}

} // namespace disenib
