#include "ui/shell/bars/TransportBar.h"

#include "model/data/Datasets.h"
#include "model/storage/Messages.h"
#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/shell/bars/WaySwitch.h"
#include "ui/words/Wording.h"
#include "widgets/frames/Card.h"

#include <QAction>
#include <QComboBox>
#include <QFileInfo>
#include <QProgressBar>
#include <QPushButton>

// Passes Train, Step and Restart on to the session, and says what it is doing.
namespace disenib {
namespace {

void addAgreementItem(QComboBox* box, double agreement) {
    if (box->findData(agreement) < 0) {
        box->addItem(TransportBar::tr("Agreement %1").arg(QLocale().toString(agreement)), agreement);
    }
}

} // namespace

TransportBar::TransportBar(AppState& state, QMenu* dataMenu, bool offersData)
    : m_session(state.session), m_document(state.document), m_data(new QPushButton(tr("Data"))),
      m_progress(slimProgressBar()), m_activity(new ElidedLabel), m_cancel(new QPushButton(tr("Cancel"))) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    m_data->setObjectName("data");
    m_data->setMenu(dataMenu);
    row->addWidget(m_data);
    m_data->setVisible(offersData);
    m_train = addCommand("train", tr("Train"), Qt::Key_F5);
    m_step = new QAction(tr("Step"), this);
    m_step->setShortcut(Qt::Key_F6);
    m_restart = addCommand("restart", tr("Restart"), Qt::CTRL | Qt::Key_R);
    m_restart->setToolTip(tr("Start again from step 0, with the current settings."));
    findChild<QPushButton*>("train")->setStyleSheet(primaryButtonStyle());

    m_activity->setObjectName("activity");

    addAgreementBox();
    row->addStretch();
    row->addWidget(optionalInLessons(makeWaySwitch(state)));
    m_progress->setFixedWidth(5 * fontMetrics().height());
    m_status = stackOf({{optionalInLessons(makeSpeedBox()), 0}, {m_progress, 0}, {m_cancel, 0}, {m_activity, 1}},
                       Qt::Horizontal);

    connect(m_train, &QAction::triggered, this, &TransportBar::trainOrPause);
    connect(m_step, &QAction::triggered, &m_session, &Session::step);
    connect(m_restart, &QAction::triggered, this, [this] { emit restartRequested(m_session.settings()); });
    connect(m_cancel, &QPushButton::clicked, &m_document, &Document::cancelLoading);
    connect(&m_session, &Session::runChanged, this, &TransportBar::refresh);
    connect(&m_session, &Session::activityChanged, this, &TransportBar::refresh);
    connect(&m_document, &Document::changed, this, &TransportBar::refresh);
    refresh();
}

QAction* TransportBar::addCommand(const char* name, const QString& text, const QKeySequence& shortcut) {
    auto* action = new QAction(text, this);
    auto* button = new QPushButton;
    action->setShortcut(shortcut);
    button->setObjectName(name);
    layout()->addWidget(optionalInLessons(button));
    connect(button, &QPushButton::clicked, action, &QAction::trigger);
    connect(action, &QAction::changed, button, [action, button] {
        button->setText(action->text());
        button->setEnabled(action->isEnabled());
        button->setToolTip(plainTip(tr("%1 (%2)").arg(action->toolTip(), action->shortcut().toString())));
    });
    return action;
}

QWidget* TransportBar::makeSpeedBox() {
    auto* speed = new QComboBox;
    speed->setObjectName("speed");
    speed->setAccessibleName(tr("Speed"));
    speed->setToolTip(plainTip(tr("Slows training for a class. It does not change what is learned.")));
    speed->addItem(tr("Full speed"), 0);
    for (const int pace : {30, 10, 2}) {
        speed->addItem(tr("%1 steps a second").arg(pace), pace);
    }
    speed->setCurrentIndex(std::max(0, speed->findData(qRound(m_session.pace()))));
    connect(speed, &QComboBox::currentIndexChanged, this,
            [this, speed] { m_session.setPace(speed->currentData().toDouble()); });
    return speed;
}

void TransportBar::addAgreementBox() {
    auto* box = new QComboBox;
    box->setObjectName("colourAgreement");
    box->setAccessibleName(tr("Colour agreement"));
    box->setToolTip(plainTip(
        tr("The share of the training digits that get their class's own colour. Choosing one starts a fresh run.")));
    for (const double agreement : {0.0, 0.5, 0.8, 0.9, 0.95, 0.99, 1.0}) {
        addAgreementItem(box, agreement);
    }
    layout()->addWidget(optionalInLessons(box));
    box->hide();
    connect(box, &QComboBox::activated, this, [this, box] { emit agreementChosen(box->currentData().toDouble()); });
    connect(&m_session, &Session::runChanged, box, [=, this] {
        const DataInfo& info = m_session.run()->data;
        box->setVisible(info.location == colouredData);
        addAgreementItem(box, info.options.colourAgreement);
        box->setCurrentIndex(box->findData(info.options.colourAgreement));
    });
}

