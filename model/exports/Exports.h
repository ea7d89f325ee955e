#pragma once

#include "model/run/Engine.h"

#include <QString>
#include <QStringList>

// Exports a run's measurements and codes. A failed export throws Error and leaves no partial file.
namespace disenib {

// docs/commands.md lists the columns and keys of these two.
void exportMetrics(const QString& path, const Run& run);
void exportLatents(const QString& path, const Engine& engine, const Run& run, const Dataset& data,
                   const Progress& progress = ignoreProgress);

// From Model::predict() to one value of the target's column for each row, F32 [N].
Array bestGuesses(const Array& predictions);

// What exportCodes() writes beside each row's number and identifiers. The defaults hand out only what was audited.
struct CodeChoices {
    QStringList codes; // among codeNames. With none it is s, or a baseline's t.
    bool addsNoise = true;
    std::optional<int> seed; // takes the place of the run's secret
};

inline const QStringList codeNames{"s", "t", "prediction"};

// `data` must have been read for encoding. The file is a CSV if `path` ends in .csv, and otherwise an npz.
void exportCodes(const QString& path, const Engine& engine, const Run& run, const Dataset& data,
                 const CodeChoices& choices, const Progress& progress = ignoreProgress);

} // namespace disenib
