#include "model/data/columns/Identifiers.h"

#include "model/data/columns/ColumnValues.h"

#include <QRegularExpression>

namespace disenib {
namespace {

const QStringList owners{"account",    "animal",  "author",    "case",        "client",  "customer",
                         "employee",   "family",  "household", "member",      "mouse",   "individual",
                         "patient",    "person",  "player",    "participant", "speaker", "student",
                         "respondent", "subject", "subj",      "user",        "writer",  "患者",
                         "病人",       "用户",    "客户",      "学生",        "受试者"};

// As patient, speaker_no and CustomerID are, and patient_age is not.
bool namesAnOwner(const RawColumn& column) {
    static const QRegularExpression name("^(" + owners.join('|') +
                                         ")(id|no|nr|nbr|num|number|code|key|uuid|编号|号)?$");
    const QStringList words = wordsIn(QString::fromStdString(column.name));
    return name.match(words.join("")).hasMatch() ||
           (hasWord(words.join(' '), owners) && words.last() == "id" && words.size() == 2);
}

// It counts the rows, from 0 or 1 in each file.
bool countsRows(const RawColumn& column) {
    int row = 1;
    while (row < column.size() &&
           (column.number(row) == column.number(row - 1) + 1 || (row > 20 && column.number(row) == column.number(0)))) {
        ++row;
    }
    return row == column.size() && (column.number(0) == 0 || column.number(0) == 1) && row > 12;
}

// As A-1042 and 9f86d081 are. A date, an address or a sentence is not.
bool holdsSerialCodes(const RawColumn& column) {
    static const QRegularExpression code(R"(^(?=.*\d)([A-Za-z]{1,4}[-_]?[\d-]+|[\dA-Fa-f-]{8,})$)");
    return column.hasWords() && std::ssize(column.words()) == column.size() && column.size() > 12 &&
           !holdsDates(column) && std::ranges::all_of(column.words(), [](const std::string& word) {
               return code.match(QString::fromStdString(word)).hasMatch();
           });
}

// Few values with such a name are a category, as in department_id, or a school's subject.
bool isRepeatingIdentifier(const RawColumn& column) {
    if (!isNamedAsIdentifier(column) || column.isPartOfList()) {
        return false;
    }
    const Tally tally(column);
    const bool isNumbered = wordsIn(QString::fromStdString(column.name)).size() > 1 || !column.hasWords() ||
                            column.words().front().find_first_of("0123456789") != std::string::npos;
    return tally.isWhole && tally.kinds() < 0.95 * (tally.numbers + tally.words) &&
           tally.kinds() >= (namesAnOwner(column) && isNumbered ? 8 : 25);
}

// A bare word such as author or speaker may stand above names.
bool isSafeToExport(const RawColumn& column) {
    return std::ranges::all_of(
               column.words(),
               [](const std::string& word) { return word.find_first_of("0123456789") != std::string::npos; }) ||
           !owners.contains(QString::fromStdString(column.name), Qt::CaseInsensitive);
}

} // namespace

bool isNamedAsIdentifier(const RawColumn& column) {
    static const QRegularExpression name(
        R"((?i:^(index|idx|row|row[ _]?(id|number|num|names)|imageid)$|(^|[^a-z])(id|uuid|guid)$|^id[ _])|[a-z]I[Dd]$|[编序学工]号$)");
    const QString text = QString::fromStdString(column.name);
    return column.hasName && !hasWord(text, {"label", "class", "category", "type", "target"}) &&
           (name.match(text).hasMatch() || namesAnOwner(column));
}

bool isIdentifier(const RawColumn& column) {
    if (column.isPartOfList()) {
        return false;
    }
    if (!isNamedAsIdentifier(column)) {
        return (column.place == 1 && countsRows(column)) || holdsSerialCodes(column);
    }
    const Tally tally(column);
    const int cells = tally.numbers + tally.words;
    return cells > 0 && tally.isWhole && isSafeToExport(column) &&
           (tally.kinds() == cells || (tally.kinds() > 12 && tally.kinds() > 0.6 * cells) || tally.kinds() > 1000);
}

void guessGroup(ReadContext& reading) {
    const DataInfo* schema = reading.request.schema;
    if (!reading.options.group.empty() || (schema != nullptr && reading.request.purpose != Purpose::Encoding)) {
        return;
    }
    // An audit with nothing else to look for looks for the identifier itself.
    const bool needsAttribute = reading.request.purpose == Purpose::Audit && reading.withRole(Role::Target).empty() &&
                                reading.withRole(Role::Attribute).size() == 1;
    std::vector<RawColumn*> found;
    for (RawColumn& column : reading.columns) {
        if (!column.isChosen && column.role != Role::Target && (!needsAttribute || column.role != Role::Attribute) &&
            isRepeatingIdentifier(column)) {
            found.push_back(&column);
        }
    }
    if (found.empty()) {
        return;
    }
    RawColumn& group = *std::ranges::min(
        found, {}, [](const RawColumn* column) { return std::pair(!namesAnOwner(*column), Tally(*column).kinds()); });
    group.role = Role::Group;
    if (reading.request.purpose != Purpose::Encoding) {
        reading.report.note(translatable("Data", "\"%1\" is an identifier that repeats, so rows with one value there "
                                                 "stay on one side of every split. --group none turns that off.")
                                .arg(group.name));
    }
}

std::vector<int> groupsOfRows(ReadContext& reading) {
    std::vector<int> groups;
    std::unordered_map<RawColumn::Key, int> firstRows;
    for (const RawColumn* column : reading.withRole(Role::Group)) {
        for (int row = 0; row < column->size(); ++row) {
            groups.push_back(column->isMissing(row) ? row : firstRows.try_emplace(column->key(row), row).first->second);
        }
    }
    return groups;
}

std::vector<Identifier> identifiersOf(const ReadContext& reading, std::span<const int> rows) {
    std::vector<Identifier> identifiers;
    const auto add = [&](const std::string& name, const auto& cellOf) {
        std::ranges::transform(rows, std::back_inserter(identifiers.emplace_back(Identifier{name}).cells), cellOf);
    };
    if (reading.sources.size() > 1 && !rows.empty()) {
        add("file", [&](int row) { return QFileInfo(reading.sourceOf(row).name).fileName().toStdString(); });
    }
    for (const RawColumn& column : reading.columns) {
        if (column.role == Role::Identifier ||
            (column.role == Role::Group && isNamedAsIdentifier(column) && isSafeToExport(column))) {
            add(column.name, [&](int row) { return column.text(row); });
        }
    }
    return identifiers;
}

} // namespace disenib
