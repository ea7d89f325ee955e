#include "ui/panels/Controls.h"
#include "ui/panels/Panel.h"
#include "ui/pictures/SourceViews.h"
#include "ui/panels/Theme.h"
#include "ui/panels/ViewedMetrics.h"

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
    QCheckBox* thumbnails =
        makeSwitch(editor, QObject::tr("Thumbnails"), QObject::tr("Zoom in with the wheel to see more of them."),
                   &Choices::thumbnails);
    QObject::connect(&editor, &LatentEditor::cleared, colouring, [=, &editor] {
        const DataInfo& data = editor.selection().run->data;
        QStringList names{data.has(Needs::ImageClasses) ? QObject::tr("class") : columnName(data.target.name),
                          QObject::tr("mistake"), traitName(Trait::Slant, data), traitName(Trait::StrokeWidth, data)};
        for (const Field& attribute : data.attributes) {
            names << (data.hasImages() ? QObject::tr("true %1").arg(columnName(attribute.name))
                                       : columnName(attribute.name));
        }
        const QSignalBlocker quiet(colouring);
        colouring->clear();
        for (int index = 0; index < names.size(); ++index) {
            if (data.has(needsOf(Colouring(std::min(index, static_cast<int>(Colouring::Factor)))))) {
                colouring->addItem(QObject::tr("Colour by %1").arg(names[index]), index);
            }
        }
        colouring->setCurrentIndex(colouring->findData(editor.selection().colouringIndex()));
        thumbnails->setVisible(data.hasImages());
    });
    QObject::connect(colouring, &QComboBox::currentIndexChanged, &editor, [&editor, colouring] {
        editor.choose([&](Choices& choices) { choices.colourBy(colouring->currentData().toInt()); });
    });
    card->body()->setSpacing(4);
    card->body()->addWidget(colouring);
    card->body()->addLayout(makeProjectionBoxes(editor, "t"));
    card->body()->addLayout(makeProjectionBoxes(editor, "s"));
    card->body()->addWidget(thumbnails);
    card->body()->addStretch();
    return card;
}

// It is hidden for data that has no attributes.
QWidget* buildAttributes(Card* card, const PanelContext& context) {
    const Session& session = context.state.session;
    auto* table = new QLabel;
    card->body()->addWidget(table);
    card->setWanted(false);
    const auto showScores = [=, &session] {
        const std::vector<AttributeScore> scores = viewedMetrics(session).value_or(ViewedMetrics()).metrics.attributes;
        card->setWanted(session.run() && !session.run()->data.attributes.empty() && session.settings().has(Needs::S));
        card->setHint(scores.empty() ? QObject::tr("Measured when the run finishes.")
                                     : QObject::tr("A quick probe's R² or accuracy. s should keep them."));
        const auto rowOf = [](const QString& name, const QStringList& cells) {
            return "<tr><td>" + name + "</td><td align='right'>" + cells.join("</td><td align='right'>") + "</td></tr>";
        };
        const auto heading = [](const char* code) {
            return QString("<span style='%1'>%2</span>").arg(headingStyleOf(code), code);
        };
        QString html =
            scores.empty()
                ? QString()
                : rowOf({}, {scores.front().fromInput ? QObject::tr("input") : QString(), heading("t"), heading("s")});
        for (const AttributeScore& score : scores) {
            const auto text = [&](double value) { return score.isNumber ? formatNumber(value) : formatPercent(value); };
            html += rowOf(columnName(score.name, 16).toHtmlEscaped(),
                          {score.fromInput ? text(*score.fromInput) : QString(), text(score.fromT), text(score.fromS)});
        }
        table->setText("<table width='100%'>" + html + "</table>");
    };
    QObject::connect(&session, &Session::viewChanged, card, showScores);
    QObject::connect(&session, &Session::settingsChanged, card, showScores);
    return card;
}

QWidget* buildSource(Card* card, const PanelContext& context) {
    LatentEditor& editor = context.state.editor;
    QWidget* source = stackOf({{makeSourcePicture(editor), 1}, {captionLabel("→"), 0}}, Qt::Horizontal);
    QObject::connect(&editor, &LatentEditor::cleared, source,
                     [source, &editor] { source->setVisible(editor.selection().run->data.hasImages()); });
    card->body()->addWidget(stackOf({{source, 1}, {makeRedrawnView(editor), 1}}, Qt::Horizontal), 1);
    card->addToHeader(makePickButton(editor));
    card->addToHeader(makeResetButton(editor));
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
    const Panel attributes{
        .name = "factors",
        .title = translatable("Latents", "Attributes"),
        .explanation = translatable(
            "Latents",
            "Columns that training does not use, such as the true factors of generated data. This is how much of each "
            "of the first eight a quick probe recovers from each code. The Audit page is more thorough."),
        .formula = "R² = 1 − mean (f − f′)² / var f",
        .build = buildAttributes};
    const Panel source{
        .name = "source",
        .title = translatable("Latents", "Source"),
        .hint = translatable("Latents", "Click a point on a map, or drag its ring."),
        .explanation = translatable("Latents", "The picked sample, and what R draws from its codes as you move them."),
        .formula = "x′ = R(s, D(t))",
        .build = buildSource};
    return {
        .name = "latents",
        .title = translatable("Pages", "Latents"),
        .groups = {{mapPanel("t"), 6}, {mapPanel("s"), 6}, {5, {{source, 2}, {attributes, 0}, {mistakesPanel(), 4}}}},
        .drawerTitle = translatable("Pages", "Map options, and more"),
        .drawer = {options, traversalPanel(), morphPanel(), swapPanel(), randomStylesPanel()},
        .makeRoom = {"source", "factors", "confusion"}};
}

} // namespace disenib
