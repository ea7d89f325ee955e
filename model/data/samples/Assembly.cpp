#include "model/data/samples/Assembly.h"

#include "model/core/Sampling.h"
#include "model/data/samples/OtherColumns.h"

#include <set>

// Numbers the classes, holds a test split out, and notes what the splits lack.
namespace disenib {
namespace {

// The labels that have a sample.
std::set<int> labelsIn(const SplitRows& train, const SplitRows& test, const RowPlan& plan) {
    std::set<int> labels;
    for (const SplitRows* split : {&train, &test}) {
        for (const int row : split->rows) {
            labels.insert(plan.labels[row]);
        }
    }
    return labels;
}

// For each row, the index of its class among those that have a sample.
std::vector<int> classesOfRows(const RowPlan& plan, const std::set<int>& usedLabels) {
    std::map<int, int> classOfLabel;
    for (const int label : usedLabels) {
        classOfLabel.emplace(label, static_cast<int>(classOfLabel.size()));
    }
    std::vector<int> classes;
    classes.reserve(plan.labels.size());
    for (const int label : plan.labels) {
        classes.push_back(usedLabels.contains(label) ? classOfLabel[label] : noLabel);
    }
    return classes;
}

Samples samplesAt(const SplitRows& split, const Samples& allRows) {
    Samples samples = allRows.subset(split.rows);
    samples.inputs = split.inputs;
    samples.sourceRows = arrayOfInts(split.rows);
    return samples;
}

constexpr double testShare = 0.2;

void holdOut(Dataset& data, const QString& path) {
    const bool hasGroups = !data.info.group.empty();
    const Split split = groupedSplit(data.train, testShare);
    if (split.drawn.empty() && hasGroups) {
        throw Error(translatable("Data", "\"%1\" has too few groups in \"%2\" to hold some out for testing: no class "
                                         "has 3. Name another column, or none (--group none).")
                        .arg(path)
                        .arg(data.info.group));
    }
    if (split.drawn.empty()) {
        throw Error(
            translatable("Data", "\"%1\" has too few samples to hold some out for testing: no class has 3.").arg(path));
    }
    data.test = data.train.subset(split.drawn);
    data.train = data.train.subset(split.kept);
    if (hasGroups) {
        data.report.note(translatable("Data", "There is no test split, so a fifth of the groups is held out."));
    } else if (data.info.hasClasses()) {
        data.report.note(translatable("Data", "There is no test split, so a fifth of each class is held out."));
    } else {
        data.report.note(translatable("Data", "There is no test split, so a fifth of the samples is held out."));
    }
}

// A model that has seen a test sample's copy can score by memory alone. So copies are split as one group.
void keepCopiesTogether(Dataset& data, const RowGroups& equalRows) {
    const int trainCount = data.train.count();
    const auto count = static_cast<int>(equalRows.size());
    const int copyCount = count - groupCount(equalRows);
    if (copyCount == 0) {
        return;
    }
    Samples all{.inputs = joined(data.train.inputs, data.test.inputs),
                .targets = joined(data.train.targets, data.test.targets),
                .sourceRows = joined(data.train.sourceRows, data.test.sourceRows),
                .numbers = joined(data.train.numbers, data.test.numbers)};
    const std::vector<float> labels(all.targets.values<int>().begin(), all.targets.values<int>().end());
    if (takesFewValues(equalRows) || differsAmongEqualRows(equalRows, labels)) {
        return;
    }

    Split split;
    for (int row = 0; row < count; ++row) {
        std::vector<int>& side = equalRows[row] < trainCount ? split.kept : split.drawn;
        side.push_back(row);
    }
    const auto movedCount = static_cast<double>(std::ssize(split.kept) - trainCount);
    const bool hasOwnSplit = data.test.count() > 0;
    if (hasOwnSplit && 100 * movedCount < data.test.count()) {
        return; // they change no figure, and a public set keeps the split that others report on
    }
    if (hasOwnSplit && 4 * std::ssize(split.drawn) >= data.test.count()) {
        data.report.note(
            translatable("Data",
                         "%1 test samples are copies of training samples, and were moved to the training split.")
                .arg(movedCount));
    } else {
        split = groupedSplit({.targets = all.targets, .groups = arrayOfInts(equalRows)}, testShare);
        if (split.drawn.empty()) {
            data.report.note(translatable("Data", "%1 samples are copies of others, and too few differ to hold any "
                                                  "out. So the test figures may come from memory alone.")
                                 .arg(copyCount));
            return;
        }
        data.report.note(
            translatable("Data", "%1 of the %2 samples are copies of others, or nearly so. A fifth of the different "
                                 "ones is held out, each with its copies.")
                .arg(copyCount)
                .arg(count));
        if (hasOwnSplit) {
            data.report.note(translatable(
                "Data", "Most test samples are copies of training samples, so the data's own split was not used."));
        }
    }
    data.train = all.subset(split.kept);
    data.test = all.subset(split.drawn);
}

// `note` takes the names of the classes that have no sample in `split`.
void noteAbsentClasses(Dataset& data, const Samples& split, const Text& note) {
    const std::vector<int> counts = split.classCounts(data.info.classCount());
    QStringList absent;
    for (int label = 0; label < data.info.classCount(); ++label) {
        if (counts[label] == 0) {
            absent << QString::fromStdString(data.info.classNames[label]);
        }
    }
    if (!absent.empty()) {
        data.report.note(note.arg(absent.join(", ")));
    }
}

// From places in the columns to rows of each file.
Array rowsInSources(const Array& places, const ParsedData& parsed) {
    std::vector<int> rows;
    for (const int place : places.values<int>()) {
        rows.push_back(place - parsed.sourceOf(place).first);
    }
    return arrayOfInts(rows);
}

} // namespace

Dataset datasetOfRows(SplitRows train, SplitRows test, const RowPlan& plan, const ParsedData& parsed,
                      const Schema& schema, const DataReport& report) {
    const std::set<int> usedLabels = labelsIn(train, test, plan);
    if (usedLabels.empty()) {
        throw Error(translatable("Data", "\"%1\" gives no samples.").arg(parsed.path));
    }
    if (schema.target && usedLabels.size() < 2) {
        throw Error(translatable("Data", "\"%1\" has only one class, and at least 2 are needed.").arg(parsed.path));
    }

    Dataset data{.report = report};
    std::vector<float> numbers;
    if (schema.target) {
        numbers = schema.target->numbersOfRows();
        for (const int label : usedLabels) {
            data.info.classNames.push_back(schema.target->names[label]);
            if (schema.target->isNumber()) {
                data.info.quantiles.push_back(schema.target->medians[label]);
            }
        }
    }
    if (const RawColumn* group = firstWithRole(schema.columns, Role::Group)) {
        data.info.group = group->name;
    }
    for (const RawColumn* column : exportedIdentifiers(schema)) {
        data.info.identifiers.push_back(column->name);
    }

    if (train.rows.empty()) { // a test split alone is all the data that there is
        std::swap(train, test);
    }
    const Samples allRows{.targets = arrayOfInts(classesOfRows(plan, usedLabels)),
                          .numbers = {ElementType::F32, {std::ssize(numbers)}, numbers},
                          .groups = arrayOfInts(plan.groups)};
    data.train = samplesAt(train, allRows);
    data.test = samplesAt(test, allRows);
    return data;
}

void settleTarget(Dataset& data, const std::function<RowGroups()>& findEqual, const ParsedData& parsed,
                  const Schema& schema, const LoadRequest& request) {
    if (!schema.target) {
        return;
    }
    data.info.groupsCopies = request.groupsCopies;
    if (request.groupsCopies && data.info.group.empty()) {
        keepCopiesTogether(data, findEqual());
    }
    if (data.test.count() == 0) {
        holdOut(data, parsed.path);
    }
    const RawColumn& column = *schema.target->column;
    if (schema.target->isNumber()) {
        data.info.target = numberField(column.name, data.train.numbers.values<float>(), false);
        data.info.target.offset = schema.target->offset;
    } else {
        data.info.target = {column.name};
    }
    noteCellsWithoutValue(column, request.options, data.report);
    noteAbsentClasses(data, data.train, translatable("Data", "These classes have no sample to train on: %1."));
    noteAbsentClasses(data, data.test,
                      translatable("Data", "These classes have no held-out sample, so no figure covers them: %1."));
}

void describeSamples(Dataset& data, const ParsedData& parsed, const Schema& schema, const LoadRequest& request) {
    if (request.purpose == Purpose::Encoding) {
        data.identifiers = identifiersOf(data.train.sourceRows.values<int>(), parsed, schema);
    } else {
        addAttributes(data, parsed, schema, request);
    }
    data.train.sourceRows = rowsInSources(data.train.sourceRows, parsed);
    data.test.sourceRows = rowsInSources(data.test.sourceRows, parsed);
    data.info.trainCount = data.train.count();
    data.info.testCount = data.test.count();
}

} // namespace disenib
