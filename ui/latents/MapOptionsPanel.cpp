#include "ui/controls/Controls.h"
#include "ui/kinds/Displays.h"
#include "ui/latents/LatentsPanels.h"
#include "ui/words/Wording.h"

#include <QComboBox>
#include <QSpinBox>

// The panel that sets the colours and the planes of both maps.
namespace disenib {
namespace {

QComboBox* makeProjectionBox(LatentEditor& editor, const std::string& code) {
    auto* box = new QComboBox;
    box->setObjectName(QString("map-%1Projection").arg(code.c_str()));
    box->setAccessibleName(QObject::tr("Projection"));
    box->setToolTip(plainTip(
        QObject::tr("Principal components show the most variance. The best-separating plane shows the classes as far "
                    "apart as they get. It is fitted on half of the images, and shows the other half.")));
    // In the order of Projection::Kind.
    box->addItems(
        {QObject::tr("Principal components"), QObject::tr("Best-separating plane"), QObject::tr("Two dimensions")});
    box->setCurrentIndex(static_cast<int>(editor.selection().projections[code].kind));
    QObject::connect(box, &QComboBox::currentIndexChanged, box, [&editor, code](int index) {
        editor.choose([&](Choices& choices) { choices.projections[code].kind = static_cast<Projection::Kind>(index); });
    });
    return box;
}

// The dimension of the code that one axis of its map shows. It is in sight only for that kind of projection.
QSpinBox* makeDimensionBox(LatentEditor& editor, const std::string& code, int axis) {
    auto* box = new QSpinBox;
    box->setPrefix(code.c_str());
    box->setAccessibleName(axis == 0 ? QObject::tr("The dimension across") : QObject::tr("The dimension up"));
    box->setToolTip(box->accessibleName());
    box->setWrapping(true);
    box->setValue(editor.selection().projections[code].dimensions.at(axis));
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
    return box;
}

QLayout* makeProjectionRow(LatentEditor& editor, const std::string& code) {
    auto* row = new QHBoxLayout;
    row->addWidget(plainLabel(code.c_str()));
    row->addWidget(makeProjectionBox(editor, code), 1);
    row->addWidget(makeDimensionBox(editor, code, 0));
    row->addWidget(makeDimensionBox(editor, code, 1));
    return row;
}

// Each item's data is what Choices::colourBy() takes.
void listColourings(QComboBox* box, const Selection& selection) {
    const DataInfo& data = selection.run->data;
    const auto offer = [&](Colouring colouring, const QString& name, int attribute = 0) {
        if (data.has(needsOf(colouring))) {
            box->addItem(QObject::tr("Colour by %1").arg(name), static_cast<int>(colouring) + attribute);
        }
    };
    const QSignalBlocker quiet(box);
    box->clear();
    offer(Colouring::Class, data.has(Needs::ImageClasses) ? QObject::tr("class") : columnName(data.target.name));
    offer(Colouring::Mistake, QObject::tr("mistake"));
    offer(Colouring::Slant, traitName(Trait::Slant, data));
    offer(Colouring::StrokeWidth, traitName(Trait::StrokeWidth, data));
    for (int attribute = 0; attribute < std::ssize(data.attributes); ++attribute) {
        offer(Colouring::Factor,
              wordsFor(data, translatable("Latents", "true %1").arg(columnName(data.attributes[attribute].name))),
              attribute);
    }
    box->setCurrentIndex(box->findData(selection.colouringIndex()));
}

QComboBox* makeColouringBox(LatentEditor& editor) {
    auto* box = new QComboBox;
    box->setObjectName("colouring");
    box->setAccessibleName(QObject::tr("Colour"));
    QObject::connect(&editor, &LatentEditor::cleared, box, [box, &editor] { listColourings(box, editor.selection()); });
    QObject::connect(box, &QComboBox::currentIndexChanged, &editor, [&editor, box] {
        editor.choose([&](Choices& choices) { choices.colourBy(box->currentData().toInt()); });
    });
    return box;
}

QWidget* buildMapOptions(Card* card, const PanelContext& context) {
    LatentEditor& editor = context.state.editor;
    QCheckBox* thumbnails =
        makeSwitch(editor, QObject::tr("Thumbnails"), QObject::tr("Zoom in with the wheel to see more of them."),
                   &Choices::thumbnails);
    showOnlyFor(Needs::Images, editor, thumbnails);
    card->body()->setSpacing(4);
    card->body()->addWidget(makeColouringBox(editor));
    card->body()->addLayout(makeProjectionRow(editor, "t"));
    card->body()->addLayout(makeProjectionRow(editor, "s"));
    card->body()->addWidget(thumbnails);
    card->body()->addStretch();
    return card;
}

} // namespace

Panel mapOptionsPanel() {
    return {.name = "map-options",
            .title = translatable("Latents", "Both maps"),
            .explanation = translatable("Latents", "What the colours of both maps stand for, how each code is "
                                                   "flattened, and whether the points show their images."),
            .build = buildMapOptions};
}

} // namespace disenib
