#pragma once

#include "model/system/Progress.h"

#include <QElapsedTimer>
#include <QString>

// A progress bar with the time left, on standard error.
namespace disenib {

// It draws only on a terminal, and clears itself.
class ProgressBar {
public:
    ProgressBar();
    ~ProgressBar();
    Q_DISABLE_COPY_MOVE(ProgressBar)

    void show(double fraction, const QString& note = {});
    // Calls show(). The bar must outlive the result.
    [[nodiscard]] Progress progress();
    void clear() const;

private:
    bool m_onTerminal;
    QElapsedTimer m_sinceStart;
    qint64 m_nextDraw = 0; // in milliseconds since the start
};

} // namespace disenib
