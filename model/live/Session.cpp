#include "model/live/Session.h"

#include "model/analysis/Axes.h"
#include "model/presets/Presets.h"
#include "model/run/ActiveNetworks.h"
#include "model/run/Run.h"
#include "model/storage/Messages.h"
#include "model/training/NewRun.h"

// Starts, steers and stops the training of the open run.
namespace disenib {

Session::Session(const Engine& engine)
    : m_engine(engine), m_settings(presetSettings("classroom")), m_training(engine), m_measurer(engine) {
    connect(&m_training, &TrainingThread::recorded, this, &Session::accept);
    connect(&m_training, &TrainingThread::stopped, this, &Session::onStopped);
    connect(&m_measurer, &Measurer::progressed, this, &Session::activityChanged);
    connect(&m_measurer, &Measurer::improved, this, &Session::viewChanged);
    connect(&m_measurer, &Measurer::measured, this, &Session::finishMeasuring);
    connect(&m_measurer, &Measurer::failed, this, [this](const QString& problem) {
        if (m_activity == Activity::Measuring) {
            setActivity(Activity::Idle);
        }
        emit failed(problem);
    });
}

bool Session::needsRestart(const Setting& setting) const {
    if (!hasResumableRun() || setting.section == Section::Live) {
        return false;
    }
    const bool isAutomatic = setting.key == "threads" && m_settings.threads == 0;
    return !isAutomatic && setting.get(m_settings) != setting.get(m_run->plan.initial());
}

std::optional<Text> Session::whyFixed(const Setting& setting) const {
    return whyCannotSet(setting, setting.get(m_settings));
}

std::optional<Text> Session::whyCannotSet(const Setting& setting, double value) const {
    if (!m_run) {
        return std::nullopt;
    }
    return whyWithoutEffect(*m_run, {m_run->changeStep(), setting.key, value});
}

bool Session::canStep() const {
    return m_run && !isTraining() && !(m_run->isFinished() && m_run->canContinue());
}

std::optional<double> Session::secondsLeft() const {
    if (!isTraining() || m_training.secondsPerStep() == 0) {
        return m_measurer.estimatedSeconds();
    }
    return m_training.secondsPerStep() * (m_run->plan.lastStep() - m_run->step());
}

StatePtr Session::viewedState() const {
    if (m_moment) {
        return m_moment;
    }
    return m_run ? m_run->state : nullptr;
}

void Session::open(const Run& run, const DatasetPtr& data) {
    m_data = data;
    m_settings = run.plan.initial();
    if (!run.canContinue()) {
        m_settings.threads = 0; // the run that follows it should suit this machine
    }
    replace(run);
    measureIfFinished();
}

std::string Session::presetName() const {
    return m_run ? nearestPreset(m_settings, m_run->data, m_run->gallery.inputShape()) : presetTable().front().name;
}

Settings Session::preset(const std::string& name, const std::string& method) const {
    if (!m_run) {
        return presetSettings(name, method);
    }
    return presetSettings(name, m_run->data, m_run->gallery.inputShape(), method);
}

Settings Session::settingsFor(const std::string& method) const {
    Settings settings = m_settings;
    if (method != m_settings.method) {
        const Settings own = preset(presetName(), method);
        settings.method = method;
        settings.beta = own.beta;
        settings.tSigma = own.tSigma;
        settings.nibPenalty = own.nibPenalty;
    }
    return settings;
}

void Session::startOn(const DatasetPtr& data) {
    // The user's settings stay as long as the same preset suits the data.
    const Settings suited = presetSettings(presetName(), data->info, data->train.inputShape(), m_settings.method);
    startOn(data, suited == preset() ? m_settings : suited);
}

void Session::startOn(const DatasetPtr& data, const Settings& settings) {
    m_data = data;
    restartWith(settings);
}

void Session::supplyData(const DatasetPtr& data) {
    m_data = data;
    measureIfFinished();
    announceRun();
}

void Session::train() {
    startTraining(Activity::Training, 0);
}

void Session::trainTo(int target) {
    startTraining(Activity::Stepping, target);
}

void Session::pause() {
    if (isBusy()) {
        setActivity(Activity::Stepping, 0);
        m_training.setTarget(targetStep());
        emit activityChanged();
    }
}

void Session::step() {
    if (!m_run || isTraining()) {
        return;
    }
    // Quick clicks add up. A run that cannot continue gives way to a fresh one, at step 0.
    const int from = m_run->canContinue() ? std::max(m_stopStep, m_run->step()) : 0;
    trainTo(from + 1);
}

void Session::restartWith(const Settings& settings) {
    if (hasData()) {
        m_settings = settings;
        m_settings = fittedTo(m_settings, m_data->info);
        replace(newRun(m_engine, Plan(m_settings), *m_data));
        trainTo(0); // draws the first weights, so that there is something to see
    }
}

void Session::fork() {
    if (viewedState() && m_run->canContinue() && hasData()) {
        replace(forkedAt(*m_run, viewedState()->step));
        emit runAdvanced();
        trainTo(m_run->forkStep);
    }
}

void Session::setDevice(Device device) {
    m_device = device;
    m_warnedOfMachine = false;
    emit settingsChanged();
}

void Session::setPace(double stepsPerSecond) {
    m_training.setPace(stepsPerSecond);
}

void Session::setSetting(const Setting& setting, double value) {
    if (setting.get(m_settings) == value) {
        return;
    }
    if (const std::optional<Text> reason = whyCannotSet(setting, value)) {
        emit noticed(shown(*reason));
        emit settingsChanged(); // puts the control back
        return;
    }
    setting.set(m_settings, value);
    if (setting.section == Section::Live && hasResumableRun()) {
        changePlan(setting.key, value);
    }
    if (setting.key == "way" && m_settings.way == Way::Bounds && hasResumableRun() &&
        !m_run->architecture->hasBounds()) {
        emit noticed(tr("This run has no class map. Restart to get one."));
    }
    emit settingsChanged();
}

Settings Session::settingsFor(Way way) const {
    Settings settings = m_settings;
    settings.way = way;
    if (way != Way::NotAtAll && settings.independenceWeight == 0) {
        settings.independenceWeight = preset().independenceWeight;
    }
    return settings;
}

void Session::setLiveSettings(const Settings& settings) {
    for (const Setting& setting : settingsTable()) {
        if (setting.section == Section::Live) {
            setSetting(setting, setting.get(settings));
        }
    }
}

void Session::renameDirection(const std::vector<float>& direction, const QString& name) {
    auto run = std::make_shared<Run>(*m_run);
    run->directionNames = renamed(run->directionNames, direction, name.toStdString());
    m_run = run;
    emit runAdvanced();
    announceRun();
}

void Session::viewMoment(int step) {
    if (m_run && !m_run->snapshots.empty()) {
        const auto distance = [step](const StatePtr& snapshot) { return std::abs(snapshot->step - step); };
        m_moment = std::ranges::min(m_run->snapshots, {}, distance);
        emit viewChanged();
    }
}

void Session::viewLive() {
    m_moment.reset();
    emit viewChanged();
}

void Session::announce() {
    announceRun();
    emit settingsChanged();
    emit activityChanged();
}

void Session::announceRun() {
    if (m_run) {
        emit runChanged();
        emit viewChanged();
    }
}

void Session::setActivity(Activity activity, int stopStep) {
    m_activity = activity;
    m_stopStep = stopStep;
}

int Session::targetStep() const {
    return isTraining() ? std::numeric_limits<int>::max() : m_stopStep;
}

bool Session::hasData() {
    if (!m_data && m_run) {
        emit dataNeeded();
    }
    return m_data != nullptr;
}

void Session::replace(const Run& run) {
    m_training.abandon();
    m_measurer.stop();
    setActivity(Activity::Idle);
    m_moment.reset();
    m_warnedOfMachine = false;
    m_run = std::make_shared<const Run>(run);
    m_measurer.prepareSoon(m_run, m_data, [this] { return !isBusy(); });
    emit runReplaced();
    accept(RunPtr(m_run));
    emit settingsChanged();
    emit activityChanged();
}

void Session::startTraining(Activity activity, int stopStep) {
    if (!m_run || !hasData()) {
        return;
    }
    if (!m_run->canContinue()) {
        replace(newRun(m_engine, Plan(m_settings), *m_data));
    }
    if (isBusy()) {
        setActivity(activity, stopStep);
        m_training.setTarget(targetStep());
        emit activityChanged();
        return;
    }
    const int lastStep = m_run->plan.lastStep();
    if (m_run->isFinished() && (activity == Activity::Training || stopStep > lastStep)) {
        const int moreSteps = (m_run->plan.initial().steps + 1) / 2;
        changePlan("steps", std::min<double>(lastStep + moreSteps, findSetting("steps").maximum));
    }
    warnIfInexact();
    m_measurer.stop();
    setActivity(activity, stopStep);
    m_training.start(*m_run, m_data, m_device, targetStep());
    emit viewChanged(); // the interim metrics are gone
    emit activityChanged();
}

void Session::warnIfInexact() {
    const auto warning = exactnessWarning(m_engine, *m_run, m_device);
    if (warning && !m_warnedOfMachine) {
        m_warnedOfMachine = true;
        emit noticed(shown(*warning));
    }
}

void Session::accept(const RunPtr& run) {
    const bool advanced = run->step() != m_run->step() || run->plan != m_run->plan;
    auto named = std::make_shared<Run>(*run); // the training thread has the names as they were at its start
    named->directionNames = m_run->directionNames;
    m_run = named;
    const Settings before = m_settings;
    if (!m_training.hasUnseenChanges()) { // or it would undo an edit that is still on its way
        adoptLiveSettings();
    }
    if (advanced) {
        emit runAdvanced();
    }
    announceRun();
    if (m_settings != before) {
        emit settingsChanged();
    }
}

// The plan may change them by itself, as a fork's does.
void Session::adoptLiveSettings() {
    const Settings inForce = m_run->plan.at(m_run->changeStep());
    for (const Setting& setting : settingsTable()) {
        if (setting.section == Section::Live) {
            setting.set(m_settings, setting.get(inForce));
        }
    }
}

void Session::onStopped(const RunPtr& run, const QString& problem) {
    // Train or Step may have come just after the thread chose to stop.
    const bool goesOn = problem.isEmpty() && targetStep() > run->step() && !run->isFinished();
    if (goesOn) {
        m_training.start(*run, m_data, m_device, targetStep());
    } else {
        setActivity(Activity::Idle);
    }
    accept(run);
    emit activityChanged();
    measureIfFinished();
    if (!isBusy()) {
        m_measurer.estimateIfLong(m_run, m_data, m_device);
    }
    if (!problem.isEmpty()) {
        emit failed(problem);
    }
}

void Session::changePlan(const std::string& key, double value) {
    if (isBusy()) {
        m_training.change(key, value);
        return;
    }
    auto run = std::make_shared<Run>(*m_run);
    run->plan.change({run->changeStep(), key, value});
    accept(run);
}

// While it is busy, onStopped() comes back here.
void Session::measureIfFinished() {
    const std::optional<Metrics>& metrics = m_run->metrics;
    const bool lacksFigures = m_run->isFinished() && (!metrics || metrics->isOutdated());
    if (m_activity == Activity::Idle && m_data && lacksFigures) {
        setActivity(Activity::Measuring);
        m_measurer.measure(m_run, m_data);
    }
}

void Session::finishMeasuring(const Metrics& metrics) {
    setActivity(Activity::Idle);
    auto measured = std::make_shared<Run>(*m_run);
    measured->metrics = metrics;
    m_run = measured;
    emit runMeasured();
    announceRun();
}

} // namespace disenib
