#include "model/lessons/Lesson.h"

#include "model/data/Datasets.h"
#include "model/lessons/Readings.h"
#include "model/live/Document.h"
#include "model/runs/Messages.h"
#include "model/runs/Migration.h"

#include <QDir>
#include <QRegularExpression>
#include <QTextStream>
#include <yaml-cpp/yaml.h>

namespace disenib {
namespace {

constexpr qint64 maxLessonBytes = 200'000;
constexpr std::size_t longestList = 50;

struct Fault {
    int line; // from 0
    QString problem;
};

void require(bool holds, const YAML::Node& where, const Text& problem) {
    if (!holds) {
        throw Fault{where.Mark().line, shown(problem)};
    }
}

QString textOf(const YAML::Node& node) {
    require(node.IsScalar(), node,
            translatable("Lesson",
                         "This should be text. Put quotes around text that holds a colon or starts with a bracket."));
    return QString::fromStdString(node.Scalar()).trimmed();
}

QString wordsOf(const YAML::Node& node) {
    return QCoreApplication::translate("Lessons", textOf(node).toUtf8());
}

QString oneOf(const YAML::Node& where, const QString& name, const QStringList& names) {
    require(names.contains(name), where,
            translatable("Lesson", "\"%1\" is not one of: %2.").arg(name).arg(names.join(", ")));
    return name;
}

// A missing list is empty, and a single item needs no brackets.
std::vector<YAML::Node> itemsOf(const YAML::Node& node) {
    if (!node || node.IsNull() || !node.IsSequence()) {
        return !node || node.IsNull() ? std::vector<YAML::Node>() : std::vector<YAML::Node>(1, node);
    }
    require(node.size() <= longestList, node,
            translatable("Lesson", "A list may have up to %1 items.").arg(longestList));
    return {node.begin(), node.end()};
}

void requireKeys(const YAML::Node& node, const QStringList& needed, const QStringList& optional) {
    QStringList seen;
    for (auto entry = node.begin(); node.IsMap() && entry != node.end(); ++entry) {
        const QString key = oneOf(entry->first, textOf(entry->first), needed + optional);
        require(!seen.contains(key), entry->first, translatable("Lesson", "\"%1\" is given twice.").arg(key));
        seen << key;
    }
    for (const QString& key : needed) {
        require(seen.contains(key) && !node[key.toStdString()].IsNull(), node,
                translatable("Lesson", "\"%1\" is missing here.").arg(key));
    }
}

double numberOf(const YAML::Node& where, const QString& word, double least, double most) {
    bool isNumber = false;
    const double value = word.toDouble(&isNumber);
    require(isNumber && value >= least && value <= most, where,
            translatable("Lesson", "\"%1\" should be a number from %2 to %3.").arg(word).arg(least).arg(most));
    return value;
}

void readArguments(Action& action, const YAML::Node& node, const QString& rest, const QDir& folder) {
    using Verb = Action::Verb;
    QStringList words = rest.split(' ', Qt::SkipEmptyParts);
    switch (action.verb) {
    case Verb::Open:
    case Verb::Compare:
        action.path = action.verb == Verb::Open ? recordingsFolder + rest + ".disenib"
                      : rest == "recorded"      ? recordedSweepPath
                                                : "";
        action.path = QFileInfo::exists(action.path) ? action.path : folder.absoluteFilePath(rest);
        require(QFileInfo(action.path).isFile(), node,
                translatable("Lesson", "There is no file \"%1\".").arg(action.path));
        return;
    case Verb::Data:
        action.path = isDataName(words.value(0)) ? words.value(0) : folder.absoluteFilePath(words.value(0));
        for (qsizetype index = 1; index < words.size(); ++index) {
            action.options.assign(words[index].toStdString(), index == 1 ? Role::Target : Role::Attribute);
        }
        return;
    case Verb::Sweep:
        action.method = findMethod(rest.toStdString()).name;
        require(findMethod(action.method).beta > 0, node, translatable("Lesson", "%1 has no β to sweep.").arg(rest));
        return;
    case Verb::Fresh:
    case Verb::Set:
        if (action.verb == Verb::Fresh && !words.empty() && !words.first().contains('=')) {
            action.method = findMethod(words.takeFirst().toStdString()).name;
        }
        words.removeIf([](const QString& pair) { return isRetiredSetting(pair.section('=', 0, 0)); });
        for (const QString& pair : words) {
            const Setting& setting = findSetting(pair.section('=', 0, 0).toStdString());
            action.settings.emplace_back(&setting, setting.parse(pair.section('=', 1).toStdString()));
        }
        return;
    case Verb::Truth:
    case Verb::Play:
        return;
    case Verb::Train:
        action.numbers = {rest.isEmpty() ? 1e7 : numberOf(node, rest, 1, 1e7)};
        return;
    case Verb::Slide:
        action.numbers = {numberOf(node, words.value(0), 1, 64), numberOf(node, words.mid(1).join(' '), 0, 1)};
        return;
    default:
        action.numbers = {numberOf(node, rest, 0, action.verb == Verb::Attack ? 0.3 : maxClasses - 1)};
    }
}

std::vector<Action> actionsOf(const YAML::Node& list, const QDir& folder) {
    const QStringList verbs{"open",   "fresh",   "set",   "train", "source", "glide", "slide",
                            "attack", "compare", "sweep", "data",  "truth",  "play"};
    std::vector<Action> actions;
    for (const YAML::Node& node : itemsOf(list)) {
        const QString line = textOf(node);
        Action action{Action::Verb(verbs.indexOf(oneOf(node, line.section(' ', 0, 0), verbs)))};
        try {
            readArguments(action, node, line.section(' ', 1).trimmed(), folder);
        } catch (const UsageError& error) {
            require(false, node, error.text());
        }
        actions.push_back(action);
    }
    return actions;
}

Claim claimOf(const YAML::Node& node) {
    const QRegularExpressionMatch parts = QRegularExpression(R"(^(\w+) *([<>=]|!=) *(-?[\w.]+)$)").match(textOf(node));
    require(parts.hasMatch(), node, translatable("Lesson", "A claim looks like this: accuracy > 0.9"));
    bool isNumber = false;
    parts.captured(3).toDouble(&isNumber);
    return {oneOf(node, parts.captured(1), readingNames()), parts.captured(2),
            isNumber ? parts.captured(3) : oneOf(node, parts.captured(3), readingNames())};
}

LessonStep stepOf(const YAML::Node& node, const QDir& folder, const LessonTargets& targets) {
    const bool asks = node.IsMap() && (node["question"] || node["choices"] || node["answer"]);
    const QStringList ofQuestion{"question", "choices", "answer", "outcome"};
    const QStringList optional{"title", "page", "show", "controls", "then", "point", "hide", "start", "do", "claims"};
    requireKeys(node, QStringList("text") + (asks ? ofQuestion : QStringList()),
                optional + (asks ? QStringList() : ofQuestion));
    const auto nameAt = [&](const YAML::Node& item, const QStringList& names) {
        const QString name = textOf(item);
        return oneOf(item, names.contains(name) ? name : migratedName(name), names);
    };
    LessonStep step;
    step.page = node["page"] ? nameAt(node["page"], targets.pages) : targets.pages.first();
    step.pointer = node["point"] ? nameAt(node["point"], targets.controls) : QString();
    for (const YAML::Node& panel : itemsOf(node["show"])) {
        step.panels << nameAt(panel, targets.panels);
    }
    for (const YAML::Node& control : itemsOf(node["hide"])) {
        step.hidden << nameAt(control, targets.controls);
    }
    if (node["controls"]) {
        QStringList used;
        for (const YAML::Node& control : itemsOf(node["controls"])) {
            used << nameAt(control, targets.optionalControls);
        }
        step.controls = used;
    }
    for (const YAML::Node& item : itemsOf(node["then"])) {
        const QString name = nameAt(item, targets.panels + targets.optionalControls);
        (targets.panels.contains(name) ? step.laterPanels : step.laterControls) << name;
    }
    step.setUp = actionsOf(node["start"], folder);
    step.title = node["title"] ? wordsOf(node["title"]) : QString();
    step.text = wordsOf(node["text"]);
    if (asks) {
        step.question = wordsOf(node["question"]);
        std::ranges::transform(itemsOf(node["choices"]), std::back_inserter(step.choices), wordsOf);
        const auto count = static_cast<double>(step.choices.size());
        step.answer = static_cast<int>(numberOf(node["answer"], textOf(node["answer"]), 1, count)) - 1;
    }
    step.experiment = actionsOf(node["do"], folder);
    step.outcome = node["outcome"] ? wordsOf(node["outcome"]) : QString();
    for (const QString& name : step.readingNames()) {
        oneOf(node["outcome"], name, readingNames());
    }
    std::ranges::transform(itemsOf(node["claims"]), std::back_inserter(step.claims), claimOf);
    return step;
}

YAML::Node load(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(translatable("Config", "Cannot open \"%1\": %2.").arg(path).arg(file.errorString()));
    }
    const QByteArray bytes = file.read(maxLessonBytes + 1);
    if (bytes.size() > maxLessonBytes) {
        throw Error(translatable("Lesson", "\"%1\" is too large for a lesson: the limit is %2 bytes.")
                        .arg(path)
                        .arg(maxLessonBytes));
    }
    // Web pages and word processors put in spaces that YAML does not know.
    const QString text = QTextStream(bytes).readAll().replace(
        QRegularExpression(R"((?<![^\s:,\[-])\p{Zs}|[\x{a0}\x{202f}])", QRegularExpression::UseUnicodePropertiesOption),
        " ");
    if (const qsizetype at =
            text.indexOf(QRegularExpression(R"(^ *\t\s*(- |-\t|[a-z]+:\s))", QRegularExpression::MultilineOption));
        at >= 0) {
        throw Fault{static_cast<int>(text.left(at).count('\n')),
                    shown(translatable("Lesson", "This line is indented with a tab. YAML needs spaces."))};
    }
    if (const qsizetype at = text.indexOf(QChar::ReplacementCharacter); at >= 0) {
        throw Fault{static_cast<int>(text.left(at).count('\n')),
                    shown(translatable("Lesson", "This is not UTF-8 text. Save the file as UTF-8."))};
    }
    try {
        return YAML::Load(text.toStdString());
    } catch (const YAML::Exception& error) {
        throw Fault{error.mark.line, shown(translatable("Lesson", "This is not valid YAML: %1.").arg(error.msg))};
    }
}

// {lesson: 3, step: 2} stands for that step of a built-in lesson.
YAML::Node borrowedStep(const YAML::Node& node) {
    requireKeys(node, {"lesson", "step"}, {});
    const auto numberAt = [&](const char* key, std::size_t most) {
        return static_cast<int>(numberOf(node[key], textOf(node[key]), 1, static_cast<double>(most)));
    };
    const YAML::Node steps = load(builtInLessons().at(numberAt("lesson", builtInLessons().size() - 1)))["steps"];
    return steps[numberAt("step", steps.size()) - 1];
}

} // namespace

