#include "model/analysis/Representation.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "model/analysis/Projection.h"
#include "model/graph/Pose.h"

namespace disenib {

Latent Representation::encode(const Array& input) const {
    const Codes own = model->encode(input);
    return decoded({rowOf(own.t, 0), rowOf(own.s, 0)});
}

Latent Representation::decoded(const PerCode<Vector>& pair) const {
    return {pair, rowOf(model->predict(stacked({pair.t})), 0)};
}

Vector Representation::targetOf(int label) const {
    return quantiles.empty() ? unitVector(classCount, label) : Vector{quantiles[label]};
}

Latent Representation::blended(const Vector& s, const Vector& y) const {
    Vector shares = quantiles.empty() ? y : Vector(quantiles.size());
    if (!quantiles.empty()) { // between the two nearest, or beyond them
        const auto upper = std::lower_bound(quantiles.begin() + 1, quantiles.end() - 1, y.front()) - quantiles.begin();
        shares[upper] = (y.front() - quantiles[upper - 1]) / (quantiles[upper] - quantiles[upper - 1]);
        shares[upper - 1] = 1 - shares[upper];
    }
    Vector t(centres.front().size());
    for (std::size_t label = 0; label < shares.size(); ++label) {
        t = plus(t, shares[label], centres[label]);
    }
    return canDraw() ? Latent{{t, s}, y} : decoded({t, s});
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
    Representation result{run.gallery, run.data.classCount(), {}, engine.model(run, *state), state};
    const auto [t, s] = result.model->encode(run.gallery.inputs);
    const Array probabilities = result.model->predict(t);
    for (int image = 0; image < run.gallery.count(); ++image) {
        result.predictions.push_back(placeOfLargest(probabilities.row<float>(image)));
    }
    result.quantiles = run.data.quantiles;
    result.planeOfT = previous ? previous->planeOfT : std::make_shared<SharedPlane>();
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
        result.effects = std::async(std::launch::deferred, [result, hasImages = run.data.hasImages()] {
            const Code& code = result.codes.at("s");
            return hasImages ? measureEffects(*result.model, result.gallery, code.values, result.classCount, code.axes)
                             : std::vector<Effect>();
        });
    }
    return std::make_shared<const Representation>(std::move(result));
}

Vector randomStyle(const Representation& representation, Random& random) {
    constexpr float mostDeviations = 1.5F; // on one axis
    constexpr float mostMeanSquare = 0.7F; // of the deviations on all axes
    constexpr int mostTries = 200;
    const std::vector<Axis>& axes = representation.codes.at("s").axes;
    Vector style(axes.size());
    for (int attempt = 0; attempt < mostTries; ++attempt) {
        // The axes are uncorrelated, so each is drawn alone, from the gallery's places on it.
        float squares = 0;
        for (const Axis& axis : axes) {
            const Vector real = representation.codeOf("s", random.below(representation.gallery.count()));
            const float deviations = (dot(real, axis.direction) - axis.mean) / std::max(axis.deviation, 1e-6F);
            const float kept = std::clamp(deviations, -mostDeviations, mostDeviations);
            style = axis.moved(style, axis.mean + kept * axis.deviation);
            squares += kept * kept;
        }
        if (squares <= mostMeanSquare * static_cast<float>(axes.size())) {
            break;
        }
    }
    return style;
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
