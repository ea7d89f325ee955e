#pragma once

#include "model/data/formats/ParsedData.h"
#include "model/data/formats/text/Table.h"

// Labels and other columns that lie in a table of their own, beside the inputs.
namespace disenib {

// By its name, as metadata.tsv and y_train.csv are.
bool isSideTable(const QFileInfo& file);

// For such a table, the file of inputs that it describes. For any other path, that path.
QString describedFile(const QString& path);

// Those of the table beside `inputs` that has a row for each of its `count`, as attributes. Empty if there is none.
std::vector<RawColumn> sideColumns(ReadContext& reading, const QFileInfo& inputs, int count);

// Those of the table among `files` that names these pictures, in the pictures' order. Empty if none does.
std::vector<RawColumn> columnsOfPictures(ReadContext& reading, const QFileInfoList& files, const QStringList& pictures);

} // namespace disenib
