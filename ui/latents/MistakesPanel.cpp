#include "model/storage/TextFormats.h"
#include "ui/controls/Theme.h"
#include "ui/latents/LatentsPanels.h"
#include "ui/panels/Panel.h"
#include "widgets/plots/MatrixPlot.h"

// The panel with the confusion matrix, and the images in its cells.

namespace disenib {
namespace {

// By true class, then by the decoder's prediction.
QList<QList<int>> confusionCounts(const Representation& representation) {
    QList<QList<int>> counts(representation.classCount, QList<int>(representation.classCount));
    for (int image = 0; image < representation.gallery.count(); ++image) {
        ++counts[representation.gallery.label(image)][representation.predictions[image]];
    }
    return counts;
}

// The shade of a cell grows with its count, as a share of the `largest` of its kind.
MatrixPlot::Cell confusionCell(int count, int largest, const QColor& colour) {
    if (count == 0) {
        return {"", withAlpha(Qt::gray, 0.08F)};
    }
    const float share = static_cast<float>(count) / static_cast<float>(largest);
    return {formatCount(count), withAlpha(colour, 0.15F + 0.45F * share)};
}

void showCounts(MatrixPlot& plot, const Selection& selection) {
    if (!selection.representation) {
        plot.setCells({}, {}, {});
        return;
    }
    const QList<QList<int>> counts = confusionCounts(*selection.representation);
    int mostRight = 1;
    int mostWrong = 1;
    for (qsizetype truth = 0; truth < counts.size(); ++truth) {
        for (qsizetype read = 0; read < counts.size(); ++read) {
            if (read == truth) {
                mostRight = std::max(mostRight, counts[truth][read]);
            } else {
                mostWrong = std::max(mostWrong, counts[truth][read]);
            }
        }
    }
    QList<QList<MatrixPlot::Cell>> cells(counts.size());
    for (qsizetype truth = 0; truth < counts.size(); ++truth) {
        for (qsizetype read = 0; read < counts.size(); ++read) {
            const int count = counts[truth][read];
            cells[truth] << (read == truth ? confusionCell(count, mostRight, tColour)
                                           : confusionCell(count, mostWrong, mistakeColour));
        }
    }
    const QStringList names = classNames(selection.run->data);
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
    QStringList names;
    for (const QString& name : classNames(selection.run->data)) {
        names << csvText(name);
    }
    const QList<QList<int>> counts = confusionCounts(*selection.representation);
    QString csv = "true_class," + names.join(',') + '\n';
    for (qsizetype truth = 0; truth < counts.size(); ++truth) {
        csv += names[truth];
        for (const int count : counts[truth]) {
            csv += ',' + QString::number(count);
        }
        csv += '\n';
    }
    return csv.toUtf8();
}

// The gallery's samples in the chosen cell, or else all that are misread.
std::vector<int> samplesInCell(const Selection& selection) {
    const Representation& representation = *selection.representation;
    std::vector<int> found;
    for (int index = 0; index < representation.gallery.count(); ++index) {
        const int read = representation.predictions[index];
        const int truth = representation.gallery.label(index);
        const bool belongs =
            selection.confusionCell ? selection.confusionCell == std::pair(read, truth) : read != truth;
        if (belongs) {
            found.push_back(index);
        }
    }
    return found;
}

QString describeCell(const Selection& selection, int count) {
    if (!selection.confusionCell) {
        const int total = selection.representation->gallery.count();
        return QObject::tr("All mistakes: %1 of %2").arg(formatCount(count), formatCount(total));
    }
    const auto [read, truth] = *selection.confusionCell;
    const QStringList names = classNames(selection.run->data);
    return QObject::tr("%1 read as %2: %3").arg(names[truth], names[read], formatCount(count));
}

// A second click on the chosen cell goes back to all mistakes.
void toggleCell(Choices& choices, QPoint clicked) {
    const std::pair cell(clicked.x(), clicked.y());
    if (choices.confusionCell == cell) {
        choices.confusionCell.reset();
    } else {
        choices.confusionCell = cell;
    }
    choices.mistakePage = 0;
}

// Fills a card with the matrix, and a page of the chosen cell's images under it. The card owns it.
class MistakesView : public QObject {
public:
    MistakesView(Card* card, LatentEditor& editor) : QObject(card) {
        m_matrix->setObjectName("confusion");
        m_caption->setObjectName("cellCaption");
        m_caption->setWordWrap(true);
        m_caption->setMinimumHeight(m_more->sizeHint().height());
        auto* row = new QHBoxLayout;
        row->addWidget(m_caption, 1);
        row->addWidget(m_more);
        card->body()->addWidget(m_matrix, 4);
        card->body()->addLayout(row);
        m_images = addGridView(card, "cellImages", 1);
        m_images->makeChoosable();

        connect(m_matrix, &MatrixPlot::chosen, this,
                [&editor](QPoint cell) { editor.choose([cell](Choices& choices) { toggleCell(choices, cell); }); });
        connect(m_more, &QToolButton::clicked, this,
                [&editor] { editor.choose([](Choices& choices) { ++choices.mistakePage; }); });
        connect(m_images, &ImageGridView::chosen, this, [this, &editor](int cell) {
            editor.setSource(Sample::of(editor.selection().run->gallery, m_page.at(cell)));
        });
        const auto unchanged = [](const Selection& selection) { return selection; }; // nothing here is slow
        ViewUpdater::attach(card, editor, Follows::Choices, unchanged,
                            [this](const Selection& selection) { show(selection); });
    }

