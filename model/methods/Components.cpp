#include "model/methods/Components.h"

#include "model/core/Sampling.h"
#include "model/graph/Layers.h"

// Finds the leading principal components by subspace iteration, which needs no matrix of pixels by pixels.
namespace disenib {

Shape addComponents(Architecture& architecture, const Settings& settings, const Shape& input) {
    if (!readsComponents(settings)) {
        return input;
    }
    const std::int64_t count = std::min<std::int64_t>(settings.sComponents, valueCount(input));
    architecture.networks[Net::components] = {
        .parts = {{"layers", denseGraph(Net::components, {valueCount(input), count})}}, .role = Network::Role::Map};
    return {count};
}

void fitComponents(const Networks& networks, const Batch& batch) {
    constexpr int imageCount = 3000;
    constexpr int rounds = 2;
    const std::string layer = std::string(Net::components) + ".0";
    if (!networks.architecture->has(Net::components)) {
        return;
    }
    const Tensor weight = networks.parameters.at(layer + ".weight").detach(); // [components, features]
    const Tensor x = batch.otherInputs(imageCount).cpu();                     // [N, features]
    const Tensor mean = x.mean(0);
    const Tensor centred = x - mean;

    Tensor basis = weight.cpu().t(); // the layer's random first weights are the start
    for (int round = 0; round < rounds; ++round) {
        basis = std::get<0>(at::linalg_qr(centred.t().mm(centred.mm(basis))));
    }
    const Tensor scores = centred.mm(basis); // [N, components]
    const Tensor rotation = std::get<1>(at::linalg_eigh(scores.t().mm(scores)));
    const Tensor components = basis.mm(rotation).t();
    weight.copy_(components);
    networks.parameters.at(layer + ".bias").detach().copy_(-components.mv(mean));
}

void startAtMeanPictures(const Networks& networks, const Samples& samples) {
    constexpr int enoughImages = 3000;
    constexpr double darkest = 0.02;                                        // the logit of black is not finite
    const std::string pictures = std::string(pictureLayerName) + ".weight"; // [features, classes]
    if (!networks.parameters.contains(pictures)) {
        return;
    }
    const Samples some = stratifiedSample(samples, enoughImages);
    const Tensor classes = networks.target->features(view(some.targets)); // [N, classes], one-hot
    const Tensor means = networks.input->features(view(some.inputs)).t().mm(classes / classes.sum(0).clamp_min(1));
    for (const auto& [name, weights] : networks.weightsOf(Net::reconstructor)) {
        if (name == pictures) {
            weights.detach().copy_(means.logit(darkest));
        } else if (name.starts_with(classLayerName) || name.starts_with(paintLayerName)) {
            weights.detach().zero_();
        }
    }
}

} // namespace disenib
