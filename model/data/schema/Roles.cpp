#include "model/data/schema/Roles.h"

#include "model/data/columns/ColumnValues.h"
#include "model/data/columns/Identifiers.h"
#include "model/data/formats/Readers.h"
#include "model/data/formats/Tidying.h"
#include "model/data/schema/InputKinds.h"

#include <set>

namespace disenib {
namespace {

void applyChoice(ReadContext& reading, const std::string& choice, Role role) {
    const std::vector<RawColumn*> columns = columnsCalled(reading, choice);
    const DataInfo* schema = reading.request.schema;
    if (schema != nullptr && !schema->hasImages() && !columns.empty() && columns.front()->group != choice &&
        columns.front()->name != choice) {
        return; // the run knows that column by its name, which outlasts its place
    }
    if (columns.size() > 1 && role != Role::Input && role != Role::Ignored) {
        throw Error(
            translatable(
                "Data",
                "The column \"%1\" of \"%2\" holds a list. A target, an attribute or a group needs one value a row.")
                .arg(choice)
                .arg(reading.path));
    }
    for (RawColumn* former :
         role == Role::Target && !columns.empty() ? reading.withRole(Role::Target) : std::vector<RawColumn*>()) {
        former->role = Role::Attribute;
    }
    for (RawColumn* column : columns) {
        if (column->isChosen && column->role != role) {
            throw UsageError(translatable("Data", "The column \"%1\" is given two roles.").arg(column->group));
        }
        if (role == Role::Input && reading.sources.front().image) {
            throw UsageError(
                translatable("Data", "The column \"%1\" cannot be an input beside images.").arg(column->group));
        }
        column->role = role;
        column->isChosen = true;
        column->isUsualTarget = column->isUsualTarget || (role == Role::Target && reading.report.format == "CSV");
    }
}

void applyChoices(ReadContext& reading) {
    const DataOptions& options = reading.options;
    if (!options.labelColumn.empty()) {
        applyChoice(reading, options.labelColumn, Role::Target);
    }
    if (!options.group.empty() && options.group != noGroup) {
        applyChoice(reading, options.group, Role::Group);
    }
    for (const auto& [choices, role] : {std::pair{&options.attributes, Role::Attribute},
                                        {&options.ignored, Role::Ignored},
                                        {&options.inputs, Role::Input}}) {
        std::ranges::for_each(*choices,
                              [&, role = role](const std::string& choice) { applyChoice(reading, choice, role); });
    }
}

// Gives the columns that a run names the roles that they had for it.
void applySchema(ReadContext& reading, const DataInfo& schema) {
    std::map<std::string, Role> roles{{schema.target.name, Role::Target}, {schema.group, Role::Group}};
    std::ranges::for_each(schema.features, [&](const Field& field) { roles.emplace(field.name, Role::Input); });
    std::ranges::for_each(schema.attributes, [&](const Field& field) { roles.emplace(field.name, Role::Attribute); });
    std::ranges::for_each(schema.identifiers, [&](const std::string& name) { roles.emplace(name, Role::Identifier); });
    for (RawColumn& column : reading.columns) {
        if (const auto entry = roles.extract(column.name); entry && !column.isChosen) {
            column.role = entry.mapped();
            column.isChosen = true;
            column.isUsualTarget =
                column.isUsualTarget || (column.role == Role::Target && reading.options.labelColumn.empty());
        }
    }
}

// Leaves out each column that no one chose and that `reasonFor` has a reason against, and notes them by that reason.
std::map<std::string, std::pair<Text, std::vector<RawColumn*>>>
leaveOut(ReadContext& reading, const std::function<std::optional<Text>(const RawColumn&)>& reasonFor) {
    std::map<std::string, std::pair<Text, std::vector<RawColumn*>>> groups;
    for (RawColumn& column : reading.columns) {
        if (const std::optional<Text> reason =
                column.isChosen || (column.role != Role::Input && column.role != Role::Attribute) ? std::nullopt
                                                                                                  : reasonFor(column)) {
            column.role = Role::Ignored;
            groups.try_emplace(reason->source, *reason, std::vector<RawColumn*>())
                .first->second.second.push_back(&column);
        }
    }
    return groups;
}

void noteLeftOut(ReadContext& reading, const std::map<std::string, std::pair<Text, std::vector<RawColumn*>>>& groups) {
    for (const auto& [key, group] : groups) {
        QStringList names;
        for (const RawColumn* column : group.second) {
            names << QStringList(column->role == Role::Ignored ? 1 : 0, QString::fromStdString(column->group));
        }
        names.removeDuplicates();
        if (!names.empty()) {
            reading.report.note(group.first.arg(names.join(", ")));
        }
    }
}

// The inputs are the run's own columns: by name, or in order where either side has none.
void matchModel(ReadContext& reading, const DataInfo& model) {
    std::vector<RawColumn*> inputs = reading.withRole(Role::Input);
    std::erase_if(inputs, [&](const RawColumn* column) {
        return !column->isPartOfList() && std::ranges::any_of(inputs, &RawColumn::isPartOfList) &&
               model.features.front().name.ends_with(']');
    });
    const bool isUnnamed =
        std::ranges::none_of(inputs,
                             [](const RawColumn* column) { return column->hasName && !column->isPartOfList(); }) ||
        std::ranges::all_of(model.features, [](const Field& field) { return field.name.ends_with(']'); });
    if (!isUnnamed || inputs.size() != model.features.size()) {
        std::multimap<std::string, RawColumn*> byName;
        std::ranges::for_each(reading.columns, [&](RawColumn& column) { byName.emplace(column.name, &column); });
        inputs.clear();
        QStringList missing;
        for (const Field& field : model.features) {
            byName.contains(field.name) ? inputs.push_back(byName.lower_bound(field.name)->second)
                                        : missing.push_back(QString::fromStdString(field.name));
        }
        if (!missing.empty()) {
            throw Error(translatable("Data", "\"%1\" lacks these columns, which the run reads: %2.")
                            .arg(reading.path)
                            .arg(someOf(missing)));
        }
    }
    std::vector<RawColumn> ordered;
    for (RawColumn* column : inputs) {
        ordered.emplace_back(std::exchange(*column, {})).role = Role::Input;
    }
    for (RawColumn& column : reading.columns) {
        if (column.role == Role::Identifier || column.role == Role::Group) {
            ordered.push_back(std::move(column));
        }
    }
    reading.columns = std::move(ordered);
    reading.kind = InputKind::Vectors;
}

// Beside a list, an array or many numbered columns, the others describe the rows and are no part of the vector.
void setDescriptionsAside(ReadContext& reading) {
    const std::vector<RawColumn*> inputs = reading.withRole(Role::Input);
    const auto numbered = std::ranges::count_if(
        inputs, [](const RawColumn* column) { return hasNumberedName(*column) && !column->hasWords(); });
    const bool hasList = std::ranges::any_of(inputs, &RawColumn::isPartOfList);
    const bool hasFamily = reading.request.purpose == Purpose::Audit && reading.options.attributes.empty() &&
                           numbered >= 8 && 2 * numbered > std::ssize(inputs);
    for (RawColumn* column : inputs) {
        if (!column->isChosen && (hasList ? !column->isPartOfList() : hasFamily && !hasNumberedName(*column))) {
            column->role = Role::Attribute;
        }
    }
}

// A file that lacks the labels is skipped, as Kaggle's test.csv is. One that lacks an input is an error.
void requireInputsEverywhere(ReadContext& reading) {
    for (const RawColumn* column : reading.withRole(Role::Input)) {
        if (!column->absentFrom.empty()) {
            throw Error(
                translatable("Data",
                             "\"%1\" lacks the column \"%2\". Add it, or leave it out everywhere (--ignore COLUMN).")
                    .arg(column->absentFrom)
                    .arg(column->name));
        }
    }
    if (!reading.sources.front().image && reading.withRole(Role::Input).empty()) {
        throw Error(translatable("Data", "No column of \"%1\" is left as an input.").arg(reading.path));
    }
}

void noteIdentifiers(ReadContext& reading) {
    QStringList names;
    std::ranges::for_each(reading.withRole(Role::Identifier),
                          [&](const RawColumn* column) { names << QString::fromStdString(column->name); });
    if (!names.empty() && reading.request.purpose != Purpose::Encoding) {
        reading.report.note(
            translatable("Data", "These columns are identifiers, and no inputs: %1.").arg(someOf(names)));
    }
}

// A run's own data has the columns that the run names, and no others.
void keepToSchema(ReadContext& reading, const DataInfo& schema) {
    leaveOut(reading, [&](const RawColumn& column) {
        return column.role == Role::Attribute || !schema.hasImages() ? std::optional(Text()) : std::nullopt;
    });
    if (!schema.hasImages() && reading.withRole(Role::Input).size() != schema.features.size()) {
        throw Error(translatable("Data", "\"%1\" does not fit this run: it lacks columns that the run reads.")
                        .arg(reading.path));
    }
    // The networks read the columns in the run's order.
    std::map<std::string, std::size_t> places;
    for (const std::vector<Field>* fields : {&schema.features, &schema.attributes}) {
        for (const Field& field : *fields) {
            places.emplace(field.name, places.size());
        }
    }
    if (!schema.hasImages()) {
        std::ranges::stable_sort(reading.columns, {}, [&](const RawColumn& column) {
            return places.contains(column.name) ? places.at(column.name) : places.size();
        });
    }
}

} // namespace

void chooseRoles(ReadContext& reading) {
    const DataInfo* schema = reading.request.schema;
    tidyCells(reading);
    settleKindOfArrays(reading);
    for (RawColumn& column : reading.columns) {
        if (column.role != Role::Target && !column.isChosen) {
            column.role = isSplitColumn(column) ? Role::Split : isIdentifier(column) ? Role::Identifier : column.role;
        }
    }
    if (reading.request.purpose == Purpose::Encoding && !schema->hasImages()) {
        // A place counts in the training table. New rows may lack a column, so only names are trusted here.
        for (RawColumn& column : reading.columns) {
            column.role = std::ranges::count(reading.options.ignored, column.name) > 0 ? Role::Ignored : column.role;
        }
        applySchema(reading, *schema);
        guessGroup(reading);
        return matchModel(reading, *schema);
    }
    const auto unusable = leaveOut(reading, whyUnusable);
    applyChoices(reading);
    if (schema != nullptr) {
        applySchema(reading, *schema);
    }
    setDescriptionsAside(reading);
    if (reading.withRole(Role::Target).empty()) {
        guessTarget(reading);
    }
    guessGroup(reading);
    noteLeftOut(reading, unusable);
    noteIdentifiers(reading);
    if (schema != nullptr && reading.request.purpose == Purpose::Training) {
        keepToSchema(reading, *schema);
    }
    requireInputsEverywhere(reading);
    settleKindOfColumns(reading);

    std::set<std::string> names;
    std::ranges::for_each(reading.withRole(Role::Target), [&](const RawColumn* column) { names.insert(column->name); });
    int attributes = 0;
    noteLeftOut(
        reading, leaveOut(reading, [&](const RawColumn& column) {
            const bool isPixel = column.role == Role::Input && reading.kind == InputKind::Images;
            return !isPixel && !names.insert(column.name).second
                       ? std::optional(translatable("Data", "Left out because another column has the same name: %1."))
                   : column.role == Role::Attribute && ++attributes > maxAttributes
                       ? std::optional(translatable("Data", "Left out because there are too many attributes: %1."))
                       : std::nullopt;
        }));
    requireUnicode(reading);
}

std::vector<ColumnReport> reportColumns(const ReadContext& reading) {
    constexpr int shownRows = 8;
    std::vector<ColumnReport> reports;
    std::set<std::string> names;
    for (const RawColumn& column : reading.columns) {
        const bool continues = column.isPartOfList() && !reports.empty() && reports.back().name == column.group;
        if (!continues) {
            const bool isNew = names.insert(column.group).second || column.place == 0;
            reports.push_back({isNew ? column.group : std::to_string(column.place), column.role,
                               std::vector<std::string>(std::min(shownRows, column.size())), typeOf(column)});
        }
        for (int row = 0; row < std::ssize(reports.back().firstCells); ++row) {
            std::string& cell = reports.back().firstCells[row];
            cell += cell.size() < 40 ? (continues ? " " : "") + column.text(row) : "";
        }
    }
    return reports;
}

} // namespace disenib
