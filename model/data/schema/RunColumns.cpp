#include "model/data/schema/RunColumns.h"

// Matches columns to a run's by their names.
namespace disenib {
namespace {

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

} // namespace disenib
