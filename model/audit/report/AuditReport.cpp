#include "model/audit/report/AuditReport.h"

#include "model/exports/TextFormats.h"
#include "model/runs/Messages.h"

#include <QJsonArray>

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

void forEachFinding(const AuditMatrix& audit,
                    const std::function<void(const QString&, const QString&, const Finding&)>& use) {
    for (const auto& [code, findings] : audit) {
        for (std::size_t column = 0; column < findings.size(); ++column) {
            if (const std::optional<Finding>& finding = findings[column]) {
                use(QString::fromStdString(code->name), QString::fromStdString(code->fields[column].name), *finding);
            }
        }
    }
}

} // namespace

QJsonObject toJson(const Finding& finding) {
    QJsonObject json{{"found", finding.isFound()}, {"test_count", finding.testCount}, {"probe", finding.probe.c_str()}};
    for (const auto& [key, member] : findingKeys) {
        json[key] = std::isnan(finding.*member) ? QJsonValue() : finding.*member;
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
    forEachFinding(audit, [&](const QString& code, const QString& column, const Finding& finding) {
        QJsonObject columns = codes[code].toObject();
        columns[column] = toJson(finding);
        codes[code] = columns;
    });
    QJsonArray warnings;
    std::ranges::for_each(warningsOf(audit), [&](const Text& warning) { warnings << shown(warning); });
    return {{"codes", codes}, {"warnings", warnings}};
}

QList<QStringList> tableOf(const AuditMatrix& audit) {
    QList<QStringList> rows{{"code", "column", "found"}};
    std::ranges::for_each(findingKeys, [&](const auto& entry) { rows.first() << entry.first; });
    forEachFinding(audit, [&](const QString& code, const QString& column, const Finding& finding) {
        QStringList& row = rows.emplaceBack(QStringList{code, column, finding.isFound() ? "true" : "false"});
        for (const auto& [key, member] : findingKeys) {
            row << (std::isnan(finding.*member) ? QString() : QString::number(finding.*member, 'f', 3));
        }
    });
    return rows;
}

QByteArray toCsv(const AuditMatrix& audit) {
    QString text;
    for (QStringList row : tableOf(audit)) {
        std::transform(row.begin(), row.begin() + (text.isEmpty() ? 0 : 2), row.begin(), csvText);
        text += row.join(',') + '\n';
    }
    return text.toUtf8();
}

QByteArray toMarkdown(const AuditMatrix& audit) {
    QByteArray text = markdownTable(tableOf(audit)) + '\n' + shown(auditCaveat()).toUtf8() + '\n';
    std::ranges::for_each(warningsOf(audit),
                          [&](const Text& warning) { text += '\n' + markdownText(shown(warning)).toUtf8() + '\n'; });
    return text;
}

Text auditCaveat() {
    return translatable("Audit", "Each figure is what a probe read on held-out rows, so the code holds at least that "
                                 "much. Finding nothing proves nothing.");
}

} // namespace disenib
