#include "model/data/formats/FileNames.h"

#include "model/data/formats/FolderLayout.h"

#include <QDir>

// Cuts file names into words and numbers, by the user's pattern or to suggest one.
namespace disenib {
namespace {

// Words may be joined, as in "great_dane".
const QString wordsPattern = R"(\p{L}+(?:[_ -]\p{L}+)*)";

// One place in a set of names that have the same form: the words or the numbers there, and what stands before them.
struct NamePart {
    bool isNumber = false;
    QSet<QString> gaps;
    QSet<QString> values;
};

// The parts of the names that have the commonest order of words and numbers. `count` gets how many those are.
QList<NamePart> commonPartsOf(const QStringList& paths, qsizetype& count) {
    static const QRegularExpression wordsOrNumber(wordsPattern + "|([0-9]+)");
    QMap<QString, QList<NamePart>> partsOfForm;
    QMap<QString, qsizetype> countOfForm;
    for (const QString& path : paths) {
        const QString name = isPictureName(path) ? QFileInfo(path).completeBaseName() : QFileInfo(path).fileName();
        QList<QRegularExpressionMatch> matches;
        QString form;
        for (const QRegularExpressionMatch& match : wordsOrNumber.globalMatch(name)) {
            matches << match;
            form += match.hasCaptured(1) ? 'n' : 'w';
        }
        ++countOfForm[form];
        QList<NamePart>& parts = partsOfForm[form];
        parts.resize(matches.size());
        qsizetype end = 0;
        for (qsizetype place = 0; place < matches.size(); ++place) {
            parts[place].isNumber = matches[place].hasCaptured(1);
            parts[place].gaps << name.mid(end, matches[place].capturedStart() - end);
            parts[place].values << matches[place].captured();
            end = matches[place].capturedEnd();
        }
    }
    const auto commonest = std::max_element(countOfForm.begin(), countOfForm.end());
    count = commonest.value();
    return partsOfForm[commonest.key()];
}

// Gaps that differ may end in a number's sign.
QString patternOfGap(const NamePart& part) {
    if (part.isNumber && part.gaps == QSet<QString>{"+", "-"}) {
        return {};
    }
    return part.gaps.size() == 1 ? QRegularExpression::escape(*part.gaps.begin()) : R"([\W_]*?)";
}

QString patternOfValues(const NamePart& part) {
    if (!part.isNumber) {
        return part.values.size() == 1 ? QRegularExpression::escape(*part.values.begin()) : wordsPattern;
    }
    return part.gaps.size() == 1 ? R"(\d+)" : R"([+-]?\d+)";
}

} // namespace

QRegularExpression labelPatternOf(const std::string& text) {
    QRegularExpression pattern(QString::fromStdString(text));
    if (!pattern.isValid()) {
        throw UsageError(translatable("Data", "The pattern \"%1\" is no regular expression: %2.")
                             .arg(text)
                             .arg(pattern.errorString()));
    }
    if (pattern.namedCaptureGroups().join("").isEmpty()) {
        throw UsageError(
            translatable("Data", "The pattern \"%1\" names no group. Write the class as (?<label>…).").arg(text));
    }
    return pattern;
}

std::vector<RawColumn> columnsOfNames(const QStringList& paths, const QRegularExpression& pattern) {
    QStringList groups = pattern.namedCaptureGroups();
    groups.removeAll(QString());
    groups.removeDuplicates();
    std::vector<RawColumn> columns;
    for (const QString& group : groups) {
        columns.emplace_back(group.toStdString(), group == "label" ? Role::Target : Role::Attribute);
    }
    for (const QString& path : paths) {
        const QRegularExpressionMatch match =
            pattern.match(QFileInfo(path).fileName().normalized(QString::NormalizationForm_C));
        for (qsizetype place = 0; place < groups.size(); ++place) {
            const QString text = match.captured(groups[place]);
            bool isNumber = false;
            const double number = text.toDouble(&isNumber); // names pad their numbers, as in +005
            if (isNumber && std::isfinite(number) && groups[place] != "label") {
                columns[place].addNumber(number);
            } else {
                columns[place].addWord(text.toStdString());
            }
        }
    }
    return columns;
}

// The class is the first part that takes a few values. Any other part that repeats becomes an attribute.
QString patternThatFits(const QStringList& paths) {
    constexpr int leastOfAClass = 3;
    qsizetype count = 0;
    const QList<NamePart> parts = paths.empty() ? QList<NamePart>() : commonPartsOf(paths, count);
    QString pattern = "^";
    QString unused; // what has been passed since the last group
    bool hasLabel = false;
    for (qsizetype place = 0; place < parts.size(); ++place) {
        const NamePart& part = parts[place];
        const qsizetype values = part.values.size();
        const bool isLabel =
            !hasLabel && values > 1 && values <= std::min<qsizetype>(maxClasses, count / leastOfAClass);
        unused += patternOfGap(part);
        if (values == 1 || (!isLabel && 2 * values > count)) {
            unused += patternOfValues(part);
            continue;
        }
        // A word that is joined to the class's number is part of its name, as in obj3.
        const bool followsWord = place > 0 && !parts[place - 1].isNumber && parts[place - 1].values.size() == 1;
        const QString word = followsWord ? patternOfValues(parts[place - 1]) : QString();
        const QString prefix = isLabel && part.gaps == QSet{QString()} ? word : QString();
        // The word before an attribute names it, as in angle45.
        static const QRegularExpression groupName("^[A-Za-z]{1,32}$");
        const bool wordNamesIt = word.contains(groupName) && word != "label" && !pattern.contains('<' + word + '>');
        const QString attribute = wordNamesIt ? word : "part" + QString::number(place + 1);
        const QString group = isLabel ? "label" : attribute;
        pattern += unused.chopped(prefix.size()) + "(?<" + group + '>' + prefix + patternOfValues(part) + ')';
        unused.clear();
        hasLabel = hasLabel || isLabel;
    }
    return hasLabel && 2 * count > paths.size() ? pattern : QString();
}

// A companion has one of these words in its name or in its folder's, and otherwise the name of another picture.
QStringList takeCompanions(QStringList& paths, const QString& folder) {
    static const QRegularExpression word(
        R"((?:^|[_./ -])(?:masks?|seg(?:mentations?)?|gt|thumb(?:nail)?s?|previews?)(?:[_./ -]|$))",
        QRegularExpression::CaseInsensitiveOption);
    const auto isMarked = [&folder](const QString& path) { return path.mid(folder.size()).contains(word); };
    QSet<QString> originals;
    for (const QString& path : paths) {
        if (!isMarked(path)) {
            originals << QFileInfo(path).completeBaseName();
        }
    }
    QStringList companions;
    paths.removeIf([&](const QString& path) {
        if (!isMarked(path)) {
            return false;
        }
        const QStringList pieces = QFileInfo(path).completeBaseName().split(word, Qt::SkipEmptyParts);
        const bool isCompanion = !pieces.empty() && originals.contains(pieces.first());
        if (isCompanion) {
            companions << path;
        }
        return isCompanion;
    });
    return companions;
}

} // namespace disenib
