#pragma once

#include "model/live/AuditSession.h"
#include "model/live/ChannelTrials.h"
#include "model/live/ExactSession.h"
#include "model/live/LatentEditor.h"
#include "model/live/Measurements.h"
#include "model/live/RunSet.h"

#include <QVariantMap>

// The state behind one window's widgets.

namespace disenib {

// All that the window shows and that the user has chosen. It outlives the widgets, and a lesson has one of its own.
class AppState : public QObject {
    Q_OBJECT

public:
    struct Message {
        QString text; // empty for none
        bool isProblem = false;
    };

    AppState(const Engine& engine, const QString& recoveryFolder);

    [[nodiscard]] const Message& message() const { return m_message; }
    void showNotice(const QString& text);
    void showProblem(const QString& text);
    // As Document::startTrial(). The pictures stay until the new ones are ready.
    void startTrial(const Settings& settings, const DataOptions& options);
    // A run that is quick to remake gives way to a trial. Any other changes its way from the present step on.
    void setWay(Way way);

    // A run that the user keeps, to see it beside the open one.
    [[nodiscard]] const std::optional<Selection>& pinned() const { return m_pinned; }
    void setPinned(bool isPinned); // the open run, as it is viewed

    // Emits the signals that bring new widgets up to date.
    void announce();

    Session session;
    Document document;
    LatentEditor editor{session};
    RunSet runs{session, document};
    Measurements measurements{editor};
    AuditSession audits{session};
    ExactSession exact;
    ChannelTrials channels{session.engine()};
    JobQueue exports;
    bool isOfLesson = false;
    QVariantMap view; // what single widgets hold, such as a plot's zoom or the strokes on the pad

signals:
    void messageChanged();
    void pinChanged();
    void padChanged(); // its strokes are in `view`, and each page's pad shows them

private:
    Message m_message;
    std::optional<Selection> m_pinned;
};

} // namespace disenib
