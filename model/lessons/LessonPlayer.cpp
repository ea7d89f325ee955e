#include "model/lessons/LessonPlayer.h"

// Performs a step's actions one at a time, each once the one before has settled.

namespace disenib {

LessonPlayer::LessonPlayer(const Engine& engine, Lesson lesson)
    : m_state(engine, m_recoveryFolder.path()), m_lesson(std::move(lesson)) {
    // Queued, so that an action never starts in the middle of another change.
    connect(&m_state.session, &Session::viewChanged, this, &LessonPlayer::proceed, Qt::QueuedConnection);
    connect(&m_state.session, &Session::activityChanged, this, &LessonPlayer::proceed, Qt::QueuedConnection);
    connect(&m_state.document, &Document::changed, this, &LessonPlayer::proceed, Qt::QueuedConnection);
    connect(&m_state.editor, &LatentEditor::changed, this, &LessonPlayer::proceed, Qt::QueuedConnection);
    connect(&m_state.runs, &RunSet::changed, this, &LessonPlayer::proceed, Qt::QueuedConnection);
    connect(&m_state.exact, &ExactSession::changed, this, &LessonPlayer::proceed, Qt::QueuedConnection);
    connect(&m_reader, &JobQueue::failed, this, &LessonPlayer::giveUp);
    connect(&m_reader, &JobQueue::failed, &m_state, &AppState::showProblem);
    connect(&m_state.session, &Session::failed, this, &LessonPlayer::giveUp);
    connect(&m_state.document, &Document::failed, this, &LessonPlayer::giveUp);
    connect(&m_state.session, &Session::runReplaced, this, [this] { m_isUsersRun = !m_isPerforming; });
    connect(&m_state.session, &Session::runAdvanced, this, [this] { m_isUsersRun = m_isUsersRun || !m_isPerforming; });
    m_state.isOfLesson = true;
    startStep(0);
}

void LessonPlayer::confirmDiscard(const std::function<void()>& then) {
    if (hasUsersWork()) {
        emit discardRequested(then);
    } else {
        then();
    }
}

bool LessonPlayer::usesRecording() const {
    return m_phase != Phase::SettingUp && step().page != "exact" && m_state.document.isRecorded();
}

bool LessonPlayer::claimsHold() const {
    return std::ranges::all_of(step().claims, [this](const Claim& claim) { return holds(claim); });
}

bool LessonPlayer::holds(const Claim& claim) const {
    const auto valueOf = [this](const QString& side) {
        return m_readings.contains(side) ? m_readings.at(side).value : side.toDouble();
    };
    const double difference = valueOf(claim.left) - valueOf(claim.right);
    if (claim.relation == "<") {
        return difference < 0;
    }
    if (claim.relation == ">") {
        return difference > 0;
    }
    return claim.relation == "=" ? difference == 0 : difference != 0;
}

void LessonPlayer::reword(Lesson lesson) {
    if (lesson.steps.size() == m_lesson.steps.size() &&
        lesson.steps[m_index].readingNames().size() == step().readingNames().size()) {
        m_lesson = std::move(lesson);
    }
}

void LessonPlayer::goTo(int index) {
    confirmDiscard([this, index] { startStep(index); });
}

void LessonPlayer::startStep(int index) {
    m_isUsersRun = false;
    m_index = std::clamp(index, 0, static_cast<int>(m_lesson.steps.size()) - 1);
    m_prediction = -1;
    m_readings.clear();
    m_isExperimentDue = false;
    m_reader.cancel();
    returnToRecordedRun();
    emit stepStarted();
    begin(Phase::SettingUp, step().setUp);
}

void LessonPlayer::returnToRecordedRun() {
    m_state.session.pause();
    m_state.exact.choose([](ExactProblem& problem) { problem = {}; });
    m_state.setPinned(false);
    m_state.runs.clear();
    m_state.runs.includeOpenRun(true);
    m_state.editor.choose([](Choices& choices) {
        choices.attack = Choices().attack;
        choices.showsTruth = false;
        choices.isPlaying = false;
    });
    m_state.editor.reset();
    m_state.editor.keepViewForNextRun();
    m_state.document.open(recordedRunPath);
}

void LessonPlayer::predict(int choice) {
    m_prediction = choice;
    emit changed();
}

void LessonPlayer::forward() {
    if (m_phase != Phase::Shown && step().hasSequel()) {
        experiment();
    } else if (m_index + 1 < std::ssize(m_lesson.steps)) {
        goTo(m_index + 1);
    }
}

void LessonPlayer::back() {
    const bool isAtStart = isBeforeExperiment() || !step().hasSequel();
    goTo(isAtStart ? m_index - 1 : m_index);
}

void LessonPlayer::experiment() {
    m_isExperimentDue = m_phase == Phase::SettingUp;
    if (m_phase != Phase::Asking) {
        return;
    }
    const auto replacesRun = [](const Action& action) {
        using enum Action::Verb;
        return action.verb == Open || action.verb == Data || action.verb == Fresh || action.verb == Try;
    };
    const auto start = [this] { begin(Phase::Experimenting, step().experiment); };
    if (std::ranges::any_of(step().experiment, replacesRun)) {
        confirmDiscard(start);
    } else {
        start();
    }
}

void LessonPlayer::begin(Phase phase, const std::vector<Action>& actions) {
    m_phase = phase;
    m_trainingTarget = 0;
    m_pending.assign(actions.begin(), actions.end());
    m_isPerforming = true;
    emit changed();
    proceed();
}

void LessonPlayer::giveUp() {
    m_isPerforming = false;
    if (m_phase != Phase::Shown) {
        m_phase = Phase::Asking;
    }
    emit changed();
}

bool LessonPlayer::isSettled() const {
    const Session& session = m_state.session;
    if (m_state.document.loadingProgress() || session.isBusy() || m_state.runs.isBusy() || m_state.exact.isBusy()) {
        return false;
    }
    if (session.activity() == Session::Activity::Measuring) {
        // A class should not wait for the audit, unless the step quotes it.
        if (!session.interimMetrics() || std::ranges::any_of(step().readingNames(), needsAudit)) {
            return false;
        }
    }
    const RepresentationPtr& representation = m_state.editor.selection().representation;
    return representation && representation->state == session.viewedState();
}

void LessonPlayer::proceed() {
    while (m_isPerforming && isSettled() && !m_pending.empty()) {
        const Action action = m_pending.front();
        m_pending.pop_front();
        perform(action);
    }
    if (!m_isPerforming || !isSettled()) {
        return;
    }
    m_isPerforming = false;
    if (m_state.session.run()->step() < m_trainingTarget) {
        giveUp();
        m_state.showNotice(tr("Training was stopped early, so there is no outcome yet. Show me goes on with it."));
    } else if (m_phase == Phase::Experimenting) {
        takeReadings();
    } else {
        m_phase = step().hasSequel() ? Phase::Asking : Phase::Shown;
        emit changed();
        if (m_isExperimentDue) {
            experiment();
        }
    }
}

void LessonPlayer::perform(const Action& action) {
    using Verb = Action::Verb;
    LatentEditor& editor = m_state.editor;
    switch (action.verb) {
    case Verb::Open:
        m_trainingTarget = 0;
        editor.keepViewForNextRun();
        m_state.document.open(action.path);
        break;
    case Verb::Data:
        m_trainingTarget = 0;
        m_state.document.openData(action.path, action.options);
        break;
    case Verb::Fresh:
        m_trainingTarget = 0;
        m_state.session.restartWith(settingsOf(action));
        break;
    case Verb::Try: {
        m_trainingTarget = 0;
        DataOptions options = m_state.session.run()->data.options;
        options.labelNoise = action.options.labelNoise;
        m_state.startTrial(settingsOf(action), options);
        break;
    }
    case Verb::Pin:
        m_state.setPinned(true);
        break;
    case Verb::Set:
        for (const auto& [setting, value] : action.settings) {
            m_state.session.setSetting(*setting, value);
        }
        break;
    case Verb::Train:
        trainTo(action.number);
        break;
    case Verb::Compare:
        m_state.runs.open({action.path});
        break;
    case Verb::Sweep:
        m_state.runs.sweep(action.method);
        break;
    case Verb::Attack:
        editor.choose([&](Choices& choices) { choices.attack.epsilon = action.amount; });
        break;
    case Verb::Truth:
        editor.choose([](Choices& choices) { choices.showsTruth = true; });
        break;
    case Verb::Play:
        editor.choose([](Choices& choices) { choices.isPlaying = true; });
        break;
    case Verb::Exact:
        m_state.exact.choose([&](ExactProblem& problem) {
            for (const auto& [key, value] : action.choices) {
                problem.set(key, value);
            }
        });
        if (action.choices.empty()) {
            m_state.exact.startAgain();
        }
        break;
    case Verb::Slide:
        moveSlider(action.number, action.amount);
        break;
    case Verb::Source:
    case Verb::Glide:
        goToClass(action);
        break;
    }
}

Settings LessonPlayer::settingsOf(const Action& action) const {
    Settings settings = m_state.session.preset("classroom", action.method);
    for (const auto& [setting, value] : action.settings) {
        setting->set(settings, value);
    }
    return settings;
}

void LessonPlayer::trainTo(int target) {
    Session& session = m_state.session;
    const bool isTrained = session.run()->canContinue() && session.run()->isFinished(); // a student pressed Train
    if (!isTrained) {
        if (target < session.run()->plan.lastStep()) {
            session.trainTo(target);
        } else {
            session.train();
        }
    }
    m_trainingTarget = std::min(target, session.run()->plan.lastStep());
}

void LessonPlayer::moveSlider(int number, double share) {
    const Selection& selection = m_state.editor.selection();
    if (!selection.representation->canDraw()) {
        reportMissing(number);
        return;
    }
    const std::vector<Axis>& axes = selection.axes("s");
    const Axis& axis = axes[std::min<std::size_t>(number, axes.size()) - 1]; // the lesson may expect a wider s
    const float value = std::lerp(axis.low, axis.high, static_cast<float>(share));
    m_state.editor.setCode("s", selection.steered("s", axis, value).s);
}

void LessonPlayer::goToClass(const Action& action) {
    LatentEditor& editor = m_state.editor;
    const Representation& representation = *editor.selection().representation;
    if (action.number >= representation.classCount) {
        reportMissing(action.number);
    } else if (action.verb == Action::Verb::Glide) {
        editor.setClasses(representation.targetOf(action.number));
    } else {
        editor.setSource(Sample::ordinary(representation.gallery, action.number));
    }
}

void LessonPlayer::reportMissing(int classOrSlider) {
    giveUp();
    m_state.showProblem(
        tr("The lesson names a class or a slider, %1, that this run does not have.").arg(classOrSlider));
}

void LessonPlayer::takeReadings() {
    Selection selection = m_state.editor.selection();
    if (const std::optional<Metrics>& early = m_state.session.interimMetrics()) {
        auto measured = std::make_shared<Run>(*selection.run);
        measured->metrics = early;
        selection.run = measured;
    }
    const QStringList names = step().readingNames();
    const std::vector<RunSummary> summaries = m_state.runs.summaries();
    std::optional<ExactFigures> exact;
    if (!m_state.exact.played().empty()) {
        exact = m_state.exact.played().back().figures;
    }
    m_reader.submit([this, names, selection, summaries, exact](const JobQueue::Job& job) {
        std::map<QString, Reading> readings;
        for (const QString& name : names) {
            readings[name] = takeReading(name, selection, summaries, exact, job.progress);
        }
        return [this, readings] {
            m_readings = readings;
            m_phase = Phase::Shown;
            emit changed();
        };
    });
}

} // namespace disenib
