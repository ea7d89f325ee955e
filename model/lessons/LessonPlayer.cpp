#include "model/lessons/LessonPlayer.h"

namespace disenib {

LessonPlayer::LessonPlayer(const Engine& engine, Lesson lesson)
    : m_state(engine, m_recoveryFolder.path()), m_lesson(std::move(lesson)) {
    // Queued, so that an action never starts in the middle of another change.
    connect(&m_state.session, &Session::viewChanged, this, &LessonPlayer::proceed, Qt::QueuedConnection);
    connect(&m_state.session, &Session::activityChanged, this, &LessonPlayer::proceed, Qt::QueuedConnection);
    connect(&m_state.document, &Document::changed, this, &LessonPlayer::proceed, Qt::QueuedConnection);
    connect(&m_state.editor, &LatentEditor::changed, this, &LessonPlayer::proceed, Qt::QueuedConnection);
    connect(&m_state.runs, &RunSet::changed, this, &LessonPlayer::proceed, Qt::QueuedConnection);
    connect(&m_reader, &JobQueue::failed, this, &LessonPlayer::giveUp);
    connect(&m_reader, &JobQueue::failed, &m_state, &AppState::showProblem);
    connect(&m_state.session, &Session::failed, this, &LessonPlayer::giveUp);
    connect(&m_state.document, &Document::failed, this, &LessonPlayer::giveUp);
    m_state.isOfLesson = true;
    goTo(0);
}

bool LessonPlayer::usesRecording() const {
    return m_phase != Phase::SettingUp && m_state.document.isRecorded();
}

bool LessonPlayer::claimsHold() const {
    const auto valueOf = [this](const QString& side) {
        return m_readings.contains(side) ? m_readings.at(side).value : side.toDouble();
    };
    return std::ranges::all_of(step().claims, [&](const Claim& claim) {
        const double difference = valueOf(claim.left) - valueOf(claim.right);
        return claim.relation == "<"   ? difference < 0
               : claim.relation == ">" ? difference > 0
                                       : (difference == 0) == (claim.relation == "=");
    });
}

void LessonPlayer::reword(Lesson lesson) {
    if (lesson.steps.size() == m_lesson.steps.size() &&
        lesson.steps[m_index].readingNames().size() == step().readingNames().size()) {
        m_lesson = std::move(lesson);
    }
}

void LessonPlayer::goTo(int index) {
    m_index = std::clamp(index, 0, static_cast<int>(m_lesson.steps.size()) - 1);
    m_prediction = -1;
    m_readings.clear();
    m_isExperimentDue = false;
    m_reader.cancel();
    m_state.session.pause();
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
    emit stepStarted();
    begin(Phase::SettingUp, step().setUp);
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
    const bool isAtStart = m_phase == Phase::SettingUp || m_phase == Phase::Asking || !step().hasSequel();
    goTo(isAtStart ? m_index - 1 : m_index);
}

void LessonPlayer::experiment() {
    m_isExperimentDue = m_phase == Phase::SettingUp;
    if (m_phase == Phase::Asking) {
        begin(Phase::Experimenting, step().experiment);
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
    m_phase = m_phase == Phase::Shown ? m_phase : Phase::Asking;
    emit changed();
}

bool LessonPlayer::isSettled() const {
    const RepresentationPtr& representation = m_state.editor.selection().representation;
    // A class should not wait for the audit, unless the step quotes it.
    const bool isMeasured =
        !m_state.session.measuringProgress() ||
        (m_state.session.interimMetrics() && std::ranges::none_of(step().readingNames(), needsAudit));
    return !m_state.document.loadingProgress() && !m_state.session.isBusy() && isMeasured && !m_state.runs.isBusy() &&
           representation && representation->state == m_state.session.viewedState();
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
    using enum Action::Verb;
    Session& session = m_state.session;
    Settings fresh = session.preset("classroom", action.method);
    switch (action.verb) {
    case Open:
        m_trainingTarget = 0;
        m_state.editor.keepViewForNextRun();
        return m_state.document.open(action.path);
    case Fresh:
        m_trainingTarget = 0;
        std::ranges::for_each(action.settings, [&](const auto& pair) { pair.first->set(fresh, pair.second); });
        return session.restartWith(fresh);
    case Set:
        std::ranges::for_each(action.settings, [&](const auto& pair) { session.setSetting(*pair.first, pair.second); });
        return;
    case Train: // the student may have pressed Train already
        if (!session.run()->canContinue() || !session.run()->isFinished()) {
            action.numbers[0] < session.run()->plan.lastStep() ? session.trainTo(static_cast<int>(action.numbers[0]))
                                                               : session.train();
        }
        m_trainingTarget = static_cast<int>(std::min<double>(action.numbers[0], session.run()->plan.lastStep()));
        return;
    case Attack:
        return m_state.editor.choose([&](Choices& choices) { choices.attack.epsilon = action.numbers[0]; });
    case Truth:
        return m_state.editor.choose([](Choices& choices) { choices.showsTruth = true; });
    case Play:
        return m_state.editor.choose([](Choices& choices) { choices.isPlaying = true; });
    case Compare:
        return m_state.runs.open({action.path});
    case Data:
        m_trainingTarget = 0;
        return m_state.document.openData(action.path, action.options);
    case Sweep:
        return m_state.runs.sweep(action.method);
    default:
        steer(action);
    }
}

void LessonPlayer::steer(const Action& action) {
    LatentEditor& editor = m_state.editor;
    const Selection& selection = editor.selection();
    const Representation& representation = *selection.representation;
    const auto number = static_cast<int>(action.numbers[0]);
    const bool slides = action.verb == Action::Verb::Slide;
    if (slides ? !representation.canDraw() : number >= representation.classCount) {
        giveUp();
        m_state.showProblem(tr("The lesson names a class or a slider, %1, that this run does not have.").arg(number));
    } else if (slides) {
        // A lesson may have been written for a run with a wider s.
        const Axis& axis = selection.axes("s")[std::min<std::size_t>(number, selection.axes("s").size()) - 1];
        editor.setCode(
            "s", selection.steered("s", axis, std::lerp(axis.low, axis.high, static_cast<float>(action.numbers[1]))).s);
    } else if (action.verb == Action::Verb::Glide) {
        editor.setClasses(representation.targetOf(number));
    } else {
        editor.setSource(Sample::ordinary(representation.gallery, number));
    }
}

void LessonPlayer::takeReadings() {
    Selection selection = m_state.editor.selection();
    if (const std::optional<Metrics>& early = m_state.session.interimMetrics()) {
        auto measured = std::make_shared<Run>(*selection.run);
        measured->metrics = early;
        selection.run = measured;
    }
    m_reader.submit([this, names = step().readingNames(), selection,
                     summaries = m_state.runs.summaries()](const JobQueue::Job& job) {
        std::map<QString, Reading> readings;
        for (const QString& name : names) {
            readings[name] = takeReading(name, selection, summaries, job.progress);
        }
        return [this, readings] {
            m_readings = readings;
            m_phase = Phase::Shown;
            emit changed();
        };
    });
}

} // namespace disenib
