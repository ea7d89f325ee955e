#include "model/storage/Messages.h"
#include "model/storage/RunFile.h"
#include "ui/claims/ClaimPanels.h"
#include "ui/controls/Controls.h"
#include "ui/panels/Panel.h"
#include "ui/saving/FilePickers.h"

#include <QProgressBar>

// The layout and the toolbar of the Claims page.

namespace disenib {
namespace {

// The button that adds runs, and the progress of the runs that are training.
void addRunCommands(QHBoxLayout* row, RunSet& runs) {
    QProgressBar* progress = slimProgressBar();
    QLabel* left = plainLabel();
    QToolButton* cancel = toolButton(QObject::tr("Cancel"), QObject::tr("Stop training. Finished runs stay."));
    QToolButton* add = toolButton(QObject::tr("Add runs…"), QObject::tr("Add saved runs, or the summary of a sweep."));
    cancel->setObjectName("cancelLab");
    add->setObjectName("addRuns");
    row->addWidget(progress);
    row->addWidget(left);
    row->addWidget(cancel);
    row->addWidget(add);
    QObject::connect(cancel, &QToolButton::clicked, &runs, &RunSet::cancel);
    QObject::connect(add, &QToolButton::clicked, add, [&runs, add] {
        pickFilesToOpen(add, QObject::tr("Add runs"),
                        {"runs", QObject::tr("Runs and sweep summaries"), {QString(runSuffix).mid(1), "json"}},
                        [&runs](const QStringList& paths) { runs.open(paths); });
    });
    QObject::connect(&runs, &RunSet::changed, progress, [=, &runs] {
        const std::optional<double> done = runs.progress();
        const std::optional<double> seconds = runs.secondsLeft();
        progress->setValue(qRound(done.value_or(0) * progress->maximum()));
        left->setText(seconds ? QObject::tr("%1 left").arg(clockTime(*seconds)) : QObject::tr("Training…"));
        progress->setHidden(!done);
        left->setHidden(!done);
        cancel->setHidden(!done);
    });
}

QLayout* makeClaimsToolbar(const PanelContext& context) {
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
        note->setText(
            chosen == Protocol::Standard
                ? QObject::tr("Each card names whose method it measures. The switch above chooses the paper's or ours.")
                : QObject::tr("Kinder: ε is halved, FGSM is weaker, and images that were wrong before do not count."));
    });
    QObject::connect(&editor.session(), &Session::runChanged, all,
                     [all, &editor] { all->setEnabled(editor.session().data() != nullptr); });
    auto* row = new QHBoxLayout;
    row->addWidget(protocol);
    row->addWidget(all);
    row->addWidget(note, 1);
    addRunCommands(row, context.state.runs);
    return row;
}

} // namespace

Page claimsPage() {
    return {.name = "claims",
            .title = translatable("Pages", "Claims"),
            .groupsRun = Qt::Vertical,
            .toolbar = makeClaimsToolbar,
            .groups = {{1, {{planePanel(), 1}, {compressionPanel(), 1}, {twinsPanel(), 1}}},
                       {1, {{generalisationPanel(), 1}, {attacksPanel(), 1}, {outliersPanel(), 1}}}},
            .drawerTitle = translatable("Pages", "Fool one image, and more"),
            .drawer = {attackedImagePanel(), attackMapPanel(), comparisonPanel(), curvesPanel(), rocPanel()},
            .makeRoom = {"twins", "outliers"}};
}

} // namespace disenib
