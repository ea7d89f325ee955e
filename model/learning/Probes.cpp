#include "model/learning/Probes.h"

#include "model/learning/Adam.h"
#include "model/learning/Gradients.h"
#include "model/learning/ProbeTask.h"

namespace disenib {
namespace {

constexpr int probeBatch = 256;
constexpr int patience = 4;         // checks without a gain
constexpr double leastGain = 0.001; // nats
constexpr double leastLead = 0.003; // nats, by which a probe must beat a simpler one
constexpr std::int64_t wideCode = 64;

struct ProbeRecipe {
    const char* name;
    Shape hidden;
    double rate = 2e-3;
    std::int64_t leastSteps = 100;
    int mostSteps = 4000;
    double sparsity = 0; // how hard each input's weights are pulled to 0 together
    std::function<Tensor(const Tensor&)> prepare = std::identity();
};

struct Probe {
    std::string name;
    Classifier read;
    Tensor validationOutputs;
    double loss = INFINITY; // on the validation rows
    Tensor reliance;        // on each input
};

// Trains probes on one task, and keeps the best.
class ProbeSearch {
public:
    ProbeSearch(const ProbeTask& task, bool isNoisy, const ProbeOptions& options)
        : m_task(task), m_options(options),
          // A small split is repeated with other noise, which steadies its score.
          m_rows(task.validationRows.repeat(isNoisy ? std::clamp<std::int64_t>(5000 / task.validationRows.size(0), 1, 8)
                                                    : 1)),
          m_inputs(task.inputs(m_rows)), m_testInputs(task.inputs(task.testRows)) {}

    // It trains until the validation rows stop improving, and is the best that it was there.
    Probe train(const ProbeRecipe& recipe, const Progress& progress) {
        const Tensor validation = recipe.prepare(m_inputs);
        Shape widths = recipe.hidden;
        widths.insert(widths.begin(), validation.size(1));
        widths.push_back(m_task.outputSize);
        const Graph layers = denseGraph("probe", widths);
        const Parameters weights = freshParameters(layers.weightShapes(), m_task.generator);
        const Tensor first = weights.at("probe.0.weight").detach();
        first.mul_(recipe.hidden.empty()      ? 0
                   : first.size(1) > wideCode ? 0.3
                                              : 1); // what is left of a random start is noise
        const Adam adam(weights);
        Parameters average = weights; // over recent steps, which does what a falling rate would

        Probe best;
        for (int step = 1, nextCheck = 8, misses = 0; step <= recipe.mostSteps && misses < patience; ++step) {
            progress(1 - std::exp(-4.0 * step / recipe.mostSteps));
            const Tensor rows = m_task.trainRows.index_select(
                0, at::randint(m_task.trainRows.size(0), {probeBatch}, m_task.generator, at::kLong));
            {
                const at::AutoGradMode learning(true);
                const Tensor outputs = runGraph(layers, weights, {recipe.prepare(m_task.inputs(rows))});
                adam.update(gradientsOf({m_task.trainingLoss(outputs, rows)}, weights), recipe.rate, step);
            }
            if (step % 4 != 0) {
                continue;
            }
            if (recipe.sparsity > 0) {
                first.mul_(
                    (1 - 4 * recipe.rate * recipe.sparsity * first.square().mean(0).add_(1e-20).rsqrt()).clamp_min_(0));
            }
            for (auto& [name, values] : average) {
                values = at::lerp(values, weights.at(name), 20.0 / (step + 16));
            }
            if (step >= nextCheck) {
                nextCheck += std::clamp(step / 3, 8, 400);
                const Classifier read = [=](const Tensor& x) { return runGraph(layers, average, {recipe.prepare(x)}); };
                Probe now = calibrated(recipe.name, read, runGraph(layers, average, {validation}));
                misses = now.loss < best.loss - leastGain || step < recipe.leastSteps ? 0 : misses + 1;
                if (now.loss < best.loss || !best.read) {
                    now.reliance = average.at("probe.0.weight").square().sum(0);
                    offer(best = now);
                }
            }
        }
        return m_tried.emplace_back(best);
    }

    // Two probes err differently, so their mean often beats both.
    void blendBestTwo() {
        std::ranges::sort(m_tried, {}, &Probe::loss);
        const Probe& a = m_tried.at(0);
        const Probe& b = m_tried.at(1);
        offer(calibrated(
            a.name + '+' + b.name, [=](const Tensor& x) { return (a.read(x) + b.read(x)) / 2; },
            (a.validationOutputs + b.validationOutputs) / 2));
    }

    void takeRoundTrip(const AuditedCode& code, const Progress& progress) {
        m_clues = view(code.roundTrip(toArray(m_task.unscaled(m_testInputs)), progress)).clone();
    }

    [[nodiscard]] double natsAlone(const Probe& probe) const { return m_task.score(probe.read(m_testInputs)).nats; }

    [[nodiscard]] Finding score(const Probe& probe) const {
        const Tensor outputs = probe.read(m_testInputs);
        Finding alone = m_task.score(outputs);
        alone.probe = probe.name;
        Finding aided = m_clues.defined() ? m_task.score(outputs, m_clues) : Finding();
        aided.probe = probe.name + "+round_trip";
        const Finding& better = aided.nats > alone.nats + leastLead ? aided : alone;
        if (better.isFound() || m_options.isQuick || m_task.hasEnoughRows(better.testCount)) {
            return better;
        }
        return {.testCount = better.testCount}; // unknown, since so few rows could hide much
    }

    [[nodiscard]] const Probe& best() const { return m_best; }

