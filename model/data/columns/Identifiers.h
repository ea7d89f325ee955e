#pragma once

#include "model/data/formats/ParsedData.h"

// Columns that say which row, or whose row, a sample is. They are never inputs.
namespace disenib {

// As id, patient_id and subject# are.
bool isNamedAsIdentifier(const RawColumn& column);

// Whether it tells the rows apart, or the people that they belong to. Names and free text are no identifiers, because
// they would be exported.
bool isIdentifier(const RawColumn& column);

// Unless the user has decided, gives the role of group to an identifier that repeats, and says so.
void guessGroup(ReadContext& reading);

// For each row, the first row of its group. Empty if no column has that role.
std::vector<int> groupsOfRows(ReadContext& reading);

// Of these rows: the file of each where there are several, and each identifier.
std::vector<Identifier> identifiersOf(const ReadContext& reading, std::span<const int> rows);

} // namespace disenib
