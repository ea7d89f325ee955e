#include "model/core/Samples.h"
#include "model/exports/Exports.h"
#include "model/exports/Npz.h"

// Writes the codes and reconstructions of a run's own data as npz.
namespace disenib {
namespace {

Array scalarArray(double value) {
    return {ElementType::F64, {}, std::vector{value}};
}

void addNoiseOfT(Arrays& arrays, const Model& model, const Settings& settings, const Dataset& data) {
    if (settings.tNoise() == Noise::PerImage) {
        arrays["train_t_sigma"] = model.noiseOfT(data.train.inputs);
        arrays["t_sigma"] = model.noiseOfT(data.test.inputs);
    } else if (settings.tSigma > 0) {
        arrays["t_sigma"] = scalarArray(settings.tSigma);
    } else { // the model has one value for all samples
        arrays["t_sigma"] = scalarArray(model.noiseOfT(data.test.inputs.rows(0, 1)).values<float>().front());
    }
}

// What the data itself says of each sample, under keys that start with `split`.
void addSampleColumns(Arrays& arrays, const std::string& split, const Samples& samples, const Field& target,
                      const std::vector<Field>& attributes) {
    arrays[split + "_y"] = exportedValues(target, samples.y());
    arrays[split + "_row"] = asInt64Indices(samples.sourceRows);
    const std::string attributePrefix = split + "_attribute_";
    for (std::size_t index = 0; index < samples.attributes.size(); ++index) {
        const Column& column = samples.attributes[index];
        arrays[attributePrefix + column.name] = exportedValues(attributes[index], column.values);
    }
}

} // namespace

void exportLatents(const QString& path, const Engine& engine, const Run& run, const Dataset& data,
                   const Progress& progress) {
    const Settings& settings = run.plan.initial();
    const Field target = run.data.targetField();
    const std::unique_ptr<Model> model = engine.model(run, *run.state);
    const Codes train = model->encode(data.train.inputs);
    progress(0.6);
    const Codes test = model->encode(data.test.inputs);

    Arrays arrays{{"train_t", train.t}, {"test_t", test.t}};
    if (target.isNumber()) {
        arrays["test_predictions"] = exportedValues(target, bestGuesses(model->predict(test.t)));
    } else {
        arrays["test_probabilities"] = model->predict(test.t);
    }
    addNoiseOfT(arrays, *model, settings, data);
    if (settings.has(Needs::S)) {
        const Array swapY = otherTargets(data.test, run.data.classCount());
        arrays["train_s"] = train.s;
        arrays["test_s"] = test.s;
        arrays["s_sigma"] = scalarArray(settings.sSigma);
        arrays["test_reconstructions"] = inOwnUnits(run.data.features, model->reconstruct(test.s, data.test.y()));
        arrays["swap_y"] = exportedValues(target, swapY);
        arrays["swap_images"] = inOwnUnits(run.data.features, model->reconstruct(test.s, swapY));
    }
    addSampleColumns(arrays, "train", data.train, target, data.info.attributes);
    addSampleColumns(arrays, "test", data.test, target, data.info.attributes);

    std::map<std::string, QByteArray> members;
    for (const auto& [name, array] : arrays) {
        members[name] = toNpy(array);
    }
    writeNpz(path, members);
}

} // namespace disenib
