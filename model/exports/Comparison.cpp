#include "model/exports/Comparison.h"

#include "model/core/Ways.h"
#include "model/exports/TextFormats.h"
#include "model/runs/Messages.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <set>

namespace disenib {
namespace {

// The column for R² is there only if some run has a number as its target.
std::vector<double Metrics::*> comparedMetrics(const std::vector<Group>& groups) {
    std::vector members{&Metrics::accuracy,          &Metrics::iTY,         &Metrics::iXT, &Metrics::iSTAudit,
                        &Metrics::reconstructionMse, &Metrics::swapAccuracy};
    if (std::ranges::any_of(groups, [](const Group& group) { return group.first().settings().has(Needs::Number); })) {
        members.push_back(&Metrics::r2);
    }
    return members;
}

bool differs(const Setting& setting, const std::vector<Group>& groups, const std::optional<std::string>& within = {}) {
    std::set<double> values;
    for (const Group& group : groups) {
        const Settings& settings = group.first().settings();
        if (settings.has(setting.needs) && settings.method == within.value_or(settings.method)) {
            values.insert(setting.get(settings));
        }
    }
    return setting.key != "seed" && setting.key != "threads" && values.size() > (setting.needs == Needs::Beta ? 0 : 1);
}

QString valueOf(const Setting& setting, const Group& group) {
    const Settings& settings = group.first().settings();
    return settings.has(setting.needs) ? QString::fromStdString(setting.text(setting.get(settings))) : QString();
}

QString dataOf(const Group& group) {
    return QFileInfo(group.first().config.data).fileName() + ' ' +
           QString::fromStdString(group.first().fingerprint).left(6);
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
        notes << shown(
            translatable("Comparison", "%1 = %2 from step %3").arg(change.key).arg(change.value).arg(change.step));
    }
    for (const auto& [key, value] : summary.config.unknownSettings) {
        notes << QString::fromStdString(key + " = " + numberText(value));
    }
    if (!summary.metrics) {
        notes << shown(translatable("Comparison", "live estimate at step %1").arg(summary.history.back().step));
    } else if (nearCeiling(summary.metrics->iXT, summary.metrics->iXTCeiling)) {
        notes << shown(translatable("Comparison", "I(X;T) is near its limit, and may be higher"));
    }
    return notes.join("; ");
}

} // namespace

bool differInSeedAlone(const RunSummary& a, const RunSummary& b) {
    Settings reseeded = b.settings();
    reseeded.seed = a.settings().seed;
    reseeded.threads = a.settings().threads;
    return a.fingerprint == b.fingerprint && a.config.unknownSettings == b.config.unknownSettings &&
           a.config.plan == Plan(reseeded, b.config.plan.changes()) && a.history.back().step == b.history.back().step &&
           a.metrics.has_value() == b.metrics.has_value();
}

std::optional<Spread> Group::spreadOf(double Metrics::*figure) const {
    Spread spread{0, INFINITY, -INFINITY};
    for (const RunSummary& summary : summaries) {
        const double value = summary.latest().*figure;
        if (std::isnan(value)) {
            return std::nullopt;
        }
        spread = {spread.mean + value / static_cast<double>(summaries.size()), std::min(spread.least, value),
                  std::max(spread.most, value)};
    }
    return spread;
}

