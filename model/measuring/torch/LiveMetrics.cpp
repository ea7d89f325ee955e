#include "model/measuring/torch/LiveMetrics.h"

#include "model/measuring/torch/Encoding.h"
#include "model/measuring/torch/Information.h"
#include "model/measuring/torch/MapLeak.h"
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
    LiveMeasurement(const Networks& networks, const Samples& heldOut, const Samples& probeSamples, ThreadPool& pool)
        : m_networks(networks), m_heldOut(heldOut), m_probeSamples(probeSamples), m_pool(pool) {}

    Metrics run() {
        constexpr std::size_t encodingT = 0;
        constexpr std::size_t encodingU = 1;
        m_pool.run({{[this] { encodeForT(); }},
                    {[this] { encodeForS(); }},
                    {[this] { measureCodeT(); }, {encodingT}},
                    {[this] { measureDrawings(); }, {encodingT, encodingU}}});
        m_metrics.reconstructionMse = m_drawingError;
        m_metrics.variety = m_variety;
        measureLeak();
        if (m_networks.architecture->has(Net::critic)) {
            m_metrics.iSTCritic = criticEstimate();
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
        if (m_networks.architecture->hasMap()) {
            const Tensor labels = labelsIn(m_probeSamples);
            m_probeCodes = {m_networks.mapToS(encodeAllU(m_networks, m_probeSamples.inputs), labels), labels};
        }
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
        const Metrics noisy = readTargetFromS(Net::probe, sigma);
        m_metrics.iSTAudit = std::max(noisy.iTY, 0.0);
        m_metrics.labelLeakAccuracy = noisy.accuracy;
        m_metrics.leakR2 = noisy.r2;

        const Metrics noiseless = sigma == 0 ? noisy : readTargetFromS(Net::noiselessProbe, 0);
        m_metrics.noiselessLeak = std::max(noiseless.iTY, 0.0);
        m_metrics.noiselessLeakAccuracy = noiseless.accuracy;
        m_metrics.noiselessLeakR2 = noiseless.r2;
    }

    // The figures that D has for t, here of a probe for s with so much noise. Beside a class map, `probe` is not used.
    [[nodiscard]] Metrics readTargetFromS(const char* probe, double sigma) const {
        const Tensor s = withFixedNoise(m_s, sigma);
        if (m_networks.architecture->hasMap()) {
            const LabelledCodes training{withFixedNoise(m_probeCodes.s, sigma), m_probeCodes.labels};
            return leakPastMap(m_networks, training, s, m_heldOut, m_pool);
        }
        if (!m_networks.architecture->networks.contains(probe)) {
            return {};
        }
        const Tensor outputs = m_networks.apply(probe, {s});
        return m_networks.target->measure(outputs, outputs, m_heldOut, Protocol::Standard);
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
    const Samples& m_probeSamples;
    ThreadPool& m_pool;

    Posterior m_q;
    Tensor m_u;
    Tensor m_s;
    LabelledCodes m_probeCodes; // only beside a class map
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

    Metrics metrics = networks.target->measure(networks.decode(q.mean), networks.decode(t), heldOut, protocol);
    if (networks.settings.has(Needs::NoisyT)) {
        const Tensor rows = at::randperm(heldOut.count(), generator, at::kLong).slice(0, 0, mixtureLimit);
        const Posterior ofRows{q.mean.index_select(0, rows), q.sigma.index_select(0, rows)};
        metrics.iXT = mixtureInformation(ofRows, t.index_select(0, rows), protocol, progress);
    }
    return metrics;
}

Metrics measureLive(const Networks& networks, const Samples& heldOut, const Samples& probeSamples, ThreadPool& pool) {
    if (networks.settings.has(Needs::S)) {
        return LiveMeasurement(networks, heldOut, probeSamples, pool).run();
    }
    const at::NoGradGuard frozen;
    return measureT(networks, encodeAllT(networks, heldOut.inputs), heldOut, Protocol::Standard, ignoreProgress);
}

} // namespace disenib
