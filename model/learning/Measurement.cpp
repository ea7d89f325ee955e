#include "model/learning/Measurement.h"

namespace disenib {

Tensor inBlocks(const Tensor& rows, const std::function<Tensor(const Tensor&)>& function, const Progress& progress) {
    constexpr std::int64_t block = 250;
    std::vector<Tensor> results;
    for (std::int64_t first = 0; first < rows.size(0); first += block) {
        progress(static_cast<double>(first) / static_cast<double>(rows.size(0)));
        results.push_back(function(rows.slice(0, first, first + block)));
    }
    return at::cat(results);
}

Posterior encodeAllT(const Networks& networks, const Array& inputs, const Progress& progress) {
    const auto encode = [&](const Tensor& block) {
        const Posterior q = networks.encodeT(networks.input->features(block));
        return at::stack({q.mean, q.sigma}, 1);
    };
    const Tensor both = inBlocks(view(inputs), encode, progress);
    return {both.select(1, 0), both.select(1, 1)};
}

Tensor encodeAllS(const Networks& networks, const Array& inputs, const Progress& progress) {
    const auto encode = [&](const Tensor& block) { return networks.encodeS(networks.input->features(block)); };
    return inBlocks(view(inputs), encode, progress);
}

MeasuredT measureT(const Networks& networks, const Samples& heldOut, Protocol protocol, const Progress& progress) {
    const at::NoGradGuard frozen;
    const at::Generator generator = generatorFrom({0, Stream::Measure});
    const Posterior q = encodeAllT(networks, heldOut.inputs, stage(progress, 0, 0.4));
    const bool isNoiseless = protocol == Protocol::Authors && networks.settings.has(Needs::S);
    const Tensor t = isNoiseless ? q.mean : q.sample(at::randn(q.mean.sizes(), generator));

    Metrics metrics = networks.target->measure(networks.decode(q.mean), networks.decode(t), heldOut, protocol);
    if (networks.settings.has(Needs::NoisyT)) {
        const Tensor rows = at::randperm(heldOut.count(), generator, at::kLong).slice(0, 0, mixtureLimit);
        metrics.iXT = mixtureInformation({q.mean.index_select(0, rows), q.sigma.index_select(0, rows)},
                                         t.index_select(0, rows), protocol, stage(progress, 0.4, 1));
    }
    return {metrics, t};
}

Tensor measureS(const Networks& networks, const Samples& heldOut, const Progress& progress) {
    const at::NoGradGuard frozen;
    const auto encodeAndCompare = [&](const Tensor& rows) {
        const Tensor x = networks.input->features(view(heldOut.inputs).index_select(0, rows));
        const Tensor s = networks.encodeS(x);
        const Tensor error = networks.reconstruct(s, view(heldOut.y()).index_select(0, rows)).sub_(x).square_();
        return at::cat({s, error.mean(1, true)}, 1);
    };
    return inBlocks(at::arange(heldOut.count()), encodeAndCompare, progress);
}

Metrics withS(const Networks& networks, const MeasuredT& ofT, const Tensor& ofS, const Samples& heldOut) {
    const at::NoGradGuard frozen;
    const Tensor s = withNoise(ofS.slice(1, 0, -1), networks.settings.sSigma, generatorFrom({0, Stream::Measure, 2}));

    const Tensor leaked = networks.probe(s);
    const Metrics ofProbe = networks.target->measure(leaked, leaked, heldOut, Protocol::Standard);
    Metrics metrics = ofT.metrics;
    metrics.iSTCritic = networks.criticEstimate(s, networks.partnerOfS(ofT.t, view(heldOut.y())));
    metrics.iSTAudit = std::max(ofProbe.iTY, 0.0);
    metrics.labelLeakAccuracy = ofProbe.accuracy;
    metrics.leakR2 = ofProbe.r2;
    metrics.reconstructionMse = ofS.select(1, -1).mean().item<double>();
    return metrics;
}

Metrics measureLive(const Networks& networks, const Samples& heldOut, ThreadPool& pool) {
    if (!networks.settings.has(Needs::S)) {
        return measureT(networks, heldOut, Protocol::Standard, ignoreProgress).metrics;
    }
    MeasuredT ofT;
    Tensor ofS;
    pool.run({{[&] { ofS = measureS(networks, heldOut, ignoreProgress); }},
              {[&] { ofT = measureT(networks, heldOut, Protocol::Standard, ignoreProgress); }}});
    return withS(networks, ofT, ofS, heldOut);
}

} // namespace disenib
