#include "ui/FigureTable.h"

#include "model/runs/Messages.h"
#include "ui/CodeMap.h"
#include "ui/ComparisonCharts.h"
#include "ui/ConfusionPlot.h"
#include "ui/TrainingPlot.h"

#include <QBuffer>
#include <QFileInfo>

namespace disenib {
namespace {

auto historyPlot(TrainingPlot::Kind kind) {
    return [kind](const Selection& selection) {
        auto plot = std::make_unique<TrainingPlot>(kind);
        plot->showRun(*selection.run);
        return plot;
    };
}

auto mapPlot(Code code) {
    return [code](const Selection& selection) {
        auto map = std::make_unique<CodeMap>(code);
        map->setContent(CodeMap::compute(selection, code, {}));
        return map;
    };
}

std::unique_ptr<Plot> confusionPlot(const Selection& selection) {
    auto plot = std::make_unique<ConfusionPlot>();
    plot->setSelection(selection);
    return plot;
}

auto quickAnimation(QList<Frame> (*frames)(const Selection&)) {
    return [frames](const Engine&, const Selection& selection, const Progress&) { return frames(selection); };
}

std::unique_ptr<Plot> planePlot(const Selection& selection) {
    auto plot = std::make_unique<ChartPlot>();
    plot->setAccessibleName(shown(translatable("Figures", "Information plane, standard protocol")));
    plot->setChart(informationPlane(Comparison({trialOf(*selection.run, {})})));
    return plot;
}

} // namespace

const std::vector<Figure>& figureTable() {
    using Kind = TrainingPlot::Kind;
    static const std::vector<Figure> table{
        {"information", translatable("Figures", "I(T;Y) and I(X;T) over training"), false,
         historyPlot(Kind::Information)},
        {"leak", translatable("Figures", "I(S;T) over training"), true, historyPlot(Kind::Leak)},
        {"error", translatable("Figures", "reconstruction error over training"), true, historyPlot(Kind::Error)},
        {"plane", translatable("Figures", "the path in the information plane"), false, planePlot},
        {"map-t", translatable("Figures", "held-out images in T"), false, mapPlot(Code::T)},
        {"map-s", translatable("Figures", "held-out images in S"), true, mapPlot(Code::S)},
        {"confusion",
         translatable("Figures", "the confusion matrix"),
         false,
         confusionPlot,
         {},
         {},
         ConfusionPlot::toCsv},
        {"swap-grid", translatable("Figures", "five styles in every class"), true, {}, swapGridSheet},
        {"swap", translatable("Figures", "the source and the partner, with their codes swapped"), true, {}, swapSheet},
        {"traversal",
         translatable("Figures", "the source, moved along each direction"),
         true,
         {},
         traversalSheet,
         quickAnimation(traversalFrames)},
        {"morph",
         translatable("Figures", "from the source to the partner"),
         true,
         {},
         morphSheet,
         quickAnimation(morphFrames)},
        {"random-styles", translatable("Figures", "new styles in every class"), true, {}, randomStylesSheet},
        {"all-classes", translatable("Figures", "every class in the source's style"), true, {}, allClassesSheet},
        {"text", translatable("Figures", "a number in the source's style"), true, {}, writtenSheet},
        {"replay", translatable("Figures", "the swap grid through training"), true, {}, {}, replayFrames},
    };
    return table;
}

const Figure& findFigure(const QString& name) {
    const auto found = std::ranges::find(figureTable(), name, &Figure::name);
    if (found == figureTable().end()) {
        throw UsageError(
            translatable("Figures", "There is no figure \"%1\". \"disenib export --help\" lists them.").arg(name));
    }
    return *found;
}

void Figure::requireSuits(const Run& run) const {
    if (needsS && !run.plan.initial().has(Needs::S)) {
        throw Error(whyNoS(run.plan.initial().method));
    }
}

QStringList Figure::formats() const {
    return (plot    ? QStringList{"png", "svg", "pdf"}
            : sheet ? QStringList{"png"}
                    : QStringList()) +
           (animation ? QStringList{"gif"}
            : table   ? QStringList{"csv"}
                      : QStringList());
}

QString Figure::formatOf(const QString& path) const {
    QString format = QFileInfo(path).suffix().toLower();
    if (!formats().contains(format)) {
        throw UsageError(translatable("Figures", "\"%1\" must end in one of this figure's formats: .%2.")
                             .arg(path)
                             .arg(formats().join(", .")));
    }
    return format;
}

QByteArray Figure::render(const QString& format, const Engine& engine, const Selection& selection,
                          const Progress& progress) const {
    if (isPlotIn(format)) {
        return renderPlot(*plot(selection), format);
    }
    return format == "gif"   ? toGif(animation(engine, selection, progress))
           : format == "csv" ? table(selection)
                             : toPng(sheet(selection).toImage());
}

QByteArray toPng(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

QByteArray renderPlot(Plot& plot, const QString& format) {
    return format == "svg" ? plot.toSvg() : format == "pdf" ? plot.toPdf() : toPng(plot.toImage());
}

} // namespace disenib
