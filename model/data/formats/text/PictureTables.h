#pragma once

#include "model/data/columns/RawColumn.h"
#include "model/system/Progress.h"

#include <QFileInfo>

// Tables that describe picture files, and name them in one column.
namespace disenib {

// The other columns of the first of `tables` that names these pictures, with a row for each picture. It is empty if
// none does. Throws Error.
std::vector<RawColumn> columnsOfPictures(const QFileInfoList& tables, const QStringList& pictures, DataReport& report,
                                         const Progress& progress);

} // namespace disenib
