#pragma once

#include "model/core/Samples.h"
#include "model/data/Names.h"
#include "model/system/Progress.h"

#include <QDir>

#include <map>

// Lists folders of pictures, and finds the ones that hold the classes.
namespace disenib {

// As QDir::entryInfoList() with QDir::Files, QDir::Dirs or both, in the order of the names. From Qt 6.8 on, that ends
// in silence at the first name that is not UTF-8. This leaves only such a name out.
QFileInfoList entriesOf(const QDir& folder, const QStringList& patterns, QDir::Filters kind = QDir::Files,
                        Qt::CaseSensitivity order = Qt::CaseInsensitive);

// Each gives paths in natural order, without hidden files or the junk that desktops leave.
QStringList foldersIn(const QString& folder, const Progress& progress);
QStringList filesIn(const QString& folder, const Progress& progress);
QStringList filesBelow(const QString& folder, const Progress& progress); // at any depth, and through links

// The listings leave out a name that is not UTF-8, and a link that leads nowhere. This throws Error if there are such
// below `folder`, unless they are only documents.
void requireListableNames(const QString& folder, const Progress& progress);

// By its ending.
bool isPictureName(const QString& path);

// The folders that hold class folders or pictures. These are the splits' folders, or else `path` or the folder that it
// merely wraps. The report hears of the folders that are left out.
std::multimap<Part, QString> findSplitFolders(const QString& path, DataReport& report, const Progress& progress);

} // namespace disenib
