#include "ui/evaluate/MeasurementView.h"
#include "ui/shared/Controls.h"
#include "ui/shared/Theme.h"

namespace disenib {
namespace {

void showGeneralisation(const MeasurementView& view, const Measurement::Result& result, bool ofAccuracy) {
    if (!result.generalisation) {
        return;
    }
    Chart chart{QObject::tr("training images"),
                ofAccuracy ? QObject::tr("accuracy, %") : withUnit(QObject::tr("cross-entropy")),
                {},
                {},
                true};
    const auto add = [&](const QString& name, const std::map<int, Generalisation>& points, const QColor& colour) {
        Chart::Line train{{}, {}, QPen(withAlpha(colour, 0.6F), 1.5, Qt::DashLine), QCPScatterStyle::ssCross};
        Chart::Line test{name,
                         {},
                         QPen(colour, 2),
                         chart.lines.size() == 2 ? QCPScatterStyle::ssSquare
                         : chart.lines.empty()   ? QCPScatterStyle::ssCircle
                                                 : QCPScatterStyle::ssTriangle};
        for (const auto& [count, fits] : points) {
            train.points << QPointF(count, ofAccuracy ? 100 * fits.train.accuracy : inUnits(fits.train.crossEntropy));
            test.points << QPointF(count, ofAccuracy ? 100 * fits.test.accuracy : inUnits(fits.test.crossEntropy));
        }
        if (chart.lines.empty()) {
            train.labels << QObject::tr("training");
            test.labels << QObject::tr("test");
        }
        chart.lines << train << test;
    };
    const Generalisation& own = *result.generalisation;
    add(QObject::tr("This run"), {{own.trainCount, own}}, compressionColour);
    for (const auto& [method, points] : result.onFewSamples) {
        add(shown(findMethod(method).label), points, seriesColour(findMethod(method).hasS ? 0 : 1));
    }
    if (result.onFewSamples.empty()) {
        const double top = ofAccuracy ? 100 : 1.3 * inUnits(std::max(own.train.crossEntropy, own.test.crossEntropy));
        const double bottom = ofAccuracy ? std::max(0.0, 100 * std::min(own.train.accuracy, own.test.accuracy) - 5) : 0;
        chart.view = QRectF(QPointF(std::min(100, own.trainCount), bottom), QPointF(2.0 * own.trainCount, top));
    }
    view.plot->setChart(chart);
    view.finding->setText(QObject::tr("Training: %1, cross-entropy %2. Test: %3, %4.")
                              .arg(formatPercent(own.train.accuracy), formatNumber(inUnits(own.train.crossEntropy), 3),
                                   formatPercent(own.test.accuracy), formatInformation(own.test.crossEntropy, 3)));
}

QWidget* buildGeneralisation(Card* card, const PanelContext& context) {
    AppState& state = context.state;
    Measurement& measurement = state.measurements.generalisation;
    auto* figure = new QComboBox;
    figure->addItems({QObject::tr("Accuracy"), QObject::tr("Cross-entropy")});
    figure->setAccessibleName(QObject::tr("The figure to plot"));
    remember(state, "generalisation", figure, "currentIndex", &QComboBox::currentIndexChanged);
    QToolButton* few = toolButton(
        QObject::tr("Train on few images"),
        QObject::tr("Train DisenIB and a baseline for %1 steps on 100, 300 and 1,000 images.").arg(stepsOnFewSamples));
    few->setObjectName("trainOnFew");
    auto* row = new QHBoxLayout;
    row->addWidget(figure);
    row->addWidget(few);
    row->addStretch();
    card->body()->addLayout(row);
    QObject::connect(figure, &QComboBox::currentIndexChanged, &measurement, &Measurement::changed);
    QObject::connect(few, &QToolButton::clicked, card,
                     [&state] { state.measurements.trainOnFewSamples(state.session); });
    const auto show = [figure](const MeasurementView& view, const Measurement::Result& result) {
        showGeneralisation(view, result, figure->currentIndex() == 0);
    };
    return MeasurementView(card, state, measurement, show).plot;
}

} // namespace

Panel generalisationPanel() {
    return {.name = "generalisation",
            .title = translatable("Evaluate", "Generalisation"),
            .hint = translatable("Evaluate", "A wide gap between training and test means memorising."),
            .explanation =
                translatable("Evaluate", "The model on the images that it learned from, and on those it never saw. "
                                         "Crosses are training figures, and the other marks test figures."),
            .formula = "−mean log D(y|t)",
            .needs = Ability::Predict,
            .isDetail = true,
            .build = buildGeneralisation};
}

} // namespace disenib
