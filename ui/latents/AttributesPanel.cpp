#include "ui/controls/Theme.h"
#include "ui/controls/ViewedMetrics.h"
#include "ui/latents/LatentsPanels.h"

// The panel that tells how much of each attribute the codes keep.

namespace disenib {
namespace {

QString scoresRowHtml(const QString& name, const QStringList& cells) {
    QString html = "<tr><td>" + name + "</td>";
    for (const QString& cell : cells) {
        html += "<td align='right'>" + cell + "</td>";
    }
    return html + "</tr>";
}

QString codeHeadingHtml(const char* code) {
    return QString("<span style='%1'>%2</span>").arg(headingStyleOf(code), code);
}

// A number's score is its R², and a category's is its accuracy.
QString formatScore(const AttributeScore& score, double value) {
    return score.isNumber ? formatNumber(value) : formatPercent(value);
}

QString scoresTableHtml(const std::vector<AttributeScore>& scores) {
    constexpr int longestName = 16;
    QString rows;
    if (!scores.empty()) {
        const QString input = scores.front().fromInput ? QObject::tr("input") : QString();
        rows += scoresRowHtml({}, {input, codeHeadingHtml("t"), codeHeadingHtml("s")});
    }
    for (const AttributeScore& score : scores) {
        const QString name = columnName(score.name, longestName).toHtmlEscaped();
        const QString input = score.fromInput ? formatScore(score, *score.fromInput) : QString();
        rows += scoresRowHtml(name, {input, formatScore(score, score.fromT), formatScore(score, score.fromS)});
    }
    return "<table width='100%'>" + rows + "</table>";
}

// It is hidden for data that has no attributes.
QWidget* buildAttributes(Card* card, const PanelContext& context) {
    const Session& session = context.state.session;
    auto* table = new QLabel;
    card->body()->addWidget(table);
    card->setWanted(false);
    const auto showScores = [=, &session] {
        const std::vector<AttributeScore> scores = viewedFigures(session).attributes;
        const bool hasAttributes = session.run() && !session.run()->data.attributes.empty();
        card->setWanted(hasAttributes && session.settings().has(Needs::S));
        card->setHint(scores.empty() ? QObject::tr("Measured when the run finishes.")
                                     : QObject::tr("A quick probe's R² or accuracy. s should keep them."));
        table->setText(scoresTableHtml(scores));
    };
    QObject::connect(&session, &Session::viewChanged, card, showScores);
    QObject::connect(&session, &Session::settingsChanged, card, showScores);
    return card;
}

} // namespace

Panel attributesPanel() {
    return {
        .name = "factors",
        .title = translatable("Latents", "Attributes"),
        .explanation = translatable(
            "Latents",
            "Columns that training does not use, such as the true factors of generated data. This is how much of each "
            "of the first eight a quick probe recovers from each code. The Audit page is more thorough."),
        .formula = "R² = 1 − mean (f − f′)² / var f",
        .build = buildAttributes};
}

} // namespace disenib
