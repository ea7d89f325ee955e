#include "model/exports/InventedSamples.h"

#include "model/core/Random.h"

namespace disenib {
namespace {

// Gaussian rows with the mean and the deviation of each dimension of `codes`.
Array codesLike(const Array& codes, Random& random) {
    const std::vector<Field> dimensions(codes.shape().back());
    std::vector<Column> columns = columnsOf(dimensions, codes.values<float>());
    for (Column& column : columns) {
        const Field scale = numberField({}, column.values.values<float>(), false);
        std::vector<float> values(codes.shape().front());
        std::ranges::generate(values,
                              [&] { return static_cast<float>(scale.centre + scale.spread * random.normal()); });
        column.values = {ElementType::F32, column.values.shape(), std::move(values)};
    }
    return rowsOf(columns);
}

Array noiseLike(const Samples& samples, const DataInfo& data, Random& random) {
    if (data.hasImages()) {
        std::vector<std::uint8_t> pixels(samples.inputs.bytes().size());
        std::ranges::generate(pixels, [&] { return random.below(256); });
        return {ElementType::U8, samples.inputs.shape(), std::move(pixels)};
    }
    const Shape shape{samples.count(), featureCount(data.features)};
    std::vector<float> features(valueCount(shape));
    std::ranges::generate(features, [&] { return random.within(0.5); });
    return valuesOf(data.features, {ElementType::F32, shape, std::move(features)});
}

} // namespace

Run withInventedSamples(const Engine& engine, Run run) {
    Random random(0, Stream::Noise);
    Samples& gallery = run.gallery;
    gallery.targets = gallery.targets.pick(random.permutation(gallery.count()));
    if (!run.data.hasClasses()) {
        gallery.numbers = Array(ElementType::F32, {std::ssize(run.data.quantiles)}, run.data.quantiles)
                              .pick(gallery.targets.values<int>());
    }
    for (Column& attribute : gallery.attributes) {
        attribute.values = {ElementType::F32, {gallery.count()}, std::vector<float>(gallery.count(), NAN)};
    }
    const std::unique_ptr<Model> model = engine.model(run, *run.state);
    gallery.inputs = run.plan.initial().has(Needs::S)
                         ? model->reconstruct(codesLike(model->encode(gallery.inputs).s, random), gallery.y())
                         : noiseLike(gallery, run.data, random);
    run.hasInventedGallery = true;

    State state = *run.state;
    for (auto& [name, codes] : state.weights) {
        if (name == criticMemoryName || name == mapMemoryName) { // of training rows
            codes = {ElementType::F32, codes.shape(), std::vector<float>(valueCount(codes.shape()))};
        }
    }
    run.state = std::make_shared<const State>(std::move(state));
    return run;
}

} // namespace disenib
