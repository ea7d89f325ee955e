#include "app/FigureExport.h"
#include "model/runs/Exports.h"
#include "model/runs/Output.h"
#include "model/runs/RunFile.h"

#include <QFileInfo>

namespace disenib {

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
            runDataOption()} +
            figureOptions(),
        Flags::Operands::One, figureHelp());
    checkFigureFlags(flags);
    QStringList taken = QStringList(flags.operand()) + flags.values("source") + flags.values("partner");
    const qsizetype inputCount = taken.size();
    for (const char* kind : {"latents", "metrics", "small-copy", "out"}) {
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
    if (taken.size() == inputCount) {
        throw UsageError(translatable("Export", "Say what to export. See \"disenib export --help\"."));
    }

    const Run run = readRun(flags.operand());
    if (flags.isSet("figure")) {
        exportFigure(engine, run, flags);
    }
    if (flags.isSet("latents")) {
        exportLatents(flags.value("latents"), engine, run, loadRunData(run, flags));
    }
    if (flags.isSet("metrics")) {
        exportMetrics(flags.value("metrics"), run);
    }
    if (flags.isSet("small-copy")) {
        writeRun(flags.value("small-copy"), smallCopy(run));
    }
}

} // namespace disenib
