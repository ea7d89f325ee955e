#include "model/learning/Measurement.h"

#include "model/learning/ClassMap.h"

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

Tensor encodeAllU(const Networks& networks, const Array& inputs, const Progress& progress) {
    const auto encode = [&](const Tensor& block) { return networks.encodeU(networks.input->features(block)); };
    return inBlocks(view(inputs), encode, progress);
}

Tensor mapAll(const Networks& networks, const Tensor& u, const Tensor& t) {
    return networks.architecture->hasMap() ? mappedCodes(networks, u, networks.decode(t).argmax(1)) : u;
}

Metrics measureT(const Networks& networks, const Posterior& q, const Samples& heldOut, Protocol protocol,
                 const Progress& progress) {
    const at::NoGradGuard frozen;
    const at::Generator generator = generatorFrom({0, Stream::Measure});
    const bool isNoiseless = protocol == Protocol::Authors && networks.settings.has(Needs::S);
    const Tensor t = isNoiseless ? q.mean : q.sample(at::randn(q.mean.sizes(), generator));

    Metrics metrics = networks.target->measure(networks.decode(q.mean), networks.decode(t), heldOut, protocol);
    if (networks.settings.has(Needs::NoisyT)) {
        const Tensor rows = at::randperm(heldOut.count(), generator, at::kLong).slice(0, 0, mixtureLimit);
        metrics.iXT = mixtureInformation({q.mean.index_select(0, rows), q.sigma.index_select(0, rows)},
                                         t.index_select(0, rows), protocol, progress);
    }
    return metrics;
}

Samples probeSamplesOf(const Networks& networks, const Dataset& data) {
    const int count =
        std::clamp(6'400'000 / data.train.inputSize() / (networks.settings.sChannels > 0 ? 4 : 1), 1000, 8000);
    return networks.architecture->hasMap() ? stratifiedSample(data.train, count) : Samples();
}

Metrics measureLive(const Networks& networks, const Samples& heldOut, const Samples& probeSamples, ThreadPool& pool) {
    const bool hasMap = networks.architecture->hasMap();
    const bool hasS = networks.settings.has(Needs::S);
    const auto frozen = [](const std::function<void()>& work) {
        return [work] {
            const at::NoGradGuard guard;
            work();
        };
    };
    Posterior q;
    Tensor u;
    Tensor s;
    Metrics metrics;
    double error = NAN;
    const auto redraw = [&](const Tensor& rows) {
        const Tensor x = networks.input->features(view(heldOut.inputs).index_select(0, rows));
        return networks.reconstruct(s.index_select(0, rows), view(heldOut.y()).index_select(0, rows))
            .sub_(x)
            .square_()
            .mean(1);
    };
    // A probe that learns beside the map lags behind it and finds nothing, so one is fitted to the model as it stands.
    const Tensor probeLabels = hasMap ? view(probeSamples.targets).to(at::kLong) : Tensor();
    std::array<Tensor, 2> halves; // of the s of probeSamples
    const auto encodeHalf = [&](std::int64_t half) {
        if (hasMap) {
            const std::int64_t size = (probeSamples.count() + 1) / 2;
            halves.at(half) = mappedCodes(networks, encodeAllU(networks, probeSamples.inputs.rows(half * size, size)),
                                          probeLabels.slice(0, half * size, (half + 1) * size));
        }
    };
    pool.run({{frozen([&] { q = encodeAllT(networks, heldOut.inputs); })},
              {frozen([&] { u = hasS ? encodeAllU(networks, heldOut.inputs) : Tensor(); })},
              {frozen([&] { metrics = measureT(networks, q, heldOut, Protocol::Standard, ignoreProgress); }), {0}},
              {frozen([&] {
                   if (hasS) {
                       s = mapAll(networks, u, q.mean);
                       error = inBlocks(at::arange(heldOut.count()), redraw).mean().item<double>();
                   }
               }),
               {0, 1}},
              {frozen([&] { encodeHalf(0); })},
              {frozen([&] { encodeHalf(1); })}});
    if (!hasS) {
        return metrics;
    }

    const at::NoGradGuard guard;
    const auto noisy = [](const Tensor& code, double sigma) {
        return withNoise(code, sigma, generatorFrom({0, Stream::Measure, 2}));
    };
    const auto readingOf = [&](const char* probe, double sigma) {
        if (!hasMap && !networks.architecture->networks.contains(probe)) {
            return Metrics();
        }
        const Tensor outputs = hasMap ? gaussianProbe(noisy(at::cat(halves), sigma), probeLabels,
                                                      networks.parameters.at("decoder.0.bias").size(0))(noisy(s, sigma))
                                      : networks.apply(probe, {noisy(s, sigma)});
        return networks.target->measure(outputs, outputs, heldOut, Protocol::Standard);
    };
    const Settings& settings = networks.settings;
    const Metrics audited = readingOf("probe", settings.sSigma);
    const Metrics noiseless = settings.sSigma == 0 ? audited : readingOf("noiseless_probe", 0);
    const Tensor t = q.sample(at::randn(q.mean.sizes(), generatorFrom({0, Stream::Measure})));
    metrics.iSTCritic =
        networks.criticEstimate(noisy(u, settings.trainingNoise()), networks.partnerOfU(t, view(heldOut.y())));
    metrics.iSTAudit = std::max(audited.iTY, 0.0);
    metrics.labelLeakAccuracy = audited.accuracy;
    metrics.leakR2 = audited.r2;
    metrics.noiselessLeak = std::max(noiseless.iTY, 0.0);
    metrics.noiselessLeakAccuracy = noiseless.accuracy;
    metrics.noiselessLeakR2 = noiseless.r2;
    metrics.reconstructionMse = error;
    return metrics;
}

} // namespace disenib
