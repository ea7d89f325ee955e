#include "app/Command.h"
#include "ui/MainWindow.h"

#include <QApplication>
#include <QStandardPaths>

namespace disenib {
namespace {

// Qt would abort, after pages of advice, when it finds no display.
void explainNoDisplay(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*message*/) {
    if (type == QtFatalMsg) {
        printMessage(QCoreApplication::translate(
            "Main", "The window needs a display, and none could be opened. These commands need none: train, evaluate, "
                    "sweep, export, encode, inspect and fetch. See \"disenib --help\"."));
        std::_Exit(1);
    }
}

} // namespace

int windowCommand(const Engine& engine, int argc, char** argv, const QString& location) {
    qInstallMessageHandler(explainNoDisplay);
    const QApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    QGuiApplication::setDesktopFileName("org.disenib.Explorer");
    MainWindow window(engine, QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation) + "/recovery");
    window.start(location);
    window.show();
    return QApplication::exec();
}

} // namespace disenib
