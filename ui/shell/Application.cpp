#include "ui/shell/Application.h"

#include "model/storage/Messages.h"

#include <QLoggingCategory>

// Catches what an event's handler throws.

namespace disenib {
namespace {

Q_LOGGING_CATEGORY(windowLog, "disenib.window")

} // namespace

bool Application::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::exception& failure) {
        qCWarning(windowLog) << "An event's handler failed:" << failure.what();
        emit failed(shown(failure));
        return true;
    }
}

} // namespace disenib
