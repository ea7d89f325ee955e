#include "tests/support/Test.h"

#include <QTemporaryDir>

#if defined(WITH_WINDOW)
#include "ui/shell/Application.h"
using disenib::Application;
#elif defined(QT_WIDGETS_LIB)
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

std::map<QString, disenib::TestFactory>& disenib::testClasses() {
    static std::map<QString, TestFactory> classes;
    return classes;
}

// Usage: PROGRAM CLASS [Qt Test's arguments]
int main(int argc, char** argv) {
    const QTemporaryDir home; // keeps the user's settings and autosaves out of reach
    qputenv("XDG_CONFIG_HOME", home.path().toLocal8Bit());
    qputenv("XDG_CACHE_HOME", home.path().toLocal8Bit());
    qputenv("DISENIB_MIRROR", "file:///nowhere"); // and the public mirrors
    qputenv("LANGUAGE", "en");
    qputenv("XDG_DATA_HOME", home.path().toLocal8Bit());
    qputenv("XDG_RUNTIME_DIR", home.path().toLocal8Bit());

#ifndef ON_A_DISPLAY
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif

    const Application application(argc, argv);
    Application::setOrganizationName("disenib-tests");
    QLocale::setDefault(QLocale(QLocale::English, QLocale::UnitedStates));
    const QStringList arguments = Application::arguments().mid(1);
    if (!disenib::testClasses().contains(arguments.value(0))) {
        qCritical("Name a test class.");
        return 2;
    }
    return QTest::qExec(disenib::testClasses().at(arguments.first())().get(), arguments);
}
