#include "app/ProgressBar.h"

#include "model/storage/Messages.h"
#include "model/system/Platform.h"

#include <QTextStream>

// A progress bar with the time left, on standard error.
namespace disenib {
namespace {

constexpr const char* eraseToLineEnd = "\033[K";

} // namespace

ProgressBar::ProgressBar() : m_onTerminal(standardErrorIsTerminal()) {
    m_sinceStart.start();
}

ProgressBar::~ProgressBar() {
    clear();
}

void ProgressBar::show(double fraction, const QString& note) {
    constexpr int width = 20;
    constexpr int millisecondsBetweenDraws = 200;
    const qint64 elapsed = m_sinceStart.elapsed();
    if (!m_onTerminal || elapsed < m_nextDraw || fraction <= 0) {
        return;
    }
    m_nextDraw = elapsed + millisecondsBetweenDraws;
    const QString bar = QString(qRound(fraction * width), '=').leftJustified(width, '-');
    const QString left = clockTime(static_cast<double>(elapsed) / 1000 * (1 - fraction) / fraction);
    QTextStream(stderr) << "\r[" << bar << "] " << QCoreApplication::translate("Command", "%1 left").arg(left) << "  "
                        << note << eraseToLineEnd;
}

Progress ProgressBar::progress() {
    return [this](double fraction) { show(fraction); };
}

void ProgressBar::clear() const {
    if (m_onTerminal) {
        QTextStream(stderr) << '\r' << eraseToLineEnd;
    }
}

} // namespace disenib
