#include "model/storage/RunArrays.h"

#include "model/run/NetworkChecks.h"
#include "model/storage/ArrayReader.h"
#include "model/storage/LowPrecision.h"

#include <algorithm>

// A run's numbers, under the names that they have in a file.
namespace disenib {
namespace {

const std::string optimiserPrefix = "optimiser.";
const std::string snapshotPrefix = "snapshot.";
const std::string checkpointPrefix = "checkpoint.";
const std::string historyPrefix = "history.";
const std::string originalHistoryPrefix = "original_history.";

std::string prefixAtStep(const std::string& prefix, int step) {
    return prefix + std::to_string(step) + ".";
}

const char* nameOfGalleryInputs(const DataInfo& data) {
    return data.hasImages() ? "gallery.pixels" : "gallery.rows";
}

void packGallery(Arrays& arrays, const Samples& gallery, const DataInfo& data) {
    arrays[nameOfGalleryInputs(data)] = gallery.inputs;
    arrays["gallery.labels"] = gallery.targets;
    if (gallery.hasNumbers()) {
        arrays["gallery.numbers"] = gallery.numbers;
    }
    if (!data.attributes.empty()) {
        arrays["gallery.factors"] = rowsOf(gallery.attributes);
    }
}

Samples unpackGallery(ArrayReader& reader, const DataInfo& data) {
    constexpr std::int64_t maxCount = 20'000;
    const char* name = nameOfGalleryInputs(data);
    const Shape shape = reader.shapeOf(name); // of images: count, height, width and channels
    const std::int64_t count = shape.front();
    const bool isOfImages =
        shape.size() == 4 && std::max(shape[1], shape[2]) <= maxImageSide && (shape[3] == 1 || shape[3] == 3);
    if (count > maxCount || isOfImages != data.hasImages()) {
        throwOutOfRange(name);
    }
    Samples gallery;
    gallery.inputs =
        isOfImages ? reader.take(name, ElementType::U8, shape) : reader.takeRows(name, count, data.features);
    gallery.targets = reader.take("gallery.labels", ElementType::I32, {count});
    if (!data.hasClasses()) {
        gallery.numbers = reader.take("gallery.numbers", ElementType::F32, {count});
    }
    if (!data.attributes.empty()) {
        const Array rows = reader.takeRows("gallery.factors", count, data.attributes);
        gallery.attributes = columnsOf(data.attributes, rows.values<float>());
    }
    const auto [lowest, highest] = std::ranges::minmax(gallery.targets.values<int>());
    if (lowest < 0 || highest >= data.classCount()) {
        throwOutOfRange("gallery.labels");
    }
    return gallery;
}

void packState(Arrays& arrays, const std::string& prefix, const State& state) {
    for (const auto& [name, array] : state.weights) {
        arrays[prefix + name] = array;
    }
    const std::string prefixOfOptimiser = prefix + optimiserPrefix;
    for (const auto& [name, array] : state.optimiser) {
        arrays[prefixOfOptimiser + name] = array;
    }
}

StatePtr unpackState(ArrayReader& reader, const std::string& prefix, int step, const Architecture& architecture,
                     bool hasOptimiser) {
    State state{.step = step};
    state.weights = reader.takeAll(prefix, ElementType::F32, architecture.weightShapes());
    if (hasOptimiser) {
        state.optimiser = reader.takeAll(prefix + optimiserPrefix, ElementType::F32, architecture.optimiserShapes());
    }
    return std::make_shared<const State>(std::move(state));
}

// A snapshot holds either bytes with their scales, or floats.
StatePtr unpackSnapshot(ArrayReader& reader, int step, const Shapes& shapes) {
    const std::string prefix = prefixAtStep(snapshotPrefix, step);
    const bool hasScales = !shapes.empty() && reader.hasPrefix(prefix + shapes.begin()->first + snapshotScale);
    State state{.step = step};
    state.weights = reader.takeAll(prefix, hasScales ? ElementType::U8 : ElementType::F32, shapes);
    if (hasScales) {
        for (const auto& [name, shape] : shapes) {
            const std::string scaleName = name + snapshotScale;
            state.weights[scaleName] = reader.take(prefix + scaleName, ElementType::F32, scaleShapeOf(shape));
        }
    }
    return std::make_shared<const State>(std::move(state));
}

// A fork can replay a run from its seed, unless that would take long or another build has trained it.
bool needsCheckpoints(const Run& run) {
    constexpr int longestReplay = 20'000; // steps
    return run.step() > longestReplay || !run.machine.starts_with("disenib " DISENIB_VERSION);
}

// One array for each figure that was measured at some step.
void packHistory(Arrays& arrays, const std::string& prefix, const std::vector<Metrics>& history) {
    for (const Metric& metric : liveMetrics()) {
        std::vector<double> column;
        bool isMeasured = false;
        for (const Metrics& point : history) {
            column.push_back(point.*metric.member);
            isMeasured = isMeasured || !std::isnan(column.back());
        }
        if (isMeasured) {
            arrays[prefix + metric.key] = {ElementType::F64, {std::ssize(history)}, std::move(column)};
        }
    }
}

std::vector<Metrics> unpackHistory(ArrayReader& reader, const std::string& prefix, double lastStep,
                                   const Settings& settings) {
    const std::string stepsName = prefix + "step";
    const Shape shape{reader.shapeOf(stepsName).front()};
    std::vector<Metrics> history;
    for (const Metric& metric : liveMetrics()) {
        const std::string name = prefix + metric.key;
        if (!reader.has(name)) {
            continue;
        }
        const Array column = name == stepsName ? reader.take(name, ElementType::F64, shape)
                                               : reader.takeWithGaps(name, ElementType::F64, shape);
        history.resize(shape.front()); // only now is that length checked
        if (settings.has(metric.needs)) {
            for (std::size_t index = 0; index < history.size(); ++index) {
                history[index].*metric.member = column.values<double>()[index];
            }
        }
    }
    const bool isInOrder = std::ranges::is_sorted(history, {}, &Metrics::step);
    if (!isInOrder || history.front().step < 0 || history.back().step > lastStep) {
        throwOutOfRange(stepsName);
    }
    return history;
}

} // namespace

Arrays packArrays(const Run& run) {
    Arrays arrays;
    packGallery(arrays, run.gallery, run.data);
    packState(arrays, "", *run.state);
    for (const StatePtr& snapshot : run.snapshots) {
        packState(arrays, prefixAtStep(snapshotPrefix, snapshot->step), *snapshot);
    }
    if (needsCheckpoints(run)) {
        for (const StatePtr& checkpoint : run.checkpoints) {
            packState(arrays, prefixAtStep(checkpointPrefix, checkpoint->step), *checkpoint);
        }
    }
    packHistory(arrays, historyPrefix, run.history);
    packHistory(arrays, originalHistoryPrefix, run.originalHistory);
    return arrays;
}

void unpackArrays(const Arrays& arrays, int step, Run& run) {
    ArrayReader reader(inFullPrecision(arrays));
    if (run.gallery.inputShape().empty()) {
        run.gallery = unpackGallery(reader, run.data);
    }
    // The check needs the gallery's shape, and the weights' shapes below rest on the checked networks.
    const bool hasOptimiser = reader.hasPrefix(optimiserPrefix);
    checkNetworks(run, hasOptimiser);

    const Architecture& architecture = *run.architecture;
    run.state = unpackState(reader, "", step, architecture, hasOptimiser);
    for (const int earlier : reader.stepsAfter(checkpointPrefix, step)) {
        run.checkpoints.push_back(
            unpackState(reader, prefixAtStep(checkpointPrefix, earlier), earlier, architecture, true));
    }
    for (const int earlier : reader.stepsAfter(snapshotPrefix, step)) {
        run.snapshots.push_back(unpackSnapshot(reader, earlier, architecture.snapshotShapes()));
    }
    run.history = unpackHistory(reader, historyPrefix, step, run.plan.initial());
    if (reader.hasPrefix(originalHistoryPrefix)) {
        const double longestSchedule = findSetting("steps").maximum;
        run.originalHistory = unpackHistory(reader, originalHistoryPrefix, longestSchedule, run.plan.initial());
    }
    reader.requireAllTaken();
}

} // namespace disenib
