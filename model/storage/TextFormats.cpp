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

QString shellLine(const QStringList& words) {
    static const QRegularExpression plain("^[A-Za-z0-9_./=,+-]+$");
    QStringList quoted;
    for (QString word : words) {
        if (word.contains('\n') || word.contains('\r')) {
            throw UsageError(
                translatable("Sweep", "\"%1\" holds a line break, so its command cannot be one line.").arg(word));
        }
        if (plain.match(word).hasMatch()) {
            quoted << word;
        } else {
            quoted << '\'' + word.replace('\'', "'\\''") + '\'';
        }
    }
    return quoted.join(' ');
}

} // namespace disenib
