#include "app/FigureExport.h"

#include "model/data/pictures/Pictures.h"
#include "model/live/Opening.h"
#include "model/measuring/KnownSwaps.h"
#include "model/runs/Messages.h"
#include "model/runs/Output.h"
#include "ui/panels/Theme.h"
#include "ui/shell/PageTable.h"

namespace disenib {
namespace {

Projection::Choice projectionOf(const Flags& flags, int codeSize) {
    const QRegularExpressionMatch pair =
        QRegularExpression("^([0-9]{1,4}),([0-9]{1,4})$").match(flags.value("projection"));
    if (!pair.hasMatch()) {
        return {Projection::Kind(flags.choiceOf("projection", {"principal", "separating", "0,1"}))};
    }
    const std::array dimensions{pair.captured(1).toInt(), pair.captured(2).toInt()};
    if (std::ranges::max(dimensions) >= codeSize) {
        throw UsageError(translatable("Export", "This code's dimensions are 0 to %1.").arg(codeSize - 1));
    }
    return {Projection::Kind::Dimensions, dimensions};
}

Selection selectionOf(const Engine& engine, const Run& run, const Panel& panel, const Flags& flags) {
    if (!run.data.has(panel.needs)) {
        throw Error(
            translatable("Export", "The figure %1 does not apply to this run's kind of data.").arg(panel.figure.name));
    }
    Selection selection = firstSelection(engine, run);
    if (!run.has(panel.needs)) {
        throw Error(whyNoS(run.plan.initial().method));
    }
    const char* mapped = flags.value("figure") == "map-t" ? "t" : "s";
    if (flags.isSet("projection")) {
        selection.projections[mapped] = projectionOf(flags, static_cast<int>(selection.own[mapped].size()));
    }
    QStringList colourings{"class", "mistake", "slant", "stroke-width"};
    std::ranges::for_each(run.data.attributes,
                          [&](const Field& field) { colourings << QString::fromStdString(field.name); });
    selection.colourBy(flags.isSet("colour")
                           ? std::max<int>(flags.choiceOf("colour", colourings),
                                           static_cast<int>(colourings.lastIndexOf(flags.value("colour"))))
                           : 0);
    if (!run.data.has(needsOf(selection.colouring))) {
        throw UsageError(
            translatable("Export", "This run's kind of data cannot be coloured by %1.").arg(flags.value("colour")));
    }
    selection.classesAtOnce = maxClasses;
    selection.allSliders = true;
    selection.thumbnails = flags.isSet("thumbnails");

    if (flags.isSet("truth")) {
        selection.data = dataOf(run);
        selection.showsTruth = true;
        if (!knowsSwaps(*selection.data)) {
            throw Error(translatable(
                "Export", "The true swaps are known only for sprites and shapes, and the writers only for MNIST."));
        }
    }
    const auto pictureAt = [&](const char* flag) {
        return Sample::ofPicture(loadPicture(flags.value(flag), run.gallery, run.data),
                                 selection.representation->model.get());
    };
    if (flags.isSet("source")) {
        selection.source = pictureAt("source");
        selection.own = selection.codes = selection.encoded(selection.source);
    }
    if (flags.isSet("partner")) {
        selection.partner = pictureAt("partner");
    }
    if (flags.value("figure") == "text") {
        const QString text = flags.value("text");
        if (text.isEmpty() || text.size() > longestText || !spell(text, classNames(run.data)).unknown.isEmpty()) {
            throw UsageError(
                translatable("Export", "--text takes up to %1 characters: spaces, and this run's class names.")
                    .arg(longestText));
        }
        selection.text = text.toStdString();
    }
    return selection;
}

} // namespace

QList<QCommandLineOption> figureOptions() {
    return {
        {"figure", QCoreApplication::translate("Export", "One of the figures below, written to --out."), "NAME"},
        {"out", QCoreApplication::translate("Export", "The figure's file. Its ending gives the format."), "FILE"},
        {"source", QCoreApplication::translate("Export", "A picture to use instead of the first held-out one."),
         "IMAGE"},
        {"partner", QCoreApplication::translate("Export", "The same for the second picture of swap and morph."),
         "IMAGE"},
        {"text", QCoreApplication::translate("Export", "What the text figure writes."), "TEXT",
         QString::fromStdString(Choices().text)},
        {"projection",
         QCoreApplication::translate("Export", "For maps: principal, separating, or two dimensions such as 0,3."),
         "KIND"},
        {"colour",
         QCoreApplication::translate("Export",
                                     "For maps: class (the default), mistake, slant, stroke-width or an attribute."),
         "KIND"},
        {"truth", QCoreApplication::translate(
                      "Export", "For the swap grid: show the true pictures, or the real writers' digits.")},
        {"thumbnails", QCoreApplication::translate("Export", "For maps: show the images.")},
    };
}

QString figureHelp() {
    QString help = QCoreApplication::translate("Export", "Figures:");
    for (const Panel& panel : exportablePanels()) {
        const Figure& figure = panel.figure;
        help += "\n  " + figure.name.leftJustified(15) + shown(figure.description) + " (" +
                figure.formats().join(", ") + ')';
    }
    return help;
}

void checkFigureFlags(const Flags& flags) {
    const auto isGiven = [&](const QCommandLineOption& option) { return flags.isSet(option); };
    if (flags.isSet("figure") && flags.isSet("out")) {
        std::ignore = findExportable(flags.value("figure")).figure.formatOf(flags.value("out"));
    } else if (std::ranges::any_of(figureOptions(), isGiven)) {
        throw UsageError(translatable("Export", "A figure needs both --figure NAME and --out FILE."));
    }
}

void exportFigure(const Engine& engine, const Run& run, const Flags& flags) {
    const Panel& panel = findExportable(flags.value("figure"));
    const QByteArray bytes =
        panel.figure.render(panel.figure.formatOf(flags.value("out")), engine, selectionOf(engine, run, panel, flags));
    writeAtomically(flags.value("out"), [&](const Sink& write) { write(bytes); });
}

} // namespace disenib
