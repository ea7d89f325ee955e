#include "ui/claims/ClaimPanels.h"
#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "widgets/plots/ChartPlot.h"

// The ROC curve of telling outliers from the run's own images, with its figures.

namespace disenib {
namespace {

Chart rocChart(const std::vector<std::array<double, 2>>& roc) {
    Chart::Line curve{.pen = QPen(tColour, 2)};
    for (std::size_t index = 0; index < roc.size(); ++index) {
        // The corners alone draw the same line.
        const bool isEnd = index == 0 || index + 1 == roc.size();
        if (isEnd || (roc[index - 1][0] != roc[index + 1][0] && roc[index - 1][1] != roc[index + 1][1])) {
            curve.points << QPointF(100 * roc[index][0], 100 * roc[index][1]);
        }
    }
    const Chart::Line guessing{.points = {{0, 0}, {100, 100}}, .pen = QPen(neutralColour, 1, Qt::DotLine)};
    return {.xTitle = QObject::tr("outliers passed, %"),
            .yTitle = QObject::tr("own images passed, %"),
            .lines = {guessing, curve}};
}

// `cells` are in the order of detectionFigures().
void showRoc(const Measurement& outliers, const QString& title, ChartPlot& plot, const QList<QLabel*>& cells) {
    const std::optional<Detection>& detection = outliers.result().detection;
    const Protocol protocol = outliers.subject().value_or(Measurement::Subject()).protocol;
    plot.setAccessibleName(QObject::tr("%1: %2").arg(title, protocolName(protocol)));
    plot.setPlaceholder(outliers.problem().isEmpty() ? QObject::tr("Scoring the images and the outliers…")
                                                     : outliers.problem());
    plot.setChart(detection ? rocChart(detection->roc) : Chart());
    for (int index = 0; index < cells.size(); ++index) {
        const auto figure = detectionFigures()[index].member;
        cells[index]->setText(detection ? formatPercent((*detection).*figure) : "–");
    }
}

QWidget* buildRoc(Card* card, const PanelContext& context) {
    Measurement& outliers = context.state.measurements.outliers;
    auto* plot = new ChartPlot;
    auto* table = new QGridLayout;
    table->setVerticalSpacing(3);
    table->setHorizontalSpacing(8);
    QList<QLabel*> cells;
    for (const DetectionFigure& figure : detectionFigures()) {
        QLabel* cell = addTableRow(table, shown(figure.label), shown(figure.explanation));
        cell->setObjectName(figure.key);
        cell->setMinimumWidth(card->fontMetrics().horizontalAdvance(formatPercent(1))); // before it has a value
        cells << cell;
    }
    table->setRowStretch(table->rowCount(), 1);
    auto* row = new QHBoxLayout;
    row->addWidget(plot, 1);
    row->addLayout(table);
    card->body()->addLayout(row, 1);
    const auto show = [&outliers, card, plot, cells] { showRoc(outliers, card->accessibleName(), *plot, cells); };
    show();
    QObject::connect(&outliers, &Measurement::changed, card, show);
    onShow(card, [&outliers] { outliers.startIfStale(); });
    return plot;
}

} // namespace

Panel rocPanel() {
    return {.name = "roc",
            .title = translatable("Claims", "Telling them apart"),
            .hint = translatable("Claims", "Perfect is the top left corner. The diagonal is guessing."),
            .explanation =
                translatable("Claims", "As the threshold on the score falls, more of the run's own images pass, and "
                                       "more outliers too. The area under the curve is the AUROC."),
            .formula = "AUROC = P(a > b) + P(a = b) / 2",
            .needs = Needs::ImageClasses,
            .build = buildRoc};
}

} // namespace disenib
