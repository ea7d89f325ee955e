#include "model/analysis/Representation.h"

#include "model/graph/Pose.h"

#include <algorithm>
#include <cmath>
#include <numeric>

// Encodes a run's gallery, and draws from codes.
namespace disenib {
namespace {

// A number as a blend of the two nearest quantiles. Beyond the outermost ones, a share is negative.
Vector sharesOfQuantiles(const Vector& quantiles, float number) {
    const auto upper = std::lower_bound(quantiles.begin() + 1, quantiles.end() - 1, number) - quantiles.begin();
    const auto lower = upper - 1;
    Vector shares(quantiles.size());
    shares[upper] = (number - quantiles[lower]) / (quantiles[upper] - quantiles[lower]);
    shares[lower] = 1 - shares[upper];
    return shares;
}

std::vector<int> predictedClasses(const Model& model, const Array& t) {
    const Array probabilities = model.predict(t);
    std::vector<int> classes(t.shape().front());
    for (std::size_t row = 0; row < classes.size(); ++row) {
        classes[row] = placeOfLargest(probabilities.row<float>(row));
    }
    return classes;
}

Code analysedT(const Model& model, const Samples& gallery, const Array& t) {
    constexpr int samplesForNoise = 20;
    constexpr double leastNoise = 0.01;
    const Array noise = model.noiseOfT(gallery.inputs.rows(0, samplesForNoise));
    const auto deviations = noise.values<float>();
    const double mean = std::reduce(deviations.begin(), deviations.end(), 0.0) / static_cast<double>(deviations.size());
    const std::vector<Axis> axes = rawAxes(t);
    const std::vector<int> oneClass(noise.shape().front(), 0);
    return {.values = t,
            .noise = std::max(leastNoise, mean),
            .deviations = classCentres(noise, oneClass, 1).front(),
            .rawAxes = axes,
            .axes = axes};
}

Code analysedS(const Run& run, const Array& s, const RepresentationPtr& previous) {
    const Settings& settings = run.plan.initial();
    std::vector<Axis> previousAxes;
    if (previous) {
        previousAxes = previous->codes.at("s").axes;
    }
    const std::vector<Axis> dimensions = rawAxes(s);
    std::vector<Axis> named(dimensions.begin(), dimensions.begin() + namedPoseSize(settings));
    if (named.empty() && run.data.hasImages()) {
        named = attributeAxes(s, run.gallery, run.data);
    }
    return {
        .values = s, .noise = settings.sSigma, .rawAxes = dimensions, .axes = principalAxes(s, previousAxes, named)};
}

// Rows of a table have no traits, and so no effects.
std::vector<Effect> effectsOfAxes(const Representation& representation, bool hasImages) {
    if (!hasImages) {
        return {};
    }
    const Code& s = representation.codes.at("s");
    return measureEffects(*representation.model, representation.gallery, s.values, representation.classCount, s.axes);
}

} // namespace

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
    const Vector shares = quantiles.empty() ? y : sharesOfQuantiles(quantiles, y.front());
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
                          const RepresentationPtr& previous, const std::shared_ptr<KnownPlanes>& planes) {
    Representation result{.gallery = run.gallery,
                          .classCount = run.data.classCount(),
                          .model = engine.model(run, *state),
                          .state = state,
                          .quantiles = run.data.quantiles,
                          .planes = planes};
    const auto [t, s] = result.model->encode(run.gallery.inputs);
    result.predictions = predictedClasses(*result.model, t);
    result.centres = classCentres(t, run.gallery.targets.values<int>(), result.classCount);
    result.codes["t"] = analysedT(*result.model, run.gallery, t);
    if (!s.bytes().empty()) {
        result.codes["s"] = analysedS(run, s, previous);
        result.effects = std::async(std::launch::deferred, effectsOfAxes, result, run.data.hasImages());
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
            const float kept = std::clamp(axis.deviationsOf(real), -mostDeviations, mostDeviations);
            style = axis.moved(style, axis.mean + kept * axis.deviation);
            squares += kept * kept;
        }
        if (squares <= mostMeanSquare * static_cast<float>(axes.size())) {
            break;
        }
    }
    return style;
}

Array drawInStyles(const Model& model, const std::vector<Vector>& styles, const std::vector<int>& labels) {
    std::vector<Vector> s;
    std::vector<int> y;
    for (const Vector& style : styles) {
        s.insert(s.end(), labels.size(), style);
        y.insert(y.end(), labels.begin(), labels.end());
    }
    return model.reconstruct(stacked(s), {ElementType::I32, {std::ssize(s)}, y});
}

} // namespace disenib
