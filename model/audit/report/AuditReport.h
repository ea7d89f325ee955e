#pragma once

#include "model/audit/Audit.h"

#include <QJsonObject>

namespace disenib {

// docs/audit.md has the keys.
QJsonObject toJson(const AuditMatrix& audit);
QJsonObject toJson(const Finding& finding);
Finding findingFromJson(const QJsonObject& json);

// A header of those keys, and a row for each cell that is measured.
QList<QStringList> tableOf(const AuditMatrix& audit);
QByteArray toCsv(const AuditMatrix& audit);

// With the warnings, and what the figures mean.
QByteArray toMarkdown(const AuditMatrix& audit);

Text auditCaveat();

} // namespace disenib
