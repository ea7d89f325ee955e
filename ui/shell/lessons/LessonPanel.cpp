#include "ui/shell/lessons/LessonPanel.h"

#include "ui/controls/Theme.h"

// Shows the player's step, and passes the lesson's buttons and keys on to it.

namespace disenib {
namespace {

template <typename Label> Label* asParagraph(Label* label) {
    label->setWordWrap(true);
    QSizePolicy policy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    label->setSizePolicy(policy);
    return label;
}

// A radio button cannot wrap its text, so a label lies on it.
QRadioButton* wrappingChoice(const QString& text) {
    struct Choice : QRadioButton {
        [[nodiscard]] bool hitButton(const QPoint& /*place*/) const override { return true; }
        [[nodiscard]] QSize sizeHint() const override { return layout()->totalSizeHint(); }
    };
    auto* button = new Choice;
    auto* row = new QHBoxLayout(button);
    row->setContentsMargins(button->style()->pixelMetric(QStyle::PM_ExclusiveIndicatorWidth) + 8, 1, 0, 1);
    row->addWidget(asParagraph(plainLabel(text)));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    button->setAccessibleName(text);
    return button;
}

} // namespace

LessonPanel::LessonPanel(LessonPlayer& player) : Card({}), m_player(player) {
    setObjectName("lesson");
    const int line = fontMetrics().height();
    const bool hasLargeType = line >= 18;
    setFixedWidth(line * (hasLargeType ? 16 : 20));
    setTitle(tr("Lesson"));
    QToolButton* leave = addButton(tr("Leave"), tr("Go back to your own run, as you left it."));
    leave->setObjectName("leaveLesson");
    m_scroll->setWidgetResizable(true);
    m_scroll->setFrameShape(QFrame::NoFrame);
    m_scroll->setBackgroundRole(QPalette::Base);
    m_scroll->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroll->setAccessibleName(tr("Lesson"));
    m_show->setObjectName("showMe");
    m_back->setObjectName("lessonBack");
    m_next->setObjectName("lessonNext");
    m_show->setStyleSheet(primaryButtonStyle());
    auto* turn = new QHBoxLayout;
    turn->addWidget(m_back);
    turn->addWidget(m_next);
    body()->setSpacing(6);
    m_steps->setObjectName("lessonSteps");
    m_steps->setMenu(makeStepsMenu());
    body()->addWidget(m_steps);
    m_heading->setStyleSheet(headingStyleOf("t"));
    body()->addWidget(asParagraph(m_heading)); // outside the part that scrolls
    body()->addWidget(m_scroll, 1);
    body()->addWidget(m_show);
    body()->addLayout(turn);

    addShortcuts();
    setToolTip(plainTip(tr("Page Down or Right goes on, Page Up or Left goes back, and Backspace redoes the step.")));
    setFocusPolicy(Qt::ClickFocus);
    connect(leave, &QToolButton::clicked, this, &LessonPanel::left);
    connect(m_show, &QPushButton::clicked, &player, &LessonPlayer::experiment);
    connect(m_back, &QPushButton::clicked, this, [this] { m_player.goTo(m_player.index() - 1); });
    connect(m_next, &QPushButton::clicked, this, &LessonPanel::goToNextStep);
    connect(&player, &LessonPlayer::stepStarted, this, &LessonPanel::showStep);
    connect(&player, &LessonPlayer::changed, this, &LessonPanel::refresh);
    showStep();
    refresh();
}

QMenu* LessonPanel::makeStepsMenu() {
    auto* menu = new QMenu(this);
    const std::vector<LessonStep>& steps = m_player.lesson().steps;
    for (int index = 0; index < std::ssize(steps); ++index) {
        QString name = steps[index].title.isEmpty() ? steps[index].question : steps[index].title;
        name.replace('&', "&&");
        menu->addAction(QString("%1  %2").arg(index + 1).arg(name), this, [this, index] { m_player.goTo(index); });
    }
    return menu;
}

void LessonPanel::addShortcuts() {
    const auto add = [this](const QString& name, const QList<QKeySequence>& keys, const std::function<void()>& act) {
        QAction* action = addAction(name, this, act);
        action->setShortcuts(keys);
        action->setAutoRepeat(false);
    };
    add(tr("Go on in the lesson"), {Qt::Key_PageDown, Qt::Key_Right}, [this] { m_player.forward(); });
    add(tr("Go back in the lesson"), {Qt::Key_PageUp, Qt::Key_Left}, [this] { m_player.back(); });
    add(tr("Redo the lesson's step"), {Qt::Key_Backspace}, [this] { m_player.goTo(m_player.index()); });
    add(tr("Show the lesson's outcome"), {Qt::ALT | Qt::Key_Down}, [this] { m_player.experiment(); });
    add(tr("The lesson's step before"), {Qt::ALT | Qt::Key_Left}, [this] { m_back->click(); });
    add(tr("The lesson's next step"), {Qt::ALT | Qt::Key_Right}, [this] { m_next->click(); });
}

bool LessonPanel::isAtLastStep() const {
    return m_player.index() + 1 == std::ssize(m_player.lesson().steps);
}

void LessonPanel::goToNextStep() {
    if (isAtLastStep()) {
        emit finished();
    } else {
        m_player.goTo(m_player.index() + 1);
    }
}

// It holds the focus during a lesson. An arrow key would pass that to a button, which Space would then press.
void LessonPanel::keyPressEvent(QKeyEvent* /*event*/) {}

void LessonPanel::showStep() {
    m_steps->setText(tr("Step %1 of %2").arg(m_player.index() + 1).arg(m_player.lesson().steps.size()));
    setFocus();
    const LessonStep& step = m_player.step();
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    m_heading->setText(step.title.isEmpty() ? m_player.lesson().title : step.title);
    QLabel* question = asParagraph(plainLabel(step.question));
    question->setStyleSheet("font-weight: 600");
    column->addWidget(asParagraph(new TermLabel(step.text)));
    column->addWidget(question);
    question->setHidden(step.question.isEmpty());
    auto* choices = new QButtonGroup(content);
    for (int index = 0; index < step.choices.size(); ++index) {
        QRadioButton* button = wrappingChoice(step.choices[index]);
        choices->addButton(button, index);
        button->setChecked(index == m_player.prediction());
        button->setFocusPolicy(Qt::TabFocus);
        column->addWidget(button);
    }
    m_outcome = asParagraph(new TermLabel);
    m_outcome->setObjectName("outcome");
    m_outcome->setStyleSheet("background: rgba(42, 125, 212, 36); border-radius: 5px; padding: 6px");
    column->addWidget(m_outcome);
    column->addStretch();
    m_scroll->setWidget(content);
    connect(choices, &QButtonGroup::idClicked, &m_player, &LessonPlayer::predict);
}

void LessonPanel::refresh() {
    using enum LessonPlayer::Phase;
    const LessonPlayer::Phase phase = m_player.phase();
    setTitle(m_player.usesRecording() ? tr("Lesson (recorded)") : tr("Lesson"));
    m_show->setText(showButtonText());
    m_show->setEnabled(phase == Asking);
    m_show->setHidden(phase == Shown || !m_player.step().hasSequel());
    m_back->setEnabled(m_player.index() > 0);
    m_next->setText(isAtLastStep() ? tr("Finish") : tr("Next"));
    m_outcome->setHidden(phase != Shown || m_player.step().outcome.isEmpty());
    if (!m_outcome->isHidden()) {
        m_outcome->setWords(outcome());
        constexpr int millisecondsToLayOut = 50;
        QTimer::singleShot(millisecondsToLayOut, m_outcome, [this] { m_scroll->ensureWidgetVisible(m_outcome, 0, 0); });
    }
}

QString LessonPanel::showButtonText() const {
    switch (m_player.phase()) {
    case LessonPlayer::Phase::SettingUp:
        return tr("Setting up…");
    case LessonPlayer::Phase::Experimenting:
        return tr("Watch…");
    default:
        return tr("Show me");
    }
}

QString LessonPanel::outcome() const {
    QString text = m_player.step().outcome;
    for (const auto& [name, reading] : m_player.readings()) {
        text.replace('{' + name + '}', readingText(reading));
    }
    const QString verdict = verdictOnPrediction();
    return verdict.isEmpty() ? text : verdict + "\n\n" + text;
}

QString LessonPanel::readingText(const Reading& reading) const {
    if (std::isnan(reading.value)) {
        return tr("unknown");
    }
    if (reading.unit) {
        return formatValue(reading.value, *reading.unit);
    }
    return classNames(m_player.state().session.run()->data).value(static_cast<int>(reading.value));
}

QString LessonPanel::verdictOnPrediction() const {
    const LessonStep& step = m_player.step();
    if (!m_player.claimsHold()) {
        return tr(
            "This time the model did not do as the lesson expects. Was something changed? The numbers are its own.");
    }
    if (step.question.isEmpty()) {
        return {};
    }
    if (m_player.prediction() == step.answer) {
        return tr("✓ As you predicted.");
    }
    return tr("The answer: %1").arg(step.choices[step.answer]);
}

} // namespace disenib
