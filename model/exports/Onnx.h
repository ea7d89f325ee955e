#pragma once

#include "model/run/Run.h"

#include <QStringList>

// Exports a run's networks for other programs.
namespace disenib {

// Writes encoder.onnx, model.json and, for a method with s, reconstructor.onnx: all of them or none. docs/export.md
// has their inputs and outputs. Throws Error.
void exportOnnx(const QString& folder, const Run& run);

// The paths that it would write or remove.
QStringList onnxFilesIn(const QString& folder);

} // namespace disenib
