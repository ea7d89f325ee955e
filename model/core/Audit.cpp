#include "model/core/Audit.h"

#include "model/core/Engine.h"
#include "model/core/Platform.h"
#include "model/core/ThreadPool.h"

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
    const Array inputs = joined(data.train.inputs, data.test.inputs);
    code.name = "input";
    code.images = data.info.hasImages() ? inputs : Array();
    code.values = data.info.hasImages() ? inputs : featuresOf(data.info.features, inputs);
    return code;
}

std::vector<AuditedCode> auditedCodes(const std::shared_ptr<const Model>& model, const Run& run, const Dataset& data,
                                      int seed) {
    const Settings& settings = run.plan.initial();
    const Array inputs = joined(data.train.inputs, data.test.inputs);
    const Codes codes = model->encode(inputs);
    std::vector<AuditedCode> all(!settings.has(Needs::S) ? 1 : settings.sSigma > 0 ? 3 : 2, auditedRows(data, seed));
    for (std::size_t index = 0; index < all.size(); ++index) {
        all[index].name = std::array{"t", "s", "s_noiseless"}.at(index);
        all[index].values = index == 0 ? codes.t : codes.s;
        all[index].isLearned = true;
        all[index].isFittedToRows = index > 0 && run.architecture->hasMap();
        all[index].images = data.info.hasImages() ? inputs : Array();
        if (index > 0) {
            all[index].roundTrip = std::bind_front(&Model::roundTrip, model);
        }
    }
    all[0].noise = model->noiseOfT(settings.tNoise() == Noise::PerImage ? inputs : inputs.rows(0, 1));
    if (all.size() == 3) {
        all[1].setNoise(settings.sSigma);
    }
    return all;
}

void addCode(AuditMatrix& audit, AuditedCode code) {
    const std::size_t count = code.fields.size();
    audit.emplace_back(AuditRow{std::make_shared<const AuditedCode>(std::move(code))}).findings.resize(count);
}

void measureAudit(const Engine& engine, AuditMatrix& audit, int seed, const Progress& progress,
                  const std::function<void()>& advanced) {
    std::vector<std::pair<AuditRow*, int>> cells;
    for (AuditRow& row : audit) {
        for (int column = 0; column < std::ssize(row.findings); ++column) {
            if (!row.findings[column]) {
                cells.emplace_back(&row, column);
            }
        }
    }
    std::ranges::reverse(cells); // s is wanted most, and the wide input takes longest
    std::mutex mutex;            // guards `audit`, `done` and the callbacks
    std::vector<double> done(cells.size());
    ThreadPool(std::min(usableCores(), 8)).forEach(static_cast<int>(cells.size()), [&](int index) {
        const auto report = [&](double fraction) {
            const std::scoped_lock lock(mutex);
            done[index] = fraction;
            progress(std::reduce(done.begin(), done.end()) / static_cast<double>(done.size()));
        };
        Finding finding = engine.probe(*cells[index].first->code, cells[index].second, seed, report);
        report(1);
        const std::scoped_lock lock(mutex);
        cells[index].first->findings[cells[index].second] = std::move(finding);
        advanced ? advanced() : void();
    });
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
