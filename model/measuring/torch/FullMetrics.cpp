#include "model/measuring/torch/FullMetrics.h"

#include "model/audit/torch/Probes.h"
#include "model/core/Samples.h"
#include "model/measuring/torch/Encoding.h"
#include "model/measuring/torch/LiveMetrics.h"
#include "model/measuring/torch/SwapTest.h"
#include "model/networks/Networks.h"
#include "model/run/Warnings.h"
#include "model/system/Platform.h"
#include "model/system/ThreadPool.h"

// Runs the measurements of a finished run side by side, and collects their figures.
namespace disenib {
namespace {

// The codes of every row: the training rows, and then the test rows.
struct RunCodes {
    AuditedCode rows; // their columns and splits, with no values
    Array t;
    Array s;
};

AuditedCode learnedCode(const AuditedCode& rows, const Array& values, double sigma) {
    AuditedCode code = rows;
    code.values = values;
    code.isLearned = true;
    if (sigma > 0) {
        code.setNoise(sigma);
    }
    return code;
}

// R² of a number, or else the accuracy.
double quickScore(const AuditedCode& code, int attribute, bool isNumber, const Progress& progress) {
    const int column = attribute + 1; // the target comes first
    const Finding finding = probeColumn(code, column, {.isQuick = true}, progress);
    return isNumber ? finding.r2 : finding.accuracy;
}

// The target in s, with so much noise on it.
Finding auditTargetInS(const Networks& networks, const RunCodes& codes, double sigma, const Progress& progress) {
    AuditedCode code = learnedCode(codes.rows, codes.s, sigma);
    code.isFittedToRows = networks.architecture->hasMap();
    code.roundTrip = [&networks](const Array& s, const Progress& report) {
        return toArray(roundTripClues(networks, view(s), report));
    };
    return probeColumn(code, /*column=*/0, {}, progress);
}

// Reads the first few attributes from t and from s with quick probes. `report` gets each score that can be measured.
void scoreAttributes(const Networks& networks, const Dataset& data, const RunCodes& codes,
                     const std::function<void(const AttributeScore&)>& report, const Progress& progress) {
    constexpr int mostAttributes = 8; // "disenib audit" measures them all
    const int count = std::min(static_cast<int>(data.info.attributes.size()), mostAttributes);
    const AuditedCode t = learnedCode(codes.rows, codes.t, networks.settings.tSigma);
    const AuditedCode s = learnedCode(codes.rows, codes.s, networks.settings.sSigma);
    const std::optional<AuditedCode> input = networks.input->codeToCompareWith(data);
    for (int attribute = 0; attribute < count; ++attribute) {
        const Field& field = data.info.attributes[attribute];
        const double done = static_cast<double>(attribute) / count;
        const Progress waiting = stage(progress, done, done);

        AttributeScore score{.name = field.name, .isNumber = field.isNumber()};
        score.fromT = quickScore(t, attribute, score.isNumber, waiting);
        score.fromS = quickScore(s, attribute, score.isNumber, waiting);
        if (input) {
            score.fromInput = quickScore(*input, attribute, score.isNumber, waiting);
        }
        if (!std::isnan(score.fromS)) {
            report(score);
        }
    }
}

void setNoisyLeak(Metrics& metrics, const Finding& finding) {
    metrics.iSTAudit = finding.nats;
    metrics.labelLeakAccuracy = finding.accuracy;
    metrics.leakR2 = finding.r2;
}

void setNoiselessLeak(Metrics& metrics, const Finding& finding) {
    metrics.noiselessLeak = finding.nats;
    metrics.noiselessLeakAccuracy = finding.accuracy;
    metrics.noiselessLeakR2 = finding.r2;
}

// The live figures, on all the test samples.
Metrics quickFigures(const Run& run, const Networks& networks, const Dataset& data) {
    ThreadPool pool(std::min(usableCores(), 2), [] { useThreads(1); });
    Metrics metrics = measureLive(networks, data.test, Effort::Usual, pool);
    metrics.step = run.step();
    metrics = supportedFigures(metrics, run);
    metrics.chanceAccuracy = chanceAccuracy(data.test);
    metrics.iXTCeiling = std::log(std::min<std::int64_t>(data.test.count(), mixtureLimit));
    metrics.testCount = data.test.count();
    return metrics;
}

// The training inputs and then the test inputs, in pieces that threads can share.
std::vector<Array> piecesOfInputs(const Dataset& data) {
    constexpr int rowsInAPiece = 5000;
    std::vector<Array> pieces;
    for (const Samples* split : {&data.train, &data.test}) {
        for (int first = 0; first < split->count(); first += rowsInAPiece) {
            pieces.push_back(split->inputs.rows(first, rowsInAPiece));
        }
    }
    return pieces;
}

// The quick figures and the slow ones, which only a method with s has. Their parts run on several threads.
class SlowMeasurement {
public:
    SlowMeasurement(const Run& run, const Networks& networks, const Dataset& data, const Interim& interim)
        : m_run(run), m_networks(networks), m_data(data), m_interim(interim) {}

