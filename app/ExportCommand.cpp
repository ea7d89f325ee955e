#include "app/FigureExport.h"
#include "app/ProgressBar.h"
#include "model/data/Datasets.h"
#include "model/exports/Exports.h"
#include "model/exports/InventedSamples.h"
#include "model/exports/onnx/Onnx.h"
#include "model/live/Opening.h"
#include "model/runs/Messages.h"
#include "model/runs/Output.h"
#include "model/runs/ResultsFile.h"
#include "model/runs/RunFile.h"
#include "ui/saving/WebPage.h"

#include <QDir>
#include <QFileInfo>

namespace disenib {

namespace {

void exportPage(const Engine& engine, const Run& run, const Flags& flags, bool holdsSamples) {
    WebPage page{run, {}, holdsSamples};
    QStringList paths = flags.values("twin");
    if (paths.empty()) {
        const QFileInfo own(flags.operand());
        for (const char* ending : {"-twin", "-critic"}) {
            paths << own.dir().filePath(own.completeBaseName() + ending + runSuffix);
        }
        paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    }
    for (const QString& path : paths) {
        if (const Run twin = openRun(engine, path); isTwinOf(twin, run) && !page.twins.contains(wayOf(twin))) {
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
    const Flags flags(
        arguments,
        QCoreApplication::translate("Export",
                                    "Usage: disenib export RUN [options]\n\nWrites parts of a run to other files."),
        QList<QCommandLineOption>{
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
             QCoreApplication::translate("Export",
                                         "For the page: the same run in another way. It can be repeated. "
                                         "NAME-twin.disenib and NAME-critic.disenib are found by themselves."),
             "RUN"},
            {"samples",
             QCoreApplication::translate("Export", "Put some of your images or rows into the page or the small copy.")},
            {"no-samples", QCoreApplication::translate("Export", "Leave out even those of public data.")},
            runDataOption()} +
            figureOptions(),
        Flags::Operands::One, figureHelp());
    checkFigureFlags(flags);
    QStringList taken =
        QStringList(flags.operand()) + flags.values("source") + flags.values("partner") + flags.values("twin");
    const qsizetype inputCount = taken.size();
    for (const char* kind : {"latents", "metrics", "small-copy", "compact", "results", "page", "out"}) {
        if (flags.isSet(kind)) {
            const QFileInfo target(flags.value(kind));
            if (std::ranges::any_of(taken, [&](const QString& other) {
                    return target.exists() ? target == QFileInfo(other) : target.filePath() == other;
                })) {
                throw UsageError(translatable("Export", "\"%1\" is named twice. Each output needs a file of its own.")
                                     .arg(target.filePath()));
            }
            requireWritable(target.filePath());
            taken.append(target.filePath());
        }
    }
    if (taken.size() == inputCount && !flags.isSet("onnx")) {
        throw UsageError(translatable("Export", "Say what to export. See \"disenib export --help\"."));
    }

    const std::optional<bool> wantsSamples = flags.switchOf("samples");
    const Run run = openRun(engine, flags.operand());
    const bool holdsSamples = wantsSamples.value_or(isPublic(run.data));
    if (flags.isSet("compact")) {
        if (!run.data.hasImages() || !isDataName(QString::fromStdString(run.data.location))) {
            throw UsageError(translatable("Export", "--compact needs a run on built-in images. Use --small-copy."));
        }
        writeCompactRun(flags.value("compact"), engine, run, *dataOf(run));
    }
    if (flags.isSet("results")) {
        if (!run.data.has(Needs::ImageClasses)) {
            throw UsageError(translatable("Export", "--results needs a run on images in classes."));
        }
        ProgressBar bar;
        writeResults(flags.value("results"), measureResults(engine, run, loadRunData(run, flags),
                                                            [&](double fraction) { bar.show(fraction); }));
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
