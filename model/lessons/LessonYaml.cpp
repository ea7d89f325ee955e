#include "model/lessons/LessonYaml.h"
#include "model/storage/Messages.h"

#include <QCoreApplication>
#include <QFile>
#include <QRegularExpression>
#include <QTextStream>

// Loads a lesson's file, and checks the form of its values.

namespace disenib {
namespace {

QString readLessonText(const QString& path) {
    constexpr qint64 mostBytes = 200'000;
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw Error(translatable("Config", "Cannot open \"%1\": %2.").arg(path).arg(file.errorString()));
    }
    const QByteArray bytes = file.read(mostBytes + 1);
    if (bytes.size() > mostBytes) {
        throw Error(translatable("Lesson", "\"%1\" is too large for a lesson: the limit is %2 bytes.")
                        .arg(path)
                        .arg(mostBytes));
    }
    return QTextStream(bytes).readAll();
}

// Web pages and word processors put in spaces that YAML does not know. This replaces no-break spaces everywhere, and
// the other kinds only where YAML needs a space: in an indent, and after ':', ',', '[' or '-'.
QString withPlainSpaces(QString text) {
    const QRegularExpression oddSpace(R"((?<![^\s:,\[-])\p{Zs}|[\x{a0}\x{202f}])",
                                      QRegularExpression::UseUnicodePropertiesOption);
    text.replace(oddSpace, " ");
    return text;
}

// `position` is in `text`, or -1 if the fault was not found.
void failIfFound(const QString& text, qsizetype position, const Text& problem) {
    if (position >= 0) {
        throw LessonFault{static_cast<int>(text.left(position).count('\n')), shown(problem)};
    }
}

} // namespace

YAML::Node loadLessonYaml(const QString& path) {
    const QString text = withPlainSpaces(readLessonText(path));
    const QRegularExpression tabBeforeItemOrKey(R"(^ *\t\s*(- |-\t|[a-z]+:\s))", QRegularExpression::MultilineOption);
    failIfFound(text, text.indexOf(tabBeforeItemOrKey),
                translatable("Lesson", "This line is indented with a tab. YAML needs spaces."));
    failIfFound(text, text.indexOf(QChar::ReplacementCharacter),
                translatable("Lesson", "This is not UTF-8 text. Save the file as UTF-8."));
    try {
        return YAML::Load(text.toStdString());
    } catch (const YAML::Exception& error) {
        throw LessonFault{error.mark.line, shown(translatable("Lesson", "This is not valid YAML: %1.").arg(error.msg))};
    }
}

void failAt(const YAML::Node& where, const Text& problem) {
    throw LessonFault{where.Mark().line, shown(problem)};
}

QString textOf(const YAML::Node& node) {
    if (!node.IsScalar()) {
        failAt(node, translatable(
                         "Lesson",
                         "This should be text. Put quotes around text that holds a colon or starts with a bracket."));
    }
    return QString::fromStdString(node.Scalar()).trimmed();
}

QString translatedTextOf(const YAML::Node& node) {
    return QCoreApplication::translate("Lessons", textOf(node).toUtf8());
}

std::vector<YAML::Node> itemsOf(const YAML::Node& node) {
    constexpr std::size_t mostItems = 50;
    if (!node || node.IsNull()) {
        return {};
    }
    if (!node.IsSequence()) {
        return std::vector<YAML::Node>(1, node);
    }
    if (node.size() > mostItems) {
        failAt(node, translatable("Lesson", "A list may have up to %1 items.").arg(mostItems));
    }
    return {node.begin(), node.end()};
}

double numberIn(const YAML::Node& where, const QString& word, double least, double most) {
    bool isNumber = false;
    const double value = word.toDouble(&isNumber);
    const bool isInRange = value >= least && value <= most;
    if (!isNumber || !isInRange) {
        failAt(where,
               translatable("Lesson", "\"%1\" should be a number from %2 to %3.").arg(word).arg(least).arg(most));
    }
    return value;
}

int wholeNumberIn(const YAML::Node& where, const QString& word, int least, int most) {
    const double value = numberIn(where, word, least, most);
    if (value != std::floor(value)) {
        failAt(where, translatable("Lesson", "\"%1\" should be a whole number.").arg(word));
    }
    return static_cast<int>(value);
}

void requireOneOf(const YAML::Node& where, const QString& name, const QStringList& names) {
    if (!names.contains(name)) {
        failAt(where, translatable("Lesson", "\"%1\" is not one of: %2.").arg(name).arg(names.join(", ")));
    }
}

void requireKeys(const YAML::Node& node, const QStringList& needed, const QStringList& optional) {
    QStringList seen;
    if (node.IsMap()) {
        for (const auto& entry : node) {
            const QString key = textOf(entry.first);
            requireOneOf(entry.first, key, needed + optional);
            if (seen.contains(key)) {
                failAt(entry.first, translatable("Lesson", "\"%1\" is given twice.").arg(key));
            }
            seen << key;
        }
    }
    for (const QString& key : needed) {
        if (!seen.contains(key) || node[key.toStdString()].IsNull()) {
            failAt(node, translatable("Lesson", "\"%1\" is missing here.").arg(key));
        }
    }
}

} // namespace disenib
