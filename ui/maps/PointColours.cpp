#include "ui/maps/PointColours.h"

#include "ui/panels/Theme.h"

namespace disenib {

PointColours coloursOf(const Field& field, std::span<const float> values, std::span<const int> rows,
                       const QString& unit) {
    constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare, QCPScatterStyle::ssTriangle};
    constexpr std::array<QRgb, 7> scale{0x5b2a8e, 0x4a4fa8, 0x3578b0, 0x21a090, 0x56bd63, 0xa8d03a, 0xf0c814};
    PointColours colours;
    const bool namesColours = std::ranges::all_of(
        field.categories, [](const std::string& name) { return QColor::isValidColorName(name.c_str()); });
    for (int label = 0; label < std::ssize(field.categories); ++label) {
        const QColor named = QColor::fromString(field.categories[label].c_str());
        colours.groups.append({formatCell(field, static_cast<float>(label)),
                               namesColours ? named.darker(qGray(named.rgb()) > 200 ? 125 : 100) : classColour(label),
                               shapes.at(label % shapes.size())});
    }
    std::vector<float> sorted;
    std::ranges::copy_if(field.isNumber() ? values : std::span<float>(), std::back_inserter(sorted),
                         [](float value) { return !std::isnan(value); });
    std::ranges::sort(sorted);
    std::vector<float> starts;
    for (std::size_t step = 0; step < scale.size() && !sorted.empty(); ++step) {
        if (const float start = sorted[step * sorted.size() / scale.size()]; starts.empty() || start > starts.back()) {
            starts.push_back(start);
            colours.groups.append({QObject::tr("≥ %1").arg(unit.arg(formatCell(field, start))), scale.at(step)});
        }
    }
    if (starts.size() > 1) {
        colours.groups.first().name =
            QObject::tr("%1 < %2").arg(columnName(field.name), unit.arg(formatCell(field, starts[1])));
    }
    const auto unknown = static_cast<int>(colours.groups.size());
    for (const int row : rows) {
        const float value = values[row];
        colours.groupOfPoint << (std::isnan(value) ? unknown
                                 : field.isNumber()
                                     ? static_cast<int>(std::ranges::upper_bound(starts, value) - starts.begin()) - 1
                                     : static_cast<int>(value));
    }
    if (colours.groupOfPoint.contains(unknown)) {
        colours.groups.append({formatCell(field, NAN), neutralColour, QCPScatterStyle::ssCross, 4});
    }
    return colours;
}

} // namespace disenib
