#include "model/lessons/Tutor.h"

namespace disenib {

Tutor::Tutor(const Engine& engine, Lesson lesson)
    : m_desk(engine, m_recoveryFolder.path()), m_lesson(std::move(lesson)) {
    m_poll.setInterval(30);
    connect(&m_poll, &QTimer::timeout, this, &Tutor::proceed);
    connect(&m_desk.session, &Session::failed, this, &Tutor::giveUp);
    connect(&m_desk.document, &Document::failed, this, &Tutor::giveUp);
    goTo(0);
}

bool Tutor::usesRecording() const {
    return m_phase != Phase::SettingUp && m_desk.document.isRecorded();
}

bool Tutor::claimsHold() const {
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

void Tutor::reword(Lesson lesson) {
    if (lesson.steps.size() == m_lesson.steps.size() &&
        lesson.steps[m_index].readingNames().size() == step().readingNames().size()) {
        m_lesson = std::move(lesson);
    }
}

void Tutor::goTo(int index) {
    m_index = std::clamp(index, 0, static_cast<int>(m_lesson.steps.size()) - 1);
    m_prediction = -1;
    m_reader.cancel();
    m_desk.session.pause();
    m_desk.lab.clear();
    m_desk.lab.includeOpenRun(true);
    m_desk.workbench.choose([](Choices& choices) { choices.attack = Choices().attack; });
    m_desk.document.open(recordedRunPath);
    emit stepStarted();
    begin(Phase::SettingUp, step().setUp);
}

void Tutor::predict(int choice) {
    m_prediction = choice;
    emit changed();
}

void Tutor::experiment() {
    if (m_phase == Phase::Asking) {
        begin(Phase::Experimenting, step().experiment);
    }
}

void Tutor::begin(Phase phase, const std::vector<Action>& actions) {
    m_phase = phase;
    m_pending.assign(actions.begin(), actions.end());
    m_poll.start();
    emit changed();
}

void Tutor::giveUp() {
    m_poll.stop();
    m_phase = m_phase == Phase::Shown ? m_phase : Phase::Asking;
    emit changed();
}

bool Tutor::isSettled() const {
    const ScenePtr& scene = m_desk.workbench.selection().scene;
    return !m_desk.document.loadingProgress() && !m_desk.session.isBusy() && !m_desk.session.measuringProgress() &&
           !m_desk.lab.isBusy() && scene && scene->state == m_desk.session.viewedState();
}

void Tutor::proceed() {
    if (!isSettled()) {
        return;
    }
    if (!m_pending.empty()) {
        const Action action = m_pending.front();
        m_pending.pop_front();
        perform(action);
        return;
    }
    m_poll.stop();
    if (m_phase == Phase::Experimenting) {
        takeReadings();
    } else {
        m_phase = Phase::Asking;
        emit changed();
    }
}

void Tutor::perform(const Action& action) {
    using enum Action::Verb;
    Session& session = m_desk.session;
    Settings fresh = session.preset("classroom", action.method);
    switch (action.verb) {
    case Open:
        return m_desk.document.open(action.path);
    case Fresh:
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
        return;
    case Attack:
        return m_desk.workbench.choose([&](Choices& choices) { choices.attack.epsilon = action.numbers[0]; });
    case Compare:
        return m_desk.lab.open({action.path});
    case Sweep:
        return m_desk.lab.sweep(action.method);
    default:
        steer(action);
    }
}

void Tutor::steer(const Action& action) {
    Workbench& workbench = m_desk.workbench;
    const Selection& selection = workbench.selection();
    const Scene& scene = *selection.scene;
    const auto number = static_cast<int>(action.numbers[0]);
    const bool slides = action.verb == Action::Verb::Slide;
    if (slides ? number > std::ssize(selection.axes(Code::S)) : number >= scene.classCount) {
        giveUp();
        emit failed(tr("The lesson names a class or a slider, %1, that this run does not have.").arg(number));
    } else if (slides) {
        const Axis& axis = selection.axes(Code::S)[number - 1];
        workbench.setCode(
            Code::S,
            selection.steered(Code::S, axis, std::lerp(axis.low, axis.high, static_cast<float>(action.numbers[1]))).s);
    } else if (action.verb == Action::Verb::Glide) {
        workbench.setCode(Code::T, scene.centres[number]);
    } else {
        const std::vector<int> order = browsingOrder(scene.gallery);
        const auto found = std::ranges::find_if(order, [&](int image) {
            return scene.gallery.label(image) == number && scene.predictions[image] == number;
        });
        workbench.setSource(Sample::of(scene.gallery, found == order.end() ? order.front() : *found));
    }
}

void Tutor::takeReadings() {
    m_reader.submit(
        [this, names = step().readingNames(), selection = m_desk.workbench.selection(),
         trials = m_desk.lab.trials()](const Worker::Job& job) {
            std::map<QString, Reading> readings;
            for (const QString& name : names) {
                readings[name] = takeReading(name, selection, trials, job.progress());
            }
            job.reply([this, readings] {
                m_readings = readings;
                m_phase = Phase::Shown;
                emit changed();
            });
        },
        [this](const QString& problem) {
            giveUp();
            emit failed(problem);
        });
}

} // namespace disenib
