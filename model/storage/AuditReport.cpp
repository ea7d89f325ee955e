#include "model/storage/AuditReport.h"

#include "model/storage/Json.h"
#include "model/storage/Messages.h"
#include "model/storage/TextFormats.h"

// An audit's findings as JSON, CSV and Markdown.
namespace disenib {
namespace {

constexpr std::array<std::pair<const char*, double Finding::*>, 10> findingKeys{
    {{"nats", &Finding::nats},
     {"nats_low", &Finding::natsLow},
     {"nats_high", &Finding::natsHigh},
     {"linear_nats", &Finding::linearNats},
     {"entropy", &Finding::entropy},
     {"accuracy", &Finding::accuracy},
     {"chance_accuracy", &Finding::chanceAccuracy},
     {"r2", &Finding::r2},
     {"balanced_accuracy", &Finding::balancedAccuracy},
     {"auc", &Finding::auc}}};

// What was read of one column from one code.
struct MeasuredCell {
    QString code;
    QString column;
    const Finding* finding;
};

std::vector<MeasuredCell> measuredCells(const AuditMatrix& audit) {
    std::vector<MeasuredCell> cells;
    for (const AuditRow& row : audit) {
        for (std::size_t column = 0; column < row.findings.size(); ++column) {
            const std::optional<Finding>& finding = row.findings[column];
            if (finding) {
                cells.push_back({QString::fromStdString(row.code->name),
                                 QString::fromStdString(row.code->fields[column].name), &*finding});
            }
        }
    }
    return cells;
}

} // namespace

QJsonObject toJson(const Finding& finding) {
    QJsonObject json{{"found", finding.isFound()}, {"test_count", finding.testCount}, {"probe", finding.probe.c_str()}};
    for (const auto& [key, member] : findingKeys) {
        json[key] = numberOrNull(finding.*member);
    }
    return json;
}

Finding findingFromJson(const QJsonObject& json) {
    Finding finding{.testCount = json["test_count"].toDouble(), .probe = json["probe"].toString().toStdString()};
    for (const auto& [key, member] : findingKeys) {
        finding.*member = json[key].toDouble(NAN);
    }
    return finding;
}

QJsonObject toJson(const AuditMatrix& audit) {
    QJsonObject codes;
    for (const MeasuredCell& cell : measuredCells(audit)) {
        QJsonObject columns = codes.value(cell.code).toObject();
        columns[cell.column] = toJson(*cell.finding);
        codes[cell.code] = columns;
    }
    QJsonArray warnings;
    for (const Text& warning : warningsOf(audit)) {
        warnings << shown(warning);
    }
    return {{"codes", codes}, {"warnings", warnings}};
}

QList<QStringList> tableOf(const AuditMatrix& audit) {
    constexpr int decimals = 3;
    QStringList header{"code", "column", "found"};
    for (const auto& [key, member] : findingKeys) {
        header << key;
    }
    QList<QStringList> rows{header};
    for (const MeasuredCell& cell : measuredCells(audit)) {
        QStringList row{cell.code, cell.column, cell.finding->isFound() ? "true" : "false"};
        for (const auto& [key, member] : findingKeys) {
            const double value = cell.finding->*member;
            row << (std::isnan(value) ? QString() : QString::number(value, 'f', decimals));
        }
        rows << row;
    }
    return rows;
}

QByteArray toCsv(const AuditMatrix& audit) {
    QList<QStringList> rows = tableOf(audit);
    QString text = rows.takeFirst().join(',') + '\n';
    for (QStringList& row : rows) {
        // Only the names of the code and the column come from the user.
        row[0] = csvText(row[0]);
        row[1] = csvText(row[1]);
        text += row.join(',') + '\n';
    }
    return text.toUtf8();
}

QByteArray toMarkdown(const AuditMatrix& audit) {
    QByteArray text = markdownTable(tableOf(audit)) + '\n' + shown(auditCaveat()).toUtf8() + '\n';
    for (const Text& warning : warningsOf(audit)) {
        text += '\n' + markdownText(shown(warning)).toUtf8() + '\n';
    }
    return text;
}

Text auditCaveat() {
    return translatable("Audit", "Each figure is what a probe read on held-out rows, so the code holds at least that "
                                 "much. Finding nothing proves nothing.");
}

} // namespace disenib
