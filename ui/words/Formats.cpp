#include "ui/words/Formats.h"

#include "model/storage/Messages.h"

#include <QLocale>
#include <numbers>

// Names and numbers as the user reads them.

namespace disenib {
namespace {

bool showsBits = false;

} // namespace

QString traitName(Trait trait, const DataInfo& data) {
    switch (trait) {
    case Trait::Slant:
        return shown(translatable("Formats", "slant"));
    case Trait::StrokeWidth:
        return shown(data.holdsDigits ? translatable("Formats", "stroke width") : translatable("Formats", "thickness"));
    case Trait::Height:
        return shown(translatable("Formats", "height"));
    case Trait::Width:
        return shown(translatable("Formats", "width"));
    case Trait::Across:
        return shown(translatable("Formats", "left–right"));
    case Trait::Down:
        return shown(translatable("Formats", "up–down"));
    case Trait::Size: // it never names a direction or a colouring
        break;
    }
    return {};
}

QString columnName(const std::string& name, int longest) {
    QString text = QString::fromStdString(name).simplified();
    if (text.toUInt() > 0) { // a table with no header numbers its columns
        return shown(translatable("Formats", "column %1").arg(name));
    }
    if (name == "label" || name == "labels") {
        return "y";
    }
    // These two are factors of the generated shapes.
    if (name == "size") {
        return shown(translatable("Formats", "size"));
    }
    if (name == "rotation") {
        return shown(translatable("Formats", "rotation"));
    }
    if (text.size() > longest) {
        return text.left(longest - 1) + "…";
    }
    return text;
}

QString formatCell(const Field& field, float value) {
    if (!std::isnan(value)) {
        if (field.isNumber()) {
            return formatNumber(field.offset + value, field.decimals());
        }
        const std::string& category = field.categories.at(static_cast<std::size_t>(value));
        if (!category.empty()) {
            return QString::fromStdString(category);
        }
    }
    return shown(translatable("Formats", "(missing)"));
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
    switch (unit) {
    case Unit::Share:
        return formatPercent(value);
    case Unit::Nats:
        return formatInformation(value);
    case Unit::Count:
        return formatCount(value);
    default:
        return formatNumber(value, std::abs(value) < 0.1 ? 4 : 3);
    }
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

QString formatIXT(const Metrics& metrics) {
    if (!boundsDiffer(metrics)) {
        return formatInformation(metrics.iXT);
    }
    return formatNumber(inUnits(metrics.iXT)) + "–" + formatInformation(metrics.iXTUpper);
}

QString formatInformation(double nats, int decimals) {
    return formatNumber(inUnits(nats), decimals) + ' ' + unitName();
}

} // namespace disenib
