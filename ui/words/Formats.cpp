#include "ui/words/Formats.h"

#include "model/runs/Messages.h"

#include <QLocale>
#include <numbers>

namespace disenib {
namespace {

bool showsBits = false;

} // namespace

QString traitName(Trait trait, const DataInfo& data) {
    const std::array names{translatable("Formats", "slant"),
                           data.holdsDigits ? translatable("Formats", "stroke width")
                                            : translatable("Formats", "thickness"),
                           translatable("Formats", "height"),
                           translatable("Formats", "width"),
                           translatable("Formats", "left–right"),
                           translatable("Formats", "up–down")};
    return shown(names.at(static_cast<std::size_t>(trait)));
}

QString columnName(const std::string& name, int longest) {
    const QString text = QString::fromStdString(name).simplified();
    return text.toUInt() > 0                     ? shown(translatable("Formats", "column %1").arg(name))
           : name == "label" || name == "labels" ? "y"
           : name == "size"                      ? shown(translatable("Formats", "size"))
           : name == "rotation"                  ? shown(translatable("Formats", "rotation"))
           : text.size() > longest               ? text.left(longest - 1) + "…"
                                                 : text;
}

QString formatCell(const Field& field, float value) {
    const QString text = std::isnan(value) ? QString()
                         : field.isNumber()
                             ? formatNumber(field.offset + value, field.decimals())
                             : QString::fromStdString(field.categories.at(static_cast<std::size_t>(value)));
    return text.isEmpty() ? shown(translatable("Formats", "(missing)")) : text;
}

QString protocolName(Protocol protocol) {
    return protocol == Protocol::Standard ? QObject::tr("standard protocol") : QObject::tr("authors' protocol");
}

QStringList classNames(const DataInfo& data) {
    QStringList names;
    for (const std::string& name : data.classNames) {
        names << QString::fromStdString(name);
    }
    return names;
}

QString formatCount(double count) {
    return formatNumber(count, 0);
}

QString formatNumber(double value, int decimals) {
    const bool roundsToZero = std::abs(value) < 0.5 * std::pow(10.0, -decimals); // and so needs no minus
    return QLocale().toString(roundsToZero ? 0 : value, 'f', decimals);
}

QString formatPercent(double fraction) {
    return QCoreApplication::translate("Formats", "%1%").arg(formatNumber(100 * fraction, 1));
}

QString formatValue(double value, Unit unit) {
    return unit == Unit::Share  ? formatPercent(value)
           : unit == Unit::Nats ? formatInformation(value)
                                : formatNumber(value, unit == Unit::Count     ? 0
                                                      : std::abs(value) < 0.1 ? 4
                                                                              : 3);
}

void showInBits(bool bits) {
    showsBits = bits;
}

double inUnits(double nats) {
    return showsBits ? nats / std::numbers::ln2 : nats;
}

QString unitName() {
    return shown(showsBits ? translatable("Formats", "bits") : translatable("Formats", "nats"));
}

QString withUnit(const QString& title) {
    return QCoreApplication::translate("Formats", "%1, %2").arg(title, unitName());
}

QString formatInformation(double nats, int decimals) {
    return formatNumber(inUnits(nats), decimals) + ' ' + unitName();
}

} // namespace disenib
