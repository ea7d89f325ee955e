#include "model/runs/Exports.h"
#include "ui/shared/GridPanel.h"
#include "ui/shared/Theme.h"
#include "widgets/MatrixPlot.h"

namespace disenib {
namespace {

constexpr int mistakeColumns = 8;
constexpr int mistakesAtOnce = 2 * mistakeColumns;

// By true class, then by the decoder's prediction.
QList<QList<int>> confusionCounts(const Representation& representation) {
    QList<QList<int>> counts(representation.classCount, QList<int>(representation.classCount));
    for (int image = 0; image < representation.gallery.count(); ++image) {
        ++counts[representation.gallery.label(image)][representation.predictions[image]];
    }
    return counts;
}

void showCounts(MatrixPlot& plot, const Selection& selection) {
    selection.representation
        ? plot.setCounts(classNames(selection.run->data), confusionCounts(*selection.representation))
        : plot.setCounts({}, {});
}

std::unique_ptr<MatrixPlot> confusionPlot(const Selection& selection) {
    auto plot = std::make_unique<MatrixPlot>(tColour, mistakeColour);
    plot->setAccessibleName(QObject::tr("Held-out images, by class and by reading"));
    plot->xAxis->setLabel(QObject::tr("read from t as"));
    plot->yAxis->setLabel(QObject::tr("true class"));
    showCounts(*plot, selection);
    return plot;
}

QByteArray confusionCsv(const Selection& selection) {
    QStringList names = classNames(selection.run->data);
    std::ranges::transform(names, names.begin(), csvText);
    QString csv = "true_class," + names.join(',') + '\n';
    for (const QList<int>& row : confusionCounts(*selection.representation)) {
        csv += names.takeFirst();
        for (const int count : row) {
            csv += ',' + QString::number(count);
        }
        csv += '\n';
    }
    return csv.toUtf8();
}

// The gallery's images in the chosen cell, or else all that are misread, and those of them that are shown.
struct CellImages {
    explicit CellImages(const Selection& selection) {
        const Representation& now = *selection.representation;
        for (int image = 0; image < now.gallery.count(); ++image) {
            const std::pair cell(now.predictions[image], now.gallery.label(image));
            if (selection.confusionCell ? cell == *selection.confusionCell : cell.first != cell.second) {
                shown.push_back(image);
            }
        }
        count = static_cast<int>(shown.size());
        const int pageCount = std::max(1, (count + mistakesAtOnce - 1) / mistakesAtOnce);
        shown.erase(shown.begin(), shown.begin() + selection.mistakePage % pageCount * mistakesAtOnce);
        shown.resize(std::min<std::size_t>(shown.size(), mistakesAtOnce));
    }
    std::vector<int> shown;
    int count;
};

QWidget* buildMistakes(Card* card, const PanelContext& context) {
    LatentEditor& editor = context.state.editor;
    MatrixPlot* matrix = confusionPlot({}).release();
    QLabel* caption = new ElidedLabel;
    QToolButton* more = toolButton(QObject::tr("More"), QObject::tr("Show the next of these images."));
    matrix->setObjectName("confusion");
    caption->setObjectName("cellCaption");
    caption->setMinimumHeight(more->sizeHint().height());
    auto* row = new QHBoxLayout;
    row->addWidget(caption, 1);
    row->addWidget(more);
    card->body()->addWidget(matrix, 4);
    card->body()->addLayout(row);
    ImageGridView* view = addGridView(card, "cellImages", 1);
    view->makeChoosable();

    const auto images = std::make_shared<std::vector<int>>();
    QObject::connect(matrix, &MatrixPlot::chosen, card, [&editor](QPoint clicked) {
        editor.choose([cell = std::pair(clicked.x(), clicked.y())](Choices& choices) {
            choices.confusionCell = choices.confusionCell == cell ? std::nullopt : std::optional(cell);
            choices.mistakePage = 0;
        });
    });
    QObject::connect(more, &QToolButton::clicked, card,
                     [&editor] { editor.choose([](Choices& choices) { ++choices.mistakePage; }); });
    QObject::connect(view, &ImageGridView::chosen, card, [&editor, images](int index) {
        editor.setSource(Sample::of(editor.selection().run->gallery, images->at(index)));
    });
    const auto show = [=](const Selection& selection) {
        const auto& cell = selection.confusionCell;
        showCounts(*matrix, selection);
        matrix->setMarked(cell ? std::optional(QPoint(cell->first, cell->second)) : std::nullopt);
        view->setGrid({});
        caption->clear();
        if (!selection.representation) {
            return;
        }
        const CellImages found(selection);
        const Samples& gallery = selection.representation->gallery;
        const QStringList names = classNames(selection.run->data);
        caption->setText(cell ? QObject::tr("%1 read as %2: %3")
                                    .arg(names[cell->second], names[cell->first], formatCount(found.count))
                              : QObject::tr("All mistakes: %1 of %2 images")
                                    .arg(formatCount(found.count), formatCount(gallery.count())));
        more->setVisible(found.count > mistakesAtOnce);
        *images = found.shown;
        view->setGrid(
            {.images = picturesOf(gallery.inputs.pick(*images), 56),
             .columns = mistakeColumns,
             .leastRows = mistakesAtOnce / mistakeColumns,
             .marked = static_cast<int>(std::ranges::find(*images, selection.source.index) - images->begin())});
    };
    ViewUpdater::attach(
        card, editor, Follows::Choices, [](const Selection& selection) { return selection; }, show);
    return matrix;
}

} // namespace

Panel mistakesPanel() {
    return {.name = "confusion",
            .title = translatable("Latents", "Mistakes"),
            .hint = translatable("Latents", "Click a cell, then an image."),
            .explanation = translatable(
                "Latents", "Rows are true classes and columns predicted ones, so the mistakes lie off the diagonal."),
            .formula = "y′ = argmax D(E_t(x))",
            .needs = Ability::Predict,
            .build = buildMistakes,
            .figure = {.name = "confusion",
                       .description = translatable("Figures", "the confusion matrix"),
                       .plot = confusionPlot,
                       .table = confusionCsv}};
}

} // namespace disenib
