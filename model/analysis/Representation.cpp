#include "model/analysis/Representation.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "model/core/Pose.h"

namespace disenib {

bool Representation::can(Ability ability) const {
    return ability == Ability::ShowCodes || (model && (ability == Ability::Predict || codes.contains("s")));
}

Latent Representation::encode(const Array& input) const {
    const Codes own = model->encode(input);
    return decoded({rowOf(own.t, 0), rowOf(own.s, 0)});
}

Latent Representation::decoded(const PerCode<Vector>& pair) const {
    return {pair, rowOf(model->classify(stacked({pair.t})), 0)};
}

Latent Representation::blended(const Vector& s, const Vector& shares) const {
    Vector t(centres.front().size());
    for (std::size_t label = 0; label < shares.size(); ++label) {
        t = plus(t, shares[label], centres[label]);
    }
    return can(Ability::Draw) ? Latent{{t, s}, shares} : decoded({t, s});
}

Array Representation::draw(const std::vector<Latent>& latents) const {
    std::vector<Vector> s;
    std::vector<Vector> y;
    for (const Latent& latent : latents) {
        s.push_back(latent.s);
        y.push_back(latent.y);
    }
    return model->reconstruct(stacked(s), stacked(y));
}

RepresentationPtr analyse(const Engine& engine, const Run& run, const StatePtr& state,
                          const RepresentationPtr& previous) {
    const Settings& settings = run.plan.initial();
    Representation result{run.gallery, run.data.classCount(),
                          {},          engine.model(run, *state),
                          state,       settings.tBound > 0 ? static_cast<float>(settings.tBound) : INFINITY};
    const auto [t, s] = result.model->encode(run.gallery.inputs);
    const Array probabilities = result.model->classify(t);
    for (int image = 0; image < run.gallery.count(); ++image) {
        result.predictions.push_back(placeOfLargest(probabilities.row<float>(image)));
    }
    result.centres = classCentres(t, run.gallery.targets.values<int>(), result.classCount);
    const Array deviations = result.model->noiseOfT(run.gallery.inputs.rows(0, 20));
    const auto sample = deviations.values<float>();
    const double noise = std::reduce(sample.begin(), sample.end(), 0.0) / static_cast<double>(sample.size());
    const std::vector<Axis> axesOfT = rawAxes(t);
    result.codes["t"] = {t, std::max(0.01, noise), axesOfT, axesOfT};
    if (!s.bytes().empty()) {
        result.codes["s"] = {
            s, settings.sSigma, rawAxes(s),
            principalAxes(s, previous ? previous->codes.at("s").axes : std::vector<Axis>{}, namedPoseSize(settings))};
        result.effects = std::async(std::launch::deferred, [result] {
            const Code& code = result.codes.at("s");
            return measureEffects(*result.model, result.gallery, code.values, result.classCount, code.axes);
        });
    }
    return std::make_shared<const Representation>(std::move(result));
}

Array writeIn(const Model& model, const std::vector<Vector>& styles, const std::vector<int>& labels) {
    std::vector<Vector> s;
    std::vector<int> y;
    for (const Vector& style : styles) {
        s.insert(s.end(), labels.size(), style);
        y.insert(y.end(), labels.begin(), labels.end());
    }
    return model.reconstruct(stacked(s), {ElementType::I32, {std::ssize(s)}, y});
}

} // namespace disenib
