#pragma once

#include "model/lessons/Lesson.h"
#include "model/lessons/Readings.h"
#include "model/live/AppState.h"

#include <QTemporaryDir>

// The state of a lesson that is being given.

namespace disenib {

// Walks through a lesson, with an AppState of its own, so that the user's run is never touched. It lives on the GUI
// thread.
class LessonPlayer : public QObject {
    Q_OBJECT

public:
    enum class Phase : std::uint8_t { SettingUp, Asking, Experimenting, Shown };

    LessonPlayer(const Engine& engine, Lesson lesson);

    [[nodiscard]] AppState& state() { return m_state; }
    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    [[nodiscard]] int index() const { return m_index; }
    [[nodiscard]] const LessonStep& step() const { return m_lesson.steps[m_index]; }
    [[nodiscard]] Phase phase() const { return m_phase; }
    [[nodiscard]] bool isBeforeExperiment() const { return m_phase == Phase::SettingUp || m_phase == Phase::Asking; }
    [[nodiscard]] int prediction() const { return m_prediction; } // -1 for none
    [[nodiscard]] bool usesRecording() const;
    // Once the outcome is shown.
    [[nodiscard]] const std::map<QString, Reading>& readings() const { return m_readings; }
    [[nodiscard]] bool claimsHold() const;

    // Unsaved training that the lesson cannot repeat: of a run that the user opened here, or trained by hand.
    [[nodiscard]] bool hasUsersWork() const { return m_isUsersRun && m_state.document.hasUnsavedWork(); }
    // Calls `then` at once, or after the user has saved or given up that work.
    void confirmDiscard(const std::function<void()>& then);

    void reword(Lesson lesson); // the same one, in another language
    // Each step starts afresh from the recorded run, so steps can be taken in any order.
    void goTo(int index);
    void predict(int choice);
    void experiment(); // during the set-up, as soon as that is done
    // For a clicker: from a question to its answer, and from an answer to the next question. Neither leaves the lesson.
    void forward();
    void back();

signals:
    void stepStarted(); // changed() follows
    void changed();
    void discardRequested(const std::function<void()>& then);

private:
    [[nodiscard]] bool holds(const Claim& claim) const;
    void startStep(int index);
    void returnToRecordedRun();
    void begin(Phase phase, const std::vector<Action>& actions);
    [[nodiscard]] bool isSettled() const; // whether all that the last action started has ended
    void proceed();
    void perform(const Action& action);
    [[nodiscard]] Settings settingsOf(const Action& action) const;
    void trainTo(int target);
    void moveSlider(int number, double share); // of s, from 1
    void goToClass(const Action& action);
    void reportMissing(int classOrSlider);
    void takeReadings();
    void giveUp();

    QTemporaryDir m_recoveryFolder; // a lesson's runs are not worth recovering
    AppState m_state;
    Lesson m_lesson;
    int m_index = 0;
    Phase m_phase = Phase::SettingUp;
    int m_prediction = -1;
    std::deque<Action> m_pending;
    std::map<QString, Reading> m_readings;
    int m_trainingTarget = 0;       // the step that the last action should train to
    bool m_isPerforming = false;    // until the pending actions are done and have settled
    bool m_isExperimentDue = false; // Show me came during the set-up
    bool m_isUsersRun = false;
    JobQueue m_reader;
};

} // namespace disenib
