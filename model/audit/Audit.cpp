#include "model/audit/Audit.h"

#include "model/core/Engine.h"
#include "model/system/SideBySide.h"

#include <mutex>

#include <algorithm>
#include <mutex>
#include <numeric>

namespace disenib {
namespace {

constexpr int enoughTestRows = 200;

Array targetValues(const Samples& samples) {
    const auto labels = samples.targets.values<int>();
    return !samples.numbers.bytes().empty()
               ? samples.numbers
               : Array(ElementType::F32, {samples.count()}, std::vector<float>(labels.begin(), labels.end()));
}

} // namespace

AuditedCode auditedRows(const Dataset& data, int seed) {
    AuditedCode code{.sourceRows = joined(data.train.sourceRows, data.test.sourceRows)};
    const bool hasTarget = data.info.classCount() > 0;
    if (hasTarget) {
        Field& target = code.fields.emplace_back(data.info.target);
        target.name = "y";
        target.categories = data.info.hasClasses() ? data.info.classNames : target.categories;
        code.columns.push_back(joined(targetValues(data.train), targetValues(data.test)));
    }
    for (std::size_t index = 0; index < data.info.attributes.size(); ++index) {
        std::string& name = code.fields.emplace_back(data.info.attributes[index]).name;
        name = hasTarget && name == "y" ? "attribute_y" : name;
        code.columns.push_back(joined(data.train.attributes[index].values,
                                      data.test.count() > 0 ? data.test.attributes[index].values : Array()));
    }
    code.splits = auditSplits(data, code.fields, code.columns, seed);
    return code;
}

AuditedCode auditedInput(const Dataset& data, int seed) {
    AuditedCode code = auditedRows(data, seed);
    code.name = "input";
    const Array inputs = joined(data.train.inputs, data.test.inputs);
    code.images = data.info.hasImages() ? inputs : Array();
    code.values = data.info.hasImages() ? inputs : featuresOf(data.info.features, inputs);
    return code;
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
        codes.emplace_back(rows).name = name;
    }
    return codes;
}

std::vector<AuditedCode> auditedInputAndCodes(const std::shared_ptr<const Model>& model, const Run& run,
                                              const Dataset& data, int seed) {
    const Settings& settings = run.plan.initial();
    const AuditedCode input = auditedInput(data, seed);
    const Array inputs = data.info.hasImages() ? input.images : joined(data.train.inputs, data.test.inputs);
    const Codes values = model->encode(inputs);
    std::vector<AuditedCode> codes = namedCodes(run, input);
    for (AuditedCode& code : codes) {
        code.isLearned = true;
        if (code.name == "t") {
            code.values = values.t;
            code.noise = model->noiseOfT(settings.tNoise() == Noise::PerImage ? inputs : inputs.rows(0, 1));
            continue;
        }
        code.values = values.s;
        code.isFittedToRows = run.architecture->hasMap();
        code.roundTrip = std::bind_front(&Model::roundTrip, model);
        if (code.name == "s" && settings.sSigma > 0) {
            code.setNoise(settings.sSigma);
        }
    }
    codes.insert(codes.begin(), input);
    return codes;
}

void addCode(AuditMatrix& audit, AuditedCode code) {
    const std::size_t count = code.fields.size();
    audit.emplace_back(AuditRow{std::make_shared<const AuditedCode>(std::move(code))}).findings.resize(count);
}

void measureAudit(const Engine& engine, AuditMatrix& audit, int seed, const Progress& progress,
                  const std::function<void()>& advanced) {
    std::mutex mutex; // guards `audit` and `advanced`
    std::vector<std::function<void(const Progress&)>> cells;
    for (AuditRow& row : audit) {
        for (int column = 0; column < std::ssize(row.findings); ++column) {
            if (row.findings[column]) {
                continue;
            }
            cells.emplace_back([&, column](const Progress& report) {
                Finding finding = engine.probe(*row.code, column, seed, report);
                const std::scoped_lock lock(mutex);
                row.findings[column] = std::move(finding);
                if (advanced) {
                    advanced();
                }
            });
        }
    }
    std::ranges::reverse(cells); // s is wanted most, and the wide input takes longest
    sideBySide(cells, progress);
}

std::vector<Text> warningsOf(const AuditMatrix& audit) {
    DataReport report; // it keeps each text once
    for (const auto& [code, findings] : audit) {
        for (std::size_t column = 0; column < findings.size(); ++column) {
            const std::string& name = code->fields[column].name;
            const auto values = code->columns[column].values<float>();
            if (const auto unknown = std::ranges::count_if(values, [](float value) { return std::isnan(value); });
                unknown > 0) {
                report.note(
                    translatable("Audit", "%1 of the %2 rows have no value in \"%3\", and were left out of its audit.")
                        .arg(static_cast<double>(unknown))
                        .arg(static_cast<double>(values.size()))
                        .arg(name));
            }
            std::ranges::for_each(code->splits[column]->notes, [&](const Text& note) { report.note(note); });
            const std::optional<Finding>& finding = findings[column];
            if (finding && std::isnan(finding->nats)) {
                report.note(translatable("Audit",
                                         "Too few rows for \"%1\": where a probe found nothing, the figure is unknown.")
                                .arg(name));
            } else if (finding && finding->testCount < enoughTestRows) {
                report.note(translatable("Audit",
                                         "Too few rows for \"%1\": only %2 unrelated ones could be held out. The "
                                         "probes may miss much of what is there, so a low figure means little.")
                                .arg(name)
                                .arg(finding->testCount));
            }
        }
    }
    return report.notes;
}

} // namespace disenib
