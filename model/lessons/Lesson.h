#pragma once

#include "model/core/Settings.h"

#include <QStringList>

namespace disenib {

// One thing that a lesson does to the app. docs/lessons.md describes the file.
struct Action {
    enum class Verb : std::uint8_t { Open, Fresh, Set, Train, Source, Glide, Slide, Attack, Compare, Sweep };

    Verb verb;
    QString path;
    Method method = Method::DisenIb;
    std::vector<std::pair<const Setting*, double>> settings;
    std::vector<double> numbers;
};

// A side is a number, or the name of a reading.
struct Claim {
    QString left;
    QString relation; // <, >, = or !=
    QString right;
};

struct LessonStep {
    QString page;
    QStringList panels; // all of the page's if empty
    QString pointer;    // the name of a control
    std::vector<Action> setUp;
    QString text;
    QString question;
    QStringList choices;
    int answer = 0; // among the choices
    std::vector<Action> experiment;
    QString outcome; // with {readings}
    std::vector<Claim> claims;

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
};

// The texts are in the user's language where the catalogue has them. Throws Error, with the line of a fault.
Lesson readLesson(const QString& path, const LessonTargets& targets);

QStringList builtInLessons();             // paths, in order
QString lessonTitle(const QString& path); // of a built-in one

} // namespace disenib
