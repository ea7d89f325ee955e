#include "ui/kinds/rows/RowGrids.h"

#include "ui/words/Formats.h"

namespace disenib {
namespace {

constexpr std::size_t mostShownColumns = 60;
constexpr int averagedRows = 300;

double changeOf(const Field& field, float from, float to) {
    if (std::isnan(from) || std::isnan(to)) {
        return std::isnan(from) == std::isnan(to) ? 0 : 1;
    }
    return field.isNumber() ? field.scaled(to) - field.scaled(from) : from == to ? 0 : 1;
}

// `rows` become the grid's columns. All but the first are compared with `usual`.
ValueGrid gridOf(const std::vector<Field>& fields, const std::vector<std::size_t>& order, const Array& rows,
                 const Array& usual) {
    ValueGrid grid;
    for (const std::size_t column : std::span(order).first(std::min(order.size(), mostShownColumns))) {
        grid.rowLabels << columnName(fields[column].name, 60);
        QList<ValueGrid::Cell>& cells = grid.rows.emplaceBack();
        for (int row = 0; row < rows.shape().front(); ++row) {
            const float value = rows.row<float>(row)[column];
            cells.append({formatCell(fields[column], value),
                          row == 0 ? 0 : std::abs(changeOf(fields[column], usual.values<float>()[column], value))});
        }
    }
    return grid;
}

std::vector<std::size_t> everyColumn(const std::vector<Field>& fields) {
    std::vector<std::size_t> order(fields.size());
    std::iota(order.begin(), order.end(), 0);
    return order;
}

QString describeChange(const Field& field, std::size_t column, const Array& from, const Array& to, double change) {
    if (!field.isNumber()) {
        return QObject::tr("%1% change").arg(formatCount(100 * change));
    }
    double sum = 0;
    for (int row = 0; row < from.shape().front(); ++row) {
        const double gap = to.row<float>(row)[column] - from.row<float>(row)[column];
        sum += std::isnan(gap) ? 0 : gap / static_cast<double>(from.shape().front());
    }
    return (sum > 0 ? "+" : "") + formatNumber(sum, field.decimals() + (field.high - field.low < 200 ? 1 : 0));
}

} // namespace

std::vector<double> columnChanges(const std::vector<Field>& fields, const Array& from, const Array& to) {
    std::vector<double> changes(fields.size());
    for (std::size_t at = 0; at < from.values<float>().size(); ++at) {
        changes[at % fields.size()] +=
            changeOf(fields[at % fields.size()], from.values<float>()[at], to.values<float>()[at]) /
            static_cast<double>(from.shape().front());
    }
    return changes;
}

ValueGrid redrawnRow(const Selection& selection) {
    const std::vector<Field>& fields = selection.run->data.features;
    const bool draws = selection.representation->canDraw();
    const Array drawn = draws ? selection.representation->draw({selection.own, selection.codes}) : Array();
    ValueGrid grid =
        gridOf(fields, everyColumn(fields), joined(selection.source.pixels, draws ? drawn.rows(1, 1) : drawn), drawn);
    grid.columnLabels = QStringList{QObject::tr("source"), QObject::tr("redrawn")}.mid(0, draws ? 2 : 1);
    return grid;
}

ValueGrid swappedRows(const Selection& selection) {
    const DataInfo& data = selection.run->data;
    const Representation& representation = *selection.representation;
    const std::vector<int> labels = selection.shownClasses();

    // From the first class shown to the last, over many rows.
    const Array styles =
        representation.codes.at("s").values.pick(std::span<const int>(browsingOrder(representation.gallery))
                                                     .first(std::min(averagedRows, representation.gallery.count())));
    const auto drawnAs = [&](int label) {
        return representation.model->reconstruct(
            styles, {ElementType::I32, {styles.shape().front()}, std::vector(styles.shape().front(), label)});
    };
    const Array from = drawnAs(labels.front());
    const Array to = drawnAs(labels.back());
    const std::vector<double> changes = columnChanges(data.features, from, to);
    std::vector<std::size_t> order = everyColumn(data.features);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t column) { return std::abs(changes[column]); });

    const Array own = writeIn(*representation.model, {selection.codes.s},
                              {representation.gallery.label(std::max(selection.source.index, 0))});
    ValueGrid grid =
        gridOf(data.features, order,
               joined(selection.source.pixels, writeIn(*representation.model, {selection.codes.s}, labels)), own);
    grid.columnLabels = QStringList(QObject::tr("source")) + classNames(data).mid(labels.front(), std::ssize(labels));
    if (labels.size() == 2 || !data.hasClasses()) {
        grid.columnLabels << QObject::tr("all rows") + '\n' + grid.columnLabels[1] + " → " + grid.columnLabels.last();
        for (qsizetype row = 0; row < grid.rows.size(); ++row) {
            const std::size_t column = order[row];
            grid.rows[row].append(
                {describeChange(data.features[column], column, from, to, changes[column]), std::abs(changes[column])});
        }
    }
    return grid;
}

} // namespace disenib
