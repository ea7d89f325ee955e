#include "model/lessons/ActionReader.h"

#include "model/data/Datasets.h"
#include "model/exact/Problem.h"
#include "model/live/Recordings.h"
#include "model/storage/Messages.h"
#include "model/storage/migration/Migration.h"

#include <QRegularExpression>

// Turns lines such as "set learning_rate=0.01" into actions.
namespace disenib {
namespace {

Action::Verb verbNamed(const YAML::Node& where, const QString& name) {
    // In the order of Action::Verb.
    const QStringList verbs{"open",    "fresh", "set",  "train", "source", "glide", "slide", "attack",
                            "compare", "sweep", "data", "truth", "play",   "exact", "try",   "pin"};
    requireOneOf(where, name, verbs);
    return Action::Verb(verbs.indexOf(name));
}

// `recording` if the program has it, and otherwise the file `name` in the lesson's folder.
QString findLessonFile(const YAML::Node& where, const QString& recording, const QString& name, const QDir& folder) {
    QString path = QFileInfo::exists(recording) ? recording : folder.absoluteFilePath(name);
    if (!QFileInfo(path).isFile()) {
        failAt(where, translatable("Lesson", "There is no file \"%1\".").arg(path));
    }
    return path;
}

// The words are NAME [TARGET [ATTRIBUTE]...].
void readDataArguments(Action& action, const QStringList& words, const QDir& folder) {
    const QString name = words.value(0);
    action.path = isDataName(name) ? name : folder.absoluteFilePath(name);
    for (qsizetype index = 1; index < words.size(); ++index) {
        action.options.assign(words[index].toStdString(), index == 1 ? Role::Target : Role::Attribute);
    }
}

// Each word is KEY=VALUE.
void readSettingArguments(Action& action, QStringList words) {
    words.removeIf([](const QString& pair) { return isRetiredSetting(pair.section('=', 0, 0)); });
    for (const QString& pair : words) {
        const Setting& setting = findSetting(pair.section('=', 0, 0).toStdString());
        action.settings.emplace_back(&setting, setting.parse(pair.section('=', 1).toStdString()));
    }
}

// `rest` is the line after its verb. An unknown method or setting throws UsageError.
void readArguments(Action& action, const YAML::Node& node, const QString& rest, const QDir& folder) {
    using Verb = Action::Verb;
    constexpr int mostSteps = 10'000'000; // beyond the end of any plan
    constexpr int mostSliders = 128;
    constexpr double strongestAttack = 0.3;
    QStringList words = rest.split(' ', Qt::SkipEmptyParts);
    switch (action.verb) {
    case Verb::Open:
        action.path = findLessonFile(node, recordingsFolder + rest + ".disenib", rest, folder);
        break;
    case Verb::Compare:
        action.path = findLessonFile(
            node, rest == "recorded" ? recordedSweepPath : recordingsFolder + rest + ".disenib", rest, folder);
        break;
    case Verb::Data:
        readDataArguments(action, words, folder);
        break;
    case Verb::Sweep:
        action.method = findMethod(rest.toStdString()).name;
        if (findMethod(action.method).beta <= 0) {
            failAt(node, translatable("Lesson", "%1 has no β to sweep.").arg(rest));
        }
        break;
    case Verb::Try:
        for (const QString& pair : words.filter(QRegularExpression("^label_noise="))) {
            action.options.labelNoise = numberIn(node, pair.section('=', 1), 0, 1);
            words.removeOne(pair);
        }
        [[fallthrough]];
    case Verb::Fresh:
        if (!words.empty() && !words.first().contains('=')) {
            action.method = findMethod(words.takeFirst().toStdString()).name;
        }
        readSettingArguments(action, words);
        break;
    case Verb::Set:
        readSettingArguments(action, words);
        break;
    case Verb::Train:
        action.number = rest.isEmpty() ? mostSteps : wholeNumberIn(node, rest, 1, mostSteps);
        break;
    case Verb::Slide:
        action.number = wholeNumberIn(node, words.value(0), 1, mostSliders);
        action.amount = numberIn(node, words.mid(1).join(' '), 0, 1);
        break;
    case Verb::Attack:
        action.amount = numberIn(node, rest, 0, strongestAttack);
        break;
    case Verb::Source:
    case Verb::Glide:
        action.number = wholeNumberIn(node, rest, 0, maxClasses - 1);
        break;
    case Verb::Exact:
        for (const QString& pair : words) {
            action.choices.emplace_back(pair.section('=', 0, 0).toStdString(), pair.section('=', 1).toStdString());
            ExactProblem().set(action.choices.back().first, action.choices.back().second); // to check it
        }
        break;
    case Verb::Truth:
    case Verb::Play:
    case Verb::Pin:
        break;
    }
}

} // namespace

std::vector<Action> readActions(const YAML::Node& list, const QDir& folder) {
    std::vector<Action> actions;
    for (const YAML::Node& node : itemsOf(list)) {
        const QString line = textOf(node);
        Action action{verbNamed(node, line.section(' ', 0, 0))};
        try {
            readArguments(action, node, line.section(' ', 1).trimmed(), folder);
        } catch (const UsageError& error) {
            failAt(node, error.text());
        }
        actions.push_back(action);
    }
    return actions;
}

} // namespace disenib
