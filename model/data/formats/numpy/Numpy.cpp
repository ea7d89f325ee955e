#include "model/data/formats/Readers.h"
#include "model/data/formats/numpy/ClassArrays.h"
#include "model/data/formats/numpy/NumpyFiles.h"
#include "model/data/formats/text/SideTables.h"

#include <QtMath>

namespace disenib {
namespace {

constexpr int dSpritesSubset = 60'000;

// Each list is in the order of preference.
const QStringList imageKeys{"images", "image", "imgs", "img", "pixels"};
const QStringList vectorKeys{"embeddings", "embedding", "emb",  "embs",        "features",
                             "feats",      "vectors",   "vecs", "activations", "states"};
const QStringList inputKeys = imageKeys + vectorKeys + QStringList{"x", "data", "inputs", "arr_0"};
const QStringList labelKeys{"labels", "label", "targets", "target", "y", "classes", "class", "arr_1"};
const QStringList classNameKeys{"class_names", "label_names", "target_names"};

struct Member {
    QString key;
    QString name; // the key without its split
    std::optional<Part> part;
    std::optional<StoredArray> array; // nothing if it cannot be read

    [[nodiscard]] bool hasRows() const { return array && !array->isText() && array->rowSize() > 1; }

    // Lower is better. A name that only holds one of the words comes after those that are one.
    [[nodiscard]] qsizetype rankIn(const QStringList& words) const {
        return words.contains(name.toLower())                      ? words.indexOf(name.toLower())
               : hasWord(name, words) && !hasWord(name, {"names"}) ? 100
                                                                   : 200;
    }
};

std::vector<Member> membersOf(const NamedArrays& arrays) {
    static const QString split = "(training|train|testing|test|validation|valid|val)";
    static const QString known = "(?:" + (inputKeys + labelKeys).join('|') + ')';
    static const QRegularExpression pattern('^' + split + "(?:[_.-]|(?=" + known + "$))|(?:[_.-]|^" + known + "\\K)" +
                                                split + "(?=$|[_.-])",
                                            QRegularExpression::CaseInsensitiveOption);
    std::vector<Member> members;
    for (const auto& [key, read] : arrays.asKeyValueRange()) {
        const QRegularExpressionMatch match = pattern.match(key);
        Member& member = members.emplace_back(
            Member{key, match.hasMatch() ? QString(key).remove(match.capturedStart(), match.capturedLength()) : key,
                   partNamed(match.captured(1) + match.captured(2))});
        try {
            member.array = read();
        } catch (const Error&) {
            member.array.reset(); // it fails again if it is needed
        }
    }
    return members;
}

// The name of the inputs. `given` is the key of the file that the user gave, if any.
QString chooseInputs(const std::vector<Member>& members, const ReadContext& reading, const QString& given) {
    const auto isAsked = [&](const Member& member) {
        return std::ranges::count(reading.options.inputs, member.name.toStdString()) +
                   std::ranges::count(reading.options.inputs, member.key.toStdString()) >
               0;
    };
    const Member& best = *std::ranges::min_element(members, {}, [&](const Member& member) {
        const bool isLabels = member.rankIn(labelKeys) < member.rankIn(inputKeys);
        return std::tuple(!(isAsked(member) && member.hasRows()), isLabels, member.array && !member.hasRows(),
                          member.key != given, member.rankIn(inputKeys), -likeness(member.key, given),
                          member.array ? -member.array->byteCount() : 0);
    });
    if (!isAsked(best) && best.rankIn(inputKeys) > 100 && (!best.hasRows() || best.rankIn(labelKeys) <= 100)) {
        return {};
    }
    return best.name;
}

QString chooseLabels(const std::vector<Member>& members, const ReadContext& reading, const QString& inputs) {
    const DataInfo* schema = reading.request.schema;
    const std::string& asked =
        reading.options.labelColumn.empty() && schema != nullptr ? schema->target.name : reading.options.labelColumn;
    const Member& best = *std::ranges::min_element(members, {}, [&](const Member& member) {
        const qsizetype rank = member.rankIn(labelKeys);
        return std::tuple(member.name.toStdString() != asked, member.name == inputs, rank > 100,
                          rank + 150 * (member.array && member.array->isText() && rank == 100 ? 1 : 0) -
                              (rank == 100 ? 20 * std::min<qsizetype>(likeness(member.name, inputs), 5) : 0));
    });
    return best.name != inputs && (best.rankIn(labelKeys) <= 100 || best.name.toStdString() == asked) ? best.name
                                                                                                      : QString();
}

// The members as one array for each class. It is empty unless all have rows of one shape, and no name says more.
std::vector<ClassArray> classArraysAmong(const std::vector<Member>& members) {
    std::vector<ClassArray> classes;
    QSet<QString> names;
    // Where only some names say a split, that word is the class, as "train" is beside "bus".
    const bool hasSplits = std::ranges::all_of(members, [](const Member& member) { return member.part.has_value(); });
    for (const Member& member : members) {
        if (!member.array || !member.hasRows() || member.rankIn(labelKeys) < 100 || member.rankIn(inputKeys) < 100 ||
            hasWord(member.name, vectorKeys) || hasWord(member.name, {"labels", "targets"})) {
            return {};
        }
        classes.push_back(hasSplits ? ClassArray{member.name, member.part.value_or(Part::Train), *member.array}
                                    : ClassArray{member.key, Part::Train, *member.array});
        names << classes.back().name;
        if (member.array->rowSize() != classes.front().array.rowSize()) {
            return {};
        }
    }
    return names.size() >= 2 ? classes : std::vector<ClassArray>();
}

// The columns of its latents are colour, shape, scale, orientation, x and y.
void readDSprites(ReadContext& reading, const NamedArrays& arrays) {
    const StoredArray classes = arrays["latents_classes"]();
    std::vector<RawColumn> columns{readColumn(classes, {"shape", Role::Target}, reading.progress, 1)};
    if (const StoredArray latents = arrays.value("latents_values", arrays["latents_classes"])();
        latents.shape == Shape{classes.shape.front(), 6}) {
        for (const auto& [name, place] : {std::pair{"x", 4}, {"y", 5}, {"size", 2}, {"rotation", 3}}) {
            const RawColumn stored = readColumn(latents, {}, reading.progress, place);
            columns.emplace_back(name).isNumber = true;
            for (int row = 0; row < stored.size(); ++row) {
                columns.back().addNumber(place == 3 ? qRadiansToDegrees(stored.number(row)) : stored.number(row));
            }
        }
    }
    addArray(reading, Part::Train, arrays["imgs"](), std::move(columns));
    reading.kind = InputKind::Images;
    reading.white = 1;
    reading.report.format = "dSprites";
    reading.classNames = {{"0", "square"}, {"1", "ellipse"}, {"2", "heart"}};
    reading.usualSubset = dSpritesSubset;
}

void readArrays(ReadContext& reading, const NamedArrays& arrays, const QString& given, bool hasSideTable,
                const std::function<QFileInfo(const QString&)>& fileOf) {
    const std::vector<Member> members = membersOf(arrays);
    const std::vector<ClassArray> classes = classArraysAmong(members);
    if (!classes.empty() && given.isEmpty() && reading.options.inputs.empty() && reading.request.codes.empty() &&
        !hasSideTable) {
        addClassArrays(reading, classes);
        return;
    }
    const QString inputs = chooseInputs(members, reading, given);
    if (inputs.isEmpty()) {
        throw Error(translatable("Data", "Inputs are missing from \"%1\". Its keys are %2. Expected images or "
                                         "embeddings, or x_train and x_test.")
                        .arg(reading.path)
                        .arg(someOf(arrays.keys())));
    }
    const QString labels = chooseLabels(members, reading, inputs);
    std::erase_if(reading.options.inputs, [&](const std::string& key) {
        return std::ranges::any_of(members, [&](const Member& member) {
            return member.name == inputs && (key == member.key.toStdString() || key == inputs.toStdString());
        });
    });
    QStringList unused = arrays.keys();
    std::multimap<Part, const Member*> splits;
    for (const Member& member : members) {
        if (member.name == inputs) {
            splits.emplace(member.part.value_or(Part::Train), &member);
        }
    }
    for (const auto& [part, own] : splits) {
        StoredArray array = arrays[own->key]();
        std::vector<RawColumn> columns;
        for (const Member& member : members) {
            if (member.part.value_or(Part::Train) == part && member.name == labels) {
                columns.push_back(
                    readColumn(arrays[member.key](), {labels.toStdString(), Role::Target}, reading.progress));
                array.findSamples(columns.back().size(), arrays[member.key]().name);
                unused.removeAll(member.key);
            }
        }
        for (const Member& member : members) {
            if (member.part == own->part && member.array && !member.hasRows() &&
                member.array->shape.front() == array.shape.front() && member.array->rowSize() == 1 &&
                member.name != labels && &member != own && !classNameKeys.contains(member.key)) {
                columns.push_back(readColumn(*member.array, {member.name.toStdString()}, reading.progress));
                unused.removeAll(member.key);
            }
        }
        array.check();
        std::ranges::move(sideColumns(reading, fileOf(own->key), static_cast<int>(array.shape.front())),
                          std::back_inserter(columns));
        array.key = inputs;
        addArray(reading, part, array, std::move(columns));
        unused.removeAll(own->key);
    }
    for (const QString& key : classNameKeys) {
        if (unused.removeAll(key) > 0) {
            const RawColumn names = readColumn(arrays[key](), {}, reading.progress);
            for (int index = 0; index < names.size(); ++index) {
                reading.classNames[std::to_string(index)] = names.text(index);
            }
        }
    }
    unused.removeIf([&](const QString& key) { return reading.request.codes.contains(key); });
    if (!unused.empty()) {
        reading.report.note(
            translatable("Data", "These arrays do not hold one plain value for each sample, and were left out: %1.")
                .arg(someOf(unused)));
    }
    reading.kind = hasWord(inputs, imageKeys)    ? InputKind::Images
                   : hasWord(inputs, vectorKeys) ? InputKind::Vectors
                                                 : InputKind::Detected;
    if (hasWord(inputs, imageKeys) && hasWord(inputs, vectorKeys)) { // image_embeddings
        reading.kind = InputKind::Vectors;
    }
}

} // namespace

bool readNumpy(ReadContext& reading) {
    const QFileInfo path(reading.path);
    const QByteArray start = path.isFile() ? Input::ofFile(reading.path).readSome(6) : QByteArray();
    const QDir folder(path.isDir() ? path.filePath() : path.path());
    QFileInfoList tables = tablesIn(folder.path());
    const auto classList = std::ranges::find_if(tables, listsClasses);
    const QFileInfo classNames = classList == tables.end() ? QFileInfo() : *classList;
    tables.removeIf(listsClasses);
    const bool hasSideTable = std::ranges::any_of(tables, isSideTable);
    if (start.startsWith("PK\3\4") || (path.isFile() && path.suffix() == "safetensors")) {
        const NamedArrays arrays = arraysInFile(reading.path);
        reading.report.format = path.suffix() == "safetensors" ? "safetensors" : "npz";
        arrays.contains("imgs") && arrays.contains("latents_classes")
            ? readDSprites(reading, arrays)
            : readArrays(reading, arrays, {}, hasSideTable, [&](const QString&) { return path; });
        return true;
    }
    const NamedArrays arrays =
        path.isDir() || path.suffix() == "npy" ? arraysInFolder(folder.path(), reading.report) : NamedArrays();
    const auto isMainTable = [](const QFileInfo& file) {
        return !isSideTable(file) && file.fileName().contains(".csv");
    };
    if (arrays.empty() || (path.isDir() && std::ranges::any_of(tables, isMainTable))) {
        return false;
    }
    reading.report.format = "npy";
    const QString given = path.isDir() ? QString() : path.completeBaseName();
    readArrays(reading, arrays, arrays.contains(given) ? given : shardStem(given), hasSideTable,
               [&](const QString& key) { return QFileInfo(folder, key + ".npy"); });
    if (classNames.isFile() && reading.classNames.empty()) {
        readClassNames(reading, classNames);
    }
    return true;
}

} // namespace disenib
