#include "ui/shell/WindowContent.h"

#include "model/data/Datasets.h"
#include "ui/handwriting/PictureInput.h"
#include "ui/panels/Controls.h"
#include "ui/panels/Theme.h"
#include "ui/saving/FilePickers.h"
#include "ui/shell/bars/MessageArea.h"
#include "ui/shell/bars/TimelineBar.h"
#include "ui/shell/bars/TransportBar.h"
#include "ui/shell/lessons/LessonPanel.h"
#include "ui/shell/menus/ExportMenu.h"
#include "ui/shell/menus/HelpMenu.h"
#include "ui/shell/phones/PageServerControls.h"
#include "widgets/frames/HighlightFrame.h"

#include <QGraphicsBlurEffect>

namespace disenib {
namespace {

// It scrolls only on a screen that is too small for the page. Wrapped labels would make it scroll sooner.
struct Content : QWidget {
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }
    [[nodiscard]] int heightForWidth(int /*width*/) const override { return -1; }
};

} // namespace

WindowContent::WindowContent(AppState& state, LessonPlayer* player, PageServer& server, const Preferences& preferences)
    : m_files(state.session, state.document,
              {makeExportMenu(state, this)->menuAction(), makeShareAction(state, this),
               makeServeAction(state, server, this)},
              this),
      m_context{
          state,
          [this, &state](const Settings& settings) {
              m_files.confirmDiscard([&state, settings] { state.session.restartWith(settings); });
          },
          [this](const std::function<void()>& proceed) { m_files.confirmDiscard(proceed); },
          [this](const QString& location, const DataOptions& options) { m_files.data().preview(location, options); }},
      m_pages(new PageStack(m_context, preferences.projector)) {
    QMenu* lessons = makeLessonsMenu();
    auto* transport = new TransportBar(state, m_files.data().menu(), !preferences.projector && player == nullptr);
    auto* timeline = new TimelineBar(state.session);
    auto* edit = new QMenu(tr("&Edit"), this);
    auto* training = new QMenu(tr("&Training"), this);
    edit->addActions(m_pages->findChild<PictureInput*>()->commands());
    training->addActions(transport->commands());
    for (QAction* command : player != nullptr ? transport->commands() : QList<QAction*>()) {
        command->setShortcut({}); // a clicker also sends F5
    }
    QMenu* view = makeViewMenu(preferences);
    auto* menus = new QMenuBar;
    menus->setNativeMenuBar(false);
    for (QMenu* menu : {m_files.fileMenu(), edit, view, m_files.data().menu(), training, lessons, makeHelpMenu(this)}) {
        addActions(menu->actions()); // so that the shortcuts work without the menu
        if (!preferences.projector || menu == m_files.fileMenu() || menu == view || menu == lessons) {
            menus->addMenu(menu);
        }
    }

    auto* content = new Content;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(8, 4, 8, 4);
    column->setSpacing(cardSpacing);
    column->addWidget(transport);
    auto* messages = new MessageArea(state, m_files);
    column->addLayout(messages);
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_pages, 1);
    column->addLayout(middle, 1);
    timeline->setObjectName("timelineBar");
    column->addWidget(player != nullptr ? optionalInLessons(timeline) : timeline);
    auto* bottom = new QHBoxLayout;
    bottom->addWidget(transport->status(), 1);
    bottom->addWidget(m_pages->drawerButton());
    column->addLayout(bottom);
    m_pages->showOnly({});
    // The timeline appears once the run has a past.
    connect(&state.session, &Session::runChanged, timeline, [&session = state.session, timeline] {
        timeline->setVisible(session.run() && session.run()->canContinue());
    });
    timeline->hide();
    m_scroll->setObjectName("content");
    m_scroll->setWidget(content);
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
    QWidget* focused = player != nullptr ? makeLessonPanel(*player) : transport->findChild<QWidget*>("train");
    if (player != nullptr) {
        middle->addWidget(focused);
    }

    messages->setLivePageShown(m_pages->currentIndex() == 0);
    connect(m_pages, &PageStack::currentChanged, messages,
            [messages](int page) { messages->setLivePageShown(page == 0); });
    connect(messages, &MessageArea::firstLessonChosen, this, [this] { emit lessonChosen(builtInLessons().at(1)); });
    connect(messages, &MessageArea::twinsChosen, this, [this, &state] {
        state.session.pause(); // the twins need the cores
        state.runs.trainTwins();
        m_pages->showPage("claims");
        m_pages->toggleFill(m_pages->findChild<Card*>("twins"));
    });
    connect(&m_files.data(), &DataCommands::auditChosen, this,
            [this, &state](const QString& location, const DataOptions& options) {
                state.audits.auditData(location, options);
                m_pages->showPage("audit");
            });
    connect(transport, &TransportBar::restartRequested, this, m_context.restartWith);
    connect(transport, &TransportBar::agreementChosen, this, [this, &state](double agreement) {
        m_files.confirmDiscard(
            [&state, agreement] { state.document.openData(colouredData, {.colourAgreement = agreement}); });
    });
    connect(timeline, &TimelineBar::forkRequested, this,
            [this, &state] { m_files.confirmDiscard([&state] { state.session.fork(); }); });

    // A click leaves the focus where it was, so that Space still trains and pauses.
    for (QWidget* control : findChildren<QWidget*>()) {
        if ((control->inherits("QAbstractButton") || control->inherits("QComboBox")) && control->window() == this) {
            control->setFocusPolicy(Qt::TabFocus);
        }
        if (auto* box = qobject_cast<QComboBox*>(control); box != nullptr && box->window() == this) {
            connect(box, &QComboBox::activated, this, [this, box] { // its list takes the focus in any case
                if (box->view()->window()->geometry().contains(QCursor::pos())) {
                    setFocus();
                }
            });
        }
        if (preferences.projector && control->property("isDetail").toBool()) {
            control->hide();
        }
    }
    setFocusProxy(focused);
}

