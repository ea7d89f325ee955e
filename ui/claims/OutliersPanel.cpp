#include "model/data/Datasets.h"
#include "ui/claims/ClaimView.h"
#include "ui/panels/Controls.h"
#include "ui/saving/FilePickers.h"
#include "ui/panels/Theme.h"

namespace disenib {
namespace {

Chart::Line histogram(const QString& name, const std::vector<double>& scores, const QCPRange& range, const QPen& pen) {
    constexpr int binCount = 40;
    const double width = std::max(range.size(), 1e-12) / binCount;
    std::array<double, binCount> percents{};
    for (const double score : scores) {
        percents.at(std::min<int>(binCount - 1, static_cast<int>((score - range.lower) / width))) +=
            100.0 / static_cast<double>(scores.size());
    }
    Chart::Line line{name, {{range.lower, 0}}, pen, QCPScatterStyle::ssNone, withAlpha(pen.color(), 0.25F)};
    for (int bin = 0; bin < binCount; ++bin) {
        line.points << QPointF(range.lower + bin * width, percents.at(bin))
                    << QPointF(range.lower + (bin + 1) * width, percents.at(bin));
    }
    line.points << QPointF(range.lower + binCount * width, 0);
    return line;
}

Chart scoresChart(const Detection& detection, const QString& outlierName) {
    const auto [lowIn, highIn] = std::ranges::minmax(detection.inScores);
    const auto [lowOut, highOut] = std::ranges::minmax(detection.outScores);
    const QCPRange range(std::min(lowIn, lowOut), std::max(highIn, highOut));
    const auto line = [&](const QString& name, const std::vector<double>& scores, const QPen& pen) {
        return histogram(QObject::tr("%1 (%2)").arg(name, formatCount(static_cast<double>(scores.size()))), scores,
                         range, pen);
    };
    return {QObject::tr("ODIN score"),
            QObject::tr("images, %"),
            {line(QObject::tr("Own"), detection.inScores, QPen(tColour, 1.5)),
             line(outlierName, detection.outScores, QPen(mistakeColour, 1.5, Qt::DashLine))}};
}

Chart rocChart(const std::vector<std::array<double, 2>>& roc) {
    Chart::Line curve{{}, {}, QPen(tColour, 2)};
    for (std::size_t i = 0; i < roc.size(); ++i) { // only its corners, which draw the same line
        if (i == 0 || i + 1 == roc.size() || (roc[i - 1][0] != roc[i + 1][0] && roc[i - 1][1] != roc[i + 1][1])) {
            curve.points << QPointF(100 * roc[i][0], 100 * roc[i][1]);
        }
    }
    return {QObject::tr("outliers passed, %"),
            QObject::tr("own images passed, %"),
            {{{}, {{0, 0}, {100, 100}}, QPen(neutralColour, 1, Qt::DotLine)}, curve}};
}

QComboBox* makeOutlierBox(Measurements& measurements) {
    constexpr int fileChoice = 4;
    constexpr int folderChoice = 5;
    auto* box = new QComboBox;
    box->setObjectName("outlierSource");
    box->setAccessibleName(QObject::tr("The outliers"));
    box->setToolTip(box->accessibleName());
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(7);
    box->addItem(QObject::tr("Noise"), QString());
    box->addItem(QObject::tr("Shapes"), shapesData);
    box->addItem(QObject::tr("Digits"), sampleData);
    box->addItem(QObject::tr("Fashion-MNIST"), "fashion-mnist");
    box->addItems({QObject::tr("A file…"), QObject::tr("A folder…")});
    const auto showChoice = [box, &location = measurements.outlierData] {
        if (box->findData(location) < 0) {
            box->addItem(QFileInfo(location).fileName(), location);
        }
        box->setCurrentIndex(box->findData(location));
    };
    const auto use = [showChoice, &measurements](const QString& location) {
        measurements.outlierData = location;
        showChoice();
        measurements.outliers.start();
    };
    showChoice();
    QObject::connect(box, &QComboBox::activated, box, [=](int index) {
        showChoice(); // until something is picked
        index == fileChoice     ? pickFileToOpen(box, QObject::tr("Open the outliers"), {"data"}, use)
        : index == folderChoice ? pickFolder(box, QObject::tr("Open the outliers"), "data", use)
                                : use(box->itemData(index).toString());
    });
    return box;
}

QWidget* buildOutliers(Card* card, const PanelContext& context) {
    QComboBox* source = makeOutlierBox(context.state.measurements);
    const auto show = [source](const ClaimView& view, ChartPlot& plot, const Measurement::Subject& /*subject*/,
                               const Measurement::Result& result) {
        if (result.detection) {
            plot.setChart(scoresChart(*result.detection, source->currentText()));
            view.say(verdictOf(result.detection->auroc, 0.99, 0.9),
                     QObject::tr("An own image outscores an outlier in %1 of the pairs.")
                         .arg(formatPercent(result.detection->auroc)));
        }
    };
    return addMeasuredClaim(card, context.state, context.state.measurements.outliers,
                            QObject::tr("Scoring the images and the outliers…"), show, source);
}

QWidget* buildRoc(Card* card, const PanelContext& context) {
    Measurement& outliers = context.state.measurements.outliers;
    auto* plot = new ChartPlot;
    auto* table = new QGridLayout;
    table->setVerticalSpacing(3);
    table->setHorizontalSpacing(8);
    QList<QLabel*> cells;
    for (const DetectionFigure& figure : detectionFigures()) {
        cells.emplaceBack(addTableRow(table, shown(figure.label), shown(figure.explanation)))
            ->setObjectName(figure.key);
        cells.last()->setMinimumWidth(card->fontMetrics().horizontalAdvance(formatPercent(1))); // before it has a value
    }
    table->setRowStretch(table->rowCount(), 1);
    auto* row = new QHBoxLayout;
    row->addWidget(plot, 1);
    row->addLayout(table);
    card->body()->addLayout(row, 1);
    const auto show = [=, &outliers] {
        const std::optional<Detection>& detection = outliers.result().detection;
        const Protocol protocol = outliers.subject().value_or(Measurement::Subject()).protocol;
        plot->setAccessibleName(QObject::tr("%1: %2").arg(card->accessibleName(), protocolName(protocol)));
        plot->setPlaceholder(outliers.problem().isEmpty() ? QObject::tr("Scoring the images and the outliers…")
                                                          : outliers.problem());
        plot->setChart(detection ? rocChart(detection->roc) : Chart());
        for (int index = 0; index < cells.size(); ++index) {
            cells[index]->setText(detection ? formatPercent(*detection.*detectionFigures()[index].member) : "–");
        }
    };
    show();
    QObject::connect(&outliers, &Measurement::changed, card, show);
    onShow(card, [&outliers] { outliers.startIfStale(); });
    return plot;
}

} // namespace

Panel outliersPanel() {
    return {.name = "outliers",
            .title = translatable("Claims", "Outliers"),
            .hint = translatable("Claims", "It is less sure of strange images."),
            .explanation =
                translatable("Claims", "ODIN scores an image by the model's softened confidence, after a tiny step "
                                       "that raises it. Images unlike the training data should score low. It holds at "
                                       "an AUROC of 99%, and in part at 90%."),
            .formula = "max softmax(z(x′) / 1000)",
            .needs = Needs::ImageClasses,
            .build = buildOutliers};
}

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