    [[nodiscard]] MatrixPlot* matrix() const { return m_matrix; }

private:
    static constexpr int columns = 8;
    static constexpr int rows = 2;
    static constexpr int pageLength = rows * columns;

    void show(const Selection& selection) {
        showCounts(*m_matrix, selection);
        if (selection.confusionCell) {
            m_matrix->setMarked(QPoint(selection.confusionCell->first, selection.confusionCell->second));
        } else {
            m_matrix->setMarked(std::nullopt);
        }
        if (selection.representation) {
            showSamples(selection);
        } else {
            m_images->setGrid({});
            m_caption->clear();
        }
    }

    void showSamples(const Selection& selection) {
        constexpr int side = 56;
        const std::vector<int> samples = samplesInCell(selection);
        const auto count = static_cast<int>(samples.size());
        const int pageCount = std::max(1, (count + pageLength - 1) / pageLength);
        const int first = selection.mistakePage % pageCount * pageLength;
        m_page.assign(samples.begin() + first, samples.begin() + std::min(first + pageLength, count));

        const bool hasPictures = selection.run->data.has(Needs::Images);
        const auto placeOfSource = std::ranges::find(m_page, selection.source.index) - m_page.begin();
        m_caption->setText(describeCell(selection, count));
        m_images->setVisible(hasPictures);
        m_more->setVisible(hasPictures && pageCount > 1);
        m_images->setGrid({.images = picturesOf(selection.representation->gallery.inputs.pick(m_page), side),
                           .columns = columns,
                           .leastRows = rows,
                           .marked = static_cast<int>(placeOfSource)});
    }

    MatrixPlot* m_matrix = confusionPlot({}).release();
    QLabel* m_caption = plainLabel();
    QToolButton* m_more = toolButton(QObject::tr("More"), QObject::tr("Show the next of these images."));
    ImageGridView* m_images = nullptr;
    std::vector<int> m_page; // the gallery's samples that are shown
};

QWidget* buildMistakes(Card* card, const PanelContext& context) {
    const auto* view = new MistakesView(card, context.state.editor);
    return view->matrix();
}

} // namespace

Panel mistakesPanel() {
    return {.name = "confusion",
            .title = translatable("Latents", "Mistakes"),
            .hint = translatable("Latents", "Click a cell, then an image."),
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
