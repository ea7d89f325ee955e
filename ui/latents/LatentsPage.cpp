#include "ui/shared/Controls.h"
#include "ui/shared/Panel.h"
#include "ui/shared/PreviewPanel.h"
#include "ui/shared/Summary.h"
#include "ui/shared/Theme.h"

#include <QSpinBox>

namespace disenib {

Panel mapPanel(const std::string& code);
Panel traversalPanel();
Panel morphPanel();
Panel mistakesPanel();
Panel swapPanel();
Panel randomStylesPanel();

namespace {

QLayout* makeProjectionBoxes(LatentEditor& editor, const std::string& code) {
    auto* row = new QHBoxLayout;
    auto* kind = new QComboBox;
    kind->setObjectName(QString("map-%1Projection").arg(code.c_str()));
    kind->setAccessibleName(QObject::tr("Projection"));
    kind->addItems(
        {QObject::tr("Principal components"), QObject::tr("Best-separating plane"), QObject::tr("Two dimensions")});
    if (code == "s") {
        kind->addItem(QObject::tr("As a probe reads it"));
    }
    row->addWidget(plainLabel(code.c_str()));
    row->addWidget(kind, 1);
    kind->setToolTip(plainTip(
        QObject::tr("Principal components show the most variance. The best-separating plane shows the classes as far "
                    "apart as they get. It is fitted on half of the images, and shows the other half.")));
    kind->setCurrentIndex(static_cast<int>(editor.selection().projections[code].kind));
    QObject::connect(kind, &QComboBox::currentIndexChanged, kind, [&editor, code](int index) {
        editor.choose([&](Choices& choices) { choices.projections[code].kind = Projection::Kind(index); });
    });
    for (const int axis : {0, 1}) {
        auto* box = new QSpinBox;
        box->setPrefix(code.c_str());
        box->setAccessibleName(axis == 0 ? QObject::tr("The dimension across") : QObject::tr("The dimension up"));
        box->setToolTip(box->accessibleName());
        box->setWrapping(true);
        box->setValue(editor.selection().projections[code].dimensions.at(axis));
        row->addWidget(box);
        box->hide();
        QObject::connect(box, &QSpinBox::valueChanged, box, [&editor, code, axis](int dimension) {
            editor.choose([&](Choices& choices) { choices.projections[code].dimensions.at(axis) = dimension; });
        });
        QObject::connect(&editor, &LatentEditor::changed, box, [&editor, code, box] {
            const Selection& selection = editor.selection();
            box->setVisible(selection.projections[code].kind == Projection::Kind::Dimensions);
            if (!selection.codes[code].empty()) {
                box->setMaximum(static_cast<int>(selection.codes[code].size()) - 1);
            }
        });
    }
    return row;
}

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
    card->body()->addLayout(makeProjectionBoxes(editor, "t"));
    card->body()->addLayout(makeProjectionBoxes(editor, "s"));
    card->body()->addWidget(makeSwitch(editor, QObject::tr("Thumbnails"),
                                       QObject::tr("Zoom in with the wheel to see more of them."),
                                       &Choices::thumbnails));
    card->body()->addStretch();
    return card;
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
    return card;
}

QWidget* buildSource(Card* card, const PanelContext& context) {
    card->body()->addWidget(new PreviewPanel(context.state.editor, PreviewPanel::Kind::Row), 1);
    card->addToHeader(makeResetButton(context.state.editor));
    return card;
}

} // namespace

Page latentsPage() {
    const Panel options{.name = "map-options",
                        .title = translatable("Latents", "Both maps"),
                        .explanation =
                            translatable("Latents", "What the colours of both maps stand for, how each code is "
                                                    "flattened, and whether the points show their images."),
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
        .hint = translatable("Latents", "Click a point on a map, or drag its ring."),
        .explanation = translatable("Latents", "The picked image, and what R draws from its codes as you move them."),
        .formula = "x′ = R(s, D(t))",
        .needs = Ability::Predict,
        .build = buildSource};
    return {.name = "latents",
            .title = translatable("Pages", "Latents"),
            .groups = {{7, {{mapPanel("t"), 5}, {morphPanel(), 3}}},
                       {7, {{mapPanel("s"), 5}, {traversalPanel(), 3}}},
                       {5, {{source, 2}, {attributes, 0}, {mistakesPanel(), 4}}}},
            .drawerTitle = translatable("Pages", "Map options, and more"),
            .drawer = {options, swapPanel(), randomStylesPanel()}};
}

} // namespace disenib
