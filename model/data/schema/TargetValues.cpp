#include "model/data/schema/TargetValues.h"

#include "model/data/columns/CellText.h"
#include "model/data/columns/ColumnValues.h"
#include "model/data/schema/Schema.h"

// Finds a target's classes, and gives each row its label.
namespace disenib {
namespace {

// As -1 is among the classes 0 to 9. Beside 1 alone, or beside 0 and 1, it is a class itself. `cells` are in order.
std::optional<std::string> markOfNoLabel(const std::vector<std::string>& cells) {
    if (cells.size() <= 2) {
        return std::nullopt;
    }
    for (const std::string& cell : cells) {
        if (hasWord(QString::fromStdString(cell), {"unlabeled", "unlabelled"})) {
            return cell;
        }
    }
    const double first = numberIn(cells[0]).value_or(NAN);
    const double second = numberIn(cells[1]).value_or(NAN);
    const double last = numberIn(cells.back()).value_or(NAN);
    const bool isOnlyNegative = first < 0 && second >= 0 && last > 0;
    if (isOnlyNegative && (last > 1 || first < -1)) {
        return cells.front();
    }
    return std::nullopt;
}

// A run shows by its own classes whether the mark was one of them.
bool meansNoLabel(const std::string& mark, const std::vector<std::string>& cells, const LoadRequest& request) {
    if (request.run == nullptr) {
        return request.options.targetKind == TargetKind::Detected;
    }
    return std::ssize(cells) > request.run->classCount() && std::ranges::count(request.run->classNames, mark) == 0;
}

TargetValues classesOf(const ColumnUse& target, const ParsedData& parsed, const LoadRequest& request,
                       std::vector<Text>& notes) {
    constexpr int mostCells = maxClasses + 2; // one may be the mark of no label, and one more shows too many
    const RawColumn& column = *target.column;
    std::vector<std::string> cells = categoriesOf(column, allRowsOf(column), mostCells, false);
    const std::optional<std::string> mark = markOfNoLabel(cells);
    if (mark && meansNoLabel(*mark, cells, request)) {
        std::erase(cells, *mark);
        notes.push_back(
            translatable("Data", "The label %1 was taken to mean no label. --target-kind classes makes it a class.")
                .arg(*mark));
    }
    if (cells.size() > maxClasses) {
        throw Error(
            translatable(
                "Data",
                "\"%1\" has more than %2 different labels in \"%3\", and the limit is %2 classes. Choose another "
                "--label-column, or for a measurement add --target-kind number.")
                .arg(parsed.path)
                .arg(maxClasses)
                .arg(column.name));
    }
    TargetValues values{.column = &column, .classCells = cells};
    for (const std::string& cell : cells) {
        values.names.push_back(target.isUsualTarget ? parsed.classNameOf(cell) : cell);
    }
    return values;
}

TargetKind askedTargetKind(const LoadRequest& request) {
    if (request.run == nullptr) {
        return request.options.targetKind;
    }
    return request.run->hasClasses() ? TargetKind::Classes : TargetKind::Number;
}

} // namespace

std::vector<float> TargetValues::numbersOfRows() const {
    if (!isNumber()) {
        return {};
    }
    return valuesAt(*column, {.offset = offset}, allRowsOf(*column));
}

std::vector<int> TargetValues::labelsOfRows() const {
    std::vector<int> labels;
    if (isNumber()) {
        for (const float number : numbersOfRows()) {
            const auto rangesUpToIt = std::ranges::upper_bound(rangeStarts, number) - rangeStarts.begin();
            labels.push_back(std::isnan(number) ? noLabel : static_cast<int>(rangesUpToIt) - 1);
        }
    } else if (classCells.empty()) {
        labels.assign(column->size(), noLabel);
    } else {
        for (const float index : valuesAt(*column, {.categories = classCells}, allRowsOf(*column))) {
            labels.push_back(std::isnan(index) ? noLabel : static_cast<int>(index));
        }
    }
    return labels;
}

TargetValues guessTargetValues(const ColumnUse& target, bool describesImages, const ParsedData& parsed,
                               const LoadRequest& request, std::vector<Text>& notes) {
    const RawColumn& column = *target.column;
    const TargetKind asked = askedTargetKind(request);
    const bool isNumber =
        asked == TargetKind::Detected ? holdsANumber(column, describesImages) : asked == TargetKind::Number;
    if (!isNumber) {
        return classesOf(target, parsed, request, notes);
    }
    if (asked == TargetKind::Detected && !column.isNumber.has_value()) {
        notes.push_back(
            translatable("Data", "The target \"%1\" was read as a number. --target-kind classes overrules that.")
                .arg(column.name));
    }
    return TableReading::get().rangesOfNumber(column, parsed.path, request);
}

} // namespace disenib
