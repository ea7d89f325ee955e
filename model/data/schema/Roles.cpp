#include "model/data/schema/Roles.h"

#include "model/data/columns/ColumnValues.h"
#include "model/data/columns/Identifiers.h"
#include "model/data/schema/RunColumns.h"
#include "model/data/schema/TargetGuess.h"

#include <set>

// The user's choices of roles, and the rules for the columns that are left.
namespace disenib {
namespace {

// The columns that guesses left out, each with its reason.
class LeftOutColumns {
public:
    // `reason` takes the names of the columns.
    void leaveOut(ColumnUses& uses, std::size_t index, const Text& reason) {
        uses[index].role = Role::Ignored;
        Group& group = m_groups[reason.source];
        group.reason = reason;
        group.indices.push_back(index);
    }

    // One note for each reason. It passes over the columns that have since been given a role.
    void addNotes(Schema& schema) const {
        for (const auto& [source, group] : m_groups) {
            QStringList names;
            for (const std::size_t index : group.indices) {
                if (schema.columns[index].role == Role::Ignored) {
                    names << QString::fromStdString(schema.columns[index].column->group);
                }
            }
            names.removeDuplicates();
            if (!names.empty()) {
                schema.notes.push_back(group.reason.arg(names.join(", ")));
            }
        }
    }

private:
    struct Group {
        Text reason;
        std::vector<std::size_t> indices;
    };
    std::map<std::string, Group> m_groups; // by the reason's English text
};

// Whether it says for each row if that is for training or for testing.
bool isSplitColumn(const RawColumn& column) {
    constexpr std::size_t mostSplits = 5;
    static const QStringList names{"usage", "split",   "set",  "subset", "partition", "fold",
                                   "phase", "dataset", "划分", "数据集", "集合",      "用途"};
    const std::vector<std::string>& words = column.words();
    if (words.empty() || words.size() > mostSplits || !hasWord(QString::fromStdString(column.name), names)) {
        return false;
    }
    return std::ranges::all_of(
        words, [](const std::string& word) { return partIn(QString::fromStdString(word)).has_value(); });
}

LeftOutColumns leaveOutUnusable(ColumnUses& uses) {
    LeftOutColumns unusable;
    for (std::size_t index = 0; index < uses.size(); ++index) {
        if (!uses[index].isOpen()) {
            continue;
        }
        if (const std::optional<Text> reason = whyUnusable(*uses[index].column)) {
            unusable.leaveOut(uses, index, *reason);
        }
    }
    return unusable;
}

void demoteTargets(ColumnUses& uses) {
    for (ColumnUse& use : uses) {
        if (use.role == Role::Target) {
            use.role = Role::Attribute;
        }
    }
}

void applyChoice(Schema& schema, const std::string& choice, Role role, const ParsedData& parsed,
                 const LoadRequest& request) {
    const std::vector<std::size_t> indices = findColumns(schema.columns, choice, parsed.path, request.purpose);
    if (indices.empty()) {
        return;
    }
    const RawColumn& first = *schema.columns[indices.front()].column;
    const bool isChosenByPlace = first.group != choice && first.name != choice;
    if (isChosenByPlace && !schema.features.empty()) {
        return; // the run knows that column by its name, which outlasts its place
    }
    if (indices.size() > 1 && role != Role::Input && role != Role::Ignored) {
        throw Error(
            translatable(
                "Data",
                "The column \"%1\" of \"%2\" holds a list. A target, an attribute or a group needs one value a row.")
                .arg(choice)
                .arg(parsed.path));
    }
    if (role == Role::Target) {
        demoteTargets(schema.columns);
    }
    for (const std::size_t index : indices) {
        ColumnUse& use = schema.columns[index];
        if (use.isChosen && use.role != role) {
            throw UsageError(translatable("Data", "The column \"%1\" is given two roles.").arg(use.column->group));
        }
        if (role == Role::Input && schema.images) {
            throw UsageError(
                translatable("Data", "The column \"%1\" cannot be an input beside images.").arg(use.column->group));
        }
        use.role = role;
        use.isChosen = true;
        if (role == Role::Target && parsed.isTextTable()) {
            use.isUsualTarget = true;
        }
    }
}

void applyChoices(Schema& schema, const ParsedData& parsed, const LoadRequest& request) {
    const DataOptions& options = request.options;
    if (!options.labelColumn.empty()) {
        applyChoice(schema, options.labelColumn, Role::Target, parsed, request);
    }
    if (!options.group.empty() && options.group != noGroup) {
        applyChoice(schema, options.group, Role::Group, parsed, request);
    }
    for (const std::string& choice : options.attributes) {
        applyChoice(schema, choice, Role::Attribute, parsed, request);
    }
    for (const std::string& choice : options.ignored) {
        applyChoice(schema, choice, Role::Ignored, parsed, request);
    }
    for (const std::string& choice : options.inputs) {
        if (std::ranges::count(parsed.inputArrayNames, choice) == 0) {
            applyChoice(schema, choice, Role::Input, parsed, request);
        }
    }
}

// As e0 to e63 are, where they make up most of the inputs.
bool areMostlyNumbered(const RawColumns& inputs) {
    constexpr int leastNumbered = 8;
    int numbered = 0;
    for (const RawColumn* column : inputs) {
        if (hasDigit(column->name) && !column->hasWords()) {
            ++numbered;
        }
    }
    return numbered >= leastNumbered && 2 * numbered > std::ssize(inputs);
}

// Beside a list or an array, the other columns describe the rows and are no part of the vector. An audit with no
// attribute named takes many numbered columns for such a vector too.
void setDescriptionsAside(ColumnUses& uses, const LoadRequest& request) {
    const RawColumns inputs = columnsWithRole(uses, Role::Input);
    const bool hasList = std::ranges::any_of(inputs, &RawColumn::isPartOfList);
    const bool hasNumberedVector =
        request.purpose == Purpose::Audit && request.options.attributes.empty() && areMostlyNumbered(inputs);
    if (!hasList && !hasNumberedVector) {
        return;
    }
    for (ColumnUse& use : uses) {
        const bool isInVector = hasList ? use.column->isPartOfList() : hasDigit(use.column->name);
        if (use.isOpen() && !isInVector) {
            use.role = Role::Attribute;
        }
    }
}

Text groupNote(const RawColumn& group) {
    return translatable("Data", "\"%1\" is an identifier that repeats, so rows with one value there "
                                "stay on one side of every split. --group none turns that off.")
        .arg(group.name);
}

void noteIdentifiers(Schema& schema) {
    QStringList names;
    for (const RawColumn* column : columnsWithRole(schema.columns, Role::Identifier)) {
        names << QString::fromStdString(column->name);
    }
    if (!names.empty()) {
        schema.notes.push_back(
            translatable("Data", "These columns are identifiers, and no inputs: %1.").arg(someOf(names)));
    }
}

// A file that lacks the labels is skipped, as Kaggle's test.csv is. One that lacks an input is an error.
void requireInputsEverywhere(const Schema& schema, const QString& path) {
    const RawColumns inputs = columnsWithRole(schema.columns, Role::Input);
    for (const RawColumn* column : inputs) {
        if (!column->absentFrom.empty()) {
            throw Error(
                translatable("Data",
                             "\"%1\" lacks the column \"%2\". Add it, or leave it out everywhere (--ignore COLUMN).")
                    .arg(column->absentFrom)
                    .arg(column->name));
        }
    }
    if (inputs.empty() && !schema.images) {
        throw Error(translatable("Data", "No column of \"%1\" is left as an input.").arg(path));
    }
}

} // namespace

void markSplitAndIdentifiers(ColumnUses& uses) {
    for (ColumnUse& use : uses) {
        if (!use.isOpen()) {
            continue;
        }
        if (isSplitColumn(*use.column)) {
            use.role = Role::Split;
        } else if (isIdentifier(*use.column)) {
            use.role = Role::Identifier;
        }
    }
}

void chooseRoles(Schema& schema, InputKind kind, const ParsedData& parsed, const LoadRequest& request) {
    const bool isEncoding = request.purpose == Purpose::Encoding;
    const LeftOutColumns unusable = leaveOutUnusable(schema.columns);
    applyChoices(schema, parsed, request);
    if (request.run != nullptr) {
        applyRolesOfRun(schema.columns, *request.run, request.options);
    }
    setDescriptionsAside(schema.columns, request);
    if (firstWithRole(schema.columns, Role::Target) == nullptr) {
        guessTarget(schema, kind, parsed, request);
    }
    const RawColumn* group = guessGroup(schema.columns, request);
    if (group != nullptr && !isEncoding) {
        schema.notes.push_back(groupNote(*group));
    }
    unusable.addNotes(schema);
    if (!isEncoding) {
        noteIdentifiers(schema);
    }
    if (request.run != nullptr && request.purpose == Purpose::Training) {
        keepOnlyColumnsOfRun(schema.columns, *request.run, parsed.path);
    }
    requireInputsEverywhere(schema, parsed.path);
}

const RawColumn* guessGroup(ColumnUses& uses, const LoadRequest& request) {
    const bool runDecides = request.run != nullptr && request.purpose != Purpose::Encoding;
    if (!request.options.group.empty() || runDecides) {
        return nullptr;
    }
    // An audit with nothing else to look for looks for the identifier itself.
    const bool needsItsAttribute = request.purpose == Purpose::Audit && firstWithRole(uses, Role::Target) == nullptr &&
                                   columnsWithRole(uses, Role::Attribute).size() == 1;
    std::vector<ColumnUse*> candidates;
    for (ColumnUse& use : uses) {
        const bool isNeeded = use.role == Role::Target || (needsItsAttribute && use.role == Role::Attribute);
        if (!use.isChosen && !isNeeded && isRepeatingIdentifier(*use.column)) {
            candidates.push_back(&use);
        }
    }
    if (candidates.empty()) {
        return nullptr;
    }
    // An owner goes before other identifiers, and then the one with the fewest groups wins.
    ColumnUse* best = std::ranges::min(candidates, {}, [](const ColumnUse* use) {
        return std::pair(!isNamedAfterAnOwner(*use->column), Tally(*use->column).kinds());
    });
    best->role = Role::Group;
    return best->column;
}

void leaveOutSurplusColumns(Schema& schema, const QString& path) {
    std::set<std::string> names;
    for (const RawColumn* target : columnsWithRole(schema.columns, Role::Target)) {
        names.insert(target->name);
    }
    LeftOutColumns surplus;
    int attributeCount = 0;
    for (std::size_t index = 0; index < schema.columns.size(); ++index) {
        const ColumnUse use = schema.columns[index];
        const bool isPixel = use.role == Role::Input && schema.images;
        if (!use.isOpen() || isPixel) {
            continue;
        }
        const bool isNameTaken = !names.insert(use.column->name).second;
        if (isNameTaken) {
            surplus.leaveOut(schema.columns, index,
                             translatable("Data", "Left out because another column has the same name: %1."));
        } else if (use.role == Role::Attribute) {
            ++attributeCount;
            if (attributeCount > maxAttributes) {
                surplus.leaveOut(schema.columns, index,
                                 translatable("Data", "Left out because there are too many attributes: %1."));
            }
        }
    }
    surplus.addNotes(schema);
    requireInputsEverywhere(schema, path);
}

void requireUnicode(const ColumnUses& uses, const QString& path, Purpose purpose) {
    for (const ColumnUse& use : uses) {
        const bool isUnused =
            use.role == Role::Ignored || (use.role == Role::Identifier && purpose != Purpose::Encoding);
        if (!isUnused && std::ranges::any_of(use.column->words(), isUndecoded)) {
            throw notUnicodeError(*use.column, path);
        }
    }
}

} // namespace disenib