    [[nodiscard]] const Tensor& validationInputs() const { return m_inputs; }

private:
    // At the temperature that suits it best. The highest is nearly a guess.
    [[nodiscard]] Probe calibrated(const std::string& name, const Classifier& read, const Tensor& outputs) const {
        std::pair<double, double> best{INFINITY, 1};
        for (const double temperature : {0.6, 0.75, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0, 3.0, 6.0}) {
            best = std::min(best, {m_task.surprise(m_task.tempered(outputs, temperature), m_rows).mean().item<double>(),
                                   temperature});
        }
        return {name, [read, &task = m_task, best](const Tensor& x) { return task.tempered(read(x), best.second); },
                m_task.tempered(outputs, best.second), best.first};
    }

    // Another kind must beat the linear probe by more than a hair.
    void offer(const Probe& probe) {
        if (!m_best.read ||
            probe.loss < m_best.loss - (m_best.name == "linear" && probe.name != "linear" ? leastLead : 0)) {
            m_best = probe;
            m_options.improved ? m_options.improved(score(probe)) : void();
        }
    }

    const ProbeTask& m_task;
    const ProbeOptions& m_options;
    Tensor m_rows;
    Tensor m_inputs;
    Tensor m_testInputs;
    Tensor m_clues; // of the test rows, where there is a round trip
    std::vector<Probe> m_tried;
    Probe m_best;
};

// The inputs that a probe relied on most, and for the first few of those a ramp between each two quantiles. A network
// reads thresholds from these as a tree would.
std::function<Tensor(const Tensor&)> withRamps(const Tensor& sample, const Tensor& reliance) {
    constexpr std::size_t mostRamps = 320;
    const Tensor chosen = reliance.argsort(0, true).slice(0, 0, 96);
    std::vector<std::int64_t> sources;
    std::vector<float> starts;
    std::vector<float> slopes;
    for (std::int64_t rank = 0; rank < chosen.size(0) && sources.size() < mostRamps; ++rank) {
        const auto input = chosen[rank].item<std::int64_t>();
        const Tensor distinct = std::get<0>(at::_unique(sample.select(1, input)));
        const std::int64_t count =
            distinct.size(0) > 2 ? std::min<std::int64_t>(distinct.size(0) - 1, rank < 4 ? 48 : 20) : 0;
        const auto edge = [&](std::int64_t ramp) {
            return distinct.data_ptr<float>()[ramp * (distinct.size(0) - 1) / count];
        };
        for (std::int64_t ramp = 0; ramp < count; ++ramp) {
            sources.push_back(input);
            starts.push_back(edge(ramp));
            slopes.push_back(1 / std::max(edge(ramp + 1) - edge(ramp), 1e-6F));
        }
    }
    return [chosen, from = at::tensor(sources), start = at::tensor(starts),
            slope = at::tensor(slopes)](const Tensor& x) {
        const Tensor ramps = x.gather(1, from.expand({x.size(0), -1})).sub_(start).mul_(slope).clamp_(0, 1).sub_(0.5);
        return at::cat({x.gather(1, chosen.expand({x.size(0), -1})), ramps}, 1);
    };
}

} // namespace

Finding probeColumn(const AuditedCode& code, int column, const ProbeOptions& options, const Progress& progress) {
    const at::NoGradGuard frozen;
    const ProbeTask task(code, column, options.seed);
    if (task.trainRows.numel() < 2 || task.validationRows.numel() < 1 || task.testRows.numel() < 3) {
        return {.testCount = static_cast<double>(task.testRows.numel())};
    }
    ProbeSearch search(task, !code.noise.bytes().empty(), options);
    if (options.isQuick) {
        return search.score(search.train({"deep", {128, 128}, 3e-3, 300, 1500}, progress));
    }

    if (code.roundTrip && column == 0 && !code.fields[column].isNumber()) {
        search.takeRoundTrip(code, stage(progress, 0, 0));
    }

    // A well-hidden leak shows only after thousands of steps. With few rows a probe overfits long before that.
    const std::int64_t leastSteps = std::clamp<std::int64_t>(task.trainRows.size(0) / 10, 300, 5000);
    const bool isWide = task.inputSize > wideCode;
    const double deepEnd = code.isLearned ? 1 : 0.45;
    const Probe linear = search.train({"linear", {}, isWide ? 2e-3 : 2e-2}, stage(progress, 0, 0.1));
    search.train(isWide ? ProbeRecipe{"deep", {256, 128}, 1e-3, leastSteps / 8}
                        : ProbeRecipe{"deep", {256, 256, 256}, 2e-3, leastSteps, 12'000},
                 stage(progress, 0.1, deepEnd));
    if (!code.isLearned) {
        const Probe sparse =
            search.train({"sparse", {64, 64}, 4e-3, std::max<std::int64_t>(leastSteps / 3, 600), 4000, 0.06},
                         stage(progress, deepEnd, 0.75));
        search.train({"ramps",
                      {96, 64},
                      2e-3,
                      leastSteps / 5,
                      4000,
                      0.03,
                      withRamps(search.validationInputs(), sparse.reliance)},
                     stage(progress, 0.75, 1));
    }
    search.blendBestTwo();
    Finding finding = search.score(search.best());
    finding.linearNats = std::isnan(finding.nats) ? NAN : search.natsAlone(linear);
    if (code.isFittedToRows && column == 0) { // a probe that learns from new rows may find what the others cannot
        AuditedCode unseen = code;
        unseen.isFittedToRows = false;
        unseen.splits[column] = withinTestRows(*code.splits[column], options.seed);
        if (Finding other = probeColumn(unseen, column, {options.seed}, stage(progress, 1, 1));
            other.isFound() && !(other.nats <= finding.nats)) {
            return other;
        }
    }
    return finding;
}

} // namespace disenib
