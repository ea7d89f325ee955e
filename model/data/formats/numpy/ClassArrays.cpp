#include "model/data/formats/numpy/ClassArrays.h"

#include "model/data/Limits.h"

#include <QRegularExpression>
#include <QSet>

// Labels each array's samples with the array's name.
namespace disenib {
namespace {

// What all the names start with, up to a separator: bitmap_ of bitmap_cat and bitmap_cow.
QString sharedPrefixOf(const std::vector<ClassArray>& arrays) {
    static const QRegularExpression lastWord("[^_. -]*$");
    QString prefix = arrays.front().name;
    for (const ClassArray& entry : arrays) {
        while (!prefix.isEmpty() && (!entry.name.startsWith(prefix) || entry.name == prefix)) {
            prefix.chop(1);
        }
    }
    return prefix.remove(lastWord);
}

} // namespace

std::vector<ClassArray> classArraysAmong(const std::vector<KeyedArray>& arrays) {
    // Where only some keys name a split, that word is the class, as "train" is beside "bus".
    const bool haveSplits = std::ranges::all_of(arrays, [](const KeyedArray& keyed) { return keyed.part.has_value(); });
    std::vector<ClassArray> classes;
    QSet<QString> names;
    for (const KeyedArray& keyed : arrays) {
        if (!keyed.array || !keyed.hasRows() || isNamedAfterItsRole(keyed)) {
            return {};
        }
        if (!classes.empty() && keyed.array->rowSize() != classes.front().array.rowSize()) {
            return {};
        }
        if (haveSplits) {
            classes.push_back({keyed.name, keyed.part.value_or(Part::Train), *keyed.array});
        } else {
            classes.push_back({keyed.key, Part::Train, *keyed.array});
        }
        names << classes.back().name;
    }
    if (names.size() < 2) {
        return {};
    }
    return classes;
}

void addClassArrays(ParsedData& parsed, const std::vector<ClassArray>& arrays) {
    const qsizetype prefixLength = sharedPrefixOf(arrays).size();
    for (const ClassArray& entry : arrays) {
        entry.array.check();
        const std::int64_t count = entry.array.shape.front();
        requireFewEnoughRows(entry.array.name, static_cast<double>(parsed.rowCount() + count));
        const std::string name = entry.name.mid(prefixLength).toStdString();
        RawColumn labels("file", Role::Target);
        for (std::int64_t row = 0; row < count; ++row) {
            labels.addWord(name);
        }
        parsed.addArray(entry.part, entry.array, {labels});
    }
    parsed.report.note(
        translatable("Data", "There are no labels, so each array is one class, and is named after its file or key."));
}

} // namespace disenib