// The panels refer to the members, so they go first.
WindowContent::~WindowContent() {

    delete m_scroll;
}

LessonTargets WindowContent::lessonTargets() const {
    LessonTargets targets{.pages = PageStack::names()};
    for (const QWidget* widget : m_scroll->findChildren<QWidget*>()) {
        if (const auto* card = qobject_cast<const Card*>(widget); card != nullptr && !card->key().isEmpty()) {
            targets.panels << card->key();
        }
        if (!widget->objectName().isEmpty() && !widget->objectName().startsWith("qt_") &&
            widget->window() == window()) {
            targets.controls << widget->objectName();
        }
    }
    targets.optionalControls =
        QStringList{"timelineBar", "warnings"} + optionalParts(m_scroll).keys(); // only a lesson wraps those two
    targets.optionalControls.removeDuplicates();
    targets.optionalControls.sort();
    targets.controls.removeDuplicates();
    targets.controls.sort();
    return targets;
}

QWidget* WindowContent::makeLessonPanel(LessonPlayer& player) {
    auto* panel = new LessonPanel(player);
    auto* pointer = new HighlightFrame(m_scroll->widget(), mistakeColour);
    const auto startStep = [this, &player, pointer] {
        m_pages->showPage(player.step().page);
        pointer->pointAt(player.step().pointer);
    };
    startStep();
    showPartsOfStep(player);
    connect(&player, &LessonPlayer::changed, this, [this, &player] { showPartsOfStep(player); });
    connect(&player, &LessonPlayer::stepStarted, this, [this, startStep] {
        m_pages->toggleFill(nullptr);
        startStep();
    });
    connect(panel, &LessonPanel::left, this, [this] { emit lessonChosen({}); });
    connect(panel, &LessonPanel::finished, this, &WindowContent::lessonFinished);
    return panel;
}

