#include "app/Commands.h"
#include "app/Printing.h"
#include "ui/shell/Application.h"
#include "ui/shell/MainWindow.h"

#include <QStandardPaths>

// Opens the window, or says why there is no display for it.
namespace disenib {
namespace {

QStringList startMessages; // what Qt says while it starts

// With no display, Qt would abort after pages of advice. Its first message names the cause.
void explainNoDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& message) {
    startMessages << message.section('\n', 0, 0).trimmed();
    if (type == QtFatalMsg) {
        printMessage(QCoreApplication::translate(
                         "Main",
                         "The window needs a display, and none could be opened (%1). These commands need none: "
                         "train, evaluate, sweep, audit, export, encode, inspect and fetch. See \"disenib --help\".")
                         .arg(startMessages.first()));
        if (qEnvironmentVariableIsSet("WAYLAND_DISPLAY")) {
            printMessage(QCoreApplication::translate("Main", "On Wayland, install qt6-wayland, or XWayland."));
        }
        std::_Exit(1);
    }
}

} // namespace

int windowCommand(const Engine& engine, int argc, char** argv, const QString& location) {
    qInstallMessageHandler(explainNoDisplay);
    const Application application(argc, argv);
    qInstallMessageHandler(nullptr);
    for (const QString& message : startMessages) {
        printMessage(message);
    }
    QGuiApplication::setDesktopFileName("org.disenib.Explorer");
    MainWindow window(engine, QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    window.start(location);
    window.show();
    return QApplication::exec();
}

} // namespace disenib
