#include "model/data/schema/RunColumns.h"

#include "model/data/schema/Roles.h"

// Matches columns to a run's by their names, or by their order where they have none.
namespace disenib {
namespace {

bool isItemOfList(const Field& field) {
    return field.name.ends_with(']');
}

// The networks read the columns in the run's order.
void sortAsInRun(ColumnUses& uses, const DataInfo& run) {
    std::map<std::string, std::size_t> places;
    for (const Field& field : run.features) {
        places.emplace(field.name, places.size());
    }
    for (const Field& field : run.attributes) {
        places.emplace(field.name, places.size());
    }
    std::ranges::stable_sort(uses, {}, [&](const ColumnUse& use) {
        const auto found = places.find(use.column->name);
        return found == places.end() ? places.size() : found->second;
    });
}

// The inputs as they stand, if they can be matched by order: either side has no names, and they are equally many.
std::optional<RawColumns> inputsByOrder(const ColumnUses& uses, const DataInfo& run) {
    RawColumns inputs = columnsWithRole(uses, Role::Input);
    if (isItemOfList(run.features.front()) && std::ranges::any_of(inputs, &RawColumn::isPartOfList)) {
        std::erase_if(inputs, [](const RawColumn* column) { return !column->isPartOfList(); });
    }
    const auto hasOwnName = [](const RawColumn* column) { return column->hasName && !column->isPartOfList(); };
    const bool areUnnamed = std::ranges::none_of(inputs, hasOwnName) || std::ranges::all_of(run.features, isItemOfList);
    if (!areUnnamed || inputs.size() != run.features.size()) {
        return std::nullopt;
    }
    return inputs;
}

RawColumns inputsByName(const ColumnUses& uses, const DataInfo& run, const QString& path) {
    std::map<std::string, const RawColumn*> byName;
    for (const ColumnUse& use : uses) {
        byName.emplace(use.column->name, use.column);
    }
    RawColumns inputs;
    QStringList missing;
    for (const Field& field : run.features) {
        if (byName.contains(field.name)) {
            inputs.push_back(byName[field.name]);
        } else {
            missing << QString::fromStdString(field.name);
        }
    }
    if (!missing.empty()) {
        throw Error(translatable("Data", "\"%1\" lacks these columns, which the run reads: %2.")
                        .arg(path)
                        .arg(someOf(missing)));
    }
    return inputs;
}

} // namespace

void applyRolesOfRun(ColumnUses& uses, const DataInfo& run, const DataOptions& options) {
    std::map<std::string, Role> roles{{run.target.name, Role::Target}, {run.group, Role::Group}};
    for (const Field& field : run.features) {
        roles.emplace(field.name, Role::Input);
    }
    for (const Field& field : run.attributes) {
        roles.emplace(field.name, Role::Attribute);
    }
    for (const std::string& name : run.identifiers) {
        roles.emplace(name, Role::Identifier);
    }
    for (ColumnUse& use : uses) {
        const auto found = roles.find(use.column->name);
        if (found == roles.end()) {
            continue;
        }
        const Role role = found->second;
        roles.erase(found); // only the first column of a name gets it
        if (use.isChosen) {
            continue;
        }
        use.role = role;
        use.isChosen = true;
        if (role == Role::Target && options.labelColumn.empty()) {
            use.isUsualTarget = true;
        }
    }
}

void keepOnlyColumnsOfRun(ColumnUses& uses, const DataInfo& run, const QString& path) {
    for (ColumnUse& use : uses) {
        const bool isPixel = use.role == Role::Input && run.hasImages(); // a run does not name these
        if (use.isOpen() && !isPixel) {
            use.role = Role::Ignored;
        }
    }
    if (run.hasImages()) {
        return;
    }
    if (columnsWithRole(uses, Role::Input).size() != run.features.size()) {
        throw Error(
            translatable("Data", "\"%1\" does not fit this run: it lacks columns that the run reads.").arg(path));
    }
    sortAsInRun(uses, run);
}

void matchNewRowsToRun(ColumnUses& uses, const ParsedData& parsed, const LoadRequest& request) {
    const DataInfo& run = *request.run;
    // A column's number counts in the training table. New rows may lack a column, so only names are trusted here.
    for (ColumnUse& use : uses) {
        if (std::ranges::count(request.options.ignored, use.column->name) > 0) {
            use.role = Role::Ignored;
        }
    }
    applyRolesOfRun(uses, run, request.options);
    guessGroup(uses, request);

    const std::optional<RawColumns> byOrder = inputsByOrder(uses, run);
    const RawColumns inputs = byOrder ? *byOrder : inputsByName(uses, run, parsed.path);
    ColumnUses kept;
    for (const RawColumn* column : inputs) {
        kept.push_back({.column = column, .role = Role::Input});
    }
    for (const ColumnUse& use : uses) {
        const bool identifiesRows = use.role == Role::Identifier || use.role == Role::Group;
        if (identifiesRows && std::ranges::count(inputs, use.column) == 0) {
            kept.push_back(use);
        }
    }
    uses = std::move(kept);
}

} // namespace disenib
