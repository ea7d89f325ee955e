#include "model/training/Training.h"
#include "model/measuring/Warnings.h"
#include "model/system/Platform.h"

#include <algorithm>
#include <chrono>
#include <cmath>

namespace disenib {
namespace {

constexpr std::size_t leastSnapshots = 8;
constexpr std::size_t leastCheckpoints = 2;

// The first steps change the most, so they are measured more often.
bool isRecorded(int step, int steps) {
    if (step < 30) {
        return step % 10 == 0;
    }
    if (step < 200) {
        return step % 25 == 0;
    }
    if (step < 500) {
        return step % 50 == 0;
    }
    return step % (100 * std::clamp(steps / 4000, 1, 5)) == 0;
}

// The index of the place whose two neighbours are closest together. `places` rise, and neither end is chosen.
std::ptrdiff_t mostCrowded(const std::vector<double>& places) {
    const auto gap = [&](std::ptrdiff_t i) { return places[i + 1] - places[i - 1]; };
    std::ptrdiff_t best = 1;
    for (std::ptrdiff_t i = 2; i + 1 < std::ssize(places); ++i) {
        best = gap(i) < gap(best) ? i : best;
    }
    return best;
}

// Drops items until `limit` are left, and keeps the first and the last. Distances are measured between the square roots
// of the steps, so more items stay near the start, where the model changes fastest.
template <typename Item, typename StepOf> void thin(std::vector<Item>& items, std::size_t limit, StepOf stepOf) {
    while (items.size() > limit) {
        std::vector<double> places(items.size());
        std::ranges::transform(items, places.begin(), [&](const Item& item) { return std::sqrt(stepOf(item)); });
        items.erase(items.begin() + mostCrowded(places));
    }
}

double bytesOf(const State& state) {
    double size = 0;
    for (const Arrays* arrays : {&state.weights, &state.optimiser}) {
        std::ranges::for_each(*arrays,
                              [&](const auto& entry) { size += static_cast<double>(entry.second.bytes().size()); });
    }
    return size;
}

// Large networks keep fewer snapshots, so that the run file stays near 25 MB.
std::size_t snapshotsBeside(const State& state, const State& snapshot) {
    return static_cast<std::size_t>(
        std::clamp<double>((22.5e6 - bytesOf(state)) / bytesOf(snapshot), leastSnapshots, maxSnapshots));
}

// A fork replays from the last checkpoint before it, so the checkpoints are kept evenly spaced.
void thinCheckpoints(Run& run) {
    while (run.checkpoints.size() > (bytesOf(*run.state) > 13e6 ? leastCheckpoints : maxCheckpoints)) {
        std::vector<double> places{0};
        for (const StatePtr& checkpoint : run.checkpoints) {
            places.push_back(checkpoint->step);
        }
        places.push_back(run.step());
        run.checkpoints.erase(run.checkpoints.begin() + mostCrowded(places) - 1);
    }
}

} // namespace

Training::Training(const Engine& engine, Run run, const Dataset& data, Device device)
    : m_run(std::move(run)), m_liveSample(m_run.liveSample()), m_step(m_run.step()) {
    if (!m_run.canContinue()) {
        throw Error(translatable("Training", "This is a small copy of a run. It has no optimiser state, so it "
                                             "cannot be trained further. Use the full run."));
    }
    requireSameData(m_run, data);
    requireRoom(m_run);
    m_run.data.location = data.info.location;
    m_run.machine = m_run.state && exactnessWarning(engine, m_run, device) ? "several" : engine.machine(device);
    m_run.unknownSettings.clear();
    m_trainer = engine.trainer(m_run, data, device);
    record();
}

void Training::advance() {
    m_trainer->update(m_run.plan.scheduled(m_step++));
    if (isRecorded(m_step, m_run.plan.initial().steps) || m_step == m_run.plan.lastStep()) {
        record();
    }
}

void Training::record() {
    if (m_run.state && m_run.step() == m_step) {
        return;
    }
    const auto state = std::make_shared<const State>(m_trainer->state());
    const Metrics metrics = supportedFigures(m_trainer->measure(m_liveSample), m_run);
    const auto isFinite = [&](const Metric& metric) { return !std::isinf(metrics.*metric.member); };
    if (!allFinite(state->weights) || !allFinite(state->optimiser) || std::isnan(metrics.iTY) ||
        !std::ranges::all_of(liveMetrics(), isFinite)) {
        diverge();
    }

    if (m_run.step() > 0) {
        m_run.checkpoints.push_back(m_run.state);
    }
    if (!m_run.state) { // a fork that starts again from the seed still has the original's step 0
        m_run.history.clear();
        m_run.snapshots.clear();
    }
    m_run.state = state;
    m_run.metrics.reset();
    m_run.history.push_back(metrics);
    m_run.snapshots.push_back(std::make_shared<const State>(m_trainer->snapshot()));
    thin(m_run.history, maxHistoryPoints, [](const Metrics& point) { return point.step; });
    thin(m_run.snapshots, snapshotsBeside(*state, *m_run.snapshots.back()),
         [](const StatePtr& snapshot) { return snapshot->step; });
    thinCheckpoints(m_run);
}

void Training::change(const std::string& key, double value) {
    record();
    m_run.plan.change({m_run.changeStep(), key, value});
}

void Training::diverge() const {
    throw Diverged(translatable("Training", "The loss stopped being finite by step %1, so training went back to the "
                                            "last good weights, from step %2. Lower the learning rate or the loss "
                                            "weights before you go on.")
                       .arg(m_step)
                       .arg(m_run.step()));
}

std::optional<Text> unknownSettingsNote(const UnknownSettings& settings) {
    if (settings.empty()) {
        return std::nullopt;
    }
    std::string keys;
    for (const auto& [key, value] : settings) {
        keys += (keys.empty() ? "" : ", ") + key;
    }
    return translatable("Training", "These settings no longer exist, so training goes on in today's way: %1.")
        .arg(keys);
}

std::optional<Text> exactnessWarning(const Engine& engine, const Run& run, Device device) {
    if (const std::optional<Text> note = unknownSettingsNote(run.unknownSettings)) {
        return note;
    }
    if (run.machine.empty() || run.machine == engine.machine(device)) {
        return std::nullopt;
    }
    return translatable("Training",
                        "This run was trained with another build, processor or device (%1). It continues, but "
                        "may differ from an unbroken run.")
        .arg(run.machine);
}

Footprint footprintOf(const Run& run) {
    double weights = 0;
    for (const auto& [name, shape] : run.architecture->weightShapes()) {
        weights += static_cast<double>(sizeof(float) * valueCount(shape));
    }
    // A state holds the weights and two averages of each. A snapshot has a byte for each.
    const double file = weights * (3 * (1 + leastCheckpoints) + 0.25 * leastSnapshots);
    const double trainer = weights * (3 + 1 + 3); // its own state, the gradients, and the next record
    const Settings& settings = run.plan.initial();
    const double copiesOfABatch = 12 + 0.75 * (settings.tChannels + 2 * settings.sChannels);
    const double inputSize = std::max(run.gallery.inputSize(), featureCount(run.data.features));
    return {file + trainer + copiesOfABatch * sizeof(float) * settings.batchSize * inputSize, file};
}

void requireRoom(const Run& run) {
    constexpr double largestFile = 8e9;
    const auto gigabytes = [](double bytes) { return std::round(bytes / 1e8) / 10; };
    const Footprint needed = footprintOf(run);
    if (const double room = usableMemory(); needed.memory > room || needed.file > largestFile) {
        throw Error(
            (needed.memory > room
                 ? translatable(
                       "Training",
                       "Not enough memory: this run needs about %1 GB, and %2 GB can be had. Lower outer_width, "
                       "inner_width or batch_size, take a smaller preset, or scale the images down (--size N).")
                 : translatable("Training",
                                "This run needs about %1 GB of memory, and its file would pass the limit of 8 GB. "
                                "Lower outer_width "
                                "or inner_width, take a smaller preset, or scale the images down (--size N)."))
                .arg(gigabytes(needed.memory))
                .arg(gigabytes(std::max(room, 0.0))));
    }
}

double estimatedSeconds(const Engine& engine, const Run& run, const Dataset& data, Device device) {
    using Clock = std::chrono::steady_clock;
    requireRoom(run);
    const std::unique_ptr<Trainer> trainer = engine.trainer(run, data, device);
    const Schedule schedule = run.plan.scheduled(run.step());
    trainer->update(schedule); // the first one allocates
    const auto start = Clock::now();
    const auto elapsed = [&] { return std::chrono::duration<double>(Clock::now() - start).count(); };
    int steps = 0;
    for (; elapsed() < 0.5; ++steps) {
        trainer->update(schedule);
    }
    return elapsed() / steps * (run.plan.lastStep() - run.step());
}

} // namespace disenib
