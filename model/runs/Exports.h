#pragma once

#include "model/core/Engine.h"
#include "model/core/Random.h"

#include <QString>
#include <QStringList>

namespace disenib {

// docs/commands.md lists the columns and keys. A failed export throws Error and leaves no partial file.
void exportMetrics(const QString& path, const Run& run);
void exportLatents(const QString& path, const Engine& engine, const Run& run, const Dataset& data,
                   const Progress& progress = ignoreProgress);

// The codes and the prediction for each of `rows`, as npz or, by the path's ending, CSV. `noise` adds that of t and s.
void exportCodes(const QString& path, const Engine& engine, const Run& run, const Samples& rows,
                 std::optional<Random> noise, const Progress& progress = ignoreProgress);

// Noise that no one can make again, and so take off the codes.
Random secretNoise();

QString markdownText(QString text);
QByteArray markdownTable(QList<QStringList> rows); // the first is the header

// Quoted, and if a spreadsheet would run it as a formula, with an apostrophe in front.
QString csvText(QString text);

} // namespace disenib
