#pragma once

#include "model/live/Session.h"

#include <QPoint>

// The state of the Audit page.

namespace disenib {

// The matrix of the Audit page: what it is of, its findings so far, and the chosen cell. It lives on the GUI thread.
class AuditSession : public QObject {
    Q_OBJECT

public:
    explicit AuditSession(Session& session);

    [[nodiscard]] const AuditMatrix& audit() const { return m_audit; }
    [[nodiscard]] const QString& location() const { return m_location; } // of the audited data; empty before any
    [[nodiscard]] const DataOptions& options() const { return m_options; }
    [[nodiscard]] bool isOfRun() const { return m_isOfRun; }
    // Whether every row of a run's codes is of the model that the rest of the window shows.
    [[nodiscard]] bool isOfViewedModel() const { return m_state && m_state == m_session.viewedState(); }
    [[nodiscard]] bool hasTakenOut() const { return m_hasTakenOut; }
    [[nodiscard]] std::optional<double> progress() const;
    [[nodiscard]] const std::string& columnBeingTakenOut() const { return m_takenOut; }

    // Every code's columns, each once.
    [[nodiscard]] std::vector<std::string> columns() const;

    // A cell's x is a place in columns(), and its y a row of audit(). Null if it is not measured.
    [[nodiscard]] const Finding* findingAt(QPoint cell) const;
    [[nodiscard]] int fieldAt(QPoint cell) const; // among the code's own, or -1
    [[nodiscard]] QPoint cell() const { return m_cell; }
    void choose(QPoint cell);

    void auditData(const QString& location, const DataOptions& options);
    void auditRun(); // the session's, at the viewed moment

    // Trains DisenIB in the session, with the chosen column as y, and then adds its s to the matrix.
    void takeOut();
    void cancel();

signals:
    void changed();
    void failed(const QString& message);

private:
    // `makeMatrix` runs on the worker, which then measures what the matrix lacks.
    void measure(const std::function<AuditMatrix(const JobQueue::Job&)>& makeMatrix);
    // Static, since the worker calls it, and may outlive the session.
    static JobQueue::Reply replyWith(AuditSession* session, const AuditMatrix& audit);
    void begin(const QString& location, const DataOptions& options, bool isOfRun);
    [[nodiscard]] std::string nameInData(const std::string& column) const; // a run's matrix calls its target y
    // The audited data's options, with the chosen cell's column as the target and the others as attributes.
    [[nodiscard]] DataOptions optionsWithTarget(const std::string& target) const;
    void trainWithout(const std::string& column, const DatasetPtr& data);
    void followTraining();
    void measureTrainedS();

    Session& m_session;
    AuditMatrix m_audit;
    QString m_location;
    DataOptions m_options;
    bool m_isOfRun = false;
    bool m_hasTakenOut = false;
    StatePtr m_state;         // of the run that was audited
    std::string m_targetName; // of the column y, in the data
    std::string m_takenOut;   // the column, while its run trains
    QPoint m_cell;
    JobQueue m_jobs;
};

} // namespace disenib
