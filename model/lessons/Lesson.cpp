#include "model/lessons/Lesson.h"
#include "model/lessons/ActionReader.h"
#include "model/lessons/Readings.h"
#include "model/storage/Messages.h"
#include "model/storage/migration/Migration.h"

#include <QRegularExpression>

// Reads a lesson's file into steps, and checks every name in it.

namespace disenib {
namespace {

Claim readClaim(const YAML::Node& node) {
    const QRegularExpressionMatch parts = QRegularExpression(R"(^(\w+) *([<>=]|!=) *(-?[\w.]+)$)").match(textOf(node));
    if (!parts.hasMatch()) {
        failAt(node, translatable("Lesson", "A claim looks like this: accuracy > 0.9"));
    }
    Claim claim{.left = parts.captured(1), .relation = parts.captured(2), .right = parts.captured(3)};
    requireOneOf(node, claim.left, readingNames());
    bool isNumber = false;
    claim.right.toDouble(&isNumber);
    if (!isNumber) {
        requireOneOf(node, claim.right, readingNames());
    }
    return claim;
}

// One of `names`. A lesson may still use the name of an earlier release.
QString readName(const YAML::Node& node, const QStringList& names) {
    QString name = textOf(node);
    if (!names.contains(name)) {
        name = migratedName(name);
    }
    requireOneOf(node, name, names);
    return name;
}

QStringList readNames(const YAML::Node& list, const QStringList& names) {
    QStringList found;
    for (const YAML::Node& item : itemsOf(list)) {
        found << readName(item, names);
    }
    return found;
}

// A whole number from 1 to `count`.
int readPlace(const YAML::Node& node, std::size_t count) {
    return wholeNumberIn(node, textOf(node), 1, static_cast<int>(count));
}

QString optionalTextOf(const YAML::Node& node) {
    return node ? translatedTextOf(node) : QString();
}

// Which page, panels and controls the step shows.
void readStepView(LessonStep& step, const YAML::Node& node, const LessonTargets& targets) {
    step.page = node["page"] ? readName(node["page"], targets.pages) : targets.pages.first();
    step.pointer = node["point"] ? readName(node["point"], targets.controls) : QString();
    step.panels = readNames(node["show"], targets.panels);
    step.hidden = readNames(node["hide"], targets.controls);
    if (node["controls"]) {
        step.controls = readNames(node["controls"], targets.optionalControls);
    }
    for (const QString& name : readNames(node["then"], targets.panels + targets.optionalControls)) {
        if (targets.panels.contains(name)) {
            step.laterPanels << name;
        } else {
            step.laterControls << name;
        }
    }
}

void readQuestion(LessonStep& step, const YAML::Node& node) {
    step.question = translatedTextOf(node["question"]);
    for (const YAML::Node& choice : itemsOf(node["choices"])) {
        step.choices << translatedTextOf(choice);
    }
    step.answer = readPlace(node["answer"], step.choices.size()) - 1;
}

LessonStep readStep(const YAML::Node& node, const QDir& folder, const LessonTargets& targets) {
    const bool asks = node.IsMap() && (node["question"] || node["choices"] || node["answer"]);
    const QStringList ofQuestion{"question", "choices", "answer", "outcome"};
    const QStringList optional{"title", "page", "show", "controls", "then", "point", "hide", "start", "do", "claims"};
    if (asks) {
        requireKeys(node, QStringList("text") + ofQuestion, optional);
    } else {
        requireKeys(node, {"text"}, optional + ofQuestion);
    }

    LessonStep step;
    readStepView(step, node, targets);
    step.setUp = readActions(node["start"], folder);
    step.title = optionalTextOf(node["title"]);
    step.text = translatedTextOf(node["text"]);
    if (asks) {
        readQuestion(step, node);
    }
    step.experiment = readActions(node["do"], folder);
    step.outcome = optionalTextOf(node["outcome"]);
    for (const QString& name : step.readingNames()) {
        requireOneOf(node["outcome"], name, readingNames());
    }
    for (const YAML::Node& claim : itemsOf(node["claims"])) {
        step.claims.push_back(readClaim(claim));
    }
    return step;
}

// {lesson: two-codes, step: 2} stands for that step of a built-in lesson.
YAML::Node borrowedStep(const YAML::Node& node) {
    requireKeys(node, {"lesson", "step"}, {});
    QStringList names;
    for (const QString& path : builtInLessons()) {
        names << QFileInfo(path).baseName().section('-', 1); // without its number
    }
    constexpr int mostSteps = 50;
    const auto [name, step] = migratedStep(textOf(node["lesson"]), readPlace(node["step"], mostSteps));
    requireOneOf(node["lesson"], name, names);
    const YAML::Node steps = loadLessonYaml(builtInLessons().at(names.indexOf(name)))["steps"];
    return steps[wholeNumberIn(node["step"], QString::number(step), 1, static_cast<int>(steps.size())) - 1];
}

} // namespace

QStringList LessonStep::readingNames() const {
    QStringList names;
    for (const auto& match : QRegularExpression(R"(\{(\w+)\})").globalMatch(outcome)) {
        names << match.captured(1);
    }
    for (const Claim& claim : claims) {
        names << claim.left;
        if (disenib::readingNames().contains(claim.right)) {
            names << claim.right;
        }
    }
    names.removeDuplicates();
    return names;
}

Lesson readLesson(const QString& path, const LessonTargets& targets) {
    try {
        const YAML::Node root = loadLessonYaml(path);
        requireKeys(root, {"title", "steps"}, {});
        Lesson lesson{translatedTextOf(root["title"])};
        for (const YAML::Node& step : itemsOf(root["steps"])) {
            const bool isBorrowed = step.IsMap() && step["lesson"];
            lesson.steps.push_back(readStep(isBorrowed ? borrowedStep(step) : step, QFileInfo(path).dir(), targets));
        }
        if (lesson.steps.empty()) {
            failAt(root, translatable("Lesson", "\"%1\" is missing here.").arg(std::string("steps")));
        }
        return lesson;
    } catch (const LessonFault& fault) {
        const int line = std::max(fault.line, 0) + 1;
        throw Error(translatable("Lesson", "\"%1\", line %2: %3").arg(path).arg(line).arg(fault.problem));
    }
}

QStringList builtInLessons() {
    const QDir folder(":/lessons");
    QStringList paths;
    for (const QString& name : folder.entryList()) {
        paths << folder.filePath(name);
    }
    return paths;
}

QString lessonTitle(const QString& path) {
    return translatedTextOf(loadLessonYaml(path)["title"]);
}

} // namespace disenib
