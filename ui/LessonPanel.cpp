#include "ui/LessonPanel.h"

#include "ui/Theme.h"

namespace disenib {
namespace {

QLabel* paragraph(const QString& text) {
    QLabel* label = plainLabel(text);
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
    row->addWidget(paragraph(text));
    button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    button->setAccessibleName(text);
    return button;
}

} // namespace

LessonPanel::LessonPanel(Tutor& tutor) : Card({}), m_tutor(tutor) {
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
    body()->addWidget(m_scroll, 1);
    body()->addWidget(m_show);
    body()->addLayout(turn);

    const auto offer = [this](QPushButton* button, const QString& name, QKeyCombination key) {
        auto* action = new QAction(name, this);
        action->setShortcut(key);
        addAction(action);
        button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
        connect(action, &QAction::triggered, button, &QPushButton::click);
    };
    offer(m_show, tr("Show the lesson's outcome"), Qt::ALT | Qt::Key_Down);
    offer(m_back, tr("The lesson's step before"), Qt::ALT | Qt::Key_Left);
    offer(m_next, tr("The lesson's next step"), Qt::ALT | Qt::Key_Right);
    connect(leave, &QToolButton::clicked, this, &LessonPanel::left);
    connect(m_show, &QPushButton::clicked, &tutor, &Tutor::experiment);
    connect(m_back, &QPushButton::clicked, this, [this] { m_tutor.goTo(m_tutor.index() - 1); });
    connect(m_next, &QPushButton::clicked, this, [this] {
        m_tutor.index() + 1 < std::ssize(m_tutor.lesson().steps) ? m_tutor.goTo(m_tutor.index() + 1) : emit finished();
    });
    connect(&tutor, &Tutor::stepStarted, this, &LessonPanel::showStep);
    connect(&tutor, &Tutor::changed, this, &LessonPanel::refresh);
    showStep();
    refresh();
}

void LessonPanel::showStep() {
    const LessonStep& step = m_tutor.step();
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    QLabel* title = paragraph(m_tutor.lesson().title);
    QLabel* question = paragraph(step.question);
    title->setStyleSheet(headingStyleOf(Code::T));
    question->setStyleSheet("font-weight: 600");
    column->addWidget(title);
    column->addWidget(paragraph(step.text));
    column->addWidget(question);
    m_choices = new QButtonGroup(content);
    for (int index = 0; index < step.choices.size(); ++index) {
        m_choices->addButton(wrappingChoice(step.choices[index]), index);
        m_choices->button(index)->setChecked(index == m_tutor.prediction());
        m_choices->button(index)->setFocusPolicy(Qt::TabFocus);
        column->addWidget(m_choices->button(index));
    }
    m_outcome = paragraph({});
    m_outcome->setObjectName("outcome");
    m_outcome->setStyleSheet("background: rgba(42, 125, 212, 36); border-radius: 5px; padding: 6px");
    column->addWidget(m_outcome);
    column->addStretch();
    m_scroll->setWidget(content);
    connect(m_choices, &QButtonGroup::idClicked, &m_tutor, &Tutor::predict);
}

void LessonPanel::refresh() {
    using enum Tutor::Phase;
    const auto count = std::ssize(m_tutor.lesson().steps);
    const Tutor::Phase phase = m_tutor.phase();
    setHint((m_tutor.usesRecording() ? tr("Step %1 of %2, on a recorded run") : tr("Step %1 of %2"))
                .arg(m_tutor.index() + 1)
                .arg(count));
    m_show->setText(phase == SettingUp ? tr("Setting up…") : phase == Experimenting ? tr("Watch…") : tr("Show me"));
    m_show->setEnabled(phase == Asking);
    m_show->setHidden(phase == Shown);
    m_back->setEnabled(m_tutor.index() > 0);
    m_next->setText(m_tutor.index() + 1 < count ? tr("Next") : tr("Finish"));
    m_outcome->setHidden(phase != Shown);
    if (phase == Shown) {
        m_outcome->setText(outcome());
        QTimer::singleShot(50, m_outcome, [this] { m_scroll->ensureWidgetVisible(m_outcome, 0, 0); });
    }
}

QString LessonPanel::outcome() const {
    const LessonStep& step = m_tutor.step();
    const QStringList classes = classNames(m_tutor.desk().session.run()->data);
    QString text = step.outcome;
    for (const auto& [name, reading] : m_tutor.readings()) {
        using enum Reading::Kind;
        text.replace('{' + name + '}', reading.kind == Share         ? formatPercent(reading.value)
                                       : reading.kind == Information ? formatInformation(reading.value)
                                       : reading.kind == Class       ? classes.value(static_cast<int>(reading.value))
                                                                     : formatNumber(reading.value, 4));
    }
    const QString verdict = !m_tutor.claimsHold() ? tr("This time the model did not do as the lesson expects. Was "
                                                       "something changed? The numbers are its own.")
                            : m_tutor.prediction() == step.answer ? tr("✓ As you predicted.")
                                                                  : tr("The answer: %1").arg(step.choices[step.answer]);
    return verdict + "\n\n" + text;
}

} // namespace disenib
