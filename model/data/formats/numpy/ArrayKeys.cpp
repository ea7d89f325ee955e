#include "model/data/formats/numpy/ArrayKeys.h"

#include <QRegularExpression>

// The usual keys of inputs and labels, and how the arrays are ranked by them.
namespace disenib {
namespace {

// Each list is in the order of preference.
const QStringList imageKeys{"images", "image", "imgs", "img", "pixels"};
const QStringList vectorKeys{"embeddings", "embedding", "emb",  "embs",        "features",
                             "feats",      "vectors",   "vecs", "activations", "states"};
const QStringList inputKeys = imageKeys + vectorKeys + QStringList{"x", "data", "inputs", "arr_0"};
const QStringList labelKeys{"labels", "label", "targets", "target", "y", "classes", "class", "arr_1"};

// A lower rank is better. A name that is in the list has its index as its rank.
constexpr qsizetype rankOfPartialMatch = 100;
constexpr qsizetype rankOfNoMatch = 200;

qsizetype rankIn(const QStringList& keys, const KeyedArray& array) {
    if (const qsizetype index = keys.indexOf(array.name.toLower()); index >= 0) {
        return index;
    }
    return hasWord(array.name, keys) && !hasWord(array.name, {"names"}) ? rankOfPartialMatch : rankOfNoMatch;
}

// Finds the split in keys such as train_images, x_test and xtest. It is in the first or in the second capture.
QRegularExpressionMatch matchSplitInKey(const QString& key) {
    static const QString split = "(training|train|testing|test|validation|valid|val)";
    static const QString known = "(?:" + (inputKeys + labelKeys).join('|') + ')';
    static const QString leading = '^' + split + "(?:[_.-]|(?=" + known + "$))";
    static const QString following = "(?:[_.-]|^" + known + "\\K)" + split + "(?=$|[_.-])";
    static const QRegularExpression pattern(leading + '|' + following, QRegularExpression::CaseInsensitiveOption);
    return pattern.match(key);
}

bool isAskedAsInput(const KeyedArray& array, const DataOptions& options) {
    return std::ranges::count(options.inputs, array.name.toStdString()) > 0 ||
           std::ranges::count(options.inputs, array.key.toStdString()) > 0;
}

// The least is the best, and earlier members count for more.
auto orderAsInputs(const KeyedArray& array, const DataOptions& options, const QString& givenKey) {
    const bool isAsked = isAskedAsInput(array, options) && array.hasRows();
    const bool isNamedAsLabels = rankIn(labelKeys, array) < rankIn(inputKeys, array);
    const bool lacksRows = array.array && !array.hasRows();
    const double bytes = array.array ? array.array->byteCount() : 0;
    return std::tuple(!isAsked, isNamedAsLabels, lacksRows, array.key != givenKey, rankIn(inputKeys, array),
                      -sharedLength(array.key, givenKey), -bytes);
}

// Among partial matches, numbers go before text, and a name like that of the inputs goes before others.
auto orderAsLabels(const KeyedArray& array, const std::string& asked, const QString& inputs) {
    constexpr qsizetype penaltyForText = 150;
    constexpr qsizetype bonusForSharedCharacter = 20;
    constexpr qsizetype mostSharedCharacters = 5;
    qsizetype rank = rankIn(labelKeys, array);
    const bool isNoMatch = rank == rankOfNoMatch;
    if (rank == rankOfPartialMatch) {
        rank += array.array && array.array->type.isText() ? penaltyForText : 0;
        rank -= bonusForSharedCharacter * std::min(sharedLength(array.name, inputs), mostSharedCharacters);
    }
    return std::tuple(array.name.toStdString() != asked, array.name == inputs, isNoMatch, rank);
}

} // namespace

std::vector<KeyedArray> keyedArraysOf(const NamedArrays& arrays) {
    std::vector<KeyedArray> all;
    for (const auto& [key, read] : arrays.asKeyValueRange()) {
        KeyedArray keyed{.key = key, .name = key};
        if (const QRegularExpressionMatch split = matchSplitInKey(key); split.hasMatch()) {
            keyed.name.remove(split.capturedStart(), split.capturedLength());
            keyed.part = partNamed(split.captured(1) + split.captured(2));
        }
        try {
            keyed.array = read();
        } catch (const Error&) {
            keyed.array.reset(); // it fails again if it is needed
        }
        all.push_back(std::move(keyed));
    }
    return all;
}

QString chooseInputs(const std::vector<KeyedArray>& arrays, const LoadRequest& request, const QString& givenKey) {
    const KeyedArray& best = *std::ranges::min_element(
        arrays, {}, [&](const KeyedArray& array) { return orderAsInputs(array, request.options, givenKey); });
    const bool isNamedAsInputs = rankIn(inputKeys, best) != rankOfNoMatch;
    const bool mayBeInputs = best.hasRows() && rankIn(labelKeys, best) == rankOfNoMatch;
    return isAskedAsInput(best, request.options) || isNamedAsInputs || mayBeInputs ? best.name : QString();
}

QString chooseLabels(const std::vector<KeyedArray>& arrays, const LoadRequest& request, const QString& inputs) {
    std::string asked = request.options.labelColumn;
    if (asked.empty() && request.run != nullptr) {
        asked = request.run->target.name;
    }
    const KeyedArray& best = *std::ranges::min_element(
        arrays, {}, [&](const KeyedArray& array) { return orderAsLabels(array, asked, inputs); });
    const bool fits = rankIn(labelKeys, best) != rankOfNoMatch || best.name.toStdString() == asked;
    return fits && best.name != inputs ? best.name : QString();
}

bool isNamedAfterItsRole(const KeyedArray& array) {
    return rankIn(labelKeys, array) < rankOfPartialMatch || rankIn(inputKeys, array) < rankOfPartialMatch ||
           hasWord(array.name, vectorKeys) || hasWord(array.name, {"labels", "targets"});
}

InputKind kindSuggestedBy(const QString& nameOfInputs) {
    if (hasWord(nameOfInputs, vectorKeys)) { // also image_embeddings
        return InputKind::Vectors;
    }
    return hasWord(nameOfInputs, imageKeys) ? InputKind::Images : InputKind::Detected;
}

} // namespace disenib
