#include "model/data/schema/TargetGuess.h"

#include "model/data/columns/ColumnValues.h"
#include "model/data/pictures/PixelSigns.h"
#include "model/data/schema/PixelColumns.h"

#include <QRegularExpression>

// The rules for the target: its name first, then one-hot columns, then its cells and its place.
namespace disenib {
namespace {

const QStringList targetNames{"label", "labels", "class", "target", "digit", "标签", "目标"};
const QStringList weakerTargetNames{"y", "category", "outcome", "response", "类别", "分类", "结果"};

RawColumns columnsWhere(const RawColumns& columns, const std::function<bool(const RawColumn&)>& holds) {
    RawColumns found;
    for (const RawColumn* column : columns) {
        if (holds(*column)) {
            found.push_back(column);
        }
    }
    return found;
}

bool isNamedOneOf(const RawColumn& column, const QStringList& names) {
    return names.contains(QString::fromStdString(column.name).toLower());
}

RawColumns columnsNamedOneOf(const RawColumns& columns, const QStringList& names) {
    return columnsWhere(columns, [&](const RawColumn& column) { return isNamedOneOf(column, names); });
}

Error ambiguousTargetError(const RawColumns& candidates, const QString& path) {
    QStringList names;
    for (const RawColumn* column : candidates) {
        names << QString::fromStdString(column->name);
    }
    return Error(
        translatable("Data",
                     "Which column of \"%1\" is the target? These could be: %2. Choose one (--label-column NAME).")
            .arg(path)
            .arg(someOf(names)));
}

Error missingLabelsError(const QString& path) {
    return Error(translatable("Data", "Labels are missing from \"%1\". Give them as a column, as an array named "
                                      "labels, in a metadata table beside it, "
                                      "or as a folder of pictures for each class.")
                     .arg(path));
}

// The index of the column that has the row's only 1, if all the others have 0.
std::optional<std::size_t> hotColumnIn(const RawColumns& columns, int row) {
    std::optional<std::size_t> hot;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        const float value = columns[index]->number(row);
        if (value == 1 && !hot) {
            hot = index;
        } else if (value != 0) {
            return std::nullopt;
        }
    }
    return hot;
}

bool areOneHot(const RawColumns& columns) {
    for (int row = 0; row < columns.front()->size(); ++row) {
        if (!hotColumnIn(columns, row)) {
            return false;
        }
    }
    return true;
}

// As label_cat and y_0 do.
bool startsWithTargetName(const RawColumn& column) {
    const QString firstWord = wordsIn(QString::fromStdString(column.name)).value(0);
    return targetNames.contains(firstWord) || firstWord == "y";
}

// The fewest columns at one end that are one-hot. They must leave an image, or else have no rival at the other end.
RawColumns oneHotAtAnEnd(const RawColumns& columns, const DataOptions& options) {
    constexpr int leastPixels = 4 * 4;
    for (std::ptrdiff_t count = 2; count <= maxClasses && 2 * count <= std::ssize(columns); ++count) {
        const std::ptrdiff_t rest = std::ssize(columns) - count;
        const bool leavesImage = rest >= leastPixels && flatImageShape(rest, options).has_value();
        const auto areLabels = [&](const RawColumns& end, const RawColumn& otherEnd) {
            return areOneHot(end) && (leavesImage || (count > 2 && !looksLikeLabels(otherEnd)));
        };
        RawColumns last(columns.end() - count, columns.end());
        if (areLabels(last, *columns.front())) {
            return last;
        }
        RawColumns first(columns.begin(), columns.begin() + count);
        if (areLabels(first, *columns.back())) {
            return first;
        }
    }
    return {};
}

RawColumns findOneHot(const RawColumns& columns, const DataOptions& options) {
    RawColumns named = columnsWhere(columns, startsWithTargetName);
    if (named.size() >= 2 && areOneHot(named)) {
        return named;
    }
    if (columns.empty() || columns.front()->hasName) {
        return {};
    }
    return oneHotAtAnEnd(columns, options);
}

// "cat" for the column label_cat, and its index for a column with no name.
std::string classOfOneHotColumn(const RawColumn& column, std::size_t index) {
    static const QRegularExpression separator("^[ _=.:-]+");
    if (!column.hasName) {
        return std::to_string(index);
    }
    const QString name = QString::fromStdString(column.name);
    return name.mid(wordsIn(name).value(0).size()).remove(separator).toStdString();
}

void mergeOneHot(Schema& schema, const RawColumns& columns) {
    std::vector<std::string> classes;
    classes.reserve(columns.size());
    for (std::size_t index = 0; index < columns.size(); ++index) {
        classes.push_back(classOfOneHotColumn(*columns[index], index));
    }
    RawColumn labels("label", Role::Target);
    for (int row = 0; row < columns.front()->size(); ++row) {
        labels.addCell(classes[hotColumnIn(columns, row).value_or(0)], false);
    }
    for (ColumnUse& use : schema.columns) {
        if (std::ranges::count(columns, use.column) > 0) {
            use.role = Role::Ignored;
        }
    }
    schema.columns.push_back(schema.adopt(std::move(labels)));
    schema.notes.push_back(
        translatable("Data", "The columns %1 to %2 have one 1 in each row, and were taken for the labels.")
            .arg(columns.front()->name)
            .arg(columns.back()->name));
}

// In a table of pixels with no header. Data is often sorted by class, so only whole columns can tell.
const RawColumn* targetBesidePixels(const RawColumns& columns, const DataOptions& options, const QString& path) {
    const bool areAllPixels =
        flatImageShape(std::ssize(columns), options) && !flatImageShape(std::ssize(columns) - 1, options);
    if (areAllPixels) {
        throw missingLabelsError(path);
    }
    const bool pixelsAreBytes = columns[columns.size() / 2]->holdsBytes();
    const auto isUnlikePixels = [pixelsAreBytes](const RawColumn& end) {
        return looksLikeLabels(end) || (pixelsAreBytes && !Tally(end).isWhole);
    };
    const bool firstFits = isUnlikePixels(*columns.front());
    const bool lastFits = isUnlikePixels(*columns.back());
    if (firstFits && lastFits) {
        throw Error(translatable("Data", "The first and the last column of \"%1\" both look like labels. "
                                         "Choose one (--label-column first or last).")
                        .arg(path));
    }
    if (!firstFits && !lastFits) {
        throw Error(translatable("Data", "Neither the first nor the last column of \"%1\" looks like the labels of 2 "
                                         "to 100 classes. If one is, choose it (--label-column first or last).")
                        .arg(path));
    }
    return firstFits ? columns.front() : columns.back();
}

// It varies, and at least half of its cells are filled.
bool mayBeTarget(const RawColumn& column) {
    const Tally tally(column);
    return tally.kinds() > 1 && 2 * tally.filled() >= column.size();
}

// With no name to go by, the target is plain only if there is one candidate, or only one that looks like labels.
const RawColumn* onlyLikelyTarget(const RawColumns& candidates, bool mustComeLast, const QString& path) {
    if (candidates.empty()) {
        throw missingLabelsError(path);
    }
    if (candidates.size() == 1) {
        return candidates.front();
    }
    RawColumns likely = columnsWhere(candidates, looksLikeLabels);
    const bool lastIsLikely = !likely.empty() && likely.back() == candidates.back();
    if (likely.size() == 1 && (lastIsLikely || !mustComeLast)) {
        return likely.front();
    }
    if (!lastIsLikely) {
        likely.push_back(candidates.back());
    }
    throw ambiguousTargetError(likely, path);
}

// Where every column has a number for a name, or in its name.
const RawColumn* targetAmongNumbered(const RawColumns& columns, InputKind kind, const ParsedData& parsed,
                                     const LoadRequest& request) {
    constexpr std::size_t widestPlainTable = 100; // a wider one holds vectors
    if (columnsHoldPixels(columns, 1, kind, parsed, request.options) ||
        columnsHoldPixels(columns, 0, kind, parsed, request.options)) {
        return targetBesidePixels(columns, request.options, parsed.path);
    }
    if (!looksLikeLabels(*columns.back())) {
        if (looksLikeLabels(*columns.front())) {
            return columns.front();
        }
        if (request.purpose != Purpose::Training || columns.size() > widestPlainTable || columns.back()->hasName) {
            throw missingLabelsError(parsed.path); // the last dimension of a vector is no target
        }
    }
    if (mayBeTarget(*columns.back())) {
        return columns.back(); // by custom
    }
    return onlyLikelyTarget(columnsWhere(columns, mayBeTarget), true, parsed.path);
}

const RawColumn* targetAmongInputs(const RawColumns& columns, InputKind kind, const ParsedData& parsed,
                                   const LoadRequest& request) {
    const RawColumns worded = columnsWhere(columns, [](const RawColumn& column) { return !hasDigit(column.name); });
    if (worded.empty()) {
        return targetAmongNumbered(columns, kind, parsed, request);
    }
    const bool standsOut = worded.size() == 1 && columns.size() - 1 >= leastPixelColumns;
    if (standsOut && mayBeTarget(*worded.front())) {
        return worded.front();
    }
    if (columnsHoldPixels(columns, 0, kind, parsed, request.options)) {
        throw ambiguousTargetError(worded, parsed.path);
    }
    return onlyLikelyTarget(columnsWhere(columns, mayBeTarget), true, parsed.path);
}

RawColumns candidatesWithRole(const ColumnUses& uses, Role role) {
    RawColumns candidates;
    for (const ColumnUse& use : uses) {
        if (use.role == role && !use.isChosen && !use.column->isPartOfList()) {
            candidates.push_back(use.column);
        }
    }
    return candidates;
}

void makeTarget(Schema& schema, const RawColumn* target, Purpose purpose) {
    ColumnUse& use = *std::ranges::find(schema.columns, target, &ColumnUse::column);
    use.role = Role::Target;
    use.isUsualTarget = true;
    if (!isNamedOneOf(*target, targetNames) && purpose != Purpose::Encoding) {
        schema.notes.push_back(
            translatable("Data", "The column \"%1\" was taken for the target. --label-column chooses another.")
                .arg(target->name));
    }
}

void chooseTarget(Schema& schema, InputKind kind, const ParsedData& parsed, const LoadRequest& request) {
    const RawColumns inputs = candidatesWithRole(schema.columns, Role::Input);
    const RawColumns attributes = candidatesWithRole(schema.columns, Role::Attribute);
    RawColumns all = inputs;
    all.insert(all.end(), attributes.begin(), attributes.end());

    RawColumns named = columnsNamedOneOf(all, targetNames);
    if (named.empty()) {
        if (const RawColumns oneHot = findOneHot(all, request.options); !oneHot.empty()) {
            mergeOneHot(schema, oneHot);
            return;
        }
        named = columnsNamedOneOf(all, weakerTargetNames);
    }
    if (named.size() > 1 && named[0]->name != named[1]->name) {
        throw ambiguousTargetError(named, parsed.path);
    }
    const bool auditHasAttribute =
        request.purpose == Purpose::Audit && firstWithRole(schema.columns, Role::Attribute) != nullptr;
    if (named.empty() && auditHasAttribute) {
        return;
    }
    const bool wouldLeaveNoInput = attributes.empty() && columnsWithRole(schema.columns, Role::Input).size() < 2;
    if (all.empty() || wouldLeaveNoInput) {
        throw missingLabelsError(parsed.path);
    }

    if (!named.empty()) {
        makeTarget(schema, named.front(), request.purpose);
    } else if (!attributes.empty()) {
        makeTarget(schema, onlyLikelyTarget(columnsWhere(attributes, mayBeTarget), false, parsed.path),
                   request.purpose);
    } else {
        makeTarget(schema, targetAmongInputs(inputs, kind, parsed, request), request.purpose);
    }
}

} // namespace

void guessTarget(Schema& schema, InputKind kind, const ParsedData& parsed, const LoadRequest& request) {
    try {
        chooseTarget(schema, kind, parsed, request);
    } catch (const Error&) {
        if (request.purpose == Purpose::Training) {
            throw;
        }
    }
}

} // namespace disenib
