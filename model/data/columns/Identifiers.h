#pragma once

#include "model/data/columns/RawColumn.h"

// Recognises the columns that say which row, or whose row, a sample is. They are never inputs.
namespace disenib {

// As id, patient_id and subject# are.
bool isNamedAsIdentifier(const RawColumn& column);

// As patient, speaker_no and CustomerID are, and patient_age is not.
bool isNamedAfterAnOwner(const RawColumn& column);

// Whether it tells the rows apart, or the people that they belong to. Names and free text are no identifiers, because
// identifiers are exported.
bool isIdentifier(const RawColumn& column);

// Whether it is an identifier that several rows share, as patient_id is in a table of visits.
bool isRepeatingIdentifier(const RawColumn& column);

// False where it may hold people's names, as a column called "author" may.
bool isSafeToExport(const RawColumn& column);

} // namespace disenib
