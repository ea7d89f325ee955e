#include "ui/shell/WindowContent.h"
#include "model/data/Datasets.h"
#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/handwriting/PictureInput.h"
#include "ui/saving/FilePickers.h"
#include "ui/shell/bars/MessageArea.h"
#include "ui/shell/bars/TimelineBar.h"
#include "ui/shell/bars/TransportBar.h"
#include "ui/shell/lessons/LessonPanel.h"
#include "ui/shell/lessons/StepView.h"
#include "ui/shell/menus/Menus.h"
#include "ui/shell/menus/Sharing.h"
#include "ui/shell/phones/PageServerControls.h"
#include "widgets/frames/HighlightFrame.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QMenuBar>

// Lays out the menus, bars and pages, and connects them to one another.

namespace disenib {
namespace {

// It scrolls only on a screen that is too small for the page. Wrapped labels would make it scroll sooner.
struct ScrolledContent : QWidget {
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] int heightForWidth(int /*width*/) const override { return -1; }
};

// The File menu's entries that write something other than a run.
QList<QAction*> makeExportActions(AppState& state, PageServer& server, QWidget* content) {
    return {makeReportAction(state, content), makeExportMenu(state, content)->menuAction(),
            makeShareAction(state, content), makeServeAction(state, server, content)};
}

PanelContext makePanelContext(AppState& state, FileCommands& files) {
    const auto restartWith = [&state, &files](const Settings& settings) {
        files.confirmDiscard([&state, settings] { state.session.restartWith(settings); });
    };
    const auto confirmDiscard = [&files](const std::function<void()>& proceed) { files.confirmDiscard(proceed); };
    const auto previewData = [&files](const QString& location, const DataOptions& options) {
        files.data().preview(location, options);
    };
    return {state, restartWith, confirmDiscard, previewData};
}

} // namespace

WindowContent::WindowContent(AppState& state, LessonPlayer* player, PageServer& server, const Preferences& preferences)
    : m_state(state), m_files(state.session, state.document, makeExportActions(state, server, this), this),
      m_context(makePanelContext(state, m_files)), m_pages(new PageStack(m_context, preferences.projector)) {
    const bool offersData = !preferences.projector && player == nullptr;
    TransportBar* transport = makeTransportBar(offersData);
    QMenuBar* menus = makeMenuBar(*transport, preferences);

    auto* middle = new QHBoxLayout;
    m_scroll->setObjectName("content");
    m_scroll->setWidget(makeScrolledContent(transport, middle));
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setFocusPolicy(Qt::NoFocus);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->setColumnStretch(0, 1);
    grid->addWidget(menus, 0, 0);
    grid->addWidget(m_pages->tabs(), 0, 1);
    grid->addWidget(makeServingSign(server), 0, 2);
    grid->addWidget(m_scroll, 1, 0, 1, 3);

    auto* focused = transport->findChild<QWidget*>("train");
    if (player != nullptr) {
        focused = makeLessonPanel(*player);
        middle->addWidget(focused);
    }
    connect(&m_files.data(), &DataCommands::auditChosen, this, &WindowContent::showAuditOf);
    keepFocusOnClicks();
    if (preferences.projector) {
        hideDetails();
    }
    setFocusProxy(focused);
}

// The panels refer to the members, so they go first.
WindowContent::~WindowContent() {
    delete m_scroll;
}

LessonTargets WindowContent::lessonTargets() const {
    return lessonTargetsIn(m_scroll);
}

QMenuBar* WindowContent::makeMenuBar(const TransportBar& transport, const Preferences& preferences) {
    QMenu* file = m_files.fileMenu();
    QMenu* lessons = makeLessonsMenu();
    auto* edit = new QMenu(tr("&Edit"), this);
    edit->addActions(m_pages->findChild<PictureInput*>()->commands());
    auto* training = new QMenu(tr("&Training"), this);
    training->addActions(transport.commands());
    if (m_state.isOfLesson) {
        for (QAction* command : transport.commands()) {
            command->setShortcut({}); // a clicker also sends F5
        }
    }
    QMenu* view = makeViewMenu(this, preferences, m_state.isOfLesson);

    auto* bar = new QMenuBar;
    bar->setNativeMenuBar(false);
    const QList<QMenu*> onProjector{file, view, lessons};
    for (QMenu* menu : {file, edit, view, m_files.data().menu(), training, lessons, makeHelpMenu(this)}) {
        addActions(menu->actions()); // so that the shortcuts work without the menu
        if (!preferences.projector || onProjector.contains(menu)) {
            bar->addMenu(menu);
        }
    }
    return bar;
}

QMenu* WindowContent::makeLessonsMenu() {
    auto* menu = new QMenu(tr("&Lessons"), this);
    for (const QString& path : builtInLessons()) {
        const QString number = QString::number(menu->actions().size());
        const QString label = number.size() == 1 ? '&' + number : number; // only one digit can be a shortcut
        menu->addAction(label + "  " + lessonTitle(path), this, [this, path] { emit lessonChosen(path); });
    }
    menu->addSeparator();
    menu->addAction(tr("&Open a Lesson File…"), this, [this] {
        pickFileToOpen(this, tr("Open a lesson"), {"lessons", tr("Lessons"), {"yaml", "yml"}},
                       [this](const QString& path) { emit lessonChosen(path); });
    });
    return menu;
}

