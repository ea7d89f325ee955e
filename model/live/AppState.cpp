#include "model/live/AppState.h"

#include "model/data/Datasets.h"

// Joins the parts of the window's state, and gathers their messages.

namespace disenib {

AppState::AppState(const Engine& engine, const QString& recoveryFolder)
    : session(engine), document(session, recoveryFolder) {
    connect(&session, &Session::noticed, this, &AppState::showNotice);
    connect(&document, &Document::noticed, this, &AppState::showNotice);
    connect(&session, &Session::failed, this, &AppState::showProblem);
    connect(&document, &Document::failed, this, &AppState::showProblem);
    connect(&editor, &LatentEditor::failed, this, &AppState::showProblem);
    connect(&runs, &RunSet::failed, this, &AppState::showProblem);
    connect(&audits, &AuditSession::failed, this, &AppState::showProblem);
    connect(&exact, &ExactSession::failed, this, &AppState::showProblem);
    connect(&channels, &ChannelTrials::failed, this, &AppState::showProblem);
    connect(&exports, &JobQueue::failed, this, &AppState::showProblem);
}

void AppState::showNotice(const QString& text) {
    m_message = {.text = text};
    emit messageChanged();
}

void AppState::showProblem(const QString& text) {
    m_message = {.text = text, .isProblem = true};
    emit messageChanged();
}

void AppState::setWay(Way way) {
    if (!document.isRecorded() || session.run()->data.location != defaultData) {
        session.setWay(way);
        return;
    }
    // What the user has set for their next run outlasts the change of recording.
    const Settings edited = session.settings();
    const Settings recorded = session.run()->plan.initial();
    const auto keepEdits = [this, edited, recorded, way] {
        for (const Setting& setting : settingsTable()) {
            if (setting.get(edited) != setting.get(recorded)) {
                session.setSetting(setting, setting.get(edited));
            }
        }
        session.setWay(way);
    };
    editor.keepViewForNextRun();
    document.open(recordingOf(way), keepEdits);
}

void AppState::announce() {
    if (session.run()) {
        emit editor.cleared();
        session.announce();
        emit editor.changed();
    }
    emit document.changed();
    emit runs.changed();
    emit audits.changed();
    emit exact.problemChanged();
    emit exact.changed();
    emit messageChanged();
}

} // namespace disenib
