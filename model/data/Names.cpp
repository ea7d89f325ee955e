#include "model/data/Names.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <map>

// Cuts names into words, compares them and sorts them.
namespace disenib {
namespace {

// With each run of digits padded to one length, so that "a2" sorts before "a10".
QString withPaddedNumbers(const QString& name) {
    constexpr int paddedLength = 20;
    static const QRegularExpression runs("([0-9]+)|[^0-9]+");
    QString padded;
    for (const QRegularExpressionMatch& run : runs.globalMatch(name)) {
        const bool isNumber = run.hasCaptured(1);
        padded += isNumber ? run.captured().rightJustified(paddedLength, '0') : run.captured();
    }
    return padded;
}

} // namespace

QStringList wordsIn(const QString& name) {
    static const QRegularExpression word(R"(t10k|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\p{Han}+)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name)) {
        words << match.captured().toLower();
    }
    return words;
}

bool hasWord(const QString& name, const QStringList& words) {
    for (const QString& word : wordsIn(name)) {
        if (words.contains(word)) {
            return true;
        }
    }
    return false;
}

bool hasDigit(std::string_view name) {
    return name.find_first_of("0123456789") != std::string_view::npos;
}

qsizetype sharedLength(const QString& a, const QString& b) {
    const qsizetype atStart = std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin();
    const qsizetype atEnd = std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin();
    return atStart + atEnd;
}

std::optional<Part> partNamed(const QString& word) {
    static const QStringList train{"train", "training", "训练"};
    static const QStringList validation{"val", "valid", "validation", "验证"};
    static const QStringList test{"test", "testing", "t10k", "测试"};
    const QString lower = word.toLower();
    if (train.contains(lower)) {
        return Part::Train;
    }
    if (validation.contains(lower)) {
        return Part::Validation;
    }
    if (test.contains(lower)) {
        return Part::Test;
    }
    return std::nullopt;
}

std::optional<Part> partIn(const QString& name) {
    static const QRegularExpression ending("(set|data|images|集|数据)$");
    QStringList words = wordsIn(name);
    // FER2013 has a public and a private test split.
    if (words == QStringList{"public", "test"} || words == QStringList{"dev"}) {
        return Part::Validation;
    }
    while (!words.empty()) {
        if (const std::optional<Part> part = partNamed(words.takeLast().remove(ending))) {
            return part;
        }
    }
    return std::nullopt;
}

void sortNaturally(std::vector<std::string>& names) {
    std::vector<std::tuple<double, QString, std::string>> keyed;
    for (const std::string& name : names) {
        const QString text = QString::fromStdString(name);
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        const double rank = isNumber && std::isfinite(number) ? number : qInf(); // words go after all numbers
        keyed.emplace_back(rank, withPaddedNumbers(text), name);
    }
    std::sort(keyed.begin(), keyed.end());
    names.clear();
    for (const auto& [rank, padded, name] : keyed) {
        names.push_back(name);
    }
}

QString someOf(const QStringList& names) {
    constexpr int mostNames = 16;
    return names.mid(0, mostNames).join(", ") + (names.size() > mostNames ? ", …" : "");
}

} // namespace disenib