Comparison::Comparison(const std::vector<RunSummary>& summaries) {
    for (const RunSummary& summary : summaries) {
        mixesData = mixesData || summary.fingerprint != summaries.front().fingerprint;
        const auto found =
            std::ranges::find_if(groups, [&](const Group& g) { return differInSeedAlone(g.first(), summary); });
        std::vector<RunSummary>& members = (found == groups.end() ? groups.emplace_back() : *found).summaries;
        // The same run twice would count twice in the mean.
        if (std::ranges::none_of(members,
                                 [&](const RunSummary& t) { return t.settings().seed == summary.settings().seed; })) {
            members.push_back(summary);
        }
    }
    for (const Setting& setting : settingsTable()) {
        if (differs(setting, groups)) {
            differing.push_back(&setting);
        }
    }
    for (Group& group : groups) {
        const std::string& method = group.first().settings().method;
        QStringList parts{shown(creditOf(group.first().settings()))};
        for (const Setting* setting : differing) {
            const bool isInCredit = setting->key == "class_map";
            if (parts.size() < 3 && !isInCredit && differs(*setting, groups, method)) {
                parts << shown(setting->label) + ' ' + valueOf(*setting, group);
            }
        }
        if (group.first().isRecorded) {
            parts << shown(translatable("Comparison", "recorded"));
        }
        group.label = (mixesData ? parts << dataOf(group) : parts).join(", ");
    }
}

QList<QStringList> Comparison::table(const QLocale& locale, double unitsInANat, const QString& unit) const {
    QList<QStringList> rows(std::ssize(groups) + 1);
    const auto addColumn = [&](const Text& title, const std::function<QString(const Group&)>& cell) {
        if (std::ranges::any_of(groups, [&](const Group& group) { return !cell(group).isEmpty(); })) {
            rows[0] << shown(title);
            for (qsizetype row = 1; row < rows.size(); ++row) {
                rows[row] << cell(groups[row - 1]);
            }
        }
    };
    addColumn(translatable("Comparison", "Method"),
              [](const Group& g) { return shown(findMethod(g.first().settings().method).label); });
    addColumn(translatable("Comparison", "Data"),
              [&](const Group& group) { return mixesData ? dataOf(group) : QString(); });
    for (const auto member : comparedMetrics(groups)) {
        const bool isInformation = findMetric(member).unit == Unit::Nats;
        const Text title = isInformation ? translatable("Comparison", "%1, %2") : Text{"", "%1"};
        addColumn(title.arg(shown(findMetric(member).label)).arg(unit), [&](const Group& group) {
            const auto text = [&](double value) {
                return locale.toString(value * (isInformation ? unitsInANat : 1), 'f', isInformation ? 2 : 4);
            };
            const std::optional<Spread> spread = group.spreadOf(member);
            return !spread ? QString()
                   : group.summaries.size() == 1
                       ? text(spread->mean)
                       : text(spread->mean) + " (" + text(spread->least) + "–" + text(spread->most) + ')';
        });
    }
    addColumn(translatable("Comparison", "Seeds"), seedsOf);
    for (const Setting* setting : differing) {
        addColumn(setting->label,
                  [&](const Group& group) { return valueOf(*setting, group).replace('.', locale.decimalPoint()); });
    }
    addColumn(translatable("Comparison", "Notes"), notesOn);
    return rows;
}

QByteArray Comparison::toMarkdown() const {
    const QList<QStringList> rows = table(QLocale::c(), 1, shown(translatable("Comparison", "nats")));
    return markdownTable(rows);
}

QByteArray Comparison::toCsv() const {
    QStringList header{"method", "data", "seeds"};
    std::ranges::transform(differing, std::back_inserter(header), [](const Setting* s) { return s->key.c_str(); });
    for (const auto member : comparedMetrics(groups)) {
        const QString key = findMetric(member).key.c_str();
        header << key << key + "_min" << key + "_max";
    }
    QString text = header.join(',') + ",notes\n";
    for (const Group& group : groups) {
        QStringList row{group.first().settings().method.c_str(), csvText(dataOf(group)), seedsOf(group)};
        std::ranges::transform(differing, std::back_inserter(row),
                               [&](const Setting* s) { return valueOf(*s, group); });
        for (const auto member : comparedMetrics(groups)) {
            const std::optional<Spread> spread = group.spreadOf(member);
            for (const auto part : {&Spread::mean, &Spread::least, &Spread::most}) {
                row << (spread ? numberText(*spread.*part).c_str() : "");
            }
        }
        text += row.join(',') + ',' + csvText(notesOn(group)) + '\n';
    }
    return text.toUtf8();
}

} // namespace disenib
