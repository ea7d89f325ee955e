#pragma once

#include "model/core/Samples.h"
#include "model/core/Settings.h"

#include <QMap>
#include <QStringList>

// A lesson, as its file describes it.

namespace disenib {

// One thing that a lesson does to the app. docs/teaching.md describes the file.
struct Action {
    enum class Verb : std::uint8_t {
        Open,
        Fresh,
        Set,
        Train,
        Source,
        Glide,
        Slide,
        Attack,
        Compare,
        Sweep,
        Data,
        Truth,
        Play,
        Exact,
        Try,
        Pin
    };

    Verb verb;
    QString path;                                            // for Open, Compare and Data
    std::string method = "disenib";                          // for Fresh, Sweep and Try
    std::vector<std::pair<const Setting*, double>> settings; // for Fresh, Set and Try
    int number = 0;      // the step to Train to, the class for Source and Glide, or the slider for Slide, from 1
    double amount = 0;   // the share of its range for Slide, or ε for Attack
    DataOptions options; // for Data and Try
    std::vector<std::pair<std::string, std::string>> choices; // for Exact, as ExactProblem::set() takes them
};

// A side is a number, or the name of a reading.
struct Claim {
    QString left;
    QString relation; // <, >, = or !=
    QString right;
};

struct LessonStep {
    QString page;
    QStringList panels;                  // all of the page's if empty
    QString pointer;                     // the name of a control
    QStringList hidden;                  // controls that would give the answer away
    std::optional<QStringList> controls; // the optional parts of the window that it uses, if not all
    QStringList laterPanels;             // with the outcome, in place of `panels`
    QStringList laterControls;           // with the outcome, beside `controls`
    std::vector<Action> setUp;
    QString title;
    QString text;
    QString question; // empty for a step that only tells
    QStringList choices;
    int answer = 0; // among the choices
    std::vector<Action> experiment;
    QString outcome; // with {readings}
    std::vector<Claim> claims;

    [[nodiscard]] bool hasSequel() const { return !outcome.isEmpty() || !experiment.empty(); } // for Show me
    [[nodiscard]] QStringList readingNames() const; // in the outcome and the claims
};

struct Lesson {
    QString title;
    std::vector<LessonStep> steps;
};

// What a lesson may name in the window.
struct LessonTargets {
    QStringList pages;
    QStringList panels;
    QStringList controls;
    QStringList optionalControls; // those of them that a step can do without
};

// The texts are in the user's language where the catalogue has them. Throws Error, with the line of a fault.
Lesson readLesson(const QString& path, const LessonTargets& targets);

QStringList builtInLessons();             // paths: the talk, and then lesson 1 and the rest
QString lessonTitle(const QString& path); // of a built-in one

} // namespace disenib
