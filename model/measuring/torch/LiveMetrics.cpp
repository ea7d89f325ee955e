#include "model/measuring/torch/LiveMetrics.h"

#include "model/audit/torch/Information.h"
#include "model/audit/torch/Scores.h"
#include "model/measuring/torch/Encoding.h"
#include "model/methods/Critic.h"
#include "model/methods/Recipe.h"
#include "model/networks/Networks.h"
#include "model/system/ThreadPool.h"

// Measures t, the drawings and the leak in s, on the held-out samples.
namespace disenib {
namespace {

// What the run's `probe` reads of the target from `s`, which is of `heldOut`.
struct LiveLeak {
    double iSY = NAN; // beside a class map, the round trip adds to it, as it does in the audit
    double accuracy = NAN;
    double r2 = NAN;
};

// roundTripClues(), in two halves that threads can share.
Tensor sharedRoundTripClues(const Networks& networks, const Tensor& s, ThreadPool& pool) {
    const std::vector<Tensor> halves = s.tensor_split(std::min<std::int64_t>(s.size(0), 2));
    std::vector<Tensor> clues(halves.size());
    pool.forEach(static_cast<int>(halves.size()), [&](int half) {
        const at::NoGradGuard frozen;
        clues[half] = roundTripClues(networks, halves[half]);
    });
    return at::cat(clues);
}

// The nats that the round trip adds to a probe's `logits`.
double gainOfRoundTrip(const Networks& networks, const Tensor& logits, const Tensor& s, const Samples& heldOut,
                       Effort effort, ThreadPool& pool) {
    const std::int64_t roundTrips = effort == Effort::Usual ? 2000 : 10'000; // each row takes one for each class
    constexpr std::int64_t leastRows = 200;
    constexpr std::int64_t mostDrawnValues = 8'000'000; // beyond this, it would slow training down
    const std::int64_t classCount = networks.classCount();
    const Tensor order = at::randperm(heldOut.count(), generatorFrom({0, Stream::Measure, 4}), at::kLong);
    const Tensor rows = order.slice(0, 0, std::max(roundTrips / classCount, leastRows));
    const Tensor y = labelsIn(heldOut).index_select(0, rows);
    const Tensor alone = logits.index_select(0, rows);
    Tensor clues = at::empty({rows.size(0), classCount, 0}); // even with none, an overconfident probe gets tempered
    if (leastRows * classCount * heldOut.inputSize() <= mostDrawnValues) {
        clues = sharedRoundTripClues(networks, s.index_select(0, rows), pool);
    }
    const Tensor aided = withClues(alone, clues, y);
    return std::max(informationLowerBound(aided, y) - informationLowerBound(alone, y), 0.0);
}

LiveLeak liveLeak(const Networks& networks, const char* probe, const Tensor& s, const Samples& heldOut, Effort effort,
                  ThreadPool& pool) {
    const Architecture& architecture = *networks.architecture;
    if (!architecture.has(probe) && !architecture.hasMap()) {
        return {};
    }
    // A compact copy has lost its probe, and only the round trip is left.
    const Tensor outputs =
        architecture.has(probe) ? networks.apply(probe, {s}) : at::zeros({s.size(0), networks.classCount()});
    const Metrics asDecoder = networks.target->measure(outputs, outputs, heldOut, Protocol::Standard);
    LiveLeak found{.iSY = asDecoder.iTY, .accuracy = asDecoder.accuracy, .r2 = asDecoder.r2};
    if (architecture.hasMap()) {
        found.iSY += gainOfRoundTrip(networks, outputs, s, heldOut, effort, pool);
    }
    return found;
}

// The same draws at every measurement, so that the plots do not jitter.
Tensor withFixedNoise(const Tensor& code, double sigma) {
    return withNoise(code, sigma, generatorFrom({0, Stream::Measure, 2}));
}

// One measurement of a method with s. Each task writes its own members, and reads those of the tasks that it follows.
class LiveMeasurement {
public:
    LiveMeasurement(const Networks& networks, const Samples& heldOut, Effort effort, ThreadPool& pool)
        : m_networks(networks), m_heldOut(heldOut), m_effort(effort), m_pool(pool) {}

    Metrics run() {
        m_pool.run({{.writes = {&m_q}, .work = [this] { encodeForT(); }},
                    {.writes = {&m_u}, .work = [this] { encodeForS(); }},
                    {.reads = {&m_q}, .work = [this] { measureCodeT(); }},
                    {.reads = {&m_q, &m_u}, .work = [this] { measureDrawings(); }}});
        m_metrics.reconstructionMse = m_drawingError;
        m_metrics.redrawn = 1 - m_drawingError / errorOfClassMeans(m_heldOut);
        m_metrics.variety = m_variety;
        measureLeak();
        if (m_networks.architecture->has(Net::critic)) {
            m_metrics.iSTCritic = withinWhatTHolds(criticEstimate(), m_metrics);
        }
        return m_metrics;
    }

private:
    void encodeForT() {
        const at::NoGradGuard frozen;
        m_q = encodeAllT(m_networks, m_heldOut.inputs);
    }

