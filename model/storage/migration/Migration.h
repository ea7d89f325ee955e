#pragma once

#include "model/core/Array.h"

#include <QJsonObject>

// Turns what earlier releases wrote into today's form, as it is read. Only this folder knows those releases.
namespace disenib {

// Settings that no longer exist move to the key "retired", unless training still does as they say.
QJsonObject migratedConfig(QJsonObject config);

// Marks figures as incomplete where their release did not measure all of the audit.
QJsonObject migratedFigures(QJsonObject figures);

// Brings a run file's metadata to today's format. Call it after the checksum is checked. Throws Error.
void migrateRun(QJsonObject& metadata, const Arrays& arrays);

// For lesson files: whether a setting is gone, and today's name of a page, a panel or a control.
bool isRetiredSetting(const QString& key);
QString migratedName(const QString& name);
// Where a built-in lesson's step is today, if a file names that lesson by its earlier number.
std::pair<QString, int> migratedStep(const QString& lesson, int step);

} // namespace disenib
