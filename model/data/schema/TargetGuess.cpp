#include "model/data/columns/ColumnValues.h"
#include "model/data/pictures/PixelArrays.h"
#include "model/data/schema/InputKinds.h"
#include "model/data/schema/Roles.h"

namespace disenib {
namespace {

using Columns = std::vector<RawColumn*>;

Columns those(const Columns& columns, const std::function<bool(const RawColumn&)>& holds) {
    Columns found;
    std::ranges::copy_if(columns, std::back_inserter(found), [&](const RawColumn* column) { return holds(*column); });
    return found;
}

const QStringList labelNames{"label", "labels", "class", "target", "digit", "标签", "目标"};
const QStringList weakerNames{"y", "category", "outcome", "response", "类别", "分类", "结果"};

Columns namedAs(const Columns& columns, const QStringList& names) {
    return those(columns, [&](const RawColumn& column) {
        return names.contains(QString::fromStdString(column.name).toLower());
    });
}

Error severalCould(const Columns& columns, const QString& path) {
    QStringList names;
    std::ranges::transform(columns, std::back_inserter(names),
                           [](const RawColumn* column) { return QString::fromStdString(column->name); });
    return Error(
        translatable("Data",
                     "Which column of \"%1\" is the target? These could be: %2. Choose one (--label-column NAME).")
            .arg(path)
            .arg(someOf(names)));
}

Error labelsMissing(const QString& path) {
    return Error(translatable("Data", "Labels are missing from \"%1\". Give them as a column, as an array named "
                                      "labels, in a metadata table beside it, "
                                      "or as a folder of pictures for each class.")
                     .arg(path));
}

// Whether each row has a single 1 among them, and 0 in the rest.
bool areOneHot(std::span<RawColumn* const> columns) {
    for (int row = 0; row < columns.front()->size(); ++row) {
        const auto holding = [&](float value) {
            return std::ranges::count(columns, value, [row](const RawColumn* column) { return column->number(row); });
        };
        if (holding(1) != 1 || holding(0) != std::ssize(columns) - 1) {
            return false;
        }
    }
    return true;
}

// Columns such as label_cat and label_dog, or with no header the fewest at one end that are one-hot.
Columns findOneHot(const ReadContext& reading, const Columns& columns) {
    Columns named = those(columns, [](const RawColumn& column) {
        return (labelNames + QStringList("y")).contains(wordsIn(QString::fromStdString(column.name)).value(0));
    });
    if (named.size() >= 2 && areOneHot(named)) {
        return named;
    }
    for (std::size_t count = 2; !columns.front()->hasName && count <= maxClasses && 2 * count <= columns.size();
         ++count) {
        const bool leavesImage =
            columns.size() - count >= 16 &&
            flatImageShape(std::ssize(columns) - static_cast<std::int64_t>(count), reading.options);
        for (const auto& [end, other] : {std::pair{std::span(columns).last(count), columns.front()},
                                         {std::span(columns).first(count), columns.back()}}) {
            if (areOneHot(end) && (leavesImage || (count > 2 && !looksLikeLabels(*other)))) {
                return {end.begin(), end.end()};
            }
        }
    }
    return {};
}

void mergeOneHot(ReadContext& reading, const Columns& columns) {
    RawColumn label("label", Role::Target);
    for (int row = 0; row < columns.front()->size(); ++row) {
        const auto hot = std::ranges::find(columns, 1, [row](const RawColumn* column) { return column->number(row); });
        const QString name = QString::fromStdString((*hot)->name);
        label.addCell(
            (*hot)->hasName
                ? name.mid(wordsIn(name).value(0).size()).remove(QRegularExpression("^[ _=.:-]+")).toStdString()
                : std::to_string(hot - columns.begin()),
            false);
    }
    reading.report.note(
        translatable("Data", "The columns %1 to %2 have one 1 in each row, and were taken for the labels.")
            .arg(columns.front()->name)
            .arg(columns.back()->name));
    std::ranges::for_each(columns, [](RawColumn* column) { column->role = Role::Ignored; });
    reading.columns.push_back(std::move(label));
}

// Data is often sorted by class, so only whole columns can tell.
RawColumn* endOfPixels(const ReadContext& reading, const Columns& columns) {
    if (flatImageShape(std::ssize(columns), reading.options) &&
        !flatImageShape(std::ssize(columns) - 1, reading.options)) {
        throw labelsMissing(reading.path);
    }
    const auto isFraction = [&](const RawColumn* end) {
        return !Tally(*end).isWhole && columns[columns.size() / 2]->holdsBytes();
    };
    const bool isFirst = looksLikeLabels(*columns.front()) || isFraction(columns.front());
    if (isFirst == (looksLikeLabels(*columns.back()) || isFraction(columns.back()))) {
        throw Error((isFirst ? translatable("Data", "The first and the last column of \"%1\" both look like labels. "
                                                    "Choose one (--label-column first or last).")
                             : translatable(
                                   "Data", "Neither the first nor the last column of \"%1\" looks like the labels of 2 "
                                           "to 100 classes. If one is, choose it (--label-column first or last)."))
                        .arg(reading.path));
    }
    return isFirst ? columns.front() : columns.back();
}

bool mayBeTarget(const RawColumn& column) {
    const Tally tally(column);
    return tally.kinds() > 1 && 2 * (tally.numbers + tally.words) >= column.size();
}

// With no name to go by, the target is plain only where one column looks like labels.
RawColumn* onlyLikely(const ReadContext& reading, const Columns& columns, const Columns& plainPlaces) {
    const Columns filled = those(columns, mayBeTarget);
    Columns likely = those(filled, looksLikeLabels);
    if (likely.size() == 1 && std::ranges::count(plainPlaces, likely.front()) > 0) {
        return likely.front();
    }
    if (filled.empty()) {
        throw labelsMissing(reading.path);
    }
    likely.insert(likely.end(), likely.empty() || likely.back() != filled.back() ? 1 : 0, filled.back());
    return filled.size() == 1 ? filled.front() : throw severalCould(likely, reading.path);
}
RawColumn* columnOfTable(const ReadContext& reading, const Columns& columns) {
    const Columns named = those(columns, [](const RawColumn& column) { return !hasNumberedName(column); });
    const Columns numbered = those(columns, hasNumberedName);
    if (named.size() == 1 && numbered.size() >= 4 && mayBeTarget(*named.front())) {
        return named.front();
    }
    if (columnsLookLikePixels(reading, columns, named.empty() ? 1 : 0) ||
        (named.empty() && columnsLookLikePixels(reading, columns, 0))) {
        return named.empty() ? endOfPixels(reading, columns) : throw severalCould(named, reading.path);
    }
    const bool endsInLabels = looksLikeLabels(*columns.back());
    if (!endsInLabels && named.empty() && looksLikeLabels(*columns.front())) {
        return columns.front();
    }
    if (!endsInLabels && named.empty() &&
        (reading.request.purpose != Purpose::Training || columns.size() > 100 || columns.back()->hasName)) {
        throw labelsMissing(reading.path); // the last dimension of a vector is no target
    }
    const Columns filled = those(columns, mayBeTarget);
    const bool isLastByCustom = named.empty() && !filled.empty() && filled.back() == columns.back();
    return isLastByCustom ? columns.back()
                          : onlyLikely(reading, columns, filled.empty() ? Columns() : Columns{filled.back()});
}

void chooseTarget(ReadContext& reading) {
    const auto isFree = [](const RawColumn& column) { return !column.isChosen && !column.isPartOfList(); };
    const Columns inputs = those(reading.withRole(Role::Input), isFree);
    const Columns beside = those(reading.withRole(Role::Attribute), isFree);
    Columns all = inputs;
    all.insert(all.end(), beside.begin(), beside.end());
    Columns named = namedAs(all, labelNames);
    if (const Columns hot = !named.empty() || all.empty() ? Columns() : findOneHot(reading, all); !hot.empty()) {
        return mergeOneHot(reading, hot);
    }
    named = named.empty() ? namedAs(all, weakerNames) : named;
    if (named.size() > 1 && named[0]->name != named[1]->name) {
        throw severalCould(named, reading.path);
    }
    if (named.empty() && reading.request.purpose == Purpose::Audit && !reading.withRole(Role::Attribute).empty()) {
        return;
    }
    if (all.empty() || (beside.empty() && reading.withRole(Role::Input).size() < 2)) {
        throw labelsMissing(reading.path);
    }
    RawColumn* target = !named.empty()    ? named.front()
                        : !beside.empty() ? onlyLikely(reading, beside, beside)
                                          : columnOfTable(reading, inputs);
    target->role = Role::Target;
    target->isUsualTarget = true;
    if (namedAs({target}, labelNames).empty() && reading.request.purpose != Purpose::Encoding) {
        reading.report.note(
            translatable("Data", "The column \"%1\" was taken for the target. --label-column chooses another.")
                .arg(target->name));
    }
}

} // namespace

void guessTarget(ReadContext& reading) {
    try {
        chooseTarget(reading);
    } catch (const Error&) {
        if (reading.request.purpose == Purpose::Training) {
            throw;
        }
    }
}

} // namespace disenib
