#include "model/data/columns/ColumnValues.h"
#include "model/data/columns/Identifiers.h"
#include "model/data/formats/Readers.h"
#include "model/data/pictures/ImageDataset.h"
#include "model/data/schema/Roles.h"
#include "model/data/schema/TargetValues.h"
#include "model/data/tables/TableDataset.h"

#include <set>

namespace disenib {
namespace {

constexpr double testShare = 0.2; // of data that brings no test split

constexpr int emptyRow = -2; // among Labels::indices

// Places in the columns, for training and for testing.
using SplitRows = std::array<std::vector<int>, 2>;

Array arrayOfInts(std::vector<int> values) {
    const Shape shape{std::ssize(values)};
    return {ElementType::I32, shape, std::move(values)};
}

// For each row, whether it is held out. The last part that has labelled rows is, unless it is the only one.
std::vector<bool> findHeldOut(ReadContext& reading, const Labels& labels) {
    const auto column = std::ranges::find(reading.columns, Role::Split, &RawColumn::role);
    std::vector<Part> parts;
    std::ranges::for_each(reading.sources,
                          [&](const Source& source) { parts.insert(parts.end(), source.count, source.part); });
    if (column != reading.columns.end()) {
        reading.report.note(translatable("Data", "The column \"%1\" gives the split.").arg(column->name));
        for (const auto& [key, entry] : Tally(*column).entries) {
            const std::optional<Part> part = partIn(QString::fromStdString(column->text(entry.row)));
            for (int row = 0; row < column->size(); ++row) {
                parts[row] = column->key(row) == key ? part.value_or(parts[row]) : parts[row];
            }
        }
    }
    std::set<Part> used;
    for (std::size_t row = 0; row < parts.size(); ++row) {
        if (labels.indices[row] >= 0) {
            used.insert(parts[row]);
        }
    }
    if (used.contains(Part::Validation)) {
        reading.report.note(used.size() > 1 && !used.contains(Part::Test)
                                ? translatable("Data", "The validation split serves as the test split.")
                                : translatable("Data", "The validation split was added to the training split."));
    }
    std::vector<bool> isHeldOut(parts.size());
    std::transform(parts.begin(), parts.end(), isHeldOut.begin(),
                   [&](Part part) { return used.size() > 1 && part == *used.rbegin(); });
    return isHeldOut;
}

// A group with rows on both sides of the data's own split is trained on. If little is then held out, nothing is.
void keepGroupsWhole(ReadContext& reading, const std::vector<int>& groups, std::vector<bool>& isHeldOut) {
    const auto before = std::ranges::count(isHeldOut, true);
    std::vector<bool> isTrainedOn(groups.size());
    for (std::size_t row = 0; row < groups.size(); ++row) {
        isTrainedOn[groups[row]] = isTrainedOn[groups[row]] || !isHeldOut[row];
    }
    for (std::size_t row = 0; row < groups.size(); ++row) {
        isHeldOut[row] = !isTrainedOn[groups[row]];
    }
    if (const auto after = std::ranges::count(isHeldOut, true); 4 * after < before) {
        isHeldOut.assign(isHeldOut.size(), false);
        reading.report.note(translatable(
            "Data", "Most test rows share a group with training rows, so the data's own split was not used."));
    } else if (after < before) {
        reading.report.note(
            translatable("Data", "%1 test rows share a group with training rows, and were moved to the training split.")
                .arg(static_cast<double>(before - after)));
    }
}

// The share of the labelled rows that is kept.
double keptShare(ReadContext& reading, double count) {
    const int wanted = reading.options.subset > 0 || reading.request.purpose == Purpose::Encoding
                           ? reading.options.subset
                           : reading.usualSubset;
    if (wanted == 0 || wanted >= count) {
        return 1;
    }
    reading.report.note(
        translatable("Data", "About %1 of the %2 samples were drawn at random, each class in proportion.")
            .arg(wanted)
            .arg(count));
    return wanted / count;
}

// Rows in which every input is missing, as where a model upstream failed.
void leaveOutEmptyRows(ReadContext& reading, Labels& labels) {
    const std::vector<RawColumn*> inputs = reading.withRole(Role::Input);
    const DataInfo* schema = reading.request.purpose == Purpose::Training ? reading.request.schema : nullptr;
    if (inputs.size() < 2 || (schema != nullptr && schema->emptyRows == EmptyRows::Kept)) {
        return;
    }
    int count = 0;
    for (int row = 0; row < reading.rowCount(); ++row) {
        if (labels.indices[row] >= 0 &&
            std::ranges::all_of(inputs, [row](const RawColumn* column) { return column->isMissing(row); })) {
            labels.indices[row] = emptyRow;
            ++count;
        }
    }
    if (count > 0) {
        reading.report.note(
            translatable("Data",
                         "%1 rows are NaN or empty in every input, and were left out. Fill them in to keep them.")
                .arg(count));
    }
}

// The source's rows that have a label, or a share of them.
std::vector<int> keptRows(ReadContext& reading, const Source& source, const Labels& labels, double share) {
    std::vector<int> rows;
    std::vector<int> indices;
    for (int row = source.first; row < source.first + source.count; ++row) {
        if (labels.indices[row] >= 0) {
            rows.push_back(row);
            indices.push_back(labels.indices[row]);
        }
    }
    const auto unlabelled = std::ranges::count(std::span(labels.indices).subspan(source.first, source.count), -1);
    if (unlabelled == source.count) {
        skipUnlabelled(reading, source.name);
    } else if (unlabelled > 0) {
        reading.report.note(
            translatable("Data", "%1 samples of \"%2\" have no label, and were left out. Give them one to keep them.")
                .arg(static_cast<double>(unlabelled))
                .arg(source.name));
    }
    std::vector<int> kept = stratifiedSplit({{}, arrayOfInts(indices)}, share).drawn;
    std::ranges::for_each(kept, [&](int& place) { place = rows[place]; });
    return kept;
}

// Closes the gaps that classes with no sample left, and names the rest.
void numberClasses(const ReadContext& reading, const SplitRows& rows, Labels& labels, DataInfo& info) {
    std::map<int, int> numbers;
    for (const std::vector<int>& split : rows) {
        std::ranges::for_each(split, [&](int row) { numbers[labels.indices[row]]; });
    }
    if (numbers.size() < (labels.names.empty() ? 1 : 2) ||
        (reading.request.purpose == Purpose::Training && labels.names.empty())) {
        throw Error((numbers.empty() ? translatable("Data", "\"%1\" gives no samples.")
                                     : translatable("Data", "\"%1\" has only one class, and at least 2 are needed."))
                        .arg(reading.path));
    }
    if (labels.names.empty()) {
        return;
    }
    for (auto& [label, number] : numbers) {
        number = info.classCount();
        info.classNames.push_back(labels.names[label]);
        if (!labels.quantiles.empty()) {
            info.quantiles.push_back(labels.quantiles[label]);
        }
    }
    std::ranges::for_each(labels.indices, [&](int& label) { label = numbers[label]; });
}

// Both splits, with their images if they have any. Their `sourceRows` are still places in the columns.
Dataset gather(ReadContext& reading, Labels labels, const Progress& progress) {
    leaveOutEmptyRows(reading, labels);
    const std::vector<int> groups = groupsOfRows(reading);
    std::vector<bool> isHeldOut(labels.indices.size());
    if (reading.request.purpose != Purpose::Encoding) {
        isHeldOut = findHeldOut(reading, labels);
        keepGroupsWhole(reading, groups, isHeldOut);
    }
    const auto count = static_cast<double>(std::ranges::count_if(labels.indices, [](int label) { return label >= 0; }));
    const double share = keptShare(reading, count);
    std::optional<ImageGatherer> images;
    if (reading.sources.front().image) {
        images.emplace(reading, std::round(share * count));
    }
    SplitRows rows;
    for (const Source& source : reading.sources) {
        for (const int row : keptRows(reading, source, labels, share)) {
            progress(static_cast<double>(row) / reading.rowCount());
            if (const int split = isHeldOut[row] ? 1 : 0; !images || images->add(source, row - source.first, split)) {
                rows.at(split).push_back(row);
            }
        }
        source.finish();
    }
    if (reading.pictureSizes.size() > 1) {
        reading.report.note(translatable("Data", "The pictures come in %1 sizes, and were all scaled to one.")
                                .arg(static_cast<double>(reading.pictureSizes.size())));
    }
    Dataset data{.info = {.target = {.offset = labels.offset}}, .report = reading.report};
    numberClasses(reading, rows, labels, data.info);
    const std::array<Array, 2> pixels = images ? images->take() : std::array<Array, 2>();
    const Array indices = arrayOfInts(labels.indices);
    const Array numbers(ElementType::F32, {std::ssize(labels.numbers)}, labels.numbers);
    const auto samplesOf = [&](int split) {
        return Samples{pixels.at(split),
                       indices.pick(rows.at(split)),
                       {},
                       arrayOfInts(rows.at(split)),
                       numbers.pick(rows.at(split)),
                       arrayOfInts(groups).pick(rows.at(split))};
    };
    data.train = samplesOf(rows[0].empty() ? 1 : 0);
    data.test = samplesOf(rows[0].empty() ? 0 : 1);
    return data;
}

void holdOut(Dataset& data, const QString& path) {
    const Split split = groupedSplit(data.train, testShare);
    if (split.drawn.empty()) {
        throw Error(
            (data.info.group.empty()
                 ? translatable("Data", "\"%1\" has too few samples to hold some out for testing: no class has 3.")
                 : translatable("Data", "\"%1\" has too few groups in \"%2\" to hold some out for testing: no class "
                                        "has 3. Name another column, or none (--group none)."))
                .arg(path)
                .arg(data.info.group));
    }
    data.test = data.train.subset(split.drawn);
    data.train = data.train.subset(split.kept);
    data.report.note(!data.info.group.empty()
                         ? translatable("Data", "There is no test split, so a fifth of the groups is held out.")
                     : data.info.hasClasses()
                         ? translatable("Data", "There is no test split, so a fifth of each class is held out.")
                         : translatable("Data", "There is no test split, so a fifth of the samples is held out."));
}

void noteThinClasses(Dataset& data) {
    for (const Samples* images : {&data.train, &data.test}) {
        const std::vector<int> counts = images->classCounts(data.info.classCount());
        QStringList absent;
        for (int label = 0; label < data.info.classCount(); ++label) {
            absent << QStringList(counts[label] == 0 ? 1 : 0, QString::fromStdString(data.info.classNames[label]));
        }
        if (!absent.empty()) {
            data.report.note(
                (images == &data.train
                     ? translatable("Data", "These classes have no sample to train on: %1.")
                     : translatable("Data", "These classes have no held-out sample, so no figure covers them: %1."))
                    .arg(absent.join(", ")));
        }
    }
}

// From places in the columns to rows of each file.
Array rowsInSources(const ReadContext& reading, const Array& places) {
    std::vector<int> rows;
    for (const int place : places.values<int>()) {
        rows.push_back(place - reading.sourceOf(place).first);
    }
    return arrayOfInts(rows);
}

} // namespace

bool isSplitColumn(const RawColumn& column) {
    return !column.words().empty() && column.words().size() <= 5 &&
           hasWord(QString::fromStdString(column.name), {"usage", "split", "set", "subset", "partition", "fold",
                                                         "phase", "dataset", "划分", "数据集", "集合", "用途"}) &&
           std::ranges::all_of(column.words(), [](const std::string& word) {
               return partIn(QString::fromStdString(word)).has_value();
           });
}

Dataset assemble(ReadContext& reading, const Progress& progress) {
    std::erase_if(reading.sources, [](const Source& source) { return source.count == 0; });
    if (reading.sources.empty()) {
        throw Error(translatable("Data", "\"%1\" gives no samples.").arg(reading.path));
    }
    requireCountable(reading.path, reading.rowCount());
    chooseRoles(reading);
    const RawColumn* target =
        reading.request.purpose == Purpose::Training ? reading.withRole(Role::Target).front() : nullptr;
    const bool hasImages = static_cast<bool>(reading.sources.front().image);
    reading.kind = hasImages ? InputKind::Images : InputKind::Vectors;

    Dataset data =
        gather(reading, target != nullptr ? labelsOf(reading, *target) : Labels{std::vector<int>(reading.rowCount())},
               stage(progress, 0, hasImages ? 1 : 0.1));
    data.report.firstImage = data.train.subset(std::array{0}).inputs;
    data.info.white = reading.report.format == "folders" ? reading.white.value_or(0) : 0;
    data.info.backdrop = reading.backdrop;
    std::ranges::for_each(reading.withRole(Role::Group),
                          [&](const RawColumn* column) { data.info.group = column->name; });
    std::ranges::for_each(identifiersOf(reading, {}),
                          [&](const Identifier& it) { data.info.identifiers.push_back(it.name); });
    if (target != nullptr) {
        if (data.test.count() == 0) {
            holdOut(data, reading.path);
        }
        const double offset = data.info.target.offset;
        data.info.target = data.info.hasClasses()
                               ? Field{target->name}
                               : numberField(target->name, data.train.numbers.values<float>(), false);
        data.info.target.offset = offset;
        noteMissingWords(reading, *target, data.report);
        noteThinClasses(data);
    }
    if (!hasImages) {
        fillVectors(reading, data, stage(progress, 0.1, 1));
    }
    if (reading.request.purpose == Purpose::Encoding) {
        data.identifiers = identifiersOf(reading, data.train.sourceRows.values<int>());
    } else {
        fillAttributes(reading, data);
    }
    data.train.sourceRows = rowsInSources(reading, data.train.sourceRows);
    data.test.sourceRows = rowsInSources(reading, data.test.sourceRows);
    data.info.trainCount = data.train.count();
    data.info.testCount = data.test.count();
    return data;
}

} // namespace disenib
