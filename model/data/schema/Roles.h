#pragma once

#include "model/data/schema/Schema.h"

// Gives each column its role: as the user chose, or else by its name and its cells.
namespace disenib {

// These two roles show in a column by itself.
void markSplitAndIdentifiers(ColumnUses& uses);

// Applies the user's and the run's choices, and guesses the target and the group. Throws Error.
void chooseRoles(Schema& schema, InputKind kind, const ParsedData& parsed, const LoadRequest& request);

// Unless the user has decided, gives the role of group to an identifier that repeats. It returns that column, or null.
const RawColumn* guessGroup(ColumnUses& uses, const LoadRequest& request);

// Leaves out the second of two columns with one name, and the attributes past the limit. Throws Error if no
// input is left.
void leaveOutSurplusColumns(Schema& schema, const QString& path);

// Throws Error if a column that is used has text that could not be decoded.
void requireUnicode(const ColumnUses& uses, const QString& path, Purpose purpose);

} // namespace disenib
