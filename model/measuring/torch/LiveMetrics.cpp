#include "model/measuring/torch/LiveMetrics.h"

#include "model/audit/torch/RoundTrip.h"
#include "model/methods/Critic.h"
#include "model/methods/Recipe.h"

namespace disenib {
namespace {

Tensor noisy(const Tensor& code, double sigma) {
    return withNoise(code, sigma, generatorFrom({0, Stream::Measure, 2}));
}

// A probe that learns beside the map lags behind it and finds nothing, so one is fitted to the model as it stands.
// `s` is of `heldOut`, and the probe learns from `codes` and their `labels`.
Metrics leakPastMap(const Networks& networks, const Tensor& s, const Samples& heldOut, const Tensor& codes,
                    const Tensor& labels, ThreadPool& pool) {
    constexpr std::int64_t roundTrips = 3000;
    constexpr std::int64_t mostDrawnValues = 8'000'000; // beyond this, the round trip would slow training down
    const std::int64_t classCount = networks.classCount();
    const Tensor rows = at::randperm(heldOut.count(), generatorFrom({0, Stream::Measure, 4}), at::kLong)
                            .slice(0, 0, std::max<std::int64_t>(roundTrips / classCount, 200));
    const Tensor chosen = s.index_select(0, rows);
    const Tensor y = view(heldOut.targets).to(at::kLong).index_select(0, rows);
    const bool takesRoundTrip = rows.size(0) * classCount * heldOut.inputSize() <= mostDrawnValues;
    std::vector<Tensor> clues = chosen.tensor_split(std::min<std::int64_t>(rows.size(0), 2));
    pool.forEach(static_cast<int>(clues.size()), [&](int half) {
        const at::NoGradGuard frozen;
        clues[half] =
            takesRoundTrip ? roundTripClues(networks, clues[half]) : at::empty({clues[half].size(0), classCount, 0});
    });
    const Tensor logits = withClues(gaussianProbe(codes, labels, classCount)(chosen), at::cat(clues), y);
    return {.accuracy = accuracy(logits, y), .iTY = informationLowerBound(logits, y)};
}

// How much the drawings of one class differ from each other, over the same of the real images. `s` is of `heldOut`.
double varietyOfDrawings(const Networks& networks, const Tensor& s, const Samples& heldOut) {
    constexpr int imagesInAClass = 6;
    constexpr int leastImages = 48;
    const int classCount = std::ranges::max(heldOut.targets.values<int>()) + 1;
    const std::vector<int> rows = spreadIndices(heldOut.count(), std::max(imagesInAClass * classCount, leastImages));
    const Samples chosen = heldOut.subset(rows);
    const Tensor labels = view(chosen.targets).to(at::kLong);
    const Tensor sameClass = labels.eq(labels.unsqueeze(1)).to(at::kFloat); // [N, N]
    const auto spreadWithinClasses = [&](const Tensor& x) {
        return (x - (sameClass / sameClass.sum(1, true)).mm(x)).square().sum().item<double>();
    };
    const double real = spreadWithinClasses(networks.input->features(view(chosen.inputs)));
    const Tensor drawn = networks.reconstruct(s.index_select(0, at::tensor(rows, at::kLong)), view(chosen.y()));
    return real > 0 ? spreadWithinClasses(drawn) / real : NAN;
}

} // namespace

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
        std::clamp(3'200'000 / data.train.inputSize() / (networks.settings.sChannels > 0 ? 4 : 1), 500, 4000);
    return networks.architecture->hasMap() ? stratifiedSample(data.train, count) : Samples();
}

Metrics measureLive(const Networks& networks, const Samples& heldOut, const Samples& probeSamples, ThreadPool& pool) {
    const Settings& settings = networks.settings;
    const bool hasMap = networks.architecture->hasMap();
    const bool hasS = settings.has(Needs::S);
    const auto frozen = [](const std::function<void()>& work) {
        return [work] {
            const at::NoGradGuard guard;
            work();
        };
    };
    Posterior q;
    Tensor u;
    Tensor s;
    Tensor probeCodes;
    Metrics metrics;
    double error = NAN;
    double variety = NAN;
    const auto redraw = [&](const Tensor& rows) {
        const Tensor x = networks.input->features(view(heldOut.inputs).index_select(0, rows));
        return networks.reconstruct(s.index_select(0, rows), view(heldOut.y()).index_select(0, rows))
            .sub_(x)
            .square_()
            .mean(1);
    };
    const Tensor probeLabels = hasMap ? view(probeSamples.targets).to(at::kLong) : Tensor();
    const auto encodeS = [&] {
        u = hasS ? encodeAllU(networks, heldOut.inputs) : Tensor();
        probeCodes = hasMap ? mappedCodes(networks, encodeAllU(networks, probeSamples.inputs), probeLabels) : Tensor();
    };
    pool.run({{frozen([&] { q = encodeAllT(networks, heldOut.inputs); })},
              {frozen(encodeS)},
              {frozen([&] { metrics = measureT(networks, q, heldOut, Protocol::Standard, ignoreProgress); }), {0}},
              {frozen([&] {
                   if (hasS) {
                       s = mapAll(networks, u, q.mean);
                       error = inBlocks(at::arange(heldOut.count()), redraw).mean().item<double>();
                       if (heldOut.inputs.type() == ElementType::U8) {
                           variety = varietyOfDrawings(networks, s, heldOut);
                       }
                   }
               }),
               {0, 1}}});
    if (!hasS) {
        return metrics;
    }

    const at::NoGradGuard guard;
    const auto readingOf = [&](const char* probe, double sigma) {
        if (hasMap) {
            return leakPastMap(networks, noisy(s, sigma), heldOut, noisy(probeCodes, sigma), probeLabels, pool);
        }
        if (!networks.architecture->networks.contains(probe)) {
            return Metrics();
        }
        const Tensor outputs = networks.apply(probe, {noisy(s, sigma)});
        return networks.target->measure(outputs, outputs, heldOut, Protocol::Standard);
    };
    const Metrics audited = readingOf(Net::probe, settings.sSigma);
    const Metrics noiseless = settings.sSigma == 0 ? audited : readingOf(Net::noiselessProbe, 0);
    if (networks.architecture->has(Net::critic)) {
        const Tensor t = judgedT(networks, q, at::randn(q.mean.sizes(), generatorFrom({0, Stream::Measure})));
        metrics.iSTCritic = recipeOf(settings).criticEstimate(networks, noisy(u, settings.trainingNoise()),
                                                              partnerOfU(networks, t, view(heldOut.y())));
    }
    metrics.iSTAudit = std::max(audited.iTY, 0.0);
    metrics.labelLeakAccuracy = audited.accuracy;
    metrics.leakR2 = audited.r2;
    metrics.noiselessLeak = std::max(noiseless.iTY, 0.0);
    metrics.noiselessLeakAccuracy = noiseless.accuracy;
    metrics.noiselessLeakR2 = noiseless.r2;
    metrics.reconstructionMse = error;
    metrics.variety = variety;
    return metrics;
}

} // namespace disenib
