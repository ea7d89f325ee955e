#pragma once

#include "model/exports/Comparison.h"
#include "model/live/Document.h"

#include <QElapsedTimer>

// The runs that the Claims page compares.

namespace disenib {

// The runs that are being compared, and the sweeps and twins that train more of them beside the session's run.
// It lives on the GUI thread.
class RunSet : public QObject {
    Q_OBJECT

public:
    RunSet(Session& session, const Document& document);

    [[nodiscard]] Session& session() const { return m_session; }
    // Those kept, those in training, and the session's own if it is included.
    [[nodiscard]] std::vector<RunSummary> summaries() const;
    [[nodiscard]] bool hasOthers() const { return !m_kept.empty() || !m_inTraining.empty(); } // than the open run
    [[nodiscard]] bool includesOpenRun() const { return m_includesOpenRun; }
    [[nodiscard]] const RunsByWay& twins() const { return m_twins; } // one for each way that suits the data, or none
    [[nodiscard]] bool isBusy() const { return m_trainer.isBusy() || m_reader.isBusy(); }
    [[nodiscard]] std::optional<double> progress() const { return m_trainer.progress(); }
    [[nodiscard]] std::optional<double> secondsLeft() const;

    // Both train on the session's data, with its settings. A sweep includes one run of DisenIB.
    void sweep(const std::string& baseline);
    void trainTwins();
    void cancel(); // finished runs stay

    void open(const QStringList& paths); // runs and summaries
    void includeOpenRun(bool included);
    void keepOpenRun();
    void remove(const Group& group);
    void clear();

signals:
    void changed();
    void failed(const QString& message);

private:
    using RunsByPlan = std::map<int, RunPtr>; // by their place among the plans that train

    [[nodiscard]] bool hasOpenModel() const;
    [[nodiscard]] RunSummary openSummary() const;
    void train(const std::vector<Settings>& plans, bool areTwins);
    void showTraining(const RunsByPlan& runs, bool areTwins);
    void stop(); // cancel(), without its signal
    void keep(const std::vector<RunSummary>& summaries);

    Session& m_session;
    const Document& m_document;
    std::vector<RunSummary> m_kept;
    std::vector<RunSummary> m_inTraining;
    RunsByWay m_twins;
    bool m_includesOpenRun = true;

    QElapsedTimer m_sinceStart;
    JobQueue m_trainer;
    JobQueue m_reader;
};

} // namespace disenib
