#pragma once

#include "model/live/JobQueue.h"
#include "model/run/Engine.h"

#include <QTimer>

// Measures the open run in the background: its full figures, and how long it will train.
namespace disenib {

// It lives on the GUI thread.
class Measurer : public QObject {
    Q_OBJECT

public:
    explicit Measurer(const Engine& engine);

    [[nodiscard]] std::optional<double> progress() const { return m_figures.progress(); }
    [[nodiscard]] const std::optional<Metrics>& interim() const { return m_interim; }
    [[nodiscard]] std::optional<double> estimatedSeconds() const { return m_seconds; }

    void measure(const RunPtr& run, const DatasetPtr& data);
    void estimateIfLong(const RunPtr& run, const DatasetPtr& data, Device device); // of a run at step 0
    // The user mostly looks at a run for a while before they train, and that time is free. `data` may be null.
    void prepareSoon(const RunPtr& run, const DatasetPtr& data, const std::function<bool()>& isFree);
    void stop(); // without a signal, since the caller is in the middle of a change

signals:
    void progressed(); // progress() or estimatedSeconds()
    void improved();   // interim()
    void measured(const Metrics& metrics);
    void failed(const QString& message);

private:
    const Engine& m_engine;
    std::optional<Metrics> m_interim;
    std::optional<double> m_seconds;
    JobQueue m_figures;
    JobQueue m_estimates;
    JobQueue m_preparations;
    QTimer m_quiet;
};

} // namespace disenib
