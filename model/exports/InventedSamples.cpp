#include "model/exports/InventedSamples.h"

// Replaces the user's samples in a run with invented ones.
namespace disenib {
namespace {

// Gaussian rows with the mean and the deviation of each dimension of `codes`.
Array randomCodesLike(const Array& codes, Random& random) {
    const std::vector<Field> dimensions(codes.shape().back());
    std::vector<Column> columns = columnsOf(dimensions, codes.values<float>());
    for (Column& column : columns) {
        const Field scale = numberField({}, column.values.values<float>(), false);
        std::vector<float> values(codes.shape().front());
        for (float& value : values) {
            value = static_cast<float>(scale.centre + scale.spread * random.normal());
        }
        column.values = {ElementType::F32, column.values.shape(), std::move(values)};
    }
    return rowsOf(columns);
}

Array noisePixelsLike(const Run& run, Random& random) {
    std::vector<std::uint8_t> pixels(run.gallery.inputs.bytes().size());
    for (std::uint8_t& pixel : pixels) {
        pixel = static_cast<std::uint8_t>(random.below(256));
    }
    return {ElementType::U8, run.gallery.inputs.shape(), std::move(pixels)};
}

// The critic, the class map and the probes remember the codes of some training rows.
StatePtr withoutRememberedCodes(State state) {
    for (auto& [name, codes] : state.weights) {
        if (name.ends_with(memorySuffix)) {
            codes = {ElementType::F32, codes.shape(), std::vector<float>(valueCount(codes.shape()))};
        }
    }
    return std::make_shared<const State>(std::move(state));
}

} // namespace

Run withInventedSamples(const Engine& engine, Run run) {
    Random random(0, Stream::Noise);
    Samples& gallery = run.gallery;
    gallery.targets = gallery.targets.pick(random.permutation(gallery.count()));
    const std::vector<float>& medians = run.data.quantiles; // there are none for classes
    gallery.numbers = Array(ElementType::F32, {std::ssize(medians)}, medians).pick(gallery.targets.values<int>());
    for (Column& attribute : gallery.attributes) {
        attribute.values = {ElementType::F32, {gallery.count()}, std::vector<float>(gallery.count(), NAN)};
    }
    const std::unique_ptr<Model> model = engine.model(run, *run.state);
    if (run.plan.initial().has(Needs::S)) {
        const Array styles = randomCodesLike(model->encode(gallery.inputs).s, random);
        gallery.inputs = model->reconstruct(styles, gallery.y());
    } else {
        gallery.inputs = noiseMakers.partFor(run.data, noisePixelsLike)(run, random);
    }
    run.hasInventedGallery = true;
    run.state = withoutRememberedCodes(*run.state);
    return run;
}

} // namespace disenib
