#include "model/exports/Comparison.h"

#include "model/core/Reliability.h"
#include "model/core/Ways.h"
#include "model/presets/Presets.h"
#include "model/storage/Messages.h"
#include "model/storage/TextFormats.h"

#include <QFileInfo>
#include <set>

// Groups runs, and writes their comparison as a table.
namespace disenib {
namespace {

// The column for R² is there only if some run has a number as its target.
std::vector<double Metrics::*> comparedMetrics(const std::vector<Group>& groups) {
    std::vector members{&Metrics::accuracy,          &Metrics::iTY,         &Metrics::iXT, &Metrics::iSTAudit,
                        &Metrics::reconstructionMse, &Metrics::swapAccuracy};
    for (const Group& group : groups) {
        if (group.first().settings().has(Needs::Number)) {
            members.push_back(&Metrics::r2);
            break;
        }
    }
    return members;
}

// Whether the groups that use this setting differ in it. β counts even with one value, since it defines a baseline.
bool tellsGroupsApart(const Setting& setting, const std::vector<Group>& groups) {
    if (setting.key == "seed" || setting.key == "threads") {
        return false;
    }
    std::set<double> values;
    for (const Group& group : groups) {
        const Settings& settings = group.first().settings();
        if (settings.has(setting.needs)) {
            values.insert(setting.get(settings));
        }
    }
    return setting.needs == Needs::Beta ? !values.empty() : values.size() > 1;
}

// Empty if the group's method does not use the setting.
QString settingText(const Setting& setting, const Group& group) {
    const Settings& settings = group.first().settings();
    return settings.has(setting.needs) ? QString::fromStdString(setting.text(setting.get(settings))) : QString();
}

// The data's name, and the start of its fingerprint.
QString dataLabel(const Group& group) {
    constexpr int fingerprintLength = 6;
    const RunSummary& summary = group.first();
    return QFileInfo(summary.config.data).fileName() + ' ' +
           QString::fromStdString(summary.fingerprint).left(fingerprintLength);
}

QString seedsOf(const Group& group) {
    QStringList seeds;
    for (const RunSummary& summary : group.summaries) {
        seeds << QString::number(summary.settings().seed);
    }
    return seeds.join(' ');
}

// What the settings' columns cannot say.
QString notesOn(const Group& group) {
    const RunSummary& summary = group.first();
    QStringList notes;
    if (summary.isRecorded) {
        notes << shown(translatable("Comparison", "recorded"));
    }
    for (const Change& change : summary.config.plan.changes()) {
        notes << shown(translatable("Comparison", "%1 = %2 from step %3")
                           .arg(change.key)
                           .arg(findSetting(change.key).text(change.value))
                           .arg(change.step));
    }
    for (const auto& [key, value] : summary.config.unknownSettings) {
        notes << QString::fromStdString(key + " = " + numberText(value));
    }
    if (!summary.metrics) {
        notes << shown(translatable("Comparison", "live estimate at step %1").arg(summary.history.back().step));
    } else if (nearCeiling(*summary.metrics)) {
        notes << shown(translatable("Comparison", "I(X;T) is near its limit, and may be higher"));
    }
    if (whyAtLeast(summary.latest(), &Metrics::iSTAudit)) {
        notes << shown(translatable("Comparison", "few samples, so the leak may be far higher"));
    }
    return notes.join("; ");
}

void addToItsGroup(std::vector<Group>& groups, const RunSummary& summary) {
    for (Group& group : groups) {
        if (!differInSeedAlone(group.first(), summary)) {
            continue;
        }
        for (const RunSummary& member : group.summaries) {
            if (member.settings().seed == summary.settings().seed) {
                return; // the same run twice would count twice in the mean
            }
        }
        group.summaries.push_back(summary);
        return;
    }
    groups.push_back({.summaries = {summary}, .credit = shown(creditOf(summary.settings()))});
}

// Whether this value needs no mention among `peers`: all have it, or it is the classroom's, or that of most of them.
bool isUsualValue(const Setting& setting, const Settings& settings, const std::vector<Settings>& peers) {
    const auto countOf = [&](double value) {
        return std::ranges::count_if(peers, [&](const Settings& peer) { return setting.get(peer) == value; });
    };
    const double ofClassroom = setting.get(presetSettings("classroom", settings.method));
    if (countOf(ofClassroom) > 0) {
        return setting.get(settings) == ofClassroom;
    }
    return 2 * countOf(setting.get(settings)) > std::ssize(peers);
}

QStringList differencesOf(const Group& group, const Comparison& comparison) {
    const Settings& settings = group.first().settings();
    std::vector<Settings> peers;
    for (const Group& other : comparison.groups) {
        if (other.credit == group.credit) {
            peers.push_back(other.first().settings());
        }
    }
    QStringList parts;
    for (const Change& change : group.first().config.plan.changes()) {
        const Setting& setting = findSetting(change.key);
        parts << shown(translatable("Comparison", "%1 %2 from step %3")
                           .arg(shown(setting.label))
                           .arg(setting.text(change.value))
                           .arg(change.step));
    }
    for (const Setting* setting : comparison.differing) {
        if (setting->needs != Needs::Beta && settings.has(setting->needs) && !isUsualValue(*setting, settings, peers)) {
            parts << shown(setting->label) + ' ' + settingText(*setting, group);
        }
    }
    return parts;
}

// It names only the first few differences, unless another group has the same first ones.
QString groupLabel(const Group& group, const Comparison& comparison) {
    constexpr int usualParts = 2;
    const RunSummary& summary = group.first();
    QStringList parts = group.differences.mid(0, usualParts);
    for (const Group& other : comparison.groups) {
        if (other.differences != group.differences && other.differences.mid(0, usualParts) == parts) {
            parts = group.differences;
        }
    }
    parts.prepend(group.credit);
    if (!summary.metrics) {
        parts << shown(translatable("Comparison", "step %1").arg(summary.history.back().step));
    }
    if (summary.isRecorded) {
        parts << shown(translatable("Comparison", "recorded"));
    }
    if (comparison.mixesData) {
        parts << dataLabel(group);
    }
    return parts.join(", ");
}

QString figureTitle(const Metric& metric, const QString& unit) {
    if (metric.unit == Unit::Nats) {
        return shown(translatable("Comparison", "%1, %2").arg(shown(metric.label)).arg(unit));
    }
    return shown(metric.label);
}

// The mean, and its range if there are several seeds. An I(X;T) whose bounds differ is the range between them. Empty if
// the group lacks the figure.
QString figureText(const Group& group, const Metric& metric, const QLocale& locale, double unitsInANat) {
    const std::optional<Spread> spread = group.spreadOf(metric.member);
    if (!spread) {
        return {};
    }
    const bool isInformation = metric.unit == Unit::Nats;
    const double factor = isInformation ? unitsInANat : 1;
    const int decimals = isInformation ? 2 : 4;
    QString mean = locale.toString(spread->mean * factor, 'f', decimals);
    if (metric.member == &Metrics::iXT && boundsDiffer(group.first().latest())) {
        const Spread upper = group.spreadOf(&Metrics::iXTUpper).value_or(*spread);
        return mean + "–" + locale.toString(upper.mean * factor, 'f', decimals);
    }
    if (whyAtLeast(group.first().latest(), metric.member)) {
        mean.prepend("≥ ");
    }
    if (group.summaries.size() == 1) {
        return mean;
    }
    const QString least = locale.toString(spread->least * factor, 'f', decimals);
    const QString most = locale.toString(spread->most * factor, 'f', decimals);
    return mean + " (" + least + "–" + most + ')';
}

// The first row is the header, and does not count.
void removeEmptyColumns(QList<QStringList>& rows) {
    for (qsizetype column = rows.first().size() - 1; column >= 0; --column) {
        bool isEmpty = true;
        for (qsizetype row = 1; row < rows.size(); ++row) {
            isEmpty = isEmpty && rows[row][column].isEmpty();
        }
        if (isEmpty) {
            for (QStringList& cells : rows) {
                cells.removeAt(column);
            }
        }
    }
}

// The mean, the least and the most.
QStringList spreadCells(const std::optional<Spread>& spread) {
    if (!spread) {
        return {"", "", ""};
    }
    return {QString::fromStdString(numberText(spread->mean)), QString::fromStdString(numberText(spread->least)),
            QString::fromStdString(numberText(spread->most))};
}

} // namespace

bool differInSeedAlone(const RunSummary& a, const RunSummary& b) {
    Settings reseeded = b.settings();
    reseeded.seed = a.settings().seed;
    reseeded.threads = a.settings().threads;
    const bool hasSameRecipe = a.config.plan == Plan(reseeded, b.config.plan.changes()) &&
                               a.config.unknownSettings == b.config.unknownSettings;
    const bool isEquallyFar =
        a.history.back().step == b.history.back().step && a.metrics.has_value() == b.metrics.has_value();
    return a.fingerprint == b.fingerprint && a.isRecorded == b.isRecorded && hasSameRecipe && isEquallyFar;
}

std::optional<Spread> Group::spreadOf(double Metrics::*figure) const {
    Spread spread{0, INFINITY, -INFINITY};
    for (const RunSummary& summary : summaries) {
        const double value = summary.latest().*figure;
        if (std::isnan(value)) {
            return std::nullopt;
        }
        spread.mean += value / static_cast<double>(summaries.size());
        spread.least = std::min(spread.least, value);
        spread.most = std::max(spread.most, value);
    }
    return spread;
}

Comparison::Comparison(const std::vector<RunSummary>& summaries) {
    for (const RunSummary& summary : summaries) {
        mixesData = mixesData || summary.fingerprint != summaries.front().fingerprint;
        addToItsGroup(groups, summary);
    }
    for (const Setting& setting : settingsTable()) {
        if (tellsGroupsApart(setting, groups)) {
            differing.push_back(&setting);
        }
    }
    for (Group& group : groups) {
        group.differences = differencesOf(group, *this);
    }
    for (Group& group : groups) {
        group.label = groupLabel(group, *this);
    }
}

QList<QStringList> Comparison::table(const QLocale& locale, double unitsInANat, const QString& unit) const {
    const std::vector<double Metrics::*> figures = comparedMetrics(groups);
    QStringList header{shown(translatable("Comparison", "Method")), shown(translatable("Comparison", "Data"))};
    for (const auto figure : figures) {
        header << figureTitle(findMetric(figure), unit);
    }
    header << shown(translatable("Comparison", "Seeds"));
    for (const Setting* setting : differing) {
        header << shown(setting->label);
    }
    header << shown(translatable("Comparison", "Notes"));

    QList<QStringList> rows{header};
    for (const Group& group : groups) {
        QStringList row{shown(findMethod(group.first().settings().method).label)};
        row << (mixesData ? dataLabel(group) : QString());
        for (const auto figure : figures) {
            row << figureText(group, findMetric(figure), locale, unitsInANat);
        }
        row << seedsOf(group);
        for (const Setting* setting : differing) {
            row << settingText(*setting, group).replace('.', locale.decimalPoint());
        }
        row << notesOn(group);
        rows << row;
    }
    removeEmptyColumns(rows);
    return rows;
}

QByteArray Comparison::toMarkdown() const {
    return markdownTable(table(QLocale::c(), 1, shown(translatable("Comparison", "nats"))));
}

QByteArray Comparison::toCsv() const {
    const std::vector<double Metrics::*> figures = comparedMetrics(groups);
    QStringList header{"method", "data", "seeds"};
    for (const Setting* setting : differing) {
        header << QString::fromStdString(setting->key);
    }
    for (const auto figure : figures) {
        const QString key = QString::fromStdString(findMetric(figure).key);
        header << key << key + "_min" << key + "_max";
    }
    header << "notes";

    QString text = header.join(',') + '\n';
    for (const Group& group : groups) {
        QStringList row{group.first().settings().method.c_str(), csvText(dataLabel(group)), seedsOf(group)};
        for (const Setting* setting : differing) {
            row << settingText(*setting, group);
        }
        for (const auto figure : figures) {
            row << spreadCells(group.spreadOf(figure));
        }
        row << csvText(notesOn(group));
        text += row.join(',') + '\n';
    }
    return text.toUtf8();
}

} // namespace disenib
