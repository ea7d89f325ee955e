#pragma once

#include "model/data/columns/RawColumn.h"

#include <QRegularExpression>

// What the names of picture files tell: their labels, and which of them are no samples.
namespace disenib {

// The pictures have no classes, but `pattern` would find some in their names.
struct LabelsInNames : Error {
    LabelsInNames(const Text& text, QString found) : Error(text), pattern(std::move(found)) {}
    QString pattern;
};

// Throws UsageError unless it is a regular expression with a named group.
QRegularExpression labelPatternOf(const std::string& text);

// A column for each named group, with a row for each file. A file that does not match has missing cells.
std::vector<RawColumn> columnsOfNames(const QStringList& paths, const QRegularExpression& pattern);

// A pattern that fits most of these files' names and finds classes in them, or nothing.
QString patternThatFits(const QStringList& paths);

// Takes the masks and the thumbnails of other pictures out of `paths`, which lie below `folder`, and returns them.
QStringList takeCompanions(QStringList& paths, const QString& folder);

} // namespace disenib
