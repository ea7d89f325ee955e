#include "model/data/columns/ColumnUse.h"
#include "model/data/formats/ArrayRows.h"
#include "model/data/formats/Parse.h"
#include "model/data/formats/ParsedData.h"
#include "model/data/formats/numpy/ClassArrays.h"
#include "model/data/formats/numpy/NumpyFiles.h"
#include "model/data/formats/numpy/Shards.h"
#include "model/data/formats/text/SideTables.h"
#include "model/data/formats/text/Table.h"

#include <QDir>
#include <QtMath>

// Reads named arrays as inputs, labels and attributes.
namespace disenib {
namespace {

// The columns of latents_classes and of latents_values. The first is the colour, which never varies.
constexpr int dSpritesShape = 1;
constexpr int dSpritesSize = 2;
constexpr int dSpritesRotation = 3;
constexpr int dSpritesX = 4;
constexpr int dSpritesY = 5;
constexpr int dSpritesFactorCount = 6;

RawColumn readFactor(const StoredArray& latents, const char* name, int place, const Progress& progress) {
    const RawColumn stored = readColumn(latents, RawColumn(), progress, place);
    RawColumn factor(name);
    factor.isNumber = true;
    for (int row = 0; row < stored.size(); ++row) {
        const float value = stored.number(row);
        factor.addNumber(place == dSpritesRotation ? qRadiansToDegrees(value) : value);
    }
    return factor;
}

bool holdsDSprites(const NamedArrays& arrays) {
    return arrays.contains("imgs") && arrays.contains("latents_classes");
}

ParsedData parseDSprites(const NamedArrays& arrays, const LoadRequest& request) {
    constexpr int usualSubset = 60'000; // of 737,280, which would not fit in memory
    const StoredArray classes = arrays["latents_classes"]();
    std::vector<RawColumn> columns{
        readColumn(classes, RawColumn("shape", Role::Target), request.progress, dSpritesShape)};
    const StoredArray latents = arrays.contains("latents_values") ? arrays["latents_values"]() : classes;
    if (latents.shape == Shape{classes.shape.front(), dSpritesFactorCount}) {
        columns.push_back(readFactor(latents, "x", dSpritesX, request.progress));
        columns.push_back(readFactor(latents, "y", dSpritesY, request.progress));
        columns.push_back(readFactor(latents, "size", dSpritesSize, request.progress));
        columns.push_back(readFactor(latents, "rotation", dSpritesRotation, request.progress));
    }
    ParsedData parsed{.path = request.path,
                      .classNames = {{"0", "square"}, {"1", "ellipse"}, {"2", "heart"}},
                      .report = {.format = "dSprites"},
                      .suggestedKind = InputKind::Images,
                      .usualSubset = usualSubset,
                      .white = 1};
    parsed.addArray(Part::Train, arrays["imgs"](), std::move(columns));
    return parsed;
}

const QStringList classNameKeys{"class_names", "label_names", "target_names"};

// The arrays of one archive or one folder, and where they lie.
struct ArraySet {
    NamedArrays arrays;
    QDir folder;
    QString archive;  // its path, or empty for a folder
    QString givenKey; // of the one npy file that the user gave, if any