    void encodeForS() {
        const at::NoGradGuard frozen;
        m_u = encodeAllU(m_networks, m_heldOut.inputs);
    }

    void measureCodeT() { m_metrics = measureT(m_networks, m_q, m_heldOut, Protocol::Standard, ignoreProgress); }

    void measureDrawings() {
        const at::NoGradGuard frozen;
        m_s = mapByPrediction(m_networks, m_u, m_q.mean);
        const auto errorsOf = [this](const Tensor& rows) { return squaredErrors(rows); };
        m_drawingError = inBlocks(at::arange(m_heldOut.count()), errorsOf).mean().item<double>();
        m_variety = m_networks.input->variety(m_heldOut, [this](const Tensor& rows) { return redrawn(rows); });
    }

    [[nodiscard]] Tensor redrawn(const Tensor& rows) const {
        return m_networks.reconstruct(m_s.index_select(0, rows), view(m_heldOut.y()).index_select(0, rows));
    }

    // The mean of each row.
    [[nodiscard]] Tensor squaredErrors(const Tensor& rows) const {
        const Tensor x = m_networks.input->features(view(m_heldOut.inputs).index_select(0, rows));
        return redrawn(rows).sub_(x).square_().mean(1);
    }

    void measureLeak() {
        const at::NoGradGuard frozen;
        const double sigma = m_networks.settings.sSigma;
        const LiveLeak noisy =
            liveLeak(m_networks, Net::probe, withFixedNoise(m_s, sigma), m_heldOut, m_effort, m_pool);
        m_metrics.iSTAudit = std::max(noisy.iSY, 0.0);
        m_metrics.labelLeakAccuracy = noisy.accuracy;
        m_metrics.leakR2 = noisy.r2;

        const LiveLeak noiseless =
            sigma == 0 ? noisy : liveLeak(m_networks, Net::noiselessProbe, m_s, m_heldOut, m_effort, m_pool);
        m_metrics.noiselessLeak = std::max(noiseless.iSY, 0.0);
        m_metrics.noiselessLeakAccuracy = noiseless.accuracy;
        m_metrics.noiselessLeakR2 = noiseless.r2;
    }

    [[nodiscard]] double criticEstimate() const {
        const at::NoGradGuard frozen;
        const Settings& settings = m_networks.settings;
        const Tensor tNoise = at::randn(m_q.mean.sizes(), generatorFrom({0, Stream::Measure}));
        const Tensor partner = partnerOfU(m_networks, judgedT(m_networks, m_q, tNoise), view(m_heldOut.y()));
        return recipeOf(settings).criticEstimate(m_networks, withFixedNoise(m_u, settings.trainingNoise()), partner);
    }

    const Networks& m_networks;
    const Samples& m_heldOut;
    Effort m_effort;
    ThreadPool& m_pool;

    Posterior m_q;
    Tensor m_u;
    Tensor m_s;
    Metrics m_metrics;
    double m_drawingError = NAN;
    double m_variety = NAN;
};

} // namespace

Metrics measureT(const Networks& networks, const Posterior& q, const Samples& heldOut, Protocol protocol,
                 const Progress& progress) {
    const at::NoGradGuard frozen;
    const at::Generator generator = generatorFrom({0, Stream::Measure});
    const bool isNoiseless = protocol == Protocol::Authors && networks.settings.has(Needs::S);
    const Tensor t = isNoiseless ? q.mean : q.sample(generator);

    const Tensor outputs = networks.decode(q.mean);
    Metrics metrics = networks.target->measure(outputs, networks.decode(t), heldOut, protocol);
    if (networks.settings.has(Needs::NoisyT)) {
        const Tensor rows = at::randperm(heldOut.count(), generator, at::kLong).slice(0, 0, mixtureLimit);
        const Posterior ofRows{q.mean.index_select(0, rows), q.sigma.index_select(0, rows)};
        const Tensor samples = t.index_select(0, rows);
        if (protocol == Protocol::Authors) {
            metrics.iXT = authorsInformation(ofRows, samples, progress);
            return metrics;
        }
        const InformationInT held = informationInT(ofRows, samples, outputs.index_select(0, rows).argmax(1), progress);
        metrics.iXT = held.lower;
        metrics.iXTUpper = held.upper;
        // No class is read in a number, so there the rest is all that does not tell of it.
        const double rest = heldOut.hasNumbers() ? held.lower - std::max(metrics.iTY, 0.0) : held.withinClasses;
        metrics.styleInT = std::max(rest, 0.0);
    }
    return metrics;
}

Metrics measureLive(const Networks& networks, const Samples& heldOut, Effort effort, ThreadPool& pool) {
    if (networks.settings.has(Needs::S)) {
        return LiveMeasurement(networks, heldOut, effort, pool).run();
    }
    const at::NoGradGuard frozen;
    return measureT(networks, encodeAllT(networks, heldOut.inputs), heldOut, Protocol::Standard, ignoreProgress);
}

} // namespace disenib
