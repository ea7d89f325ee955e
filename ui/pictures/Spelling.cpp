#include "ui/pictures/Spelling.h"

#include <optional>

// Reads a typed text as a row of classes.

namespace disenib {
namespace {

std::optional<int> longestNameAtStart(QStringView text, const QStringList& names) {
    std::optional<int> found;
    qsizetype longest = 0;
    for (int label = 0; label < names.size(); ++label) {
        if (names[label].size() > longest && text.startsWith(names[label])) {
            found = label;
            longest = names[label].size();
        }
    }
    return found;
}

} // namespace

Spelling spell(const QString& text, const QStringList& classNames) {
    Spelling spelling;
    QStringView rest = text;
    while (!rest.isEmpty()) {
        qsizetype length = 1;
        if (const std::optional<int> label = longestNameAtStart(rest, classNames)) {
            spelling.classes.push_back(*label);
            length = classNames[*label].size();
        } else if (rest.front().isSpace()) {
            spelling.classes.push_back(Spelling::space);
        } else {
            spelling.unknown += rest.front();
        }
        rest = rest.mid(length);
    }
    return spelling;
}

} // namespace disenib