QWidget* WindowContent::makeScrolledContent(TransportBar* transport, QHBoxLayout* middle) {
    auto* content = new ScrolledContent;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 4, 8, 4);
    column->setSpacing(cardSpacing);
    QWidget* top = stackOf({{transport, 1}}); // these three wrappers are hidden on a page that does not show the run
    QWidget* timeline = stackOf({{wrappedOnlyInLessons(makeTimelineBar(), m_state), 1}});
    QWidget* bottom = stackOf({{transport->status(), 1}, {m_pages->drawerButton(), 0}}, Qt::Horizontal);
    column->addWidget(top);
    addMessageArea(column);
    middle->addWidget(m_pages, 1);
    column->addLayout(middle, 1);
    column->addWidget(makeWarnings(m_state));
    column->addWidget(timeline);
    column->addWidget(bottom);
    const auto followPage = [=, this] {
        for (QWidget* part : {top, timeline, bottom}) {
            part->setVisible(m_pages->showsRun());
        }
        if (!m_pages->showsRun()) {
            m_state.exact.startIfIdle();
        }
    };
    connect(m_pages, &PageStack::currentChanged, this, followPage);
    followPage();
    m_pages->showOnly({}); // it can show the drawer's button, now that this has a parent
    return content;
}

TransportBar* WindowContent::makeTransportBar(bool offersData) {
    auto* transport = new TransportBar(m_state, m_files.data().menu(), offersData);
    connect(transport, &TransportBar::restartRequested, this, m_context.restartWith);
    connect(transport, &TransportBar::agreementChosen, this, &WindowContent::openColouredDigits);
    return transport;
}

void WindowContent::addMessageArea(QVBoxLayout* column) {
    constexpr int livePageIndex = 0;
    auto* messages = new MessageArea(m_state, m_files);
    column->addLayout(messages);
    messages->setLivePageShown(m_pages->currentIndex() == livePageIndex);
    connect(m_pages, &PageStack::currentChanged, messages,
            [messages](int page) { messages->setLivePageShown(page == livePageIndex); });
    connect(messages, &MessageArea::firstLessonChosen, this, [this] { emit lessonChosen(builtInLessons().at(1)); });
    connect(messages, &MessageArea::twinsChosen, this, &WindowContent::trainAndShowTwins);
}

QWidget* WindowContent::makeTimelineBar() {
    Session& session = m_state.session;
    auto* timeline = new TimelineBar(session);
    timeline->setObjectName("timelineBar");
    timeline->hide(); // until there is a run that keeps its past
    connect(&session, &Session::runChanged, timeline,
            [&session, timeline] { timeline->setVisible(session.run()->canContinue()); });
    const auto fork = [&session] { session.fork(); };
    connect(timeline, &TimelineBar::forkRequested, this, [this, fork] { m_files.confirmDiscard(fork); });
    return timeline;
}

QWidget* WindowContent::makeLessonPanel(LessonPlayer& player) {
    auto* panel = new LessonPanel(player);
    auto* pointer = new HighlightFrame(m_scroll->widget(), mistakeColour);
    const auto startStep = [this, &player, pointer] {
        m_pages->showPage(player.step().page);
        pointer->pointAt(player.step().pointer);
    };
    const auto showParts = [this, &player] { showPartsOfStep(player, *m_pages, m_scroll); };
    startStep();
    showParts();
    connect(&player, &LessonPlayer::changed, this, showParts);
    connect(&player, &LessonPlayer::stepStarted, this, [this, startStep] {
        m_pages->toggleFill(nullptr);
        startStep();
    });
    connect(&player, &LessonPlayer::discardRequested, &m_files, &FileCommands::confirmDiscard);
    connect(panel, &LessonPanel::left, this, [this] { emit lessonChosen({}); });
    connect(panel, &LessonPanel::finished, this, &WindowContent::lessonFinished);
    return panel;
}

// A click leaves the focus where it was, so that Space still trains and pauses. Dialogs keep the usual behaviour.
void WindowContent::keepFocusOnClicks() {
    for (QAbstractButton* button : findChildren<QAbstractButton*>()) {
        if (button->window() == this) {
            button->setFocusPolicy(Qt::TabFocus);
        }
    }
    for (QComboBox* box : findChildren<QComboBox*>()) {
        if (box->window() != this) {
            continue;
        }
        box->setFocusPolicy(Qt::TabFocus);
        connect(box, &QComboBox::activated, this, [this, box] { // its list takes the focus in any case
            const bool wasClicked = box->view()->window()->geometry().contains(QCursor::pos());
            if (wasClicked) {
                setFocus();
            }
        });
    }
}

void WindowContent::hideDetails() {
    for (QWidget* control : findChildren<QWidget*>()) {
        if (control->property("isDetail").toBool()) {
            control->hide();
        }
    }
}

void WindowContent::openColouredDigits(double agreement) {
    m_files.confirmDiscard(
        [this, agreement] { m_state.document.openData(colouredData, {.colourAgreement = agreement}); });
}

void WindowContent::trainAndShowTwins() {
    m_state.session.pause(); // the twins need the cores
    m_state.runs.trainTwins();
    m_pages->showPage("claims");
    m_pages->toggleFill(m_pages->findChild<Card*>("twins"));
}

void WindowContent::showAuditOf(const QString& location, const DataOptions& options) {
    m_state.audits.auditData(location, options);
    m_pages->showPage("audit");
}

} // namespace disenib
