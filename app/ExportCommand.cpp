#include "app/Commands.h"
#include "app/DataFlags.h"
#include "app/FigureExport.h"
#include "app/Printing.h"
#include "app/ProgressBar.h"
#include "model/exports/Exports.h"
#include "model/exports/InventedSamples.h"
#include "model/exports/Onnx.h"
#include "model/live/Opening.h"
#include "model/live/OutputRule.h"
#include "model/run/Run.h"
#include "model/storage/ResultsFile.h"
#include "model/storage/RunFile.h"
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

struct PlannedOutput {
    QString path;
    OutputKind kind;
};

// Throws unless something is asked for, and each output has a file of its own.
std::vector<PlannedOutput> plannedOutputs(const Flags& flags) {
    std::vector<PlannedOutput> outputs;
    for (const QString flag : {"latents", "metrics", "small-copy", "compact", "results", "page", "out"}) {
        const bool isCopy = flag == "small-copy" || flag == "compact";
        if (flags.isSet(flag)) {
            outputs.push_back({flags.value(flag), isCopy ? OutputKind::CopyOfRun : OutputKind::Export});
        }
    }
    if (outputs.empty() && !flags.isSet("onnx")) {
        throw UsageError(translatable("Export", "Say what to export. See \"disenib export --help\"."));
    }
    if (flags.isSet("onnx") && QFileInfo(flags.value("onnx")).isDir()) { // in a new folder there is nothing to lose
        for (const QString& path : onnxFilesIn(flags.value("onnx"))) {
            outputs.push_back({path, OutputKind::Export});
        }
    }
    QStringList taken{flags.operand()};
    for (const PlannedOutput& output : outputs) {
        for (const QString& other : taken) {
            if (leadToSameFile(output.path, other)) {
                throw UsageError(translatable("Export", "\"%1\" is named twice. Each output needs a file of its own.")
                                     .arg(output.path));
            }
        }
        taken << output.path;
    }
    return outputs;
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
        if (isTwinOf(twin, run) && !page.twins.contains(twin.way())) {
            page.twins[twin.way()] = twin;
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
    const std::vector<PlannedOutput> outputs = plannedOutputs(flags);
    flags.requireOneOf({"page"}, "twin");
    flags.requireOneOf({"page", "small-copy"}, "samples");
    flags.requireOneOf({"page", "small-copy"}, "no-samples");
    flags.requireOneOf({"latents", "results"}, "data");

    const std::optional<bool> wantsSamples = flags.switchOf("samples");
    const Run run = openRun(engine, flags.operand());
    const QStringList inputs = QStringList(QString::fromStdString(run.data.location)) + flags.values("data") +
                               flags.values("source") + flags.values("partner") + flags.values("twin");
    std::vector<std::shared_ptr<void>> locks;
    locks.reserve(outputs.size());
    for (const auto& [path, kind] : outputs) {
        locks.push_back(claimOutput(path, kind, inputs));
    }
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
