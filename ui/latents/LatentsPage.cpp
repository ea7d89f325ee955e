#include "ui/shared/Controls.h"
#include "ui/shared/Panel.h"
#include "ui/shared/PreviewPanel.h"
#include "ui/shared/Summary.h"
#include "ui/shared/Theme.h"

namespace disenib {

Panel mapPanel(const std::string& code);

namespace {

QWidget* buildMapOptions(Card* card, const PanelContext& context) {
    LatentEditor& editor = context.state.editor;
    auto* colouring = new QComboBox;
    colouring->setObjectName("colouring");
    colouring->setAccessibleName(QObject::tr("Colour"));
    QObject::connect(&editor, &LatentEditor::cleared, colouring, [&editor, colouring] {
        const DataInfo& data = editor.selection().run->data;
        QStringList names{QObject::tr("class"), QObject::tr("mistake"), traitName(Trait::Slant, data),
                          traitName(Trait::StrokeWidth, data)};
        for (const std::string& attribute : data.attributeNames) {
            names << QObject::tr("true %1").arg(attributeName(attribute));
        }
        const QSignalBlocker quiet(colouring);
        colouring->clear();
        for (const QString& name : names) {
            colouring->addItem(QObject::tr("Colour by %1").arg(name));
        }
        colouring->setCurrentIndex(editor.selection().colouringIndex());
    });
    QObject::connect(colouring, &QComboBox::currentIndexChanged, &editor,
                     [&editor](int index) { editor.choose([&](Choices& choices) { choices.colourBy(index); }); });
    card->body()->setSpacing(4);
    card->body()->addWidget(colouring);
    card->body()->addWidget(makeSwitch(editor, QObject::tr("Thumbnails"),
                                       QObject::tr("Zoom in with the wheel to see more of them."),
                                       &Choices::thumbnails));
    return nullptr;
}

// It is hidden for data that has no true factors.
QWidget* buildAttributes(Card* card, const PanelContext& context) {
    const Session& session = context.state.session;
    auto* table = new QLabel;
    card->body()->addWidget(table);
    card->setWanted(false);
    QObject::connect(&session, &Session::changed, card, [=, &session] {
        const std::vector<std::string> names =
            session.run() ? session.run()->data.attributeNames : std::vector<std::string>();
        const std::vector<AttributeScore> scores = viewedMetrics(session).value_or(ViewedMetrics()).metrics.attributes;
        card->setWanted(!names.empty());
        card->setHint(scores.empty() ? QObject::tr("Measured when the run finishes.")
                                     : QObject::tr("s should hold them, and t not."));
        const QString row = "<tr><td>%1</td><td align='right'>%2</td><td align='right'>%3</td></tr>";
        const auto heading = [](const char* code) {
            return QString("<span style='%1'>%2</span>").arg(headingStyleOf(code), code);
        };
        QString html = row.arg(QObject::tr("R² from"), heading("t"), heading("s"));
        for (std::size_t index = 0; index < names.size(); ++index) {
            const bool isKnown = index < scores.size();
            html +=
                row.arg(attributeName(names[index]).toHtmlEscaped(), isKnown ? formatNumber(scores[index].fromT) : "–",
                        isKnown ? formatNumber(scores[index].fromS) : "–");
        }
        table->setText("<table width='100%'>" + html + "</table>");
    });
    return nullptr;
}

QWidget* buildSource(Card* card, const PanelContext& context) {
    card->body()->addWidget(new PreviewPanel(context.state.editor, PreviewPanel::Kind::Column), 1);
    card->addToHeader(makeResetButton(context.state.editor));
    return nullptr;
}

} // namespace

Page latentsPage() {
    const Panel options{
        .name = "map-options",
        .title = translatable("Latents", "Both maps"),
        .explanation = translatable(
            "Latents", "What the colours of both maps stand for, and whether the points show their images."),
        .isDetail = true,
        .build = buildMapOptions};
    const Panel attributes{.name = "factors",
                           .title = translatable("Latents", "True factors"),
                           .explanation = translatable(
                               "Latents", "For generated data the true factors are known. This is how much of each a "
                                          "fresh probe recovers from each code."),
                           .formula = "R² = 1 − mean (f − f′)² / var f",
                           .build = buildAttributes};
    const Panel source{
        .name = "source",
        .title = translatable("Latents", "Source"),
        .hint = translatable("Latents", "Click a point, or drag its ring."),
        .explanation = translatable("Latents", "The picked image, and what R draws from its codes as you move them."),
        .formula = "x′ = R(s, D(t))",
        .needs = Ability::Predict,
        .isDetail = true,
        .build = buildSource};
    return {.name = "latents",
            .title = translatable("Pages", "Latents"),
            .groups = {{5, {{mapPanel("t"), 1}}},
                       {5, {{mapPanel("s"), 1}}},
                       {2, {{options, 0}, {attributes, 0}, {source, 1}}}}};
}

} // namespace disenib
