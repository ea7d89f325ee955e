#pragma once

#include "model/audit/Audit.h"

#include <QJsonObject>

// An audit's findings as JSON, CSV and Markdown.
namespace disenib {

// docs/audit.md has the keys.
QJsonObject toJson(const AuditMatrix& audit);
QJsonObject toJson(const Finding& finding);
Finding findingFromJson(const QJsonObject& json);

// A header of those keys, and a row for each cell that is measured.
QList<QStringList> tableOf(const AuditMatrix& audit);
QByteArray toCsv(const AuditMatrix& audit);

// The table, the caveat and the warnings.
QByteArray toMarkdown(const AuditMatrix& audit);

// What the figures prove, and what they do not.
Text auditCaveat();

} // namespace disenib
