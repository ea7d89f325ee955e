#include "app/FigureExport.h"

#include "model/data/pictures/Pictures.h"
#include "model/live/Opening.h"
#include "model/measuring/KnownSwaps.h"
#include "model/storage/Messages.h"
#include "model/storage/Output.h"
#include "ui/controls/Theme.h"
#include "ui/shell/PageTable.h"

// The part of `export` that draws a figure.
namespace disenib {
namespace {

Projection::Choice projectionOf(const Flags& flags, int codeSize) {
    const QRegularExpression twoDimensions("^([0-9]{1,4}),([0-9]{1,4})$");
    const QRegularExpressionMatch pair = twoDimensions.match(flags.value("projection"));
    if (!pair.hasMatch()) { // "0,1" is listed only as an example, for the message about a wrong value
        return {Projection::Kind(flags.choiceOf("projection", {"principal", "separating", "0,1"}))};
    }
    const std::array dimensions{pair.captured(1).toInt(), pair.captured(2).toInt()};
    if (std::ranges::max(dimensions) >= codeSize) {
        throw UsageError(translatable("Export", "This code's dimensions are 0 to %1.").arg(codeSize - 1));
    }
    return {Projection::Kind::Dimensions, dimensions};
}

// As Choices::colourBy() takes it. An attribute wins over a built-in colouring of the same name.
int colouringOf(const Flags& flags, const DataInfo& data) {
    if (!flags.isSet("colour")) {
        return 0;
    }
    QStringList names{"class", "mistake", "slant", "stroke-width"};
    for (const Field& attribute : data.attributes) {
        names << QString::fromStdString(attribute.name);
    }
    std::ignore = flags.choiceOf("colour", names); // throws for an unknown name
    return static_cast<int>(names.lastIndexOf(flags.value("colour")));
}

void applyMapFlags(Selection& selection, const Run& run, const Flags& flags) {
    if (flags.isSet("projection")) {
        const char* code = flags.value("figure") == "map-t" ? "t" : "s";
        selection.projections[code] = projectionOf(flags, static_cast<int>(selection.own[code].size()));
    }
    selection.colourBy(colouringOf(flags, run.data));
    if (!run.data.has(needsOf(selection.colouring))) {
        throw UsageError(
            translatable("Export", "This run's kind of data cannot be coloured by %1.").arg(flags.value("colour")));
    }
    selection.thumbnails = flags.isSet("thumbnails");
}

void showTrueSwaps(Selection& selection, const Run& run) {
    selection.data = dataOf(run);
    selection.showsTruth = true;
    if (!knowsSwaps(*selection.data)) {
        throw Error(translatable(
            "Export", "The true swaps are known only for sprites and shapes, and the writers only for MNIST."));
    }
}

void applyPictureFlags(Selection& selection, const Run& run, const Flags& flags) {
    const Model* model = selection.representation->model.get();
    if (flags.isSet("source")) {
        selection.source = Sample::ofPicture(loadPicture(flags.value("source"), run.gallery, run.data), model);
        selection.codes = selection.encoded(selection.source);
        selection.own = selection.codes;
    }
    if (flags.isSet("partner")) {
        selection.partner = Sample::ofPicture(loadPicture(flags.value("partner"), run.gallery, run.data), model);
    }
}

std::string textToWrite(const Flags& flags, const DataInfo& data) {
    const QString text = flags.value("text");
    if (text.isEmpty() || text.size() > longestText || !spell(text, classNames(data)).unknown.isEmpty()) {
        throw UsageError(translatable("Export", "--text takes up to %1 characters: spaces, and this run's class names.")
                             .arg(longestText));
    }
    return text.toStdString();
}

// The flags take the place of what the user would select in the window.
Selection selectionOf(const Engine& engine, const Run& run, const Panel& panel, const Flags& flags) {
    if (!run.data.has(panel.needs)) {
        throw Error(
            translatable("Export", "The figure %1 does not apply to this run's kind of data.").arg(panel.figure.name));
    }
    Selection selection = firstSelection(engine, run);
    if (!run.has(panel.needs)) {
        throw Error(whyNoS(run.plan.initial().method));
    }
    selection.classesAtOnce = maxClasses;
    selection.allSliders = true;
    applyMapFlags(selection, run, flags);
    if (flags.isSet("truth")) {
        showTrueSwaps(selection, run);
    }
    applyPictureFlags(selection, run, flags);
    if (flags.value("figure") == "text") {
        selection.text = textToWrite(flags, run.data);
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
    if (flags.isSet("figure") && flags.isSet("out")) {
        // This throws for an unknown figure, and for a format that it lacks.
        std::ignore = findExportable(flags.value("figure")).figure.formatOf(flags.value("out"));
        return;
    }
    for (const QCommandLineOption& option : figureOptions()) {
        if (flags.isSet(option)) {
            throw UsageError(translatable("Export", "A figure needs both --figure NAME and --out FILE."));
        }
    }
}

void exportFigure(const Engine& engine, const Run& run, const Flags& flags) {
    const Panel& panel = findExportable(flags.value("figure"));
    const QString path = flags.value("out");
    const Selection selection = selectionOf(engine, run, panel, flags);
    writeBytes(path, panel.figure.render(panel.figure.formatOf(path), engine, selection));
}

} // namespace disenib
