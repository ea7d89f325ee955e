#include "model/measuring/torch/Encoding.h"

// Runs the encoders over stored inputs.
namespace disenib {

Posterior encodeAllT(const Networks& networks, const Array& inputs, const Progress& progress) {
    const auto encode = [&](const Tensor& block) {
        const Posterior q = networks.encodeT(networks.input->features(block));
        return at::stack({q.mean, q.sigma}, 1);
    };
    const Tensor both = inBlocks(view(inputs), encode, progress); // [N, 2, t_size]
    return {both.select(1, 0), both.select(1, 1)};
}

Tensor encodeAllU(const Networks& networks, const Array& inputs, const Progress& progress) {
    const auto encode = [&](const Tensor& block) { return networks.encodeU(networks.input->features(block)); };
    return inBlocks(view(inputs), encode, progress);
}

Tensor mapByPrediction(const Networks& networks, const Tensor& u, const Tensor& t) {
    if (!networks.architecture->hasMap()) {
        return u;
    }
    return networks.mapToS(u, networks.decode(t).argmax(1));
}

} // namespace disenib
