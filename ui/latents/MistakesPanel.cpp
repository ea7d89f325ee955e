#include "model/exports/TextFormats.h"
#include "ui/pictures/GridPanel.h"
#include "ui/panels/Theme.h"
#include "widgets/plots/MatrixPlot.h"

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
    const QList<QList<int>> counts =
        selection.representation ? confusionCounts(*selection.representation) : QList<QList<int>>();
    std::array largest{1, 1}; // off the diagonal, and on it
    for (qsizetype at = 0; at < counts.size() * counts.size(); ++at) {
        int& most = largest.at(at % (counts.size() + 1) == 0 ? 1 : 0);
        most = std::max(most, counts[at / counts.size()][at % counts.size()]);
    }
    QList<QList<MatrixPlot::Cell>> cells(counts.size());
    for (qsizetype row = 0; row < counts.size(); ++row) {
        for (const int count : counts[row]) {
            const bool isRight = cells[row].size() == row;
            const float share = static_cast<float>(count) / static_cast<float>(largest.at(isRight ? 1 : 0));
            cells[row].append({count == 0 ? "" : formatCount(count),
                               count == 0 ? withAlpha(Qt::gray, 0.08F)
                                          : withAlpha(isRight ? tColour : mistakeColour, 0.15F + 0.45F * share)});
        }
    }
    const QStringList names = counts.empty() ? QStringList() : classNames(selection.run->data);
    plot.setCells(names, names, cells);
}

std::unique_ptr<MatrixPlot> confusionPlot(const Selection& selection) {
    auto plot = std::make_unique<MatrixPlot>();
    plot->setAccessibleName(QObject::tr("Held-out samples, by class and by reading"));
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
    QLabel* caption = plainLabel();
    caption->setWordWrap(true);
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
        caption->setText(
            cell ? QObject::tr("%1 read as %2: %3")
                       .arg(names[cell->second], names[cell->first], formatCount(found.count))
                 : QObject::tr("All mistakes: %1 of %2").arg(formatCount(found.count), formatCount(gallery.count())));
        view->setVisible(selection.run->data.hasImages());
        more->setVisible(found.count > mistakesAtOnce && selection.run->data.hasImages());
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
            .hint = Wording(translatable("Latents", "Click a cell, then an image."))
                        .forRows(translatable("Latents", "Rows are true classes.")),
            .explanation = translatable(
                "Latents", "Rows are true classes and columns predicted ones, so the mistakes lie off the diagonal."),
            .formula = "y′ = argmax D(E_t(x))",
            .needs = Needs::Classes,
            .build = buildMistakes,
            .figure = {.name = "confusion",
                       .description = translatable("Figures", "the confusion matrix"),
                       .plot = confusionPlot,
                       .table = confusionCsv}};
}

} // namespace disenib
