#include "model/audit/Audit.h"

#include "model/core/Engine.h"
#include "model/measuring/Warnings.h"
#include "model/system/SideBySide.h"

#include <algorithm>
#include <mutex>

// Fills an audit's matrix with findings, and warns of their limits.
namespace disenib {
namespace {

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

void addCode(AuditMatrix& audit, AuditedCode code) {
    AuditRow row;
    row.findings.resize(code.fields.size());
    row.code = std::make_shared<const AuditedCode>(std::move(code));
    audit.push_back(std::move(row));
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
