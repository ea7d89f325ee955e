#include "model/data/schema/TargetValues.h"

#include "model/data/columns/ColumnValues.h"

namespace disenib {
namespace {

constexpr int mostQuantiles = 7;

// As -1 among the classes 0 to 9. Beside 1 alone, or 0 and 1, it is a class itself.
std::optional<std::string> markOfNoLabel(const std::vector<std::string>& names) {
    const auto isWord = [](const std::string& name) {
        return hasWord(QString::fromStdString(name), {"unlabeled", "unlabelled"});
    };
    if (const auto word = std::ranges::find_if(names, isWord); word != names.end() && names.size() > 2) {
        return *word;
    }
    const auto numberAt = [&](std::size_t index) { return numberIn(names[index]).value_or(NAN); };
    const bool isMark = names.size() > 2 && numberAt(0) < 0 && numberAt(1) >= 0 &&
                        (numberAt(names.size() - 1) > 1 || numberAt(0) < -1) && numberAt(names.size() - 1) > 0;
    return isMark ? std::optional(names.front()) : std::nullopt;
}

Labels classesOf(ReadContext& reading, const RawColumn& column) {
    const std::vector<int> rows = allRowsOf(column);
    const DataInfo* schema = reading.request.schema;
    Field field{.categories = categoriesOf(column, rows, maxClasses + 2, false)};
    if (const std::optional<std::string> mark = markOfNoLabel(field.categories);
        mark && (schema != nullptr ? std::ssize(field.categories) > schema->classCount() &&
                                         std::ranges::count(schema->classNames, *mark) == 0
                                   : reading.options.targetKind == TargetKind::Detected)) {
        std::erase(field.categories, *mark);
        reading.report.note(
            translatable("Data", "The label %1 was taken to mean no label. --target-kind classes makes it a class.")
                .arg(*mark));
    }
    if (field.categories.size() > maxClasses) {
        throw Error(
            translatable(
                "Data",
                "\"%1\" has more than %2 different labels in \"%3\", and the limit is %2 classes. Choose another "
                "--label-column, or for a measurement add --target-kind number.")
                .arg(reading.path)
                .arg(maxClasses)
                .arg(column.name));
    }
    Labels labels{.indices = std::vector(rows.size(), -1)};
    ColumnCoder indexOf(column, field);
    for (const int row : field.categories.empty() ? std::span<const int>() : rows) {
        labels.indices[row] = std::isnan(indexOf(row)) ? -1 : static_cast<int>(indexOf(row));
    }
    for (const std::string& name : field.categories) {
        labels.names.push_back(column.isUsualTarget && reading.classNames.contains(name) ? reading.classNames.at(name)
                                                                                         : name);
    }
    return labels;
}

Labels numbersOf(const ReadContext& reading, const RawColumn& column) {
    const std::vector<int> rows = allRowsOf(column);
    Labels labels{.offset = reading.request.schema != nullptr ? reading.request.schema->target.offset
                                                              : column.offsetOf(rows)};
    labels.numbers = valuesAt(column, {.offset = labels.offset}, rows);
    std::vector<float> sorted = labels.numbers;
    std::erase_if(sorted, [](float value) { return std::isnan(value); });
    std::ranges::sort(sorted);
    if (sorted.empty() || sorted.front() == sorted.back()) {
        throw Error(translatable("Data", "The column \"%1\" of \"%2\" holds no number that varies.")
                        .arg(column.name)
                        .arg(reading.path));
    }
    // Each range ends at a change of value, so that equal numbers share one.
    std::vector<float> starts;
    const auto wanted = std::clamp<std::ptrdiff_t>(std::ssize(sorted) / 15, 2, mostQuantiles);
    const auto lastValue = std::ranges::lower_bound(sorted, sorted.back());
    const int decimals = numberField({}, sorted, false).decimals();
    for (auto start = sorted.begin(); start != sorted.end();) {
        const auto size = std::max<std::ptrdiff_t>((sorted.end() - start) / (wanted - std::ssize(starts)), 1);
        const auto end =
            std::min(std::ranges::upper_bound(sorted, start[size - 1]), starts.empty() ? lastValue : sorted.end());
        starts.push_back(*start);
        labels.names.push_back(
            QString::number(labels.offset + labels.quantiles.emplace_back(start[(end - start) / 2]), 'f', decimals)
                .toStdString());
        start = end;
    }
    for (const float number : labels.numbers) {
        labels.indices.push_back(
            std::isnan(number) ? -1 : static_cast<int>(std::ranges::upper_bound(starts, number) - starts.begin()) - 1);
    }
    return labels;
}

} // namespace

Labels labelsOf(ReadContext& reading, const RawColumn& column) {
    const DataInfo* schema = reading.request.schema;
    const TargetKind asked = schema == nullptr      ? reading.options.targetKind
                             : schema->hasClasses() ? TargetKind::Classes
                                                    : TargetKind::Number;
    const bool isNumber = asked == TargetKind::Detected ? holdsANumber(column, reading.kind == InputKind::Images)
                                                        : asked == TargetKind::Number;
    if (isNumber && asked == TargetKind::Detected && !column.isNumber) {
        reading.report.note(
            translatable("Data", "The target \"%1\" was read as a number. --target-kind classes overrules that.")
                .arg(column.name));
    }
    return isNumber ? numbersOf(reading, column) : classesOf(reading, column);
}

} // namespace disenib
