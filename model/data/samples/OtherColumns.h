#pragma once

#include "model/data/schema/Schema.h"

// The attributes and identifiers that go with the samples. A row is a place in the columns.
namespace disenib {

// An audit has the target among them. Throws Error if an audit has none, or one with too many categories.
void addAttributes(Dataset& data, const ParsedData& parsed, const Schema& schema, const LoadRequest& request);

// The columns that go beside exported codes.
RawColumns exportedIdentifiers(const Schema& schema);

// The cells of those columns in these rows. Where there are several files, each row's file comes first.
std::vector<Identifier> identifiersOf(std::span<const int> rows, const ParsedData& parsed, const Schema& schema);

// For a column whose rows are left out where it has no value: notes the words and infinities that were read as that.
void noteCellsWithoutValue(const RawColumn& column, const DataOptions& options, DataReport& report);

} // namespace disenib
