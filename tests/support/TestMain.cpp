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

// The entry point of every test program. It runs one test class, in a home folder of its own.

std::map<QString, disenib::TestFactory>& disenib::testClasses() {
    static std::map<QString, TestFactory> classes;
    return classes;
}

// Usage: PROGRAM CLASS [Qt Test's arguments]
int main(int argc, char** argv) {
    const QTemporaryDir home; // keeps the user's settings and autosaves out of reach
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toLocal8Bit());
    }
    qputenv("DISENIB_MIRROR", "file:///nowhere"); // so that no test reaches a public mirror
    qputenv("LANGUAGE", "en");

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
    const disenib::TestFactory& makeTest = disenib::testClasses().at(arguments.first());
    const std::unique_ptr<QObject> test = makeTest();
    return QTest::qExec(test.get(), arguments);
}
