#include "model/audit/Audit.h"

#include "model/core/Reliability.h"

#include <algorithm>

// Gathers the columns and the splits that an audit works on, and warns of its findings' limits.
namespace disenib {
namespace {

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

void noteMissingValues(DataReport& report, const std::string& name, std::span<const float> values) {
    const auto missing = std::ranges::count_if(values, [](float value) { return std::isnan(value); });
    if (missing > 0) {
        report.note(translatable("Audit", "%1 of the %2 rows have no value in \"%3\", and were left out of its audit.")
                        .arg(static_cast<double>(missing))
                        .arg(static_cast<double>(values.size()))
                        .arg(name));
    }
}

void noteTooFewRows(DataReport& report, const std::string& name, const Finding& finding) {
    constexpr int enoughTestRows = 200;
    if (std::isnan(finding.nats)) {
        report.note(
            translatable("Audit", "Too few rows for \"%1\": where a probe found nothing, the figure is unknown.")
                .arg(name));
    } else if (finding.testCount < enoughTestRows) {
        report.note(translatable("Audit", "Too few rows for \"%1\": only %2 unrelated ones could be held out. The "
                                          "probes may miss much of what is there, so a low figure means little.")
                        .arg(name)
                        .arg(finding.testCount));
    }
}

// A run has hidden its target in s as well as it can, and what is well hidden shows only to many samples.
void noteWeakAudit(DataReport& report, const AuditedCode& code, std::size_t column, const Finding& finding) {
    if (!code.roundTrip || column != 0) {
        return;
    }
    const AuditSplit& split = *code.splits[column];
    const std::size_t classCount = std::max<std::size_t>(code.fields[column].categories.size(), 1);
    const std::size_t ofAClass = (split.trainRows.size() + split.validationRows.size()) / classCount;
    const Metrics figures{.iSTAudit = finding.nats, .auditSamples = static_cast<double>(ofAClass)};
    if (const std::optional<Text> reason = whyAtLeast(figures, &Metrics::iSTAudit)) {
        report.note(*reason);
    }
}

} // namespace

AuditedCode auditedRows(const Dataset& data, int seed) {
    AuditedCode code{.sourceRows = joined(data.train.sourceRows, data.test.sourceRows)};
    const bool hasTarget = data.info.classCount() > 0;
    if (hasTarget) {
        code.fields.push_back(data.info.targetField());
        code.fields.back().name = "y";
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
    const Array inputs = joined(data.train.inputs, data.test.inputs);
    AuditedCode code = auditedRows(data, seed);
    code.name = "input";
    if (auto* featuresOf = inputCoders.partFor(data.info)) {
        code.values = featuresOf(data.info.features, inputs);
    } else {
        code.images = inputs;
        code.values = inputs;
    }
    return code;
}

void addCode(AuditMatrix& audit, AuditedCode code) {
    AuditRow row;
    row.findings.resize(code.fields.size());
    row.code = std::make_shared<const AuditedCode>(std::move(code));
    audit.push_back(std::move(row));
}

std::vector<Text> warningsOf(const AuditMatrix& audit) {
    DataReport report; // it keeps each text once
    for (const auto& [code, findings] : audit) {
        for (std::size_t column = 0; column < findings.size(); ++column) {
            const std::string& name = code->fields[column].name;
            noteMissingValues(report, name, code->columns[column].values<float>());
            for (const Text& note : code->splits[column]->notes) {
                report.note(note);
            }
            const std::optional<Finding>& finding = findings[column];
            if (finding) {
                noteTooFewRows(report, name, *finding);
                noteWeakAudit(report, *code, column, *finding);
            }
        }
    }
    return report.notes;
}

} // namespace disenib
