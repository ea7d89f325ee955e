#include "model/live/AppState.h"

#include "model/data/Datasets.h"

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
    connect(&exports, &JobQueue::failed, this, &AppState::showProblem);
}

void AppState::showNotice(const QString& text) {
    m_message = {text};
    emit messageChanged();
}

void AppState::showProblem(const QString& text) {
    m_message = {text, true};
    emit messageChanged();
}

void AppState::setWay(Way way) {
    if (!document.isRecorded() || session.run()->data.location != defaultData) {
        session.setWay(way);
        return;
    }
    // What the user has set for their next run outlasts the change of recording.
    const auto keepEdits = [this, edited = session.settings(), recorded = session.run()->plan.initial(), way] {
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
    emit messageChanged();
}

} // namespace disenib
