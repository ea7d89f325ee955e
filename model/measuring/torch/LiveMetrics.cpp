#include "model/measuring/torch/LiveMetrics.h"

#include "model/audit/torch/Information.h"
#include "model/measuring/torch/Encoding.h"
#include "model/methods/Critic.h"
#include "model/methods/Recipe.h"

// Measures t, the drawings and the leak in s, on the held-out samples.
namespace disenib {
namespace {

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
        const Metrics noisy = liveLeak(m_networks, Net::probe, withFixedNoise(m_s, sigma), m_heldOut, m_effort, m_pool);
        m_metrics.iSTAudit = std::max(noisy.iTY, 0.0);
        m_metrics.labelLeakAccuracy = noisy.accuracy;
        m_metrics.leakR2 = noisy.r2;

        const Metrics noiseless =
            sigma == 0 ? noisy : liveLeak(m_networks, Net::noiselessProbe, m_s, m_heldOut, m_effort, m_pool);
        m_metrics.noiselessLeak = std::max(noiseless.iTY, 0.0);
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
