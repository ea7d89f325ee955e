#include "model/data/formats/Parse.h"

#include <QDir>
#include <QRegularExpression>

// Reads EMNIST's mapping file, which lists each label with the ASCII code of its character.
namespace disenib {

void readEmnistHints(ParsedData& parsed, const QFileInfo& file) {
    constexpr int mostBytes = 10'000;
    static const QRegularExpression fromSplitOn("(train|t10k|test).*", QRegularExpression::CaseInsensitiveOption);
    parsed.report.transposed = file.fileName().startsWith("emnist", Qt::CaseInsensitive);
    QFile mapping(file.dir().filePath(file.fileName().remove(fromSplitOn) + "mapping.txt"));
    if (!mapping.open(QIODevice::ReadOnly)) {
        return;
    }
    for (const QByteArray& line : mapping.read(mostBytes).split('\n')) {
        const QByteArrayList fields = line.simplified().split(' ');
        const int code = fields.value(1).toInt();
        if (code >= '!' && code <= '~') {
            parsed.classNames[fields[0].toStdString()] = std::string(1, static_cast<char>(code));
        }
    }
}

} // namespace disenib
