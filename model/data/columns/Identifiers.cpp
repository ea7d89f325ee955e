#include "model/data/columns/Identifiers.h"

#include "model/data/Names.h"
#include "model/data/columns/ColumnValues.h"

#include <QRegularExpression>

#include <algorithm>

// The names and the cells that mark an identifier.
namespace disenib {
namespace {

constexpr int leastRowsOfASeries = 13; // fewer may count up or differ by chance

const QStringList ownerWords{"account",    "animal",  "author",    "case",        "client",  "customer",
                             "employee",   "family",  "household", "member",      "mouse",   "individual",
                             "patient",    "person",  "player",    "participant", "speaker", "student",
                             "respondent", "subject", "subj",      "user",        "writer",  "患者",
                             "病人",       "用户",    "客户",      "学生",        "受试者"};

// Whether it counts the rows, from 0 or 1 in each file.
bool countsRows(const RawColumn& column) {
    constexpr int leastRowsOfAFile = 21;
    if (column.size() < leastRowsOfASeries || (column.number(0) != 0 && column.number(0) != 1)) {
        return false;
    }
    for (int row = 1; row < column.size(); ++row) {
        const bool countsOn = column.number(row) == column.number(row - 1) + 1;
        const bool startsAgain = row >= leastRowsOfAFile && column.number(row) == column.number(0);
        if (!countsOn && !startsAgain) {
            return false;
        }
    }
    return true;
}

// As A-1042 and 9f86d081 are. A date, an address or a sentence is not.
bool isSerialCode(const std::string& word) {
    static const QRegularExpression code(R"(^(?=.*\d)([A-Za-z]{1,4}[-_]?[\d-]+|[\dA-Fa-f-]{8,})$)");
    return code.match(QString::fromStdString(word)).hasMatch();
}

bool holdsSerialCodes(const RawColumn& column) {
    const bool isUnique = column.hasWords() && std::ssize(column.words()) == column.size();
    return isUnique && column.size() >= leastRowsOfASeries && !holdsDates(column) &&
           std::ranges::all_of(column.words(), isSerialCode);
}

} // namespace

bool isNamedAfterAnOwner(const RawColumn& column) {
    static const QRegularExpression name("^(" + ownerWords.join('|') +
                                         ")(id|no|nr|nbr|num|number|code|key|uuid|编号|号)?$");
    const QStringList words = wordsIn(QString::fromStdString(column.name));
    const bool isOwnerAndId = words.size() == 2 && words.last() == "id" && hasWord(words.join(' '), ownerWords);
    return isOwnerAndId || name.match(words.join("")).hasMatch();
}

bool isNamedAsIdentifier(const RawColumn& column) {
    static const QRegularExpression name(
        R"((?i:^(index|idx|row|row[ _]?(id|number|num|names)|imageid)$|(^|[^a-z])(id|uuid|guid)$|^id[ _])|[a-z]I[Dd]$|[编序学工]号$)");
    const QString text = QString::fromStdString(column.name);
    if (!column.hasName || hasWord(text, {"label", "class", "category", "type", "target"})) {
        return false;
    }
    return name.match(text).hasMatch() || isNamedAfterAnOwner(column);
}

bool isIdentifier(const RawColumn& column) {
    if (column.isPartOfList()) {
        return false;
    }
    if (!isNamedAsIdentifier(column)) {
        return (column.place == 1 && countsRows(column)) || holdsSerialCodes(column);
    }
    const Tally tally(column);
    const bool isUnique = tally.kinds() == tally.filled() || tally.isMostlyUnique();
    return tally.filled() > 0 && tally.isWhole && isUnique && isSafeToExport(column);
}

bool isRepeatingIdentifier(const RawColumn& column) {
    // Fewer values under such a name are a category, as in department_id or a school's subject.
    constexpr int leastOwners = 8;
    constexpr int leastOtherGroups = 25;
    constexpr double mostUniqueShare = 0.95;
    if (!isNamedAsIdentifier(column) || column.isPartOfList()) {
        return false;
    }
    const bool isNumbered = wordsIn(QString::fromStdString(column.name)).size() > 1 || !column.hasWords() ||
                            hasDigit(column.words().front());
    const int leastGroups = isNamedAfterAnOwner(column) && isNumbered ? leastOwners : leastOtherGroups;
    const Tally tally(column);
    return tally.isWhole && tally.kinds() >= leastGroups && tally.kinds() < mostUniqueShare * tally.filled();
}

bool isSafeToExport(const RawColumn& column) {
    const bool mayHoldNames = ownerWords.contains(QString::fromStdString(column.name), Qt::CaseInsensitive);
    return !mayHoldNames || std::ranges::all_of(column.words(), hasDigit);
}

} // namespace disenib
