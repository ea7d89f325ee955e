#include "model/data/tables/TableDataset.h"

#include "model/data/columns/ColumnValues.h"

namespace disenib {
namespace {

constexpr std::size_t mostInputCategories = 100;

Field fieldOf(const RawColumn& column, std::span<const int> rows) {
    if (!isNumericInput(column)) {
        return {column.name, categoriesOf(column, rows, mostInputCategories, true)};
    }
    return numberFieldOf(column, rows, !column.isPartOfList());
}

// A block of rows at a time, so that each column is read in runs.
Array rowsAt(const std::vector<RawColumn*>& columns, const std::vector<Field>& fields, std::span<const int> rows,
             const Progress& progress) {
    constexpr std::size_t block = 128;
    std::vector<ColumnCoder> coders;
    coders.reserve(fields.size());
    for (std::size_t index = 0; index < fields.size(); ++index) {
        coders.emplace_back(*columns[index], fields[index]);
    }
    std::vector<float> values(rows.size() * fields.size());
    for (std::size_t first = 0; first < rows.size(); first += block) {
        progress(static_cast<double>(first) / static_cast<double>(rows.size()));
        for (std::size_t index = 0; index < fields.size(); ++index) {
            for (std::size_t row = first; row < std::min(first + block, rows.size()); ++row) {
                const float value = coders[index](rows[row]);
                values[row * fields.size() + index] = std::isnan(value) ? NAN : value;
            }
        }
    }
    return {ElementType::F32, {std::ssize(rows), std::ssize(fields)}, std::move(values)};
}

// Counts the cells that have no value of their own.
void noteGaps(const std::vector<RawColumn*>& columns, Dataset& data) {
    const std::array reasons{
        translatable("Data", "Missing cells: %1. A missing number counts as the column's mean, and a missing category "
                             "is one of its own."),
        translatable("Data", "Words among numbers, which were read as missing: %1."),
        translatable(
            "Data",
            "Cells with a category that is rare or not in the training rows, which count as none of the others: %1."),
        translatable("Data", "Infinite numbers, which count as the column's mean: %1.")};
    std::array<QStringList, 4> found;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const RawColumn& column = *columns[index];
        const Field& field = data.info.features[index];
        ColumnCoder valueOf(column, field);
        std::array<int, 4> counts{};
        for (const Samples* split : {&data.train, &data.test}) {
            for (const int row : split->sourceRows.values<int>()) {
                if (column.isMissing(row) || std::isnan(valueOf(row))) {
                    ++counts.at(std::ranges::binary_search(column.infiniteRows, row) ? 3
                                : column.isMissing(row)                              ? 0
                                : field.isNumber()                                   ? 1
                                                                                     : 2);
                }
            }
        }
        for (std::size_t reason = 0; reason < counts.size(); ++reason) {
            found.at(reason) << QStringList(
                counts.at(reason) > 0 ? 1 : 0,
                QString("%1 (%2)").arg(QString::fromStdString(column.name), QString::number(counts.at(reason))));
        }
    }
    for (std::size_t reason = 0; reason < found.size(); ++reason) {
        if (!found.at(reason).empty()) {
            data.report.note(reasons.at(reason).arg(someOf(found.at(reason))));
        }
    }
}

} // namespace

