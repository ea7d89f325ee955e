#pragma once

#include <QStringList>

// Users' text, made safe for CSV, Markdown and the shell.
namespace disenib {

// A number stays as it is. Other text is quoted, with an apostrophe in front if a spreadsheet would run it.
QString csvText(QString text);

QString markdownText(QString text);
QByteArray markdownTable(QList<QStringList> rows); // the first is the header

// A command, with each word quoted where a shell needs that.
QString shellLine(const QStringList& words);

} // namespace disenib
