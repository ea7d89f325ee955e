#include "ui/shell/lessons/LessonPanel.h"

#include "ui/panels/Theme.h"

namespace disenib {
namespace {

template <typename Label> Label* asParagraph(Label* label) {
    label->setWordWrap(true);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QSizePolicy policy = label->sizePolicy();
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
    setFixedWidth(fontMetrics().height() * (fontMetrics().height() < 18 ? 20 : 16));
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
    m_steps->setMenu(new QMenu(this));
    for (int index = 0; const LessonStep& step : player.lesson().steps) {
        QString name = step.title.isEmpty() ? step.question : step.title;
        m_steps->menu()->addAction(QString("%1  %2").arg(index + 1).arg(name.replace('&', "&&")), this,
                                   [this, index] { m_player.goTo(index); });
        ++index;
    }
    body()->addWidget(m_steps);
    body()->addWidget(m_scroll, 1);
    body()->addWidget(m_show);
    body()->addLayout(turn);

    const auto offer = [this](const QString& name, const QList<QKeySequence>& keys, const auto& act) {
        QAction* action = addAction(name, this, act);
        action->setShortcuts(keys);
        action->setAutoRepeat(false);
    };
    offer(tr("Go on in the lesson"), {Qt::Key_PageDown, Qt::Key_Right}, [this] { m_player.forward(); });
    offer(tr("Go back in the lesson"), {Qt::Key_PageUp, Qt::Key_Left}, [this] { m_player.back(); });
    offer(tr("Redo the lesson's step"), {Qt::Key_Backspace}, [this] { m_player.goTo(m_player.index()); });
    offer(tr("Show the lesson's outcome"), {Qt::ALT | Qt::Key_Down}, [this] { m_player.experiment(); });
    offer(tr("The lesson's step before"), {Qt::ALT | Qt::Key_Left}, [this] { m_back->click(); });
    offer(tr("The lesson's next step"), {Qt::ALT | Qt::Key_Right}, [this] { m_next->click(); });
    setToolTip(plainTip(tr("Page Down or Right goes on, Page Up or Left goes back, and Backspace redoes the step.")));
    setFocusPolicy(Qt::ClickFocus);
    connect(leave, &QToolButton::clicked, this, &LessonPanel::left);
    connect(m_show, &QPushButton::clicked, &player, &LessonPlayer::experiment);
    connect(m_back, &QPushButton::clicked, this, [this] { m_player.goTo(m_player.index() - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] {
        m_player.index() + 1 < std::ssize(m_player.lesson().steps) ? m_player.goTo(m_player.index() + 1)
                                                                   : emit
                                                                     finished();
    });
    connect(&player, &LessonPlayer::stepStarted, this, &LessonPanel::showStep);
    connect(&player, &LessonPlayer::changed, this, &LessonPanel::refresh);
    showStep();
    refresh();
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
    QLabel* title = asParagraph(plainLabel(step.title.isEmpty() ? m_player.lesson().title : step.title));
    QLabel* question = asParagraph(plainLabel(step.question));
    title->setStyleSheet(headingStyleOf("t"));
    question->setStyleSheet("font-weight: 600");
    column->addWidget(title);
    column->addWidget(asParagraph(new TermLabel(step.text)));
    column->addWidget(question);
    question->setHidden(step.question.isEmpty());
    m_choices = new QButtonGroup(content);
    for (int index = 0; index < step.choices.size(); ++index) {
        m_choices->addButton(wrappingChoice(step.choices[index]), index);
        m_choices->button(index)->setChecked(index == m_player.prediction());
        m_choices->button(index)->setFocusPolicy(Qt::TabFocus);
        column->addWidget(m_choices->button(index));
    }
    m_outcome = asParagraph(new TermLabel);
    m_outcome->setObjectName("outcome");
    m_outcome->setStyleSheet("background: rgba(42, 125, 212, 36); border-radius: 5px; padding: 6px");
    column->addWidget(m_outcome);
    column->addStretch();
    m_scroll->setWidget(content);
    connect(m_choices, &QButtonGroup::idClicked, &m_player, &LessonPlayer::predict);
}

void LessonPanel::refresh() {
    using enum LessonPlayer::Phase;
    const auto count = std::ssize(m_player.lesson().steps);
    const LessonPlayer::Phase phase = m_player.phase();
    setTitle(m_player.usesRecording() ? tr("Lesson (recorded)") : tr("Lesson"));
    m_show->setText(phase == SettingUp ? tr("Setting up…") : phase == Experimenting ? tr("Watch…") : tr("Show me"));
    m_show->setEnabled(phase == Asking);
    m_show->setHidden(phase == Shown || !m_player.step().hasSequel());
    m_back->setEnabled(m_player.index() > 0);
    m_next->setText(m_player.index() + 1 < count ? tr("Next") : tr("Finish"));
    m_outcome->setHidden(phase != Shown || m_player.step().outcome.isEmpty());
    if (!m_outcome->isHidden()) {
        m_outcome->setWords(outcome());
        QTimer::singleShot(50, m_outcome, [this] { m_scroll->ensureWidgetVisible(m_outcome, 0, 0); });
    }
}

QString LessonPanel::outcome() const {
    const LessonStep& step = m_player.step();
    const QStringList classes = classNames(m_player.state().session.run()->data);
    QString text = step.outcome;
    for (const auto& [name, reading] : m_player.readings()) {
        if (std::isnan(reading.value)) {
            text.replace('{' + name + '}', tr("unknown"));
        }
        text.replace('{' + name + '}', reading.unit ? formatValue(reading.value, *reading.unit)
                                                    : classes.value(static_cast<int>(reading.value)));
    }
    if (step.question.isEmpty() && m_player.claimsHold()) {
        return text;
    }
    const QString verdict = !m_player.claimsHold() ? tr("This time the model did not do as the lesson expects. Was "
                                                        "something changed? The numbers are its own.")
                            : m_player.prediction() == step.answer
                                ? tr("✓ As you predicted.")
                                : tr("The answer: %1").arg(step.choices[step.answer]);
    return verdict + "\n\n" + text;
}

} // namespace disenib
