#pragma once

#include <QSize>
#include <QString>

// The user's choice of language, colours and units.

namespace disenib {

// How the window looks. A change rebuilds its panels.
struct Preferences {
    QString language; // "en", "zh_CN", or empty for the system's
    QString colours;  // "light", "dark", or empty for the system's
    bool bits = false;
    bool projector = false; // not remembered

    static Preferences load();
    void save() const;
    // To the whole application. The type is sized for `screen`, which is in logical pixels.
    void apply(QSize screen, double pixelRatio = 1) const;
};

// Also for the command line.
void useLanguage(const QString& language);

} // namespace disenib
