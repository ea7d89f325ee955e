#pragma once

#include "model/live/JobQueue.h"
#include "model/run/Engine.h"

// Training in the background.

namespace disenib {

class Training;

// Trains one run at a time, up to a target step that may move. Call it from the GUI thread.
// It keeps a paused run's trainer, so that Step is quick.
class TrainingThread : public QObject {
    Q_OBJECT

public:
    explicit TrainingThread(const Engine& engine) : m_engine(engine) {}
    ~TrainingThread() override { abandon(); }

    void start(const Run& run, const DatasetPtr& data, Device device, int target);
    void setTarget(int step);
    void setPace(double stepsPerSecond); // 0 is full speed
    void change(const std::string& key, double value);
    // No further signal comes for the current run.
    void abandon();

    [[nodiscard]] bool isActive() const { return m_controls != nullptr; }
    [[nodiscard]] bool hasUnseenChanges() const { return m_changesSeen < m_changes.size(); }
    [[nodiscard]] double pace() const { return m_pace; }
    [[nodiscard]] double secondsPerStep() const { return m_secondsPerStep; }

signals:
    void recorded(const disenib::RunPtr& run);
    // `run` includes every change that was sent. `problem` is empty unless training failed.
    void stopped(const disenib::RunPtr& run, const QString& problem);

private:
    struct Controls;
    class Worker;
    struct Report {
        RunPtr run;
        std::size_t changesSeen = 0;
        double secondsPerStep = 0;
    };

    void steer(const std::function<void(Controls&)>& edit);
    void accept(const Report& report);
    void finish(const QString& problem, const std::shared_ptr<Training>& paused);

    const Engine& m_engine;
    std::shared_ptr<Controls> m_controls; // null when idle
    std::shared_ptr<Training> m_paused;   // null while the training thread has it
    DatasetPtr m_data;                    // what it was made for
    Device m_device = Device::Cpu;
    RunPtr m_latest;
    std::vector<Change> m_changes; // sent since start()
    std::size_t m_changesSeen = 0;
    double m_pace = 0;
    double m_secondsPerStep = 0;
    JobQueue m_jobs;
};

} // namespace disenib