    Metrics run(const Progress& progress) {
        prepare(stage(progress, 0, 0.25));
        measure(stage(progress, 0.25, 1));
        if (std::isnan(m_metrics.noiselessLeak)) { // noise adds no leak, so what was found with it was luck
            setNoisyLeak(m_metrics, Finding());
        }
        return m_metrics;
    }

private:
    using Parts = std::vector<std::function<void(const Progress&)>>;

    // Gets the quick figures, and all that the others start from: the audit's split, and the codes of every row.
    void prepare(const Progress& progress) {
        const std::vector<Array> pieces = piecesOfInputs(m_data);
        std::vector<Tensor> t(pieces.size());
        std::vector<Tensor> s(pieces.size());
        Parts parts;
        parts.emplace_back([this](const Progress& /*report*/) {
            const Measuring measuring;
            m_metrics = quickFigures(m_run, m_networks, m_data);
            m_metrics.auditSamples = m_data.info.trainCountOfAClass();
            showInterim();
        });
        parts.emplace_back([this](const Progress& /*report*/) { m_codes.rows = auditedRows(m_data, /*seed=*/0); });
        for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
            parts.emplace_back([&, piece](const Progress& report) {
                const Measuring measuring;
                t[piece] = encodeAllT(m_networks, pieces[piece], stage(report, 0, 0.5)).mean;
                const Tensor u = encodeAllU(m_networks, pieces[piece], stage(report, 0.5, 1));
                s[piece] = mapByPrediction(m_networks, u, t[piece]);
            });
        }
        sideBySide(parts, progress);
        m_codes.t = toArray(requireFinite(at::cat(t)));
        m_codes.s = toArray(requireFinite(at::cat(s)));
    }

    void measure(const Progress& progress) {
        Parts parts;
        parts.emplace_back([this](const Progress& report) { measureSwaps(report); });
        if (hasNoise()) {
            parts.emplace_back([this](const Progress& report) { measureNoisyLeak(report); });
        }
        parts.emplace_back([this](const Progress& report) { measureNoiselessLeak(report); });
        if (!m_data.info.attributes.empty()) {
            parts.emplace_back([this](const Progress& report) { measureAttributes(report); });
        }
        sideBySide(parts, progress);
    }

    void measureNoisyLeak(const Progress& progress) {
        const Finding finding = auditTargetInS(m_networks, m_codes, m_networks.settings.sSigma, progress);
        const std::scoped_lock lock(m_mutex);
        setNoisyLeak(m_metrics, finding);
        showInterim();
    }

    void measureNoiselessLeak(const Progress& progress) {
        const Finding finding = auditTargetInS(m_networks, m_codes, /*sigma=*/0, progress);
        const std::scoped_lock lock(m_mutex);
        setNoiselessLeak(m_metrics, finding);
        if (!hasNoise()) { // one audit then gives both
            setNoisyLeak(m_metrics, finding);
        }
        showInterim();
    }

    void measureSwaps(const Progress& progress) {
        const Measuring measuring;
        const Classifier judge = swapJudgeFor(m_networks, m_data, stage(progress, 0, 0.8));
        const Tensor ofTestRows = view(m_codes.s).slice(0, m_data.train.count());
        const SwapResults results = testSwaps(m_networks, m_data, ofTestRows, judge, stage(progress, 0.8, 1));
        const std::scoped_lock lock(m_mutex);
        setSwapFigures(m_metrics, results, *m_networks.target);
        showInterim();
    }

    void measureAttributes(const Progress& progress) {
        const auto addScore = [this](const AttributeScore& score) {
            const std::scoped_lock lock(m_mutex);
            m_metrics.attributes.push_back(score);
            showInterim();
        };
        scoreAttributes(m_networks, m_data, m_codes, addScore, progress);
    }

    [[nodiscard]] bool hasNoise() const { return m_networks.settings.sSigma > 0; }

    void showInterim() const {
        if (m_interim) {
            m_interim(m_metrics);
        }
    }

    const Run& m_run;
    const Networks& m_networks;
    const Dataset& m_data;
    RunCodes m_codes;

    std::mutex m_mutex; // guards these two while parts run
    const Interim& m_interim;
    Metrics m_metrics;
};

} // namespace

Metrics fullMetrics(const Run& run, const Dataset& data, const Progress& progress, const Interim& interim) {
    const Measuring measuring;
    const Networks networks(run, frozenParameters(run.state->weights));
    if (networks.settings.has(Needs::S)) {
        return SlowMeasurement(run, networks, data, interim).run(progress);
    }
    Metrics quick = quickFigures(run, networks, data);
    progress(1);
    return quick;
}

} // namespace disenib
