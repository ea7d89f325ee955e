#include "ui/tables/RowGrids.h"

#include "model/core/Sampling.h"
#include "ui/words/Formats.h"

// The tables that stand in for pictures where the inputs are rows.

namespace disenib {
namespace {

// A number's change is in standard deviations. Any other change counts as 1.
double cellChange(const Field& field, float from, float to) {
    if (std::isnan(from) || std::isnan(to)) {
        return std::isnan(from) == std::isnan(to) ? 0 : 1;
    }
    if (field.isNumber()) {
        return field.scaled(to) - field.scaled(from);
    }
    return from == to ? 0 : 1;
}

std::vector<std::size_t> everyColumn(std::size_t count) {
    std::vector<std::size_t> order(count);
    std::iota(order.begin(), order.end(), 0);
    return order;
}

// The data's columns, in this `order`, become the grid's rows, and `rows` become its columns. All but the first of
// those are emphasised as far as they differ from `usual`.
ValueGrid transposedGrid(const std::vector<Field>& fields, const std::vector<std::size_t>& order, const Array& rows,
                         const Array& usual) {
    constexpr std::size_t mostColumns = 60;
    constexpr int longestName = 60;
    ValueGrid grid;
    for (const std::size_t column : std::span(order).first(std::min(order.size(), mostColumns))) {
        const Field& field = fields[column];
        QList<ValueGrid::Cell> cells;
        for (int row = 0; row < rows.shape().front(); ++row) {
            const float value = rows.row<float>(row)[column];
            const double change = row == 0 ? 0 : cellChange(field, usual.values<float>()[column], value);
            cells.append({formatCell(field, value), std::abs(change)});
        }
        grid.rowLabels << columnName(field.name, longestName);
        grid.rows.append(cells);
    }
    return grid;
}

// The mean change of a number, in its own unit. A missing value counts as no change.
QString describeMeanChange(const Field& field, std::size_t column, const Array& from, const Array& to) {
    constexpr double narrowRange = 200; // the mean change in a narrower one needs one more decimal
    const auto rowCount = from.shape().front();
    double mean = 0;
    for (int row = 0; row < rowCount; ++row) {
        const double gap = to.row<float>(row)[column] - from.row<float>(row)[column];
        if (!std::isnan(gap)) {
            mean += gap / static_cast<double>(rowCount);
        }
    }
    const int extraDecimals = field.high - field.low < narrowRange ? 1 : 0;
    return (mean > 0 ? "+" : "") + formatNumber(mean, field.decimals() + extraDecimals);
}

// Many of the gallery's rows, each redrawn from its own s with the target `label`.
Array galleryDrawnAs(const Representation& representation, int label) {
    constexpr int mostRows = 300;
    std::vector<int> rows = browsingOrder(representation.gallery);
    rows.resize(std::min(mostRows, representation.gallery.count()));
    const Array styles = representation.codes.at("s").values.pick(rows);
    const Array labels(ElementType::I32, {std::ssize(rows)}, std::vector<int>(rows.size(), label));
    return representation.model->reconstruct(styles, labels);
}

} // namespace

std::vector<double> columnChanges(const std::vector<Field>& fields, const Array& from, const Array& to) {
    const auto rowCount = from.shape().front();
    std::vector<double> changes(fields.size());
    for (int row = 0; row < rowCount; ++row) {
        const std::span<const float> before = from.row<float>(row);
        const std::span<const float> after = to.row<float>(row);
        for (std::size_t column = 0; column < fields.size(); ++column) {
            changes[column] +=
                cellChange(fields[column], before[column], after[column]) / static_cast<double>(rowCount);
        }
    }
    return changes;
}

std::vector<std::size_t> columnsByMagnitude(const std::vector<double>& values) {
    std::vector<std::size_t> order = everyColumn(values.size());
    std::ranges::stable_sort(order,
                             [&](std::size_t a, std::size_t b) { return std::abs(values[a]) > std::abs(values[b]); });
    return order;
}

ValueGrid redrawnRow(const Selection& selection) {
    const std::vector<Field>& fields = selection.run->data.features;
    Array rows = selection.source.pixels;
    Array unsteered;
    QStringList labels{QObject::tr("source")};
    if (selection.representation->canDraw()) {
        const Array drawn = selection.representation->draw({selection.own, selection.codes});
        unsteered = drawn.rows(0, 1);
        rows = joined(rows, drawn.rows(1, 1));
        labels << QObject::tr("redrawn");
    }
    ValueGrid grid = transposedGrid(fields, everyColumn(fields.size()), rows, unsteered);
    grid.columnLabels = labels;
    return grid;
}

ValueGrid swappedRows(const Selection& selection) {
    const DataInfo& data = selection.run->data;
    const Representation& representation = *selection.representation;
    const std::vector<int> labels = selection.shownClasses();

    // The columns come in the order of their change from the first class shown to the last.
    const Array asFirst = galleryDrawnAs(representation, labels.front());
    const Array asLast = galleryDrawnAs(representation, labels.back());
    const std::vector<double> changes = columnChanges(data.features, asFirst, asLast);
    const std::vector<std::size_t> order = columnsByMagnitude(changes);

    const int ownLabel = representation.gallery.label(std::max(selection.source.index, 0));
    const Array asOwn = drawInStyles(*representation.model, {selection.codes.s}, {ownLabel});
    const Array asEach = drawInStyles(*representation.model, {selection.codes.s}, labels);
    ValueGrid grid = transposedGrid(data.features, order, joined(selection.source.pixels, asEach), asOwn);
    const QStringList names = classNames(data).mid(labels.front(), std::ssize(labels));
    grid.columnLabels << QObject::tr("source") << names;

    // That change has a meaning of its own only where the first and the last are two ends.
    if (labels.size() == 2 || data.has(Needs::Number)) {
        grid.columnLabels << QObject::tr("all rows") + '\n' + names.first() + " → " + names.last();
        for (qsizetype row = 0; row < grid.rows.size(); ++row) {
            const std::size_t column = order[row];
            const Field& field = data.features[column];
            const QString text = field.isNumber() ? describeMeanChange(field, column, asFirst, asLast)
                                                  : QObject::tr("%1% change").arg(formatCount(100 * changes[column]));
            grid.rows[row].append({text, std::abs(changes[column])});
        }
    }
    return grid;
}

} // namespace disenib
