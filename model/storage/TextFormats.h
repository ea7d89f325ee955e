#pragma once

#include <QStringList>

// Users' text, made safe for CSV and Markdown.
namespace disenib {

// A number stays as it is. Other text is quoted, with an apostrophe in front if a spreadsheet would run it.
QString csvText(QString text);

QString markdownText(QString text);
QByteArray markdownTable(QList<QStringList> rows); // the first is the header

} // namespace disenib