    // The file whose name a table of labels is matched to.
    [[nodiscard]] QFileInfo fileOf(const QString& key) const {
        return archive.isEmpty() ? QFileInfo(folder, key + ".npy") : QFileInfo(archive);
    }
};

QDir folderAround(const QString& path) {
    const QFileInfo given(path);
    return given.isDir() ? given.filePath() : given.path();
}

QFileInfoList tablesOfSamplesIn(const QDir& folder) {
    QFileInfoList tables = tablesIn(folder.path());
    tables.removeIf(listsClasses);
    return tables;
}

// Such a table is the data, whatever arrays lie beside it.
bool isMainTable(const QFileInfo& file) {
    return !isSideTable(file) && file.fileName().contains(".csv");
}

// Whether nothing but the arrays' names could give the classes.
bool mayBeClassArrays(const ArraySet& set, const LoadRequest& request) {
    return set.givenKey.isEmpty() && request.options.inputs.empty() && request.codes.empty() &&
           std::ranges::none_of(tablesOfSamplesIn(set.folder), isSideTable);
}

// Whether `other` has one plain value for each of the `count` samples of `inputs`.
bool describesSamples(const KeyedArray& other, const KeyedArray& inputs, std::int64_t count) {
    if (!other.array || other.part != inputs.part || other.key == inputs.key || classNameKeys.contains(other.key)) {
        return false;
    }
    return other.array->shape.front() == count && other.array->rowSize() == 1;
}

// Adds one array of inputs, with the labels and the attributes of its split. It returns the keys that it used.
QStringList addInputArray(ParsedData& parsed, const ArraySet& set, const std::vector<KeyedArray>& all,
                          const KeyedArray& inputs, const QString& labelsName, const Progress& progress) {
    const Part part = inputs.part.value_or(Part::Train);
    StoredArray array = set.arrays[inputs.key]();
    array.key = inputs.name;
    QStringList usedKeys{inputs.key};
    std::vector<RawColumn> columns;
    for (const KeyedArray& other : all) {
        if (other.name == labelsName && other.part.value_or(Part::Train) == part) {
            const StoredArray labels = set.arrays[other.key]();
            columns.push_back(readColumn(labels, RawColumn(labelsName.toStdString(), Role::Target), progress));
            array.findSamples(columns.back().size(), labels.name);
            usedKeys << other.key;
        }
    }
    for (const KeyedArray& other : all) {
        if (other.array && other.name != labelsName && describesSamples(other, inputs, array.shape.front())) {
            columns.push_back(readColumn(*other.array, RawColumn(other.name.toStdString()), progress));
            usedKeys << other.key;
        }
    }
    array.check();
    std::vector<RawColumn> further =
        sideColumns(set.fileOf(inputs.key), static_cast<int>(array.shape.front()), parsed.report, progress);
    std::ranges::move(further, std::back_inserter(columns));
    parsed.addArray(part, array, std::move(columns));
    return usedKeys;
}

// The arrays of this name, in the order of their splits.
std::vector<KeyedArray> arraysNamed(const std::vector<KeyedArray>& all, const QString& name) {
    std::vector<KeyedArray> found;
    for (const KeyedArray& keyed : all) {
        if (keyed.name == name) {
            found.push_back(keyed);
        }
    }
    std::ranges::stable_sort(found, {}, [](const KeyedArray& keyed) { return keyed.part.value_or(Part::Train); });
    return found;
}

void addClassNames(ParsedData& parsed, const StoredArray& array, const Progress& progress) {
    const RawColumn names = readColumn(array, RawColumn(), progress);
    for (int label = 0; label < names.size(); ++label) {
        parsed.classNames[std::to_string(label)] = names.text(label);
    }
}

void addLabelledArrays(ParsedData& parsed, const ArraySet& set, const std::vector<KeyedArray>& all,
                       const LoadRequest& request) {
    const QString inputsName = chooseInputs(all, request, set.givenKey);
    if (inputsName.isEmpty()) {
        throw Error(translatable("Data", "Inputs are missing from \"%1\". Its keys are %2. Expected images or "
                                         "embeddings, or x_train and x_test.")
                        .arg(request.path)
                        .arg(someOf(set.arrays.keys())));
    }
    const QString labelsName = chooseLabels(all, request, inputsName);
    parsed.suggestedKind = kindSuggestedBy(inputsName);
    parsed.inputArrayNames = {inputsName.toStdString()};

    QStringList unusedKeys = set.arrays.keys();
    for (const KeyedArray& inputs : arraysNamed(all, inputsName)) {
        parsed.inputArrayNames.push_back(inputs.key.toStdString());
        for (const QString& key : addInputArray(parsed, set, all, inputs, labelsName, request.progress)) {
            unusedKeys.removeAll(key);
        }
    }
    for (const QString& key : classNameKeys) {
        if (unusedKeys.contains(key)) {
            addClassNames(parsed, set.arrays[key](), request.progress);
            unusedKeys.removeAll(key);
        }
    }
    unusedKeys.removeIf([&](const QString& key) { return request.codes.contains(key); });
    if (!unusedKeys.empty()) {
        parsed.report.note(
            translatable("Data", "These arrays do not hold one plain value for each sample, and were left out: %1.")
                .arg(someOf(unusedKeys)));
    }
}

ParsedData parseArraySet(const ArraySet& set, const DataReport& report, const LoadRequest& request) {
    ParsedData parsed{.path = request.path, .report = report};
    const ReportColumnsOnFailure reporter(request, parsed.columns);
    const std::vector<KeyedArray> all = keyedArraysOf(set.arrays);
    const std::vector<ClassArray> classes = classArraysAmong(all);
    if (!classes.empty() && mayBeClassArrays(set, request)) {
        addClassArrays(parsed, classes);
    } else {
        addLabelledArrays(parsed, set, all, request);
    }
    return parsed;
}

// The key under which `arrays` has the file `given`, which may be one of several shards.
QString keyOfFile(const QFileInfo& given, const NamedArrays& arrays) {
    if (given.isDir()) {
        return {};
    }
    const QString name = given.completeBaseName();
    return arrays.contains(name) ? name : shardNameOf(name).value_or(ShardName()).stem;
}

} // namespace

bool isArrayArchive(const QString& path) {
    const QByteArray startOfZip = "PK\3\4";
    const QFileInfo file(path);
    return file.isFile() &&
           (ByteStream::ofFile(path).readSome(startOfZip.size()) == startOfZip || file.suffix() == "safetensors");
}

ParsedData parseArrayArchive(const LoadRequest& request) {
    const ArraySet set{
        .arrays = arraysInArchive(request.path), .folder = folderAround(request.path), .archive = request.path};
    if (holdsDSprites(set.arrays)) {
        return parseDSprites(set.arrays, request);
    }
    const bool isSafetensors = QFileInfo(request.path).suffix() == "safetensors";
    return parseArraySet(set, {.format = isSafetensors ? "safetensors" : "npz"}, request);
}

FolderArrays arraysAround(const QString& path) {
    const QFileInfo given(path);
    if (!given.isDir() && given.suffix() != "npy") {
        return {};
    }
    return arraysInFolder(folderAround(path).path());
}

std::optional<ParsedData> parseArrayFolder(const LoadRequest& request, const FolderArrays& found) {
    const QFileInfo given(request.path);
    const QDir folder = folderAround(request.path);
    if (found.arrays.empty() || (given.isDir() && std::ranges::any_of(tablesOfSamplesIn(folder), isMainTable))) {
        return std::nullopt;
    }
    const ArraySet set{.arrays = found.arrays, .folder = folder, .givenKey = keyOfFile(given, found.arrays)};
    ParsedData parsed = parseArraySet(set, {.format = "npy", .notes = found.notes}, request);

    const ReportColumnsOnFailure reporter(request, parsed.columns);
    const QFileInfoList tables = tablesIn(folder.path());
    const auto classList = std::ranges::find_if(tables, listsClasses);
    if (classList != tables.end() && parsed.classNames.empty()) {
        parsed.classNames = readClassNames(*classList, parsed.report, request.progress);
    }
    return parsed;
}

} // namespace disenib
