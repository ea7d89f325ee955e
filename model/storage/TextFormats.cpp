#include "model/storage/TextFormats.h"

#include <QRegularExpression>

// Users' text, made safe for CSV and Markdown.
namespace disenib {

QString csvText(QString text) {
    static const QRegularExpression number(R"(^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\z)");
    if (number.match(text).hasMatch()) {
        return text;
    }
    const QString trimmed = text.trimmed();
    const bool looksLikeFormula = !trimmed.isEmpty() && QStringLiteral("=+-@").contains(trimmed.front());
    if (looksLikeFormula) {
        text.prepend('\'');
    }
    return '"' + text.replace('"', "\"\"") + '"';
}

QString markdownText(QString text) {
    const QRegularExpression markup(R"(([\\|`*_<>&\[\]~]))");
    const QRegularExpression lineBreak("[\r\n]");
    return text.replace(markup, R"(\\1)").replace(lineBreak, " ");
}

QByteArray markdownTable(QList<QStringList> rows) {
    rows.insert(1, QStringList(rows.first().size(), "---"));
    QString text;
    for (QStringList& row : rows) {
        for (QString& cell : row) {
            cell = markdownText(cell);
        }
        text += "| " + row.join(" | ") + " |\n";
    }
    return text.toUtf8();
}

} // namespace disenib
