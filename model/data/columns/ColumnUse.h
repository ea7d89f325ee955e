#pragma once

#include "model/data/LoadRequest.h"
#include "model/data/columns/RawColumn.h"

// What a column is used for, how the user names it, and how the preview shows it.
namespace disenib {

struct ColumnUse {
    const RawColumn* column = nullptr;
    Role role = Role::Attribute;
    bool isChosen = false;      // by the user or by a run, so no guess changes the role
    bool isUsualTarget = false; // so the class names that come with the files are its own
    bool isNumber = false;      // of an input or an attribute, which otherwise has categories

    // An input or an attribute that a guess may still give another role.
    [[nodiscard]] bool isOpen() const { return !isChosen && (role == Role::Input || role == Role::Attribute); }
};
using ColumnUses = std::vector<ColumnUse>;

// As the format suggests. The columns must outlive the result.
ColumnUse usualUseOf(const RawColumn& column);
ColumnUses usualUsesOf(const std::vector<RawColumn>& columns);

RawColumns columnsWithRole(const ColumnUses& uses, Role role);
const RawColumn* firstWithRole(const ColumnUses& uses, Role role); // null if there is none

// The indices of the column, or of the list's columns, that the user's `choice` names. A name wins over a number, and
// "first" and "last" pass over identifiers. Throws Error if there is none, unless the rows are only to be encoded.
std::vector<std::size_t> findColumns(const ColumnUses& uses, const std::string& choice, const QString& path,
                                     Purpose purpose);

// For the preview: one entry for each column that the user can name.
std::vector<ColumnReport> reportColumns(const ColumnUses& uses);

// If an exception ends its scope, the request's caller hears of the columns as they then are. The preview needs them,
// since choosing a column often mends the failure.
class ReportColumnsOnFailure {
public:
    ReportColumnsOnFailure(const LoadRequest& request, const std::vector<RawColumn>& columns);
    ReportColumnsOnFailure(const LoadRequest& request, const ColumnUses& uses);
    ~ReportColumnsOnFailure();
    Q_DISABLE_COPY_MOVE(ReportColumnsOnFailure)

private:
    std::vector<ColumnReport>* m_reports;
    std::function<ColumnUses()> m_uses;
    int m_earlierExceptions = std::uncaught_exceptions();
};

} // namespace disenib
