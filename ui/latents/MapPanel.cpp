#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/controls/ViewedMetrics.h"
#include "ui/latents/LatentsPanels.h"
#include "ui/panels/CodeMap.h"

// The Latents page's two maps.

namespace disenib {
namespace {

// How well the target is read from all of the code's dimensions.
QString describeAccuracy(const Metrics& metrics, const std::string& code) {
    const double r2 = code == "t" ? metrics.r2 : metrics.noiselessLeakR2;
    if (!std::isnan(r2)) {
        return QObject::tr("R² from %1: %2").arg(code.c_str(), formatNumber(r2));
    }
    const double accuracy = code == "t" ? metrics.accuracy : metrics.noiselessLeakAccuracy;
    if (!std::isnan(accuracy)) {
        return QObject::tr("Class from %1: %2 (chance %3)")
            .arg(code.c_str(), formatPercent(accuracy), formatPercent(metrics.chanceAccuracy));
    }
    return {};
}

QLabel* makeAccuracyLine(const Session& session, const std::string& code) {
    QLabel* line = plainLabel();
    line->setWordWrap(true);
    line->setProperty("explains", true);
    line->setObjectName(QString("map-%1Accuracy").arg(code.c_str()));
    line->setAlignment(Qt::AlignCenter);
    line->setStyleSheet(headingStyleOf(code));
    QObject::connect(&session, &Session::viewChanged, line, [=, &session] {
        const Metrics metrics = viewedFigures(session);
        const QString tip = QObject::tr("From all of the code's dimensions, on %1 held-out samples.");
        line->setText(describeAccuracy(metrics, code));
        line->setToolTip(plainTip(tip.arg(formatCount(metrics.testCount))));
    });
    return line;
}

QWidget* buildMap(Card* card, LatentEditor& editor, const std::string& code) {
    auto* map = new CodeMap(code);
    map->setObjectName(card->key());
    card->body()->addWidget(map, 1);
    card->body()->addWidget(makeAccuracyLine(editor.session(), code));
    map->follow(editor);
    return map;
}

Panel mapOfTPanel() {
    return {.name = "map-t",
            .title = Wording(translatable("Latents", "T: which class"), translatable("Latents", "T: which digit")),
            .hint = translatable("Latents", "Look for one cluster a class."),
            .explanation = translatable(
                "Latents", "Each point is a held-out image, placed by its t. A compressed t puts all "
                           "images of a class on one spot. A disc's area counts the images piled in its middle."),
            .formula = "t = E_t(x)",
            .figure = {"map-t", translatable("Figures", "held-out images in T")}};
}

Panel mapOfSPanel() {
    return {.name = "map-s",
            .title = Wording(translatable("Latents", "S: the style"), translatable("Latents", "S: how it is written")),
            .hint = translatable("Latents", "Mixed colours mean little leak."),
            .explanation = translatable(
                "Latents",
                "Each point is a held-out image, in the plane of s that parts the classes best. If s holds no "
                "class, the colours mix even there. The figure below is for all dimensions."),
            .formula = "s = f_c(E_s(x))",
            .needs = Needs::S,
            .figure = {"map-s", translatable("Figures", "held-out images in S")}};
}

} // namespace

Panel mapPanel(const std::string& code) {
    Panel panel = code == "t" ? mapOfTPanel() : mapOfSPanel();
    panel.build = [code](Card* card, const PanelContext& context) {
        return buildMap(card, context.state.editor, code);
    };
    panel.figure.plot = [code](const Selection& selection) {
        auto map = std::make_unique<CodeMap>(code);
        map->setContent(CodeMap::compute(selection, code, {}));
        return map;
    };
    return panel;
}

} // namespace disenib
