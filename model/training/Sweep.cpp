#include "model/training/Sweep.h"

#include "model/system/Platform.h"
#include "model/system/ThreadPool.h"
#include "model/training/NewRun.h"
#include "model/training/Training.h"

#include <mutex>

// Shares a sweep's runs among threads, and adds up their progress.
namespace disenib {
namespace {

// The run's weight in the progress of the whole sweep.
double relativeCost(const Settings& settings) {
    constexpr double costOfAStepWithS = 4; // in steps of a baseline
    return settings.steps * (settings.has(Needs::S) ? costOfAStepWithS : 1);
}

// One call of Sweep::train(). Several threads call work(), each for another run.
class SweepWorker {
public:
    SweepWorker(const Sweep& sweep, const Engine& engine, const Dataset& data, const Progress& progress)
        : m_sweep(sweep), m_engine(engine), m_data(data), m_progress(progress), m_fractionsDone(sweep.settings.size()) {
        for (const Settings& settings : sweep.settings) {
            m_totalCost += relativeCost(settings);
        }
    }

    void work(int index) {
        std::optional<Training> training;
        try {
            training.emplace(m_engine, startingRun(index), m_data, m_sweep.device);
            trainAndMeasure(index, *training);
        } catch (const Cancelled&) {
            if (training) {
                training->record();
                reportRun(index, training->run());
            }
            throw;
        } catch (const std::exception& failure) {
            const std::scoped_lock lock(m_mutex);
            m_sweep.failed(index, failure);
        }
        reportProgress(index, 1);
    }

private:
    Run startingRun(int index) {
        if (m_sweep.start) {
            const std::scoped_lock lock(m_mutex);
            return m_sweep.start(index);
        }
        Settings settings = m_sweep.settings[index];
        settings.threads = 1;
        return newRun(m_engine, Plan(settings), m_data);
    }

    void trainAndMeasure(int index, Training& training) {
        constexpr double trainingShareBeforeAnAudit = 0.7; // of the run's time
        const bool isAudited = m_sweep.measures && m_sweep.settings[index].has(Needs::S);
        const double trainingShare = isAudited ? trainingShareBeforeAnAudit : 1;
        const Progress progress = [this, index](double fraction) { reportProgress(index, fraction); };

        while (!training.run().isFinished()) {
            training.advance();
            const bool madeARecord = training.run().step() == training.step();
            if (madeARecord) {
                reportRun(index, training.run());
            }
            progress(trainingShare * training.step() / training.run().plan.lastStep());
        }
        if (m_sweep.measures) {
            Run run = training.run();
            run.metrics = m_engine.evaluate(run, m_data, stage(progress, trainingShare, 1), {});
            reportRun(index, run);
        }
    }

    void reportRun(int index, const Run& run) {
        const std::scoped_lock lock(m_mutex);
        m_sweep.recorded(index, run);
    }

    void reportProgress(int index, double fraction) {
        const std::scoped_lock lock(m_mutex);
        m_costDone += (fraction - m_fractionsDone[index]) * relativeCost(m_sweep.settings[index]);
        m_fractionsDone[index] = fraction;
        m_progress(m_costDone / m_totalCost);
    }

    const Sweep& m_sweep;
    const Engine& m_engine;
    const Dataset& m_data;
    const Progress& m_progress;
    double m_totalCost = 0;

    std::mutex m_mutex;                  // guards what follows, and every callback
    std::vector<double> m_fractionsDone; // of each run
    double m_costDone = 0;
};

} // namespace

int Sweep::defaultRunsAtOnce() {
    constexpr int mostRuns = 4; // each holds its snapshots in memory
    return std::min(usableCores(), mostRuns);
}

void Sweep::train(const Engine& engine, const Dataset& data, const Progress& progress) const {
    const auto count = static_cast<int>(settings.size());
    SweepWorker worker(*this, engine, data, progress);
    ThreadPool pool(std::min(runsAtOnce, count));
    pool.forEach(count, [&](int index) { worker.work(index); });
}

} // namespace disenib