QStringList LessonStep::readingNames() const {
    QStringList names;
    for (const auto& match : QRegularExpression(R"(\{(\w+)\})").globalMatch(outcome)) {
        names << match.captured(1);
    }
    for (const Claim& claim : claims) {
        names << claim.left << (disenib::readingNames().contains(claim.right) ? claim.right : claim.left);
    }
    names.removeDuplicates();
    return names;
}

Lesson readLesson(const QString& path, const LessonTargets& targets) {
    try {
        const YAML::Node root = load(path);
        requireKeys(root, {"title", "steps"}, {});
        Lesson lesson{wordsOf(root["title"])};
        for (const YAML::Node& step : itemsOf(root["steps"])) {
            lesson.steps.push_back(
                stepOf(step.IsMap() && step["lesson"] ? borrowedStep(step) : step, QFileInfo(path).dir(), targets));
        }
        require(!lesson.steps.empty(), root,
                translatable("Lesson", "\"%1\" is missing here.").arg(std::string("steps")));
        return lesson;
    } catch (const Fault& fault) {
        throw Error(translatable("Lesson", "\"%1\", line %2: %3")
                        .arg(path)
                        .arg(std::max(fault.line, 0) + 1)
                        .arg(fault.problem));
    }
}

QStringList builtInLessons() {
    return QDir(":/lessons").entryList().replaceInStrings(QRegularExpression("^"), ":/lessons/");
}

QString lessonTitle(const QString& path) {
    return wordsOf(load(path)["title"]);
}

} // namespace disenib