void TransportBar::trainOrPause() {
    if (m_session.isTraining()) {
        m_session.pause();
    } else {
        m_session.train();
    }
}

void TransportBar::refresh() {
    const RunPtr& run = m_session.run();
    const std::optional<double> loading = m_document.loadingProgress();
    const bool ready = run && !loading;
    m_train->setEnabled(ready || m_session.isTraining());
    m_step->setEnabled(ready && m_session.canStep());
    m_restart->setEnabled(ready);

    m_cancel->setVisible(loading && run);
    m_activity->setText(activity());
    m_progress->setValue(qRound(m_progress->maximum() * shareDone()));
    if (run) {
        labelTrainCommand(*run);
        labelDataButton(*run);
    }
}

double TransportBar::shareDone() const {
    if (const std::optional<double> loading = m_document.loadingProgress()) {
        return *loading;
    }
    if (const std::optional<double> measuring = m_session.measuringProgress()) {
        return *measuring;
    }
    const RunPtr& run = m_session.run();
    return run ? static_cast<double>(run->step()) / run->plan.lastStep() : 0;
}

void TransportBar::labelTrainCommand(const Run& run) {
    const auto label = [this](const QString& text, const QString& tip) {
        m_train->setText(text);
        m_train->setToolTip(tip);
    };
    if (m_session.isTraining()) {
        label(tr("Pause"), tr("Stop after this step."));
    } else if (!run.canContinue()) {
        label(tr("Train"), tr("Start a fresh run with these settings."));
    } else if (run.isFinished()) {
        label(tr("Train more"), tr("Add half as many steps again, starting at the full learning rate."));
    } else {
        label(tr("Train"), tr("Go on training."));
    }
}

void TransportBar::labelDataButton(const Run& run) {
    constexpr int widestName = 140; // pixels
    const DatasetPtr& dataset = m_session.data();
    const QString location = QString::fromStdString(dataset ? dataset->info.location : run.data.location);
    QString name = fontMetrics().elidedText(QFileInfo(location).fileName(), Qt::ElideMiddle, widestName);
    name.replace('&', "&&");
    if (dataset) {
        const QString count = formatCount(static_cast<double>(run.data.trainCount) + run.data.testCount);
        m_data->setText(wordsFor(run.data, translatable("Data", "Data: %1, %2 images").arg(name).arg(count)));
    } else {
        m_data->setText(tr("Data: %1 (not found)").arg(name));
    }
    const QString tip = tr("%1\n%2 to train on, %3 held out.")
                            .arg(location, formatCount(run.data.trainCount), formatCount(run.data.testCount));
    m_data->setToolTip(plainTip(tip));
}

QString TransportBar::activity() const {
    const RunPtr& run = m_session.run();
    if (m_document.loadingProgress()) {
        return tr("Loading…");
    }
    if (!run) {
        return tr("No run. Choose data, or open a run.");
    }
    if (!run->canContinue()) {
        return m_document.isRecorded() ? tr("Recorded run") : tr("A small copy of a run");
    }
    const QString place = tr("step %1 of %2").arg(formatCount(run->step()), formatCount(run->plan.lastStep()));
    if (m_document.isSaving()) {
        return tr("Saving, %1").arg(place);
    }
    if (m_session.isBusy() && run->step() < run->forkStep) {
        return tr("Replaying to the fork at step %1, %2").arg(formatCount(run->forkStep), place);
    }
    if (m_session.isTraining()) {
        const std::optional<double> left = m_session.secondsLeft();
        return left ? tr("%1 left, step %2").arg(clockTime(*left), formatCount(run->step()))
                    : tr("Training, %1").arg(place);
    }
    if (run->isFinished()) {
        return (m_session.measuringProgress() ? tr("Measuring, after %1 steps…") : tr("Finished %1 steps."))
            .arg(formatCount(run->step()));
    }
    if (!run->originalHistory.empty() && run->step() == run->forkStep) {
        return tr("Forked at %1. Change a setting, then Train.").arg(place);
    }
    if (const std::optional<double> estimate = m_session.secondsLeft()) {
        return tr("Ready. Its %1 steps will take about %2.")
            .arg(formatCount(run->plan.lastStep()), clockTime(*estimate));
    }
    return (run->step() == 0 ? tr("Ready, %1") : tr("Paused, %1")).arg(place);
}

} // namespace disenib
