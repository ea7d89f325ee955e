#include "model/audit/torch/ProbeSearch.h"

#include "model/graph/torch/Adam.h"
#include "model/kernels/Dense.h"

// The training loop of a probe, with early stopping and calibration.
namespace disenib {
namespace {

constexpr const char* probeLayers = "probe"; // the name of a probe's layers, and that of its first weight
constexpr const char* firstProbeWeight = "probe.0.weight";
constexpr int stepsToAnAverage = 4; // the average, and the pull of sparsity, are applied this seldom to save time

// A small split is repeated with other noise, which steadies its score.
Tensor repeatedIfNoisy(const Tensor& rows, bool isNoisy) {
    constexpr std::int64_t enoughRows = 5000;
    constexpr std::int64_t mostRepeats = 8;
    return isNoisy ? rows.repeat(std::clamp<std::int64_t>(enoughRows / rows.size(0), 1, mostRepeats)) : rows;
}

// `widths` are those of its input, its hidden layers and its output.
Tensor runProbe(const Shape& widths, bool isSmooth, const Parameters& weights, Tensor x) {
    if (!isSmooth) {
        return runGraph(denseGraph(probeLayers, widths), weights, {x});
    }
    for (std::size_t layer = 0; layer + 1 < widths.size(); ++layer) {
        const std::string name = std::string(probeLayers) + '.' + std::to_string(2 * layer);
        x = dense(layer == 0 ? x : at::silu(x), {{weights.at(name + ".weight"), weights.at(name + ".bias"), 1}});
    }
    return x;
}

// What is left of a random start is noise. So a linear probe starts at 0, and one on many inputs starts small.
double firstLayerScale(const ProbeRecipe& recipe, std::int64_t inputSize) {
    constexpr double scaleForManyInputs = 0.3;
    if (recipe.hidden.empty()) {
        return 0;
    }
    return inputSize > wideCode ? scaleForManyInputs : 1;
}

// Shortens each input's column of `weights` by `amount`, down to 0.
void shrinkColumns(const Tensor& weights, double amount) {
    const Tensor inverseLengths = weights.square().mean(0).add_(1e-20).rsqrt();
    weights.mul_((1 - amount * inverseLengths).clamp_min_(0));
}

} // namespace

ProbeSearch::ProbeSearch(const ProbeTask& task, bool isNoisy)
    : m_task(task), m_validationRows(repeatedIfNoisy(task.validationRows, isNoisy)),
      m_validationInputs(task.inputs(m_validationRows, task.generator)) {}

Probe ProbeSearch::train(const ProbeRecipe& recipe, const at::Generator& draws, const Progress& progress) const {
    constexpr int patience = 4;         // checks without a gain
    constexpr double usualGain = 0.001; // nats
    constexpr int leastStepsToACheck = 8;
    // Steps on a wide code are dear, and a gain of one nat over all the validation rows is luck.
    const double byLuck = m_task.inputSize > wideCode ? 1.0 / static_cast<double>(m_validationRows.size(0)) : 0;
    const double leastGain = std::max(usualGain, byLuck);

    const Tensor validation = recipe.prepare(m_validationInputs);
    Shape widths = recipe.hidden;
    widths.insert(widths.begin(), validation.size(1));
    widths.push_back(m_task.outputSize);
    const Parameters weights = freshParameters(denseGraph(probeLayers, widths).weightShapes(), draws);
    const Tensor firstLayer = weights.at(firstProbeWeight).detach();
    firstLayer.mul_(firstLayerScale(recipe, widths.front()));
    const Adam adam(weights);
    Parameters average = weights; // over recent steps, which does what a falling rate would

    Probe best;
    int nextCheck = leastStepsToACheck;
    int misses = 0;
    for (int step = 1; step <= recipe.mostSteps && misses < patience; ++step) {
        progress(1 - std::exp(-4.0 * step / recipe.mostSteps)); // most probes stop long before their last step
        const Tensor drawn = at::randint(m_task.trainRows.size(0), {recipe.batchSize}, draws, at::kLong);
        const Tensor rows = m_task.trainRows.index_select(0, drawn);
        {
            const at::AutoGradMode learning(true);
            const Tensor outputs =
                runProbe(widths, recipe.isSmooth, weights, recipe.prepare(m_task.inputs(rows, draws)));
            adam.update(gradientsOf({m_task.trainingLoss(outputs, rows)}, weights), recipe.rate, step);
        }
        if (step % stepsToAnAverage != 0) {
            continue;
        }
        if (recipe.sparsity > 0) {
            shrinkColumns(firstLayer, stepsToAnAverage * recipe.rate * recipe.sparsity);
        }
        const double newShare = 20.0 / (step + 16); // 1 at first, and then it spans a fifth of the steps so far
        for (auto& [name, values] : average) {
            values = at::lerp(values, weights.at(name), newShare);
        }
        if (step < nextCheck) {
            continue;
        }
        nextCheck += std::clamp(step / 3, leastStepsToACheck, recipe.mostStepsToACheck);
        const Classifier read = [=](const Tensor& x) {
            return runProbe(widths, recipe.isSmooth, average, recipe.prepare(x));
        };
        const Probe now = calibrated(recipe.name, read, runProbe(widths, recipe.isSmooth, average, validation));
        const bool hasGained = now.loss < best.loss - leastGain;
        misses = hasGained || step < recipe.leastSteps ? 0 : misses + 1;
        if (now.loss < best.loss || !best.read) {
            best = now;
            best.reliance = average.at(firstProbeWeight).square().sum(0);
        }
        if (m_task.roomBelow(best.loss) < usualGain / 10) { // it is all but certain of every row
            break;
        }
    }
    return best;
}

void ProbeSearch::add(const Probe& probe) {
    keepIfBest(probe);
    m_tried.push_back(probe);
}

void ProbeSearch::blendBestTwo() {
    std::ranges::sort(m_tried, {}, &Probe::loss);
    const Probe& a = m_tried.at(0);
    const Probe& b = m_tried.at(1);
    const Classifier read = [a, b](const Tensor& x) { return (a.read(x) + b.read(x)) / 2; };
    keepIfBest(calibrated(a.name + '+' + b.name, read, (a.validationOutputs + b.validationOutputs) / 2));
}

// The probe at the temperature that suits it best. The highest is nearly a guess.
Probe ProbeSearch::calibrated(const std::string& name, const Classifier& read, const Tensor& outputs) const {
    double leastLoss = INFINITY;
    double chosen = 1;
    for (const double temperature : {0.6, 0.75, 0.9, 1.0, 1.1, 1.25, 1.5, 2.0, 3.0, 6.0}) {
        const auto loss = m_task.meanSurprise(m_task.tempered(outputs, temperature), m_validationRows).item<double>();
        if (loss < leastLoss) {
            leastLoss = loss;
            chosen = temperature;
        }
    }
    return {name, [read, &task = m_task, chosen](const Tensor& x) { return task.tempered(read(x), chosen); },
            m_task.tempered(outputs, chosen), leastLoss};
}

// Another kind must beat the linear probe by more than a hair.
void ProbeSearch::keepIfBest(const Probe& probe) {
    const double margin = m_best.name == "linear" ? leastLead : 0;
    if (!m_best.read || probe.loss < m_best.loss - margin) {
        m_best = probe;
    }
}

} // namespace disenib
