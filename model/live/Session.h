#pragma once

#include "model/core/Ways.h"
#include "model/live/Measurer.h"
#include "model/live/TrainingThread.h"

// The open run, with its training and its measuring.
namespace disenib {

// The run on the screen and all that the user can do to it. It lives on the GUI thread and never waits.
class Session : public QObject {
    Q_OBJECT

public:
    enum class Activity : std::uint8_t {
        Idle,
        Training,  // to the end of the plan
        Stepping,  // to a set step: after Step or Pause, to draw the first weights, or to replay up to a fork
        Measuring, // the finished run
    };

    explicit Session(const Engine& engine);

    [[nodiscard]] const Engine& engine() const { return m_engine; }
    [[nodiscard]] const RunPtr& run() const { return m_run; }       // null until one is opened
    [[nodiscard]] const DatasetPtr& data() const { return m_data; } // null if the run's data was not found
    // The live settings in force, and the others as Restart would use them.
    [[nodiscard]] const Settings& settings() const { return m_settings; }
    // The preset that those are nearest to, and any preset as it suits the run's data.
    [[nodiscard]] std::string presetName() const;
    [[nodiscard]] Settings preset() const { return preset(presetName(), m_settings.method); }
    [[nodiscard]] Settings preset(const std::string& name, const std::string& method) const;
    // settings(), with another method and that method's own β and noise.
    [[nodiscard]] Settings settingsFor(const std::string& method) const;
    [[nodiscard]] Settings settingsFor(Way way) const; // a weight of 0 becomes the preset's
    [[nodiscard]] double pace() const { return m_training.pace(); }
    [[nodiscard]] Device device() const { return m_device; }
    [[nodiscard]] bool needsRestart(const Setting& setting) const;
    // Why the run would not follow a new value of this setting now, if it would not.
    [[nodiscard]] std::optional<Text> whyFixed(const Setting& setting) const;

    [[nodiscard]] Activity activity() const { return m_activity; }
    [[nodiscard]] bool isTraining() const { return m_activity == Activity::Training; }
    [[nodiscard]] bool isBusy() const { return isTraining() || m_activity == Activity::Stepping; }
    [[nodiscard]] bool canStep() const;
    [[nodiscard]] std::optional<double> secondsLeft() const; // also before a long run starts
    [[nodiscard]] std::optional<double> measuringProgress() const { return m_measurer.progress(); }
    // The full metrics so far, while the audit is still improving.
    [[nodiscard]] const std::optional<Metrics>& interimMetrics() const { return m_measurer.interim(); }

    // The timeline's moment, or else the latest state. Null until there are weights.
    [[nodiscard]] StatePtr viewedState() const;
    [[nodiscard]] bool isLive() const { return m_moment == nullptr; }

    void open(const Run& run, const DatasetPtr& data);
    void startOn(const DatasetPtr& data);
    void startOn(const DatasetPtr& data, const Settings& settings);
    void supplyData(const DatasetPtr& data); // the open run's

    // A finished run trains more. One that cannot continue gives way to a fresh one.
    void train();
    void trainTo(int target);
    void pause();
    void step();
    void restart() { restartWith(m_settings); }
    void restartWith(const Settings& settings);
    void fork(); // from the viewed moment
    void setDevice(Device device);
    void setPace(double stepsPerSecond);
    void setSetting(const Setting& setting, double value);
    void setLiveSettings(const Settings& settings); // those that can change during training
    void renameDirection(const std::vector<float>& direction, const QString& name); // of s
    void viewMoment(int step);                                                      // the nearest snapshot
    void viewLive();

    // Emits runChanged(), viewChanged(), settingsChanged() and activityChanged().
    void announce();

signals:
    void runReplaced();     // by another run; all that announce() emits follows
    void runAdvanced();     // there is new work to save
    void runMeasured();     // its full figures have arrived
    void runChanged();      // run() or data(). There is a run from then on, and viewChanged() follows.
    void viewChanged();     // viewedState(), isLive(), interimMetrics(), or anything in run()
    void settingsChanged(); // settings() or device(). What compares them with the run needs runChanged() too.
    void activityChanged(); // activity(), measuringProgress(), or the estimate in secondsLeft()
    void failed(const QString& message);
    void noticed(const QString& message);
    void dataNeeded();

private:
    [[nodiscard]] bool hasResumableRun() const { return m_run && m_run->canContinue(); }
    [[nodiscard]] std::optional<Text> whyCannotSet(const Setting& setting, double value) const;
    bool hasData(); // if not, it asks for it
    // The only place that changes the activity. The caller emits activityChanged() once all else is in order.
    void setActivity(Activity activity, int stopStep = 0);
    [[nodiscard]] int targetStep() const; // for the training thread
    void startTraining(Activity activity, int stopStep);
    void warnIfInexact();
    void announceRun();
    void replace(const Run& run);
    void accept(const RunPtr& run);
    void adoptLiveSettings();
    void onStopped(const RunPtr& run, const QString& problem);
    void changePlan(const std::string& key, double value);
    void measureIfFinished();
    void finishMeasuring(const Metrics& metrics);

    const Engine& m_engine;
    RunPtr m_run;
    DatasetPtr m_data;
    Settings m_settings;
    StatePtr m_moment; // null while live
    Device m_device = Device::Cpu;
    Activity m_activity = Activity::Idle;
    int m_stopStep = 0; // while Stepping
    bool m_warnedOfMachine = false;

    TrainingThread m_training;
    Measurer m_measurer;
};

} // namespace disenib
