#include "app/Commands.h"
#include "app/DataFlags.h"
#include "app/FigureExport.h"
#include "app/Printing.h"
#include "app/ProgressBar.h"
#include "model/exports/Exports.h"
#include "model/exports/InventedSamples.h"
#include "model/exports/onnx/Onnx.h"
#include "model/live/Opening.h"
#include "model/runs/Output.h"
#include "model/runs/ResultsFile.h"
#include "model/runs/RunFile.h"
#include "model/training/RunCopies.h"
#include "ui/saving/WebPage.h"

#include <QDir>
#include <QFileInfo>

// The command `export`, which writes parts of a run to other files.
namespace disenib {
namespace {

QList<QCommandLineOption> exportOptions() {
    const QList<QCommandLineOption> own{
        {"latents", QCoreApplication::translate("Export", "Codes and reconstructions of every image, for NumPy."),
         "OUT.npz"},
        {"metrics", QCoreApplication::translate("Export", "The live measurements, one row a step."), "OUT.csv"},
        {"small-copy", QCoreApplication::translate("Export", "The model and its curves alone, for sharing."),
         "OUT.disenib"},
        {"compact",
         QCoreApplication::translate(
             "Export", "A still smaller copy of a run on built-in images, in half precision and measured again."),
         "OUT.disenib"},
        {"results",
         QCoreApplication::translate("Export", "What the Claims and Audit pages measure of a run on images."),
         "OUT.json"},
        {"onnx", QCoreApplication::translate("Export", "The encoder and the reconstructor, for other programs."),
         "FOLDER"},
        {"page", QCoreApplication::translate("Export", "One web page that runs the model, offline."), "OUT.html"},
        {"twin",
         QCoreApplication::translate("Export", "For the page: the same run in another way. It can be repeated. "
                                               "NAME-twin.disenib and NAME-critic.disenib are found by themselves."),
         "RUN"},
        {"samples",
         QCoreApplication::translate("Export", "Put some of your images or rows into the page or the small copy.")},
        {"no-samples", QCoreApplication::translate("Export", "Leave out even those of public data.")},
        runDataOption()};
    return own + figureOptions();
}

bool namesSameFile(const QFileInfo& target, const QString& other) {
    return target.exists() ? target == QFileInfo(other) : target.filePath() == other;
}

// Throws unless something is asked for, and each output can be written without replacing an input or another output.
void checkOutputs(const Flags& flags) {
    QStringList taken{flags.operand()};
    taken << flags.values("source") << flags.values("partner") << flags.values("twin");
    bool hasOutput = flags.isSet("onnx");
    for (const char* flag : {"latents", "metrics", "small-copy", "compact", "results", "page", "out"}) {
        if (!flags.isSet(flag)) {
            continue;
        }
        const QFileInfo target(flags.value(flag));
        for (const QString& other : taken) {
            if (namesSameFile(target, other)) {
                throw UsageError(translatable("Export", "\"%1\" is named twice. Each output needs a file of its own.")
                                     .arg(target.filePath()));
            }
        }
        requireWritable(target.filePath());
        taken << target.filePath();
        hasOutput = true;
    }
    if (!hasOutput) {
        throw UsageError(translatable("Export", "Say what to export. See \"disenib export --help\"."));
    }
}

void exportCompactCopy(const Engine& engine, const Run& run, const QString& path) {
    if (!run.data.has(Needs::Images) || !isDataName(QString::fromStdString(run.data.location))) {
        throw UsageError(translatable("Export", "--compact needs a run on built-in images. Use --small-copy."));
    }
    writeCompactRun(path, engine, run, *dataOf(run));
}

void exportResults(const Engine& engine, const Run& run, const Flags& flags) {
    if (!run.data.has(Needs::ImageClasses)) {
        throw UsageError(translatable("Export", "--results needs a run on images in classes."));
    }
    ProgressBar bar;
    const Dataset data = loadRunData(run, flags);
    writeResults(flags.value("results"), measureResults(engine, run, data, bar.progress()));
}

// The files beside a run that may be its twins, by their names.
QStringList twinsBeside(const QFileInfo& runFile) {
    QStringList paths;
    for (const char* ending : {"-twin", "-critic"}) {
        const QString path = runFile.dir().filePath(runFile.completeBaseName() + ending + runSuffix);
        if (QFileInfo::exists(path)) {
            paths << path;
        }
    }
    return paths;
}

void exportPage(const Engine& engine, const Run& run, const Flags& flags, bool holdsSamples) {
    WebPage page{run, {}, holdsSamples};
    const QStringList paths = flags.isSet("twin") ? flags.values("twin") : twinsBeside(QFileInfo(flags.operand()));
    for (const QString& path : paths) {
        const Run twin = openRun(engine, path);
        if (isTwinOf(twin, run) && !page.twins.contains(wayOf(twin))) {
            page.twins[wayOf(twin)] = twin;
        } else if (flags.isSet("twin")) {
            throw Error(translatable("Export", "\"%1\" is no twin of this run. It needs the same data and networks, "
                                               "and a way of its own to keep t and s apart.")
                            .arg(path));
        }
    }
    page.write(flags.value("page"), engine);
    printMessage(page.disclosure());
}

} // namespace

void exportCommand(const Engine& engine, const QStringList& arguments) {
    const QString usage = QCoreApplication::translate(
        "Export", "Usage: disenib export RUN [options]\n\nWrites parts of a run to other files.");
    const Flags flags(arguments, usage, exportOptions(), Flags::Operands::One, figureHelp());
    checkFigureFlags(flags);
    checkOutputs(flags);

    const std::optional<bool> wantsSamples = flags.switchOf("samples");
    const Run run = openRun(engine, flags.operand());
    const bool holdsSamples = wantsSamples.value_or(isPublic(run.data));
    if (flags.isSet("compact")) {
        exportCompactCopy(engine, run, flags.value("compact"));
    }
    if (flags.isSet("results")) {
        exportResults(engine, run, flags);
    }
    if (flags.isSet("figure")) {
        exportFigure(engine, run, flags);
    }
    if (flags.isSet("latents")) {
        exportLatents(flags.value("latents"), engine, run, loadRunData(run, flags));
    }
    if (flags.isSet("onnx")) {
        exportOnnx(flags.value("onnx"), run);
    }
    if (flags.isSet("page")) {
        exportPage(engine, run, flags, holdsSamples);
    }
    if (flags.isSet("metrics")) {
        exportMetrics(flags.value("metrics"), run);
    }
    if (flags.isSet("small-copy")) {
        writeRun(flags.value("small-copy"), smallCopy(holdsSamples ? run : withInventedSamples(engine, run)));
    }
}

} // namespace disenib