// Leaves out what the step does not use, and blurs what would give its answer away until the vote is over.
void WindowContent::showPartsOfStep(const LessonPlayer& player) {
    const LessonStep& step = player.step();
    const bool isBefore =
        player.phase() == LessonPlayer::Phase::SettingUp || player.phase() == LessonPlayer::Phase::Asking;
    m_pages->showOnly(isBefore || step.laterPanels.empty() ? step.panels : step.laterPanels, step.pointer);

    const QStringList used = step.controls.value_or(QStringList()) + (isBefore ? QStringList() : step.laterControls);
    const QMultiMap<QString, QWidget*> parts = optionalParts(m_scroll);
    for (const auto& [name, wrapper] : parts.asKeyValueRange()) {
        const bool isDue = isBefore && step.laterControls.contains(name);
        wrapper->setVisible(!isDue && (!step.controls || used.contains(name) || name == step.pointer));
    }

    const bool isVoting = isBefore && !step.question.isEmpty();
    for (QWidget* widget : m_scroll->findChildren<QWidget*>()) {
        const bool explains = widget->property("explains").toBool() && !used.contains(widget->objectName());
        if (!isVoting || (!explains && !step.hidden.contains(widget->objectName()))) {
            widget->setGraphicsEffect(nullptr);
        } else if (widget->graphicsEffect() == nullptr) {
            auto* blur = new QGraphicsBlurEffect;
            const bool isOneLine = widget->inherits("QLabel") || explains;
            blur->setBlurRadius(fontMetrics().height() * (isOneLine ? 0.8 : 2));
            widget->setGraphicsEffect(blur);
        }
    }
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

QMenu* WindowContent::makeViewMenu(const Preferences& preferences) {
    auto* menu = new QMenu(tr("&View"), this);
    menu->addActions(m_pages->commands());
    menu->addSeparator();
    const auto offer = [&]<typename Value>(QMenu* in, const QString& text, Value Preferences::*member,
                                           const Value& value, bool isOn) {
        Preferences chosen = preferences;
        chosen.*member = value;
        QAction* action = in->addAction(text, this, [this, chosen] { emit preferencesChosen(chosen); });
        action->setCheckable(true);
        action->setChecked(isOn);
        return action;
    };
    const auto offerChoices = [&](const QString& title, QString Preferences::*member,
                                  const QList<std::pair<QString, QString>>& choices) {
        QMenu* submenu = menu->addMenu(title);
        auto* group = new QActionGroup(submenu);
        for (const auto& [text, value] : choices) {
            group->addAction(offer(submenu, text, member, value, preferences.*member == value));
        }
    };
    QAction* projector =
        offer(menu, tr("&Projector Mode"), &Preferences::projector, !preferences.projector, preferences.projector);
    projector->setShortcut(Qt::Key_F11);
    QMenu* fill = menu->addMenu(tr("&Fill the Window With"));
    connect(fill, &QMenu::aboutToShow, this, [this, fill] {
        fill->clear();
        for (Card* panel : m_pages->panels()) {
            fill->addAction(panel->accessibleName(), this, [this, panel] { m_pages->toggleFill(panel); })
                ->setEnabled(panel->isWanted() && panel->isEnabled());
        }
    });
    menu->addAction(tr("&Back to All Panels, or Leave Projector Mode"), Qt::Key_Escape, this, [this, projector] {
        const bool fills = std::ranges::any_of(m_pages->panels(), &Card::isFilling);
        !fills && projector->isChecked() && !m_context.state.isOfLesson ? projector->trigger()
                                                                        : m_pages->toggleFill(nullptr);
    });
    menu->addSeparator();
    offer(menu, tr("Information in B&its"), &Preferences::bits, !preferences.bits, preferences.bits);
    offerChoices(tr("&Colours"), &Preferences::colours,
                 {{tr("As the System"), ""}, {tr("Light"), "light"}, {tr("Dark"), "dark"}});
    offerChoices(tr("&Language"), &Preferences::language,
                 {{tr("As the System"), ""}, {"English", "en"}, {"简体中文", "zh_CN"}});
    return menu;
}

} // namespace disenib
