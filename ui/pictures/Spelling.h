#pragma once

#include <QStringList>

// Reads a typed text as a row of classes, for the model to write.

namespace disenib {

inline constexpr int longestText = 40;

struct Spelling {
    static constexpr int space = -1;

    std::vector<int> classes; // or spaces
    QString unknown;          // the characters that begin no class's name
};

// Where several names fit, it takes the longest.
Spelling spell(const QString& text, const QStringList& classNames);

} // namespace disenib
