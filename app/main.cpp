#include "app/Commands.h"
#include "app/Printing.h"
#include "model/data/Datasets.h"
#include "model/engine/TorchEngine.h"
#include "model/storage/Messages.h"
#include "model/system/Platform.h"
#include "ui/shell/Preferences.h"

#include <QApplication>
#include <QFileInfo>

// The program's entry point, which chooses a command and turns a failure into an exit status.
namespace disenib {
namespace {

QString overview() {
    return QCoreApplication::translate(
        "Main", "DisenIB Explorer trains the Disentangled Information Bottleneck and shows what its codes hold.\n\n"
                "Usage:\n"
                "  disenib [RUN | DATA]       open the window\n"
                "  disenib train --out RUN    train a run, or continue one with --resume RUN\n"
                "  disenib evaluate RUN       measure a run on its test split\n"
                "  disenib sweep --out FOLDER train and measure many runs, for comparing\n"
                "  disenib audit DATA|RUN     say how much of each column can be read from vectors or codes\n"
                "  disenib export RUN         write a run's figures, codes, ONNX files or web page\n"
                "  disenib encode RUN IMAGE   give the class and the codes of pictures, or with --data of rows\n"
                "  disenib inspect DATA|RUN   say what some data or a run holds\n"
                "  disenib exact              solve a world that is small enough to add up\n"
                "  disenib fetch NAME         download mnist or fashion-mnist\n"
                "  disenib --version\n\n"
                "Only the window needs a display. \"disenib COMMAND --help\" lists a command's options.\n"
                "Exit status: 0 done, 1 failed, 2 wrong usage.");
}

// Figures are drawn by the window's own widgets, off the screen and free of the desktop's theme.
std::unique_ptr<QCoreApplication> makeApplication(int& argc, char** argv, bool draws) {
    if (!draws) {
        return std::make_unique<QCoreApplication>(argc, argv);
    }
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    QApplication::setDesktopSettingsAware(false);
    return std::make_unique<QApplication>(argc, argv);
}

// For a failure that nothing can catch, as when memory runs out inside a library's own thread.
[[noreturn]] void reportAndExit() {
    if (!std::current_exception()) {
        std::abort();
    }
    try {
        throw;
    } catch (const std::exception& failure) {
        printMessage(shown(failure));
    }
    std::_Exit(1);
}

// A mistyped file, as against a mistyped command or flag.
bool looksLikePath(const QString& argument) {
    return !argument.startsWith('-') && (argument.contains('.') || argument.contains('/'));
}

// The caller keeps `application`, so that a failure is still translated.
int dispatch(int& argc, char** argv, std::unique_ptr<QCoreApplication>& application) {
    const std::map<QString, void (*)(const Engine&, const QStringList&)> commands{
        {"train", trainCommand},   {"evaluate", evaluateCommand}, {"export", exportCommand},
        {"encode", encodeCommand}, {"inspect", inspectCommand},   {"fetch", fetchCommand},
        {"sweep", sweepCommand},   {"audit", auditCommand},       {"exact", exactCommand}};
    const TorchEngine engine;
    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    if (commands.contains(first)) {
        application = makeApplication(argc, argv, first == "export");
        useLanguage({});
        commands.at(first)(engine, QCoreApplication::arguments().mid(1));
    } else if (first == "--help" || first == "-h" || first == "help") {
        application = makeApplication(argc, argv, false);
        useLanguage({});
        printOutput(overview());
    } else if (first == "--version") {
        printOutput("disenib " DISENIB_VERSION);
    } else if (first.isEmpty() || (argc == 2 && (isDataName(first) || QFileInfo::exists(first)))) {
        return windowCommand(engine, argc, argv, first);
    } else if (argc == 2 && looksLikePath(first)) {
        throw Error(translatable("Main", "There is no run or data at \"%1\".").arg(first));
    } else {
        throw UsageError(translatable("Main", "\"%1\" is not a command. See \"disenib --help\".").arg(first));
    }
    return 0;
}

} // namespace
} // namespace disenib

int main(int argc, char** argv) {
    disenib::ignoreWriteSignals();
    std::set_terminate(disenib::reportAndExit);
    QCoreApplication::setOrganizationName("disenib");
    QCoreApplication::setApplicationName("disenib");
    QCoreApplication::setApplicationVersion(DISENIB_VERSION);
    std::unique_ptr<QCoreApplication> application;
    try {
        return disenib::dispatch(argc, argv, application);
    } catch (const disenib::Exit& exit) {
        return exit.status;
    } catch (const disenib::UsageError& wrongUsage) {
        disenib::printMessage(wrongUsage.text());
        return 2;
    } catch (const std::exception& failure) {
        disenib::printMessage(disenib::shown(failure));
        return 1;
    }
}
