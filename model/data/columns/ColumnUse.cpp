#include "model/data/columns/ColumnUse.h"

#include "model/data/Names.h"
#include "model/data/columns/ColumnValues.h"

#include <set>

// Looks columns up by their role or by the user's name for them, and reports them.
namespace disenib {
namespace {

// The first column that `matches`, with the other matching columns of its list.
std::vector<std::size_t> findMatching(const ColumnUses& uses, const std::function<bool(const RawColumn&)>& matches) {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < uses.size(); ++index) {
        const RawColumn& column = *uses[index].column;
        if (!matches(column)) {
            continue;
        }
        if (found.empty() || (column.isPartOfList() && column.group == uses[found.front()].column->group)) {
            found.push_back(index);
        }
    }
    return found;
}

// The place in the table that a number, "first" or "last" stands for. It is 0 for any other choice.
int placeCalled(const ColumnUses& uses, const std::string& choice) {
    if (choice != "first" && choice != "last") {
        return QString::fromStdString(choice).toInt();
    }
    std::vector<int> places;
    for (const ColumnUse& use : uses) {
        const bool holdsData = use.role == Role::Input || use.role == Role::Target || use.role == Role::Attribute;
        if (holdsData && use.column->place > 0) {
            places.push_back(use.column->place);
        }
    }
    if (places.empty()) {
        return 0;
    }
    return choice == "first" ? places.front() : places.back();
}

Error noSuchColumnError(const ColumnUses& uses, const std::string& choice, const QString& path) {
    QStringList names;
    for (const ColumnUse& use : uses) {
        names << QString::fromStdString(use.column->group);
    }
    names.removeDuplicates();
    return Error(
        translatable("Data",
                     "\"%1\" has no column \"%2\". Give a name, a number from 1, first or last. Its columns are: %3.")
            .arg(path)
            .arg(choice)
            .arg(someOf(names)));
}

} // namespace

ColumnUse usualUseOf(const RawColumn& column) {
    return {.column = &column,
            .role = column.usualRole,
            .isChosen = column.hasFixedRole,
            .isUsualTarget = column.usualRole == Role::Target};
}

ColumnUses usualUsesOf(const std::vector<RawColumn>& columns) {
    ColumnUses uses;
    for (const RawColumn& column : columns) {
        uses.push_back(usualUseOf(column));
    }
    return uses;
}

RawColumns columnsWithRole(const ColumnUses& uses, Role role) {
    RawColumns found;
    for (const ColumnUse& use : uses) {
        if (use.role == role) {
            found.push_back(use.column);
        }
    }
    return found;
}

const RawColumn* firstWithRole(const ColumnUses& uses, Role role) {
    const auto found = std::ranges::find(uses, role, &ColumnUse::role);
    return found == uses.end() ? nullptr : found->column;
}

std::vector<std::size_t> findColumns(const ColumnUses& uses, const std::string& choice, const QString& path,
                                     Purpose purpose) {
    std::vector<std::size_t> found =
        findMatching(uses, [&](const RawColumn& column) { return column.group == choice || column.name == choice; });
    const int place = placeCalled(uses, choice);
    if (found.empty() && place > 0) {
        found = findMatching(uses, [place](const RawColumn& column) { return column.place == place; });
    }
    if (found.empty() && purpose != Purpose::Encoding) {
        throw noSuchColumnError(uses, choice, path);
    }
    return found;
}

std::vector<ColumnReport> reportColumns(const ColumnUses& uses) {
    constexpr int shownRows = 8;
    constexpr std::size_t longestList = 40; // characters, after which no further item is shown
    std::vector<ColumnReport> reports;
    std::set<std::string> names;
    for (const ColumnUse& use : uses) {
        const RawColumn& column = *use.column;
        const bool continuesList = column.isPartOfList() && !reports.empty() && reports.back().name == column.group;
        if (continuesList) {
            std::vector<std::string>& cells = reports.back().firstCells;
            for (int row = 0; row < std::ssize(cells); ++row) {
                if (cells[row].size() < longestList) {
                    cells[row] += ' ' + column.text(row);
                }
            }
            continue;
        }
        // The user can name the second of two columns with one name only by its number.
        const bool isNameTaken = !names.insert(column.group).second;
        ColumnReport& report = reports.emplace_back();
        report.name = isNameTaken && column.place != 0 ? std::to_string(column.place) : column.group;
        report.role = use.role;
        report.type = typeOf(column, use.role);
        for (int row = 0; row < std::min(shownRows, column.size()); ++row) {
            report.firstCells.push_back(column.text(row));
        }
    }
    return reports;
}

ReportColumnsOnFailure::ReportColumnsOnFailure(const LoadRequest& request, const std::vector<RawColumn>& columns)
    : m_reports(request.columnReports), m_uses([&columns] { return usualUsesOf(columns); }) {}

ReportColumnsOnFailure::ReportColumnsOnFailure(const LoadRequest& request, const ColumnUses& uses)
    : m_reports(request.columnReports), m_uses([&uses] { return uses; }) {}

ReportColumnsOnFailure::~ReportColumnsOnFailure() {
    if (m_reports != nullptr && std::uncaught_exceptions() > m_earlierExceptions) {
        *m_reports = reportColumns(m_uses());
    }
}

} // namespace disenib