void fillVectors(ReadContext& reading, Dataset& data, const Progress& progress) {
    const std::vector<RawColumn*> columns = reading.withRole(Role::Input);
    std::vector<Field>& fields = data.info.features;
    requireHoldable(reading.path, 4.0 * (data.train.count() + data.test.count()) * static_cast<double>(columns.size()));
    fields = reading.request.schema != nullptr ? reading.request.schema->features : fields;
    while (fields.size() < columns.size()) {
        progress(0.5 * static_cast<double>(fields.size()) / static_cast<double>(columns.size()));
        fields.push_back(fieldOf(*columns[fields.size()], data.train.sourceRows.values<int>()));
    }
    if (featureCount(fields) > maxFeatures) {
        throw Error(translatable("Data", "With one for each category, \"%1\" has %2 features, and the limit is %3. "
                                         "Leave some columns out (--ignore COLUMN).")
                        .arg(reading.path)
                        .arg(featureCount(fields))
                        .arg(maxFeatures));
    }
    data.train.inputs = rowsAt(columns, fields, data.train.sourceRows.values<int>(), stage(progress, 0.5, 0.9));
    data.test.inputs = rowsAt(columns, fields, data.test.sourceRows.values<int>(), stage(progress, 0.9, 1));
    noteGaps(columns, data);
    if (reading.options.kind == InputKind::Detected && reading.request.purpose == Purpose::Training &&
        std::ranges::none_of(columns, &RawColumn::hasWords)) {
        data.report.note(translatable(
            "Data", "The rows were read as vectors, with each column scaled alone. --kind images overrules that."));
    }
}

void noteMissingWords(const ReadContext& reading, const RawColumn& column, DataReport& report) {
    QStringList words;
    std::ranges::transform(column.missingWords, std::back_inserter(words), QString::fromStdString);
    if (!words.empty() && !reading.options.missing) {
        const Tally tally(column);
        report.note(translatable("Data", "%1 rows have no value in \"%2\", where %3 was read as missing. --missing "
                                         "\"\" keeps such a word as a class.")
                        .arg(column.size() - tally.numbers - tally.words)
                        .arg(column.name)
                        .arg(someOf(words)));
    }
    if (!column.infiniteRows.empty()) {
        report.note(
            translatable(
                "Data",
                "%1 rows are infinite in \"%2\", and so have no value to learn. Give them a number to keep them.")
                .arg(static_cast<double>(column.infiniteRows.size()))
                .arg(column.name));
    }
}

void fillAttributes(ReadContext& reading, Dataset& data) {
    const Array rows = joined(data.train.sourceRows, data.test.sourceRows);
    for (const RawColumn& column : reading.columns) {
        const bool isLabel = column.role == Role::Target && reading.request.purpose == Purpose::Audit;
        if (column.role != Role::Attribute && !isLabel) {
            continue;
        }
        const TargetKind asked = isLabel ? reading.options.targetKind : TargetKind::Detected;
        const bool isNumber =
            asked == TargetKind::Detected ? holdsANumber(column, data.info.hasImages()) : asked == TargetKind::Number;
        if (!isNumber && reading.request.purpose == Purpose::Audit && Tally(column).kinds() > maxAttributeClasses) {
            throw Error(
                translatable("Data",
                             "The column \"%1\" of \"%2\" has %3 categories, and an audit looks for up to %4. Merge "
                             "the rare ones, or if it says whose row it is, name it as the group (--group COLUMN).")
                    .arg(column.name)
                    .arg(reading.path)
                    .arg(Tally(column).kinds())
                    .arg(maxAttributeClasses));
        }
        Field field = isNumber
                          ? numberFieldOf(column, rows.values<int>(), false)
                          : Field{column.name, categoriesOf(column, rows.values<int>(), maxAttributeClasses, false)};
        if (reading.request.purpose == Purpose::Audit) {
            noteMissingWords(reading, column, data.report);
        }
        for (Samples* split : {&data.train, &data.test}) {
            std::vector<float> values = valuesAt(column, field, split->sourceRows.values<int>());
            std::ranges::replace_if(
                values, [](float value) { return std::isnan(value); }, NAN);
            split->attributes.push_back({column.name, {ElementType::F32, {split->count()}, std::move(values)}});
        }
        for (std::string& name : column.isUsualTarget ? field.categories : std::span<std::string>()) {
            name = reading.classNames.contains(name) ? reading.classNames.at(name) : name;
        }
        data.info.attributes.push_back(field);
    }
}

} // namespace disenib
