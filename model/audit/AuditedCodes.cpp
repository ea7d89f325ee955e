#include "model/audit/Audit.h"

#include "model/core/Engine.h"

// Gathers the codes, the columns and the splits that an audit works on.
namespace disenib {
namespace {

// The target, as the audit's column "y".
Field auditedTargetField(const DataInfo& data) {
    Field target = data.target;
    target.name = "y";
    if (data.hasClasses()) {
        target.categories = data.classNames;
    }
    return target;
}

// F32 [N], as a column has them.
Array targetValues(const Samples& samples) {
    if (samples.hasNumbers()) {
        return samples.numbers;
    }
    const auto labels = samples.targets.values<int>();
    return {ElementType::F32, {samples.count()}, std::vector<float>(labels.begin(), labels.end())};
}

// Of both splits.
Array attributeValues(const Dataset& data, std::size_t attribute) {
    const Array& ofTrain = data.train.attributes[attribute].values;
    if (data.test.count() == 0) {
        return ofTrain;
    }
    return joined(ofTrain, data.test.attributes[attribute].values);
}

// `inputs` are those of both splits.
AuditedCode inputAsCode(const Dataset& data, const Array& inputs, int seed) {
    AuditedCode code = auditedRows(data, seed);
    code.name = "input";
    if (data.info.hasImages()) {
        code.images = inputs;
        code.values = inputs;
    } else {
        code.values = featuresOf(data.info.features, inputs);
    }
    return code;
}

} // namespace

AuditedCode auditedRows(const Dataset& data, int seed) {
    AuditedCode code{.sourceRows = joined(data.train.sourceRows, data.test.sourceRows)};
    const bool hasTarget = data.info.classCount() > 0;
    if (hasTarget) {
        code.fields.push_back(auditedTargetField(data.info));
        code.columns.push_back(joined(targetValues(data.train), targetValues(data.test)));
    }
    for (std::size_t index = 0; index < data.info.attributes.size(); ++index) {
        Field field = data.info.attributes[index];
        if (hasTarget && field.name == "y") {
            field.name = "attribute_y";
        }
        code.fields.push_back(field);
        code.columns.push_back(attributeValues(data, index));
    }
    code.splits = auditSplits(data, code.fields, code.columns, seed);
    return code;
}

AuditedCode auditedInput(const Dataset& data, int seed) {
    return inputAsCode(data, joined(data.train.inputs, data.test.inputs), seed);
}

std::vector<AuditedCode> namedCodes(const Run& run, const AuditedCode& rows) {
    const Settings& settings = run.plan.initial();
    std::vector<std::string> names{"t"};
    if (settings.has(Needs::S)) {
        names.emplace_back("s");
    }
    if (settings.has(Needs::S) && settings.sSigma > 0) {
        names.emplace_back("s_noiseless");
    }
    std::vector<AuditedCode> codes;
    for (const std::string& name : names) {
        codes.push_back(rows);
        codes.back().name = name;
    }
    return codes;
}

std::vector<AuditedCode> auditedInputAndCodes(const std::shared_ptr<const Model>& model, const Run& run,
                                              const Dataset& data, int seed) {
    const Settings& settings = run.plan.initial();
    const Array inputs = joined(data.train.inputs, data.test.inputs);
    const AuditedCode input = inputAsCode(data, inputs, seed);
    const Codes encoded = model->encode(inputs);
    std::vector<AuditedCode> codes{input};
    for (AuditedCode& code : namedCodes(run, input)) {
        code.isLearned = true;
        if (code.name == "t") {
            code.values = encoded.t;
            const bool noiseVaries = settings.tNoise() == Noise::PerImage;
            code.noise = model->noiseOfT(noiseVaries ? inputs : inputs.rows(0, 1));
        } else {
            code.values = encoded.s;
            code.isFittedToRows = run.architecture->hasMap();
            code.roundTrip = std::bind_front(&Model::roundTrip, model);
        }
        if (code.name == "s" && settings.sSigma > 0) {
            code.setNoise(settings.sSigma);
        }
        codes.push_back(std::move(code));
    }
    return codes;
}

} // namespace disenib
