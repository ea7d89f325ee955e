#include "model/exports/TextFormats.h"

#include <QRegularExpression>

namespace disenib {

QString csvText(QString text) {
    static const QRegularExpression number(R"(^[-+]?(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\z)");
    if (number.match(text).hasMatch()) {
        return text;
    }
    if (!text.trimmed().isEmpty() && QStringLiteral("=+-@").contains(text.trimmed().front())) {
        text.prepend('\'');
    }
    return '"' + text.replace('"', "\"\"") + '"';
}

QString markdownText(QString text) {
    return text.replace(QRegularExpression(R"(([\\|`*_<>&\[\]~]))"), R"(\\1)")
        .replace(QRegularExpression("[\r\n]"), " ");
}

QByteArray markdownTable(QList<QStringList> rows) {
    rows.insert(1, QStringList(rows.first().size(), "---"));
    QString text;
    for (QStringList& row : rows) {
        std::ranges::transform(row, row.begin(), markdownText);
        text += "| " + row.join(" | ") + " |\n";
    }
    return text.toUtf8();
}

} // namespace disenib
