#include "ui/shared/Controls.h"
#include "ui/shared/Panel.h"

namespace disenib {

Panel attacksPanel();
Panel attackedImagePanel();
Panel attackMapPanel();
Panel generalisationPanel();
Panel outliersPanel();
Panel rocPanel();

namespace {

QLayout* makeProtocolChoices(const PanelContext& context) {
    LatentEditor& editor = context.state.editor;
    auto* protocol = new QComboBox;
    protocol->setObjectName("protocol");
    protocol->setAccessibleName(QObject::tr("Protocol"));
    protocol->addItems({QObject::tr("Standard protocol"), QObject::tr("Authors' protocol")});
    QCheckBox* all = makeSwitch(editor, QObject::tr("All test images"),
                                QObject::tr("Slower, and what a paper should quote. It needs the run's data."),
                                &Choices::onAllImages);
    QLabel* note = captionLabel();
    note->setWordWrap(true);
    QObject::connect(protocol, &QComboBox::activated, &editor, [&editor](int index) {
        editor.choose([&](Choices& choices) { choices.attack.protocol = Protocol(index); });
    });
    QObject::connect(&editor, &LatentEditor::changed, protocol, [=, &editor] {
        const Protocol chosen = editor.selection().attack.protocol;
        protocol->setCurrentIndex(static_cast<int>(chosen));
        all->setEnabled(editor.session().data() != nullptr);
        note->setText(
            chosen == Protocol::Standard
                ? QObject::tr("The paper's figures use the authors' protocol, which is kinder.")
                : QObject::tr("Kinder: ε is halved, FGSM is weaker, and images that were wrong before do not count."));
    });
    auto* row = new QHBoxLayout;
    row->addWidget(protocol);
    row->addWidget(all);
    row->addWidget(note, 1);
    return row;
}

} // namespace

Page evaluatePage() {
    return {.name = "evaluate",
            .title = translatable("Pages", "Evaluate"),
            .groupsRun = Qt::Vertical,
            .toolbar = makeProtocolChoices,
            .groups = {{1, {{attacksPanel(), 1}, {attackedImagePanel(), 1}, {attackMapPanel(), 1}}},
                       {1, {{generalisationPanel(), 1}, {outliersPanel(), 1}, {rocPanel(), 1}}}}};
}

} // namespace disenib
