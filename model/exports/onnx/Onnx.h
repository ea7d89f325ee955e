#pragma once

#include "model/core/Run.h"

#include <QString>

// Exports a run's networks for other programs.
namespace disenib {

// Writes encoder.onnx, model.json and, for a method with s, reconstructor.onnx: all of them or none. docs/export.md
// has their inputs and outputs. Throws Error.
void exportOnnx(const QString& folder, const Run& run);

} // namespace disenib
