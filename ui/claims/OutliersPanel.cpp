#include "model/data/Datasets.h"
#include "ui/claims/ClaimPanels.h"
#include "ui/claims/ClaimView.h"
#include "ui/claims/MeasuredClaim.h"
#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/saving/FilePickers.h"

// The claim that the model is less sure of strange images.

namespace disenib {
namespace {

Chart::Line histogram(const QString& name, const std::vector<double>& scores, const QCPRange& range, const QPen& pen) {
    constexpr int binCount = 40;
    const double width = std::max(range.size(), 1e-12) / binCount; // all scores may be equal
    std::array<double, binCount> percents{};
    for (const double score : scores) {
        const int bin = std::min(binCount - 1, static_cast<int>((score - range.lower) / width));
        percents.at(bin) += 100.0 / static_cast<double>(scores.size());
    }
    const QString legend = QObject::tr("%1 (%2)").arg(name, formatCount(static_cast<double>(scores.size())));
    Chart::Line line{.name = legend, .points = {{range.lower, 0}}, .pen = pen, .fill = withAlpha(pen.color(), 0.25F)};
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
    Chart chart{.xTitle = QObject::tr("ODIN score"), .yTitle = QObject::tr("images, %")};
    chart.lines << histogram(QObject::tr("Own"), detection.inScores, range, QPen(tColour, 1.5));
    chart.lines << histogram(outlierName, detection.outScores, range, QPen(mistakeColour, 1.5, Qt::DashLine));
    return chart;
}

// It adds an item for a file or folder that the user has picked.
void showOutlierSource(QComboBox* box, const QString& location) {
    if (box->findData(location) < 0) {
        box->addItem(QFileInfo(location).fileName(), location);
    }
    box->setCurrentIndex(box->findData(location));
}

QComboBox* makeOutlierBox(Measurements& measurements) {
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
    const int fileChoice = box->count();
    box->addItem(QObject::tr("A file…"));
    const int folderChoice = box->count();
    box->addItem(QObject::tr("A folder…"));
    showOutlierSource(box, measurements.outlierData);

    const auto use = [box, &measurements](const QString& location) {
        measurements.outlierData = location;
        showOutlierSource(box, location);
        measurements.outliers.start();
    };
    QObject::connect(box, &QComboBox::activated, box, [=, &measurements](int index) {
        showOutlierSource(box, measurements.outlierData); // until something is picked
        if (index == fileChoice) {
            pickFileToOpen(box, QObject::tr("Open the outliers"), {"data"}, use);
        } else if (index == folderChoice) {
            pickFolder(box, QObject::tr("Open the outliers"), "data", use);
        } else {
            use(box->itemData(index).toString());
        }
    });
    return box;
}

QWidget* buildOutliers(Card* card, const PanelContext& context) {
    QComboBox* source = makeOutlierBox(context.state.measurements);
    const auto show = [source](const ClaimView& view, ChartPlot& plot, const Measurement::Subject& /*subject*/,
                               const Measurement::Result& result) {
        if (result.detection) {
            plot.setChart(scoresChart(*result.detection, source->currentText()));
            view.say(verdictIfAtLeast(result.detection->auroc, {.holds = 0.99, .inPart = 0.9}),
                     QObject::tr("An own image outscores an outlier in %1 of the pairs.")
                         .arg(formatPercent(result.detection->auroc)));
        }
    };
    return addMeasuredClaim(card, context.state, context.state.measurements.outliers,
                            QObject::tr("Scoring the images and the outliers…"), show, source);
}

} // namespace

Panel outliersPanel() {
    return {.name = "outliers",
            .title = translatable("Claims", "Outliers"),
            .hint = translatable("Claims", "It is less sure of strange images."),
            .explanation = translatable(
                "Claims", "ODIN scores an image by the model's softened confidence, after a tiny step "
                          "that raises it. Images unlike the training data should score low. It holds at "
                          "an AUROC of 99%, and in part at 90%. That does not show that the I(S;T) term is the cause, "
                          "as the paper claims. To test that, choose \"not at all\" and compare."),
            .formula = "max softmax(z(x′) / 1000)",
            .needs = Needs::ImageClasses,
            .build = buildOutliers};
}

} // namespace disenib
