#pragma once

#include <QElapsedTimer>
#include <QString>

namespace disenib {

// A bar with the time left, on standard error. It draws only on a terminal, and clears itself.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    Q_DISABLE_COPY_MOVE(ProgressBar)

    void show(double fraction, const QString& note = {});
    void clear() const;

private:
    bool m_onTerminal;
    QElapsedTimer m_sinceStart;
    qint64 m_nextDraw = 0; // milliseconds
};

} // namespace disenib
