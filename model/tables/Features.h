#pragma once

#include "model/core/Fields.h"

// How networks read a table's rows.
namespace disenib {

// From rows of values, F32 [N, fields], to what the networks read, F32 [N, features], and back.
Array featuresOf(const std::vector<Field>& fields, const Array& rows);
Array valuesOf(const std::vector<Field>& fields, const Array& features);

} // namespace disenib
