#include "model/data/formats/Tidying.h"

#include "model/data/columns/ColumnValues.h"

namespace disenib {
namespace {

bool isUndecoded(const std::string& text) {
    return text.find("\ufffd") != std::string::npos;
}

Error notUnicode(const ReadContext& reading, const RawColumn& column) {
    return Error(translatable("Data",
                              "Column %1 of \"%2\" is not UTF-8 text. Save the file as CSV UTF-8, or convert it from "
                              "its encoding, such as GBK or CP1252: iconv -f GBK -t UTF-8 old.csv > new.csv")
                     .arg(column.place)
                     .arg(reading.path));
}

// As many columns of numbers as the smallest usual image has pixels, and hardly any others.
bool mayHoldPixels(const std::vector<RawColumn>& columns) {
    constexpr int leastPixels = 8 * 8;
    constexpr int mostOtherColumns = 3;
    const auto ofWords = std::ranges::count_if(columns, &RawColumn::hasWords);
    return std::ssize(columns) - ofWords >= leastPixels && ofWords <= mostOtherColumns;
}

// The run's columns, by their folded names.
QMultiHash<QString, Field> knownFields(const DataInfo& schema) {
    std::vector<Field> fields = schema.features;
    fields.insert(fields.end(), schema.attributes.begin(), schema.attributes.end());
    fields.push_back({schema.target.name, schema.hasClasses() ? schema.classNames : std::vector<std::string>()});
    QMultiHash<QString, Field> known;
    std::ranges::for_each(fields, [&](const Field& field) { known.insert(folded(field.name), field); });
    return known;
}

// What the run knows of the column, which then takes the run's name and type.
Field followSchema(RawColumn& column, const QMultiHash<QString, Field>& known, const std::set<std::string>& names) {
    for (const Field& field : known.values(folded(column.name))) {
        if (field.name == column.name || !names.contains(field.name)) {
            column.group = column.isPartOfList() ? column.group : field.name;
            column.name = field.name;
            column.isNumber = field.isNumber();
            return field;
        }
    }
    return {};
}

} // namespace

std::vector<RawColumn*> columnsCalled(ReadContext& reading, const std::string& choice) {
    std::vector<RawColumn*> found;
    const auto collect = [&](const auto& matches) {
        for (RawColumn& column : found.empty() ? reading.columns : std::span<RawColumn>()) {
            if (matches(column) && (found.empty() || (column.isPartOfList() && column.group == found.front()->group))) {
                found.push_back(&column);
            }
        }
    };
    collect([&](const RawColumn& column) { return column.group == choice || column.name == choice; });
    int place = QString::fromStdString(choice).toInt();
    QStringList names;
    for (const RawColumn& column : reading.columns) {
        const bool isEnd = choice == "last" || (choice == "first" && place == 0);
        place = column.place > 0 && column.role < Role::Ignored && isEnd ? column.place : place;
        names << QString::fromStdString(column.group);
    }
    collect([&](const RawColumn& column) { return place > 0 && column.place == place; });
    if (found.empty() && reading.request.purpose != Purpose::Encoding) {
        names.removeDuplicates();
        throw Error(
            translatable(
                "Data",
                "\"%1\" has no column \"%2\". Give a name, a number from 1, first or last. Its columns are: %3.")
                .arg(reading.path)
                .arg(choice)
                .arg(someOf(names)));
    }
    return found;
}

void tidyCells(ReadContext& reading) {
    for (const auto* choices : {&reading.options.categories, &reading.options.numbers}) {
        for (const std::string& choice :
             reading.request.purpose == Purpose::Encoding ? std::span<const std::string>() : *choices) {
            std::ranges::for_each(columnsCalled(reading, choice),
                                  [&](RawColumn* column) { column->isNumber = choices == &reading.options.numbers; });
        }
    }
    const DataInfo* schema = reading.request.schema;
    const QMultiHash<QString, Field> known = schema != nullptr ? knownFields(*schema) : QMultiHash<QString, Field>();
    std::set<std::string> names;
    std::ranges::transform(reading.columns, std::inserter(names, names.end()), &RawColumn::name);
    // Beside pictures, arrays or a table of pixels, A and a are two classes.
    const bool isTypedTable = reading.report.format == "CSV" && !mayHoldPixels(reading.columns);
    QStringList merged;
    for (RawColumn& column : reading.columns) {
        if (isUndecoded(column.name)) {
            throw notUnicode(reading, column);
        }
        const bool isAskedAsNumber = column.isNumber.value_or(false);
        const Field field = followSchema(column, known, names);
        column.markMissing(reading.options.missing);
        column.readUnit();
        if (!field.unit.empty() && !column.unit.empty() && folded(field.unit) != folded(column.unit)) {
            throw Error(
                translatable("Data",
                             "The column \"%1\" of \"%2\" is in %3, and the run learned it in %4. Convert it first.")
                    .arg(column.name)
                    .arg(reading.path)
                    .arg(column.unit)
                    .arg(field.unit));
        }
        if (isAskedAsNumber && Tally(column).numbers == 0) {
            throw Error(translatable("Data", "The column \"%1\" of \"%2\" holds no numbers, or none with one unit.")
                            .arg(column.name)
                            .arg(reading.path));
        }
        if (const std::vector<std::string> gone = column.mergeSpellings(field.categories, isTypedTable);
            !gone.empty() && typeOf(column) == "category") {
            merged << QString("%1 (%2)").arg(QString::fromStdString(column.name), QString::fromStdString(gone.front()));
        }
    }
    if (!merged.empty()) {
        reading.report.note(
            translatable("Data", "Values that differ only in letter case or spacing were read as one, in: %1.")
                .arg(someOf(merged)));
    }
}

void requireUnicode(const ReadContext& reading) {
    for (const RawColumn& column : reading.columns) {
        const bool isUsed = column.role != Role::Ignored &&
                            (column.role != Role::Identifier || reading.request.purpose == Purpose::Encoding);
        if (isUsed && std::ranges::any_of(column.words(), isUndecoded)) {
            throw notUnicode(reading, column);
        }
    }
}

} // namespace disenib
