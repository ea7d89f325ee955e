#include "model/runs/RunArrays.h"

#include "model/graph/NetworkChecks.h"

#include <QFloat16>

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

void packHistory(Arrays& arrays, const std::string& prefix, const std::vector<Metrics>& history) {
    for (const Metric& field : liveMetrics()) {
        std::vector<double> column(history.size());
        std::ranges::transform(history, column.begin(), field.member);
        if (!std::ranges::all_of(column, [](double value) { return std::isnan(value); })) {
            arrays[prefix + field.key] = {ElementType::F64, {std::ssize(history)}, std::move(column)};
        }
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

    [[nodiscard]] bool hasExactly(const std::string& name) const { return m_arrays.contains(name); }

    [[nodiscard]] Shape shapeOf(const std::string& name) const {
        if (!m_arrays.contains(name)) {
            throw Error(translatable("RunFile", "\"%1\" is missing.").arg(name));
        }
        return m_arrays.at(name).shape();
    }

    Array take(const std::string& name, ElementType type, const Shape& shape, bool mayHaveGaps = false) {
        if (shapeOf(name) != shape || m_arrays.at(name).type() != type) {
            throw Error(
                translatable("RunFile", "\"%1\" has the wrong shape or type for this run's settings.").arg(name));
        }
        if (!mayHaveGaps && !m_arrays.at(name).isFinite()) {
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

// Rows of values, as `fields` have them.
Array unpackRows(Unpacker& arrays, const std::string& name, std::int64_t count, const std::vector<Field>& fields) {
    Array rows = arrays.take(name, ElementType::F32, {count, std::ssize(fields)}, true);
    for (std::size_t at = 0; const float value : rows.values<float>()) {
        if (const Field& field = fields[at++ % fields.size()];
            std::isinf(value) || (!field.isNumber() && (value < 0 || value >= static_cast<float>(field.width())))) {
            outOfRange(name);
        }
    }
    return rows;
}

Samples unpackGallery(Unpacker& arrays, const DataInfo& data) {
    const std::string name = data.hasImages() ? "gallery.pixels" : "gallery.rows";
    const Shape shape = arrays.shapeOf(name);
    if (shape[0] > maxGallery || (data.hasImages() && (shape.size() != 4 || shape[1] > maxImageSide ||
                                                       shape[2] > maxImageSide || (shape[3] != 1 && shape[3] != 3)))) {
        outOfRange(name);
    }
    Samples gallery;
    gallery.inputs = data.hasImages() ? arrays.take(name, ElementType::U8, shape)
                                      : unpackRows(arrays, name, shape[0], data.features);
    gallery.targets = arrays.take("gallery.labels", ElementType::I32, Shape{shape[0]});
    if (!data.hasClasses()) {
        gallery.numbers = arrays.take("gallery.numbers", ElementType::F32, Shape{shape[0]});
    }
    if (!data.attributes.empty()) {
        gallery.attributes = columnsOf(
            data.attributes, unpackRows(arrays, "gallery.factors", shape[0], data.attributes).values<float>());
    }
    const auto [lowest, highest] = std::ranges::minmax(gallery.targets.values<int>());
    if (lowest < 0 || highest >= data.classCount()) {
        outOfRange("gallery.labels");
    }
    return gallery;
}

// Training writes bytes. Earlier releases wrote floats.
Arrays unpackSnapshot(Unpacker& arrays, const std::string& prefix, const Shapes& shapes) {
    if (shapes.empty() || !arrays.has(prefix + shapes.begin()->first + snapshotScale)) {
        return arrays.take(prefix, ElementType::F32, shapes);
    }
    Arrays weights = arrays.take(prefix, ElementType::U8, shapes);
    for (const auto& [name, shape] : shapes) {
        const std::string scale = name + snapshotScale;
        weights[scale] = arrays.take(prefix + scale, ElementType::F32, scaleShapeOf(shape));
    }
    return weights;
}

// A fork can replay a run from its seed, unless that would take long or another build has trained it.
bool needsCheckpoints(const Run& run) {
    return run.step() > 20'000 || !run.machine.starts_with("disenib " DISENIB_VERSION);
}

std::vector<Metrics> unpackHistory(Unpacker& arrays, const std::string& prefix, double lastStep,
                                   const Settings& settings) {
    const Shape shape{arrays.shapeOf(prefix + "step").front()};
    std::vector<Metrics> history;
    for (const Metric& field : liveMetrics()) {
        if (!arrays.hasExactly(prefix + field.key)) {
            continue;
        }
        const Array column = arrays.take(prefix + field.key, ElementType::F64, shape, field.key != "step");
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

// In a compact copy, a large matrix is two arrays, with these after its name: weight = (byte - 128) * its row's scale.
const std::string bytesSuffix = ".bytes";
const std::string rowScaleSuffix = ".row_scale";

std::pair<Array, Array> bytesAndScales(const Array& matrix) {
    constexpr float leastScale = 1e-30F;
    std::vector<std::uint8_t> bytes;
    std::vector<float> scales;
    for (std::int64_t row = 0; row < matrix.shape().front(); ++row) {
        const auto [least, most] = std::ranges::minmax(matrix.row<float>(row));
        const float scale = std::max({-least, most, leastScale}) / (snapshotZero - 1);
        for (const float value : matrix.row<float>(row)) {
            bytes.push_back(static_cast<std::uint8_t>(snapshotZero + std::lround(value / scale)));
        }
        scales.push_back(scale);
    }
    return {{ElementType::U8, matrix.shape(), bytes}, {ElementType::F32, {std::ssize(scales)}, scales}};
}

// Empty if the two do not fit, which is then reported as a weight of the wrong shape.
Array scaledBytes(const Array& bytes, const Array& scales) {
    if (bytes.type() != ElementType::U8 || scales.type() != ElementType::F32 || bytes.shape().empty() ||
        scales.shape() != Shape{bytes.shape().front()}) {
        return {};
    }
    std::vector<float> values;
    values.reserve(bytes.bytes().size());
    for (std::int64_t row = 0; row < bytes.shape().front(); ++row) {
        for (const std::uint8_t byte : bytes.row<std::uint8_t>(row)) {
            values.push_back(static_cast<float>(byte - snapshotZero) * scales.values<float>()[row]);
        }
    }
    return {ElementType::F32, bytes.shape(), std::move(values)};
}

} // namespace

Arrays packArrays(const Run& run) {
    Arrays arrays{{run.data.hasImages() ? "gallery.pixels" : "gallery.rows", run.gallery.inputs},
                  {"gallery.labels", run.gallery.targets}};
    if (!run.data.hasClasses()) {
        arrays["gallery.numbers"] = run.gallery.numbers;
    }
    if (!run.data.attributes.empty()) {
        arrays["gallery.factors"] = rowsOf(run.gallery.attributes);
    }
    packState(arrays, "", *run.state);
    for (const StatePtr& state : run.snapshots) {
        packState(arrays, statePrefix("snapshot.", state->step), *state);
    }
    for (const StatePtr& state : needsCheckpoints(run) ? run.checkpoints : std::vector<StatePtr>()) {
        packState(arrays, statePrefix("checkpoint.", state->step), *state);
    }
    packHistory(arrays, "history.", run.history);
    if (!run.originalHistory.empty()) {
        packHistory(arrays, "original_history.", run.originalHistory);
    }
    return arrays;
}

Arrays inLowPrecision(const Arrays& weights, std::size_t mostHalves) {
    Arrays packed;
    for (const auto& [name, array] : weights) {
        const std::span<const float> values = array.values<float>();
        if (name.starts_with("map")) {
            packed[name] = array;
        } else if (values.size() > mostHalves) {
            std::tie(packed[name + bytesSuffix], packed[name + rowScaleSuffix]) = bytesAndScales(array);
        } else {
            std::vector<qfloat16> halves(values.size());
            qFloatToFloat16(halves.data(), values.data(), std::ssize(halves));
            packed[name] = {ElementType::F16, array.shape(), std::move(halves)};
        }
    }
    return packed;
}

Arrays inFullPrecision(const Arrays& arrays) {
    Arrays unpacked;
    for (const auto& [name, array] : arrays) {
        if (array.type() == ElementType::F16) {
            std::vector<float> values(array.values<qfloat16>().begin(), array.values<qfloat16>().end());
            unpacked[name] = {ElementType::F32, array.shape(), std::move(values)};
        } else if (name.ends_with(bytesSuffix)) {
            const std::string weight = name.substr(0, name.size() - bytesSuffix.size());
            const auto scales = arrays.find(weight + rowScaleSuffix);
            unpacked[weight] = scales == arrays.end() ? Array() : scaledBytes(array, scales->second);
        } else if (!name.ends_with(rowScaleSuffix)) {
            unpacked[name] = array;
        }
    }
    return unpacked;
}

void unpackArrays(const Arrays& arrays, int step, Run& run) {
    Unpacker unpacker(inFullPrecision(arrays));
    if (run.gallery.inputShape().empty()) {
        run.gallery = unpackGallery(unpacker, run.data);
    }
    checkNetworks(run,
                  unpacker.has(optimiserPrefix)); // it needs the gallery's shape, and the weights' shapes rest on it
    const Architecture& architecture = *run.architecture;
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
        run.snapshots.push_back(std::make_shared<const State>(
            State{at, unpackSnapshot(unpacker, statePrefix("snapshot.", at), architecture.snapshotShapes()), {}}));
    }
    run.history = unpackHistory(unpacker, "history.", step, run.plan.initial());
    if (unpacker.has("original_history.")) {
        run.originalHistory =
            unpackHistory(unpacker, "original_history.", findSetting("steps").maximum, run.plan.initial());
    }
    unpacker.requireAllTaken();
}

} // namespace disenib
