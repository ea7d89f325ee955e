#include "tests/support/StandInEngine.h"

#include "model/engine/TorchEngine.h"

#include <cmath>

// A trainer and a model whose arrays each hold one value.
namespace disenib {
namespace {

template <typename T> Array filled(ElementType type, const Shape& shape, T value) {
    return {type, shape, std::vector<T>(valueCount(shape), value)};
}

template <typename T> Arrays filled(ElementType type, const Shapes& shapes, T value) {
    Arrays arrays;
    for (const auto& [name, shape] : shapes) {
        arrays[name] = filled(type, shape, value);
    }
    return arrays;
}

class StandInTrainer final : public Trainer {
public:
    explicit StandInTrainer(const Run& run)
        : m_settings(run.plan.initial()), m_architecture(*run.architecture), m_step(run.step()),
          m_weight(run.state ? weightOf(*run.state) : static_cast<float>(run.plan.initial().seed)) {}

    void update(const Schedule& schedule) override {
        ++m_step;
        const double rate = schedule.settings.learningRate;
        m_weight += rate > 1 ? NAN : static_cast<float>(rate * schedule.rateShare());
    }
    [[nodiscard]] Metrics measure(const Samples& /*heldOut*/) override {
        Metrics metrics;
        for (const Metric& metric : liveMetrics()) {
            metrics.*metric.member = m_settings.has(metric.needs) ? 0 : NAN;
        }
        metrics.step = m_step;
        metrics.accuracy = 0.5;
        metrics.hY = 1;
        metrics.iTY = m_weight;
        return metrics;
    }
    [[nodiscard]] State state() const override {
        return {m_step, filled(ElementType::F32, m_architecture.weightShapes(), m_weight),
                filled(ElementType::F32, m_architecture.optimiserShapes(), 0.5F)};
    }
    [[nodiscard]] State snapshot() const override {
        Arrays weights = filled(ElementType::U8, m_architecture.snapshotShapes(), std::uint8_t{128});
        for (const auto& [name, shape] : m_architecture.snapshotShapes()) {
            weights[name + snapshotScale] = filled(ElementType::F32, scaleShapeOf(shape), 1.0F);
        }
        return {m_step, weights, {}};
    }

private:
    Settings m_settings;
    Architecture m_architecture;
    int m_step;
    float m_weight;
};

class StandInModel final : public UntestedModel {
public:
    explicit StandInModel(Run run) : m_run(std::move(run)) {}

    [[nodiscard]] Codes encode(const Array& pixels) const override {
        const std::int64_t count = pixels.shape().front();
        return {filled(ElementType::F32, Shape{count, m_run.plan.initial().tSize}, 1.0F),
                filled(ElementType::F32, Shape{count, m_run.plan.initial().sSize}, 2.0F)};
    }
    [[nodiscard]] Array noiseOfT(const Array& pixels) const override { return encode(pixels).t; }
    [[nodiscard]] Array predict(const Array& t) const override {
        return filled(ElementType::F32, Shape{t.shape().front(), m_run.data.classCount()}, 0.25F);
    }
    [[nodiscard]] Array reconstruct(const Array& s, const Array& /*y*/) const override {
        Shape shape = m_run.gallery.inputs.shape();
        shape.front() = s.shape().front();
        return filled(ElementType::U8, shape, std::uint8_t{7});
    }

private:
    Run m_run;
};

} // namespace

Architecture StandInEngine::architecture(const Settings& settings, const Shape& inputShape,
                                         const DataInfo& data) const {
    return TorchEngine().architecture(settings, inputShape, data);
}

std::unique_ptr<Trainer> StandInEngine::trainer(const Run& run, const Dataset& /*data*/, Device /*device*/) const {
    ++trainersMade;
    return std::make_unique<StandInTrainer>(run);
}

std::unique_ptr<Model> StandInEngine::model(const Run& run, const State& /*state*/) const {
    return std::make_unique<StandInModel>(run);
}

Metrics StandInEngine::evaluate(const Run& run, const Dataset& data, const Progress& progress,
                                const Interim& /*interim*/) const {
    progress(0.5);
    return StandInTrainer(run).measure(data.test);
}

float weightOf(const State& state) {
    return state.weights.begin()->second.values<float>().front();
}

} // namespace disenib
