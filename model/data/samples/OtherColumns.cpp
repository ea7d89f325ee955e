#include "model/data/samples/OtherColumns.h"

#include "model/data/columns/ColumnValues.h"
#include "model/data/columns/Identifiers.h"

#include <QFileInfo>

// Codes the attributes as values, and copies the identifiers as text.
namespace disenib {
namespace {

void requireFewEnoughCategories(const RawColumn& column, const QString& path) {
    const int count = Tally(column).kinds();
    if (count > maxAttributeClasses) {
        throw Error(translatable(
                        "Data", "The column \"%1\" of \"%2\" has %3 categories, and an audit looks for up to %4. Merge "
                                "the rare ones, or if it says whose row it is, name it as the group (--group COLUMN).")
                        .arg(column.name)
                        .arg(path)
                        .arg(count)
                        .arg(maxAttributeClasses));
    }
}

Column attributeOf(const Samples& split, const RawColumn& column, const Field& field) {
    std::vector<float> values = valuesAt(column, field, split.sourceRows.values<int>());
    for (float& value : values) {
        if (std::isnan(value)) {
            value = NAN; // NaNs differ in their bits, and arrays are compared by those
        }
    }
    return {column.name, {ElementType::F32, {split.count()}, std::move(values)}};
}

// `rows` are those of both splits.
void addAttribute(Dataset& data, const ColumnUse& use, std::span<const int> rows, const ParsedData& parsed) {
    const RawColumn& column = *use.column;
    Field field = use.isNumber ? numberFieldOf(column, rows, false)
                               : Field{column.name, categoriesOf(column, rows, maxAttributeClasses, false)};
    data.train.attributes.push_back(attributeOf(data.train, column, field));
    data.test.attributes.push_back(attributeOf(data.test, column, field));
    if (use.isUsualTarget) {
        for (std::string& name : field.categories) {
            name = parsed.classNameOf(name);
        }
    }
    data.info.attributes.push_back(field);
}

} // namespace

void addAttributes(Dataset& data, const ParsedData& parsed, const Schema& schema, const LoadRequest& request) {
    const bool isAudit = request.purpose == Purpose::Audit;
    const Array rows = joined(data.train.sourceRows, data.test.sourceRows);
    for (const ColumnUse& use : schema.columns) {
        const bool isAttribute = use.role == Role::Attribute || (isAudit && use.role == Role::Target);
        if (!isAttribute) {
            continue;
        }
        if (isAudit) {
            if (!use.isNumber) {
                requireFewEnoughCategories(*use.column, parsed.path);
            }
            noteCellsWithoutValue(*use.column, request.options, data.report);
        }
        addAttribute(data, use, rows.values<int>(), parsed);
    }
    if (isAudit && data.info.attributes.empty()) {
        throw Error(
            translatable(
                "Data",
                "\"%1\" has no column to look for. Name one (--attribute COLUMN), or add labels beside the vectors.")
                .arg(parsed.path));
    }
}

RawColumns exportedIdentifiers(const Schema& schema) {
    RawColumns columns;
    for (const ColumnUse& use : schema.columns) {
        const bool isSafeGroup =
            use.role == Role::Group && isNamedAsIdentifier(*use.column) && isSafeToExport(*use.column);
        if (use.role == Role::Identifier || isSafeGroup) {
            columns.push_back(use.column);
        }
    }
    return columns;
}

std::vector<Identifier> identifiersOf(std::span<const int> rows, const ParsedData& parsed, const Schema& schema) {
    std::vector<Identifier> identifiers;
    if (parsed.sources.size() > 1) {
        Identifier& files = identifiers.emplace_back(Identifier{"file"});
        for (const int row : rows) {
            files.cells.push_back(QFileInfo(parsed.sourceOf(row).name).fileName().toStdString());
        }
    }
    for (const RawColumn* column : exportedIdentifiers(schema)) {
        Identifier& identifier = identifiers.emplace_back(Identifier{column->name});
        for (const int row : rows) {
            identifier.cells.push_back(column->text(row));
        }
    }
    return identifiers;
}

void noteCellsWithoutValue(const RawColumn& column, const DataOptions& options, DataReport& report) {
    if (!column.missingWords.empty() && !options.missing) {
        QStringList words;
        for (const std::string& word : column.missingWords) {
            words << QString::fromStdString(word);
        }
        report.note(translatable("Data", "%1 rows have no value in \"%2\", where %3 was read as missing. --missing "
                                         "\"\" keeps such a word as a class.")
                        .arg(column.size() - Tally(column).filled())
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

} // namespace disenib
