#include "model/runs/RunArrays.h"

#include <algorithm>
#include <charconv>
#include <set>

namespace disenib {
namespace {

constexpr std::int64_t maxGallery = 20000;
const std::string optimiserPrefix = "optimiser.";

std::string statePrefix(const std::string& kind, int step) {
    return kind + std::to_string(step) + ".";
}

void packState(Arrays& arrays, const std::string& prefix, const State& state) {
    for (const auto& [name, array] : state.weights) {
        arrays[prefix + name] = array;
    }
    const std::string inner = prefix + optimiserPrefix;
    for (const auto& [name, array] : state.optimiser) {
        arrays[inner + name] = array;
    }
}

void packHistory(Arrays& arrays, const std::string& prefix, const std::vector<Metrics>& history,
                 const Settings& settings) {
    for (const Metric& field : liveMetrics()) {
        std::vector<double> column(history.size()); // 0 for what the method lacks
        if (settings.has(field.needs)) {
            std::ranges::transform(history, column.begin(), field.member);
        }
        arrays[prefix + field.key] = {ElementType::F64, {std::ssize(history)}, std::move(column)};
    }
}

[[noreturn]] void outOfRange(const std::string& name) {
    throw Error(translatable("RunFile", "\"%1\" holds values that are out of range.").arg(name));
}

// Hands out each array once, checked.
class Unpacker {
public:
    explicit Unpacker(Arrays arrays) : m_arrays(std::move(arrays)) {}

    [[nodiscard]] bool has(const std::string& prefix) const {
        const auto found = m_arrays.lower_bound(prefix);
        return found != m_arrays.end() && found->first.starts_with(prefix);
    }

    [[nodiscard]] Shape shapeOf(const std::string& name) const {
        if (!m_arrays.contains(name)) {
            throw Error(translatable("RunFile", "\"%1\" is missing.").arg(name));
        }
        return m_arrays.at(name).shape();
    }

    Array take(const std::string& name, ElementType type, const Shape& shape) {
        if (shapeOf(name) != shape || m_arrays.at(name).type() != type) {
            throw Error(
                translatable("RunFile", "\"%1\" has the wrong shape or type for this run's settings.").arg(name));
        }
        if (!m_arrays.at(name).isFinite()) {
            outOfRange(name);
        }
        return m_arrays.extract(name).mapped();
    }

    Arrays take(const std::string& prefix, ElementType type, const Shapes& shapes) {
        Arrays taken;
        for (const auto& [name, shape] : shapes) {
            taken[name] = take(prefix + name, type, shape);
        }
        return taken;
    }

    // The numbers N of the arrays named <kind>N.<name>, rising, none past `last`.
    [[nodiscard]] std::set<int> stepsOf(const std::string& kind, int last) const {
        std::set<int> steps;
        for (const auto& [name, array] : m_arrays) {
            if (name.starts_with(kind)) {
                int step = -1;
                std::from_chars(name.data() + kind.size(), name.data() + name.size(), step);
                if (step < 0 || step > last) {
                    outOfRange(name);
                }
                steps.insert(step);
            }
        }
        return steps;
    }

    void requireAllTaken() const {
        if (!m_arrays.empty()) {
            throw Error(translatable("RunFile", "\"%1\" is no part of a run.").arg(m_arrays.begin()->first));
        }
    }

private:
    Arrays m_arrays;
};

Samples unpackGallery(Unpacker& arrays, int classCount) {
    const Shape shape = arrays.shapeOf("gallery.pixels");
    if (shape.size() != 4 || shape[0] > maxGallery || shape[1] > maxImageSide || shape[2] > maxImageSide ||
        (shape[3] != 1 && shape[3] != 3)) {
        outOfRange("gallery.pixels");
    }
    Samples gallery{arrays.take("gallery.pixels", ElementType::U8, shape),
                    arrays.take("gallery.labels", ElementType::I32, Shape{shape[0]})};
    const auto [lowest, highest] = std::ranges::minmax(gallery.targets.values<int>());
    if (lowest < 0 || highest >= classCount) {
        outOfRange("gallery.labels");
    }
    return gallery;
}

std::vector<Metrics> unpackHistory(Unpacker& arrays, const std::string& prefix, double lastStep,
                                   const Settings& settings) {
    const Shape shape{arrays.shapeOf(prefix + "step").front()};
    std::vector<Metrics> history;
    for (const Metric& field : liveMetrics()) {
        const Array column = arrays.take(prefix + field.key, ElementType::F64, shape);
        history.resize(shape.front());
        for (std::size_t i = 0; i < history.size() && settings.has(field.needs); ++i) {
            history[i].*field.member = column.values<double>()[i];
        }
    }
    if (!std::ranges::is_sorted(history, {}, &Metrics::step) || history.front().step < 0 ||
        history.back().step > lastStep) {
        outOfRange(prefix + "step");
    }
    return history;
}

} // namespace

Arrays packArrays(const Run& run) {
    Arrays arrays{{"gallery.pixels", run.gallery.inputs}, {"gallery.labels", run.gallery.targets}};
    if (!run.data.attributeNames.empty()) {
        arrays["gallery.factors"] = rowsOf(run.gallery.attributes);
    }
    packState(arrays, "", *run.state);
    for (const StatePtr& state : run.snapshots) {
        packState(arrays, statePrefix("snapshot.", state->step), *state);
    }
    for (const StatePtr& state : run.checkpoints) {
        packState(arrays, statePrefix("checkpoint.", state->step), *state);
    }
    packHistory(arrays, "history.", run.history, run.plan.initial());
    if (!run.originalHistory.empty()) {
        packHistory(arrays, "original_history.", run.originalHistory, run.plan.initial());
    }
    return arrays;
}

void unpackArrays(Arrays arrays, int step, Run& run) {
    Unpacker unpacker(std::move(arrays));
    run.gallery = unpackGallery(unpacker, run.data.classCount());
    if (!run.data.attributeNames.empty()) {
        const Array rows = unpacker.take("gallery.factors", ElementType::F32,
                                         Shape{run.gallery.count(), std::ssize(run.data.attributeNames)});
        run.gallery.attributes = columnsOf(run.data.attributeNames, rows.values<float>());
    }
    const Architecture architecture = run.architecture();
    const auto fullState = [&](const std::string& prefix, int at, bool withOptimiser) {
        return std::make_shared<const State>(State{
            at, unpacker.take(prefix, ElementType::F32, architecture.weightShapes()),
            withOptimiser ? unpacker.take(prefix + optimiserPrefix, ElementType::F32, architecture.optimiserShapes())
                          : Arrays{}});
    };
    run.state = fullState("", step, unpacker.has(optimiserPrefix));
    for (const int at : unpacker.stepsOf("checkpoint.", step)) {
        run.checkpoints.push_back(fullState(statePrefix("checkpoint.", at), at, true));
    }
    for (const int at : unpacker.stepsOf("snapshot.", step)) {
        run.snapshots.push_back(std::make_shared<const State>(State{
            at, unpacker.take(statePrefix("snapshot.", at), ElementType::F16, architecture.snapshotShapes()), {}}));
    }
    run.history = unpackHistory(unpacker, "history.", step, run.plan.initial());
    if (unpacker.has("original_history.")) {
        run.originalHistory =
            unpackHistory(unpacker, "original_history.", findSetting("steps").maximum, run.plan.initial());
    }
    unpacker.requireAllTaken();
}

} // namespace disenib
