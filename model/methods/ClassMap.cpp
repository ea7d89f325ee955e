#include "model/methods/ClassMap.h"

#include "model/graph/Pose.h"
#include "model/kernels/MapKernel.h"

namespace disenib {
namespace {

// Of symmetric matrices [classes, size, size]. Of all roots, the symmetric one moves the codes least.
Tensor squareRoots(const Tensor& matrices) {
    const auto [values, vectors] = at::linalg_eigh(matrices);
    return (vectors * values.clamp_min(1e-12).sqrt().unsqueeze(1)).bmm(vectors.transpose(1, 2));
}

// `classes` is F32 [rows].
std::vector<std::vector<int>> rowsByClass(const Tensor& classes, std::size_t classCount) {
    std::vector<std::vector<int>> rows(classCount);
    const auto values = classes.accessor<float, 1>();
    for (int row = 0; row < values.size(0); ++row) {
        rows.at(static_cast<std::size_t>(values[row])).push_back(row);
    }
    return rows;
}

Tensor throughMap(const Networks& networks, const Tensor& codes, const Tensor& classes, bool isInverse) {
    const Tensor results = at::empty_like(codes);
    Random unused(0, Stream::Map);
    MapKernel kernel(networks.parameters, couplingsOf(networks.architecture->part(Net::map)));
    const std::vector<std::vector<int>> rows = rowsByClass(classes.to(at::kFloat), networks.classCount());
    for (int label = 0; label < std::ssize(rows); ++label) {
        for (std::span<const int> rest = rows[label]; !rest.empty();) {
            const std::span block = rest.first(std::min<std::size_t>(rest.size(), MapKernel::rowCount));
            if (isInverse) {
                kernel.inverse(codes, block, label);
            } else {
                kernel.forward(codes, block, label, 0, unused);
            }
            kernel.copyResults(results, block);
            rest = rest.subspan(block.size());
        }
    }
    return results;
}

} // namespace

ClassMap::ClassMap(const Networks& networks, std::vector<int> classSizes)
    : m_networks(networks), m_classSizes(std::move(classSizes)),
      m_couplings(couplingsOf(networks.architecture->part(Net::map))) {}

void ClassMap::reset(const std::optional<at::Generator>& generator) const {
    if (generator) {
        averageEncoder(0, {});
    }
    for (const std::string name : {whiteningName, colouringName}) {
        weight(name + ".weight").copy_(at::eye(m_networks.settings.sSize).repeat({std::ssize(m_classSizes), 1}));
        weight(name + ".bias").zero_();
    }
    for (const Coupling& coupling : m_couplings) {
        weight(coupling.name + ".2.weight").zero_();
        weight(coupling.name + ".2.bias").zero_();
        if (generator) {
            weight(coupling.name + ".0.weight")
                .copy_(at::randn(weight(coupling.name + ".0.weight").sizes(), *generator) /
                       std::sqrt(coupling.given.size()));
            weight(coupling.name + ".0.bias")
                .copy_(at::randn(weight(coupling.name + ".0.bias").sizes(), *generator) / 2);
        }
    }
}

void ClassMap::averageEncoder(int step, const Schedule& schedule) const {
    const double steps = std::clamp(step / 3.0, 1.0, 1 + 0.06 * schedule.settings.steps); // that it averages over
    for (const auto& [name, shape] : m_networks.architecture->part(Net::averageS).weightShapes()) {
        weight(name).lerp_(weight(Net::encoderS + name.substr(std::strlen(Net::averageS))), 1 / steps);
    }
}

void ClassMap::observe(const Tensor& u, const Tensor& predicted, int step, const Schedule& schedule, bool isOn) const {
    constexpr int stepsToWhitening = 10;
    const Tensor memory = weight(mapMemoryName); // [batches, B, size + 1]
    memory[step % memory.size(0)].copy_(at::cat({u, predicted.unsqueeze(1).to(at::kFloat)}, 1));

    // Each class's sums of [u, 1] [u, 1]ᵀ. They forget as fast as the encoder changes.
    const Tensor rows = at::constant_pad_nd(u, {0, 1}, 1);
    weight(mapMomentsName)
        .flatten(1)
        .addmm_(m_networks.target->features(predicted).t(), (rows.unsqueeze(2) * rows.unsqueeze(1)).flatten(1),
                1 - 0.015 * schedule.rateShare());
    const auto hasWhitening = weight(std::string(whiteningName) + ".bias").any().item<bool>();
    if (!isOn) {
        if (hasWhitening) {
            reset();
        }
    } else if ((step + 1) % stepsToWhitening == 0 || !hasWhitening) {
        whiten();
    }
}

// The named dimensions are whitened among themselves, and the others given those, so the sliders keep their meaning.
void ClassMap::whiten() const {
    const std::int64_t size = m_networks.settings.sSize;
    const std::int64_t named = namedPoseSize(m_networks.settings);
    const Tensor sums = weight(mapMomentsName).to(at::kCPU, at::kDouble); // [classes, size + 1, size + 1]
    if (!sums.isfinite().all().item<bool>()) {
        return; // training has diverged, and will say so
    }
    const Tensor counts = sums.slice(1, size).slice(2, size).clamp_min(1e-3);
    const Tensor means = sums.slice(1, 0, size).slice(2, size) / counts; // [classes, size, 1]
    const Tensor own = sums.slice(1, 0, size).slice(2, 0, size) / counts - means * means.transpose(1, 2);
    const Tensor pooled = (own * counts).sum(0) / counts.sum();
    // A class with few examples borrows the shape of the others.
    const Tensor examples = counts.minimum(at::tensor(m_classSizes).view({-1, 1, 1}));
    const Tensor borrowed = (size / examples).square().clamp_max(1);
    const Tensor covariance = at::lerp(own, pooled.expand_as(own), borrowed) +
                              (1e-4 * pooled.diagonal().mean() + 1e-8) * at::eye(size, at::kDouble);

    const Tensor colouring = at::zeros_like(covariance);
    const Tensor ofNamed = colouring.slice(2, 0, named);
    if (named > 0) {
        ofNamed.copy_(
            covariance.slice(2, 0, named).bmm(squareRoots(covariance.slice(1, 0, named).slice(2, 0, named)).inverse()));
    }
    if (named < size) {
        colouring.slice(1, named).slice(2, named).copy_(
            squareRoots((covariance - ofNamed.bmm(ofNamed.transpose(1, 2))).slice(1, named).slice(2, named)));
    }
    const Tensor whitening = colouring.inverse();
    weight(std::string(whiteningName) + ".weight").copy_(whitening.flatten(0, 1));
    weight(std::string(whiteningName) + ".bias").copy_(-whitening.bmm(means).flatten());
    weight(std::string(colouringName) + ".weight").copy_(colouring.flatten(0, 1));
    weight(std::string(colouringName) + ".bias").copy_(means.flatten());
}

Parameters ClassMap::gradients(int step, int round) const {
    constexpr std::size_t classesInAStep = 16;
    if (m_couplings.empty()) {
        return {};
    }
    const Tensor memory = weight(mapMemoryName).slice(0, 0, step + 1).flatten(0, 1).cpu();
    const std::vector<std::vector<int>> rows = rowsByClass(memory.select(1, -1), m_classSizes.size());
    Random random(m_networks.settings.seed, Stream::Map, std::int64_t{step} << 8U | round);
    MapKernel kernel(m_networks.parameters, m_couplings);
    for (std::size_t turn = 0; turn < std::min(classesInAStep, rows.size()); ++turn) {
        const std::size_t label = (classesInAStep * step + turn) % rows.size();
        if (rows[label].empty()) {
            continue;
        }
        std::vector<int> chosen(MapKernel::rowCount);
        std::ranges::generate(chosen, [&] { return rows[label][random.below(static_cast<int>(rows[label].size()))]; });
        // Jitter keeps the map of a small class from learning its examples by heart.
        const double jitter = std::min(1.0, 0.03 * std::pow(6000.0 / std::max(m_classSizes[label], 1), 0.7));
        kernel.forward(memory, chosen, static_cast<int>(label), jitter, random);
        kernel.backward(namedPoseSize(m_networks.settings));
    }
    return kernel.gradients();
}

Tensor mappedCodes(const Networks& networks, const Tensor& u, const Tensor& classes) {
    return throughMap(networks, u, classes, false);
}

Tensor unmappedCodes(const Networks& networks, const Tensor& s, const Tensor& classes) {
    return throughMap(networks, s, classes, true);
}

} // namespace disenib
