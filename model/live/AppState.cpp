#include "model/live/AppState.h"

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
    connect(&session, &Session::runMeasured, this, [this] { // the run was pinned before its figures came
        if (m_pinned && m_pinned->representation->state == session.run()->state) {
            m_pinned->run = session.run();
            emit pinChanged();
        }
    });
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

void AppState::startTrial(const Settings& settings, const DataOptions& options) {
    editor.keepViewForNextRun();
    document.startTrial(settings, options);
}

void AppState::setWay(Way way) {
    if (document.isQuickToRemake()) {
        startTrial(session.settingsFor(way), session.run()->data.options);
    } else {
        session.setLiveSettings(session.settingsFor(way));
    }
}

void AppState::setPinned(bool isPinned) {
    m_pinned.reset();
    if (isPinned && editor.selection().representation) {
        m_pinned = editor.selection();
    }
    emit pinChanged();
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
    emit pinChanged();
    emit exact.problemChanged();
    emit exact.changed();
    emit messageChanged();
}

} // namespace disenib
