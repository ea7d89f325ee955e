#pragma once

#include "model/core/Array.h"

#include <QJsonObject>

// All that the program knows of its earlier releases. What they wrote is turned into today's form as it is read.
namespace disenib {

// Settings that no longer exist move to the key "retired", unless training still does as they say.
QJsonObject migratedConfig(QJsonObject config);

QJsonObject migratedFigures(QJsonObject figures);

// Of a run file, after its checksum is checked. Throws Error.
void migrateRun(QJsonObject& metadata, const Arrays& arrays);

// For lesson files: whether a setting is gone, and today's name of a page, a panel or a control.
bool isRetiredSetting(const QString& key);
QString migratedName(const QString& name);

} // namespace disenib
