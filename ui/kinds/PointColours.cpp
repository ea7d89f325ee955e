#include "ui/kinds/PointColours.h"

#include "ui/controls/Theme.h"

// The colours of a map's points.

namespace disenib {
namespace {

bool areColourNames(const std::vector<std::string>& names) {
    for (const std::string& name : names) {
        if (!QColor::isValidColorName(name.c_str())) {
            return false;
        }
    }
    return true;
}

// A pale colour is darkened, to show on white.
QColor visibleColourNamed(const std::string& name) {
    constexpr int palestGrey = 200;
    const QColor colour = QColor::fromString(name.c_str());
    return colour.darker(qGray(colour.rgb()) > palestGrey ? 125 : 100);
}

// Categories such as "red" and "blue" get their own colours.
QList<ScatterPlot::Group> groupsOfCategories(const Field& field) {
    constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare, QCPScatterStyle::ssTriangle};
    const bool namesColours = areColourNames(field.categories);
    QList<ScatterPlot::Group> groups;
    for (int label = 0; label < std::ssize(field.categories); ++label) {
        groups.append({.name = formatCell(field, static_cast<float>(label)),
                       .colour = namesColours ? visibleColourNamed(field.categories[label]) : classColour(label),
                       .shape = shapes.at(label % shapes.size())});
    }
    return groups;
}

// A number's values, cut into ranges with about as many in each.
struct ColourScale {
    std::vector<float> starts; // rising
    QList<ScatterPlot::Group> groups;

    [[nodiscard]] int groupOf(float value) const {
        return static_cast<int>(std::ranges::upper_bound(starts, value) - starts.begin()) - 1;
    }
};

ColourScale colourScaleOf(const Field& field, std::span<const float> values, const QString& unit) {
    constexpr std::array<QRgb, 7> violetToYellow{0x5b2a8e, 0x4a4fa8, 0x3578b0, 0x21a090, 0x56bd63, 0xa8d03a, 0xf0c814};
    std::vector<float> sorted(values.begin(), values.end());
    std::erase_if(sorted, [](float value) { return std::isnan(value); });
    if (sorted.empty()) {
        return {};
    }
    std::ranges::sort(sorted);

    ColourScale scale;
    for (std::size_t step = 0; step < violetToYellow.size(); ++step) {
        const float start = sorted[step * sorted.size() / violetToYellow.size()];
        if (scale.starts.empty() || start > scale.starts.back()) {
            scale.starts.push_back(start);
            scale.groups.append({QObject::tr("≥ %1").arg(unit.arg(formatCell(field, start))), violetToYellow.at(step)});
        }
    }
    if (scale.starts.size() > 1) { // the legend's first entry also names the column
        const QString end = unit.arg(formatCell(field, scale.starts[1]));
        scale.groups.first().name = QObject::tr("%1 < %2").arg(columnName(field.name), end);
    }
    return scale;
}

} // namespace

PointColours coloursOf(const Field& field, std::span<const float> values, std::span<const int> rows,
                       const QString& unit) {
    PointColours colours;
    ColourScale scale;
    if (field.isNumber()) {
        scale = colourScaleOf(field, values, unit);
        colours.groups = scale.groups;
    } else {
        colours.groups = groupsOfCategories(field);
    }

    const auto groupOfMissing = static_cast<int>(colours.groups.size());
    for (const int row : rows) {
        const float value = values[row];
        if (std::isnan(value)) {
            colours.groupOfPoint << groupOfMissing;
        } else if (field.isNumber()) {
            colours.groupOfPoint << scale.groupOf(value);
        } else {
            colours.groupOfPoint << static_cast<int>(value);
        }
    }
    if (colours.groupOfPoint.contains(groupOfMissing)) {
        colours.groups.append({formatCell(field, NAN), neutralColour, QCPScatterStyle::ssCross, 4});
    }
    return colours;
}

} // namespace disenib
