#include "model/live/Measurer.h"

#include "model/training/Cost.h"

// Runs the engine's measurements as jobs.
namespace disenib {

Measurer::Measurer(const Engine& engine) : m_engine(engine) {
    connect(&m_figures, &JobQueue::changed, this, &Measurer::progressed);
    connect(&m_figures, &JobQueue::failed, this, &Measurer::failed);
    connect(&m_estimates, &JobQueue::failed, this, &Measurer::failed);
    m_quiet.setSingleShot(true);
}

void Measurer::measure(const RunPtr& run, const DatasetPtr& data) {
    m_figures.submit([this, &engine = m_engine, run, data](const JobQueue::Job& job) {
        const auto publish = [this, &job](const Metrics& interim) {
            job.publish([this, interim] {
                m_interim = interim;
                emit improved();
            });
        };
        return [this, metrics = engine.evaluate(*run, *data, job.progress, publish)] {
            m_interim.reset();
            emit measured(metrics);
        };
    });
}

void Measurer::estimateIfLong(const RunPtr& run, const DatasetPtr& data, Device device) {
    if (run->step() > 0 || !deservesEstimate(*run)) {
        return;
    }
    m_estimates.submit([this, &engine = m_engine, run, data, device](const JobQueue::Job& /*job*/) {
        return [this, seconds = disenib::estimatedSeconds(engine, *run, *data, device)] {
            m_seconds = seconds;
            emit progressed();
        };
    });
}

void Measurer::prepareSoon(const RunPtr& run, const DatasetPtr& data, const std::function<bool()>& isFree) {
    constexpr int millisecondsToQuiet = 1000; // after a run is opened, its first pictures need the cores
    m_preparations.cancel();
    m_quiet.disconnect(this);
    connect(&m_quiet, &QTimer::timeout, this, [this, run, data, isFree] {
        if (!data || !isFree()) {
            return;
        }
        m_preparations.submit([&engine = m_engine, run, data](const JobQueue::Job& job) {
            engine.prepareToEvaluate(*run, *data, job.progress);
            return JobQueue::Reply();
        });
    });
    m_quiet.start(millisecondsToQuiet);
}

void Measurer::stop() {
    const QSignalBlocker quiet(this);
    m_seconds.reset();
    m_interim.reset();
    m_estimates.cancel();
    m_figures.cancel();
}

} // namespace disenib
