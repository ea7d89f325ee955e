#include "model/runs/Comparison.h"

#include "model/runs/Exports.h"
#include "model/runs/Messages.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <set>

namespace disenib {
namespace {

struct Column {
    double Figures::*figure;
    Text title;
    int decimals;
    bool isInformation = false;
};

const std::vector<Column>& figureColumns() {
    static const std::vector<Column> columns{
        {&Figures::accuracy, translatable("Comparison", "Accuracy"), 4},
        {&Figures::iTY, translatable("Comparison", "I(T;Y), %1"), 2, true},
        {&Figures::iXT, translatable("Comparison", "I(X;T), %1"), 2, true},
        {&Figures::iSTAudit, translatable("Comparison", "Audit, %1"), 2, true},
        {&Figures::reconstructionMse, translatable("Comparison", "MSE"), 4},
        {&Figures::swapAccuracy, translatable("Comparison", "Swap"), 3},
    };
    return columns;
}

const Field<Figures>& fieldOf(double Figures::*figure) {
    return *std::ranges::find(figureFields, figure, &Field<Figures>::member);
}

bool differs(const Setting& setting, const std::vector<Group>& groups, std::optional<Method> within = std::nullopt) {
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
    return settings.has(setting.needs) ? QString::fromStdString(numberText(setting.get(settings))) : QString();
}

QString dataOf(const Group& group) {
    return QFileInfo(group.first().config.data).fileName() + ' ' +
           QString::fromStdString(group.first().fingerprint).left(6);
}

QString seedsOf(const Group& group) {
    QStringList seeds;
    for (const Trial& trial : group.trials) {
        seeds << QString::number(trial.settings().seed);
    }
    return seeds.join(' ');
}

// What the settings' columns cannot say.
QString notesOn(const Group& group) {
    const Trial& trial = group.first();
    QStringList notes;
    if (trial.isRecorded) {
        notes << shown(translatable("Comparison", "recorded"));
    }
    for (const Change& change : trial.config.plan.changes()) {
        notes << shown(
            translatable("Comparison", "%1 = %2 from step %3").arg(change.key).arg(change.value).arg(change.step));
    }
    if (!trial.figures) {
        notes << shown(translatable("Comparison", "live estimate at step %1").arg(trial.history.back().step));
    } else if (nearCeiling(trial.figures->iXT, trial.figures->iXTCeiling)) {
        notes << shown(translatable("Comparison", "I(X;T) is near its limit, and may be higher"));
    }
    return notes.join("; ");
}

} // namespace

bool differInSeedAlone(const Trial& a, const Trial& b) {
    Settings reseeded = b.settings();
    reseeded.seed = a.settings().seed;
    reseeded.threads = a.settings().threads;
    return a.fingerprint == b.fingerprint && a.config.plan == Plan(reseeded, b.config.plan.changes()) &&
           a.history.back().step == b.history.back().step && a.figures.has_value() == b.figures.has_value();
}

std::optional<Spread> Group::spreadOf(double Figures::*figure) const {
    if (!first().settings().has(fieldOf(figure).needs) || (figure == &Figures::swapAccuracy && !first().figures)) {
        return std::nullopt;
    }
    Spread spread{0, INFINITY, -INFINITY};
    for (const Trial& trial : trials) {
        const double value = trial.latest().*figure;
        spread = {spread.mean + value / static_cast<double>(trials.size()), std::min(spread.least, value),
                  std::max(spread.most, value)};
    }
    return spread;
}

Comparison::Comparison(const std::vector<Trial>& trials) {
    for (const Trial& trial : trials) {
        mixesData = mixesData || trial.fingerprint != trials.front().fingerprint;
        const auto found =
            std::ranges::find_if(groups, [&](const Group& g) { return differInSeedAlone(g.first(), trial); });
        std::vector<Trial>& members = (found == groups.end() ? groups.emplace_back() : *found).trials;
        // The same run twice would count twice in the mean.
        if (std::ranges::none_of(members, [&](const Trial& t) { return t.settings().seed == trial.settings().seed; })) {
            members.push_back(trial);
        }
    }
    for (const Setting& setting : settingsTable()) {
        if (differs(setting, groups)) {
            differing.push_back(&setting);
        }
    }
    for (Group& group : groups) {
        const Method method = group.first().settings().method;
        QStringList parts{shown(infoOf(method).label)};
        for (const Setting* setting : differing) {
            if (parts.size() < 3 && differs(*setting, groups, method)) {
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
              [](const Group& g) { return shown(infoOf(g.first().settings().method).label); });
    addColumn(translatable("Comparison", "Data"),
              [&](const Group& group) { return mixesData ? dataOf(group) : QString(); });
    for (const Column& column : figureColumns()) {
        addColumn(column.title.arg(unit), [&](const Group& group) {
            const auto text = [&](double value) {
                return locale.toString(value * (column.isInformation ? unitsInANat : 1), 'f', column.decimals);
            };
            const std::optional<Spread> spread = group.spreadOf(column.figure);
            return !spread ? QString()
                   : group.trials.size() == 1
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
    QList<QStringList> rows = table(QLocale::c(), 1, shown(translatable("Comparison", "nats")));
    rows.insert(1, QStringList(rows.first().size(), "---"));
    QString text;
    for (QStringList& row : rows) {
        row.replaceInStrings(QRegularExpression(R"(([\\|`*_<>&\[\]~]))"), R"(\\1)");
        text += "| " + row.join(" | ").replace(QRegularExpression("[\r\n]"), " ") + " |\n";
    }
    return text.toUtf8();
}

QByteArray Comparison::toCsv() const {
    QStringList header{"method", "data", "seeds"};
    std::ranges::transform(differing, std::back_inserter(header), [](const Setting* s) { return s->key.c_str(); });
    for (const Column& column : figureColumns()) {
        const QString key = fieldOf(column.figure).key;
        header << key << key + "_min" << key + "_max";
    }
    QString text = header.join(',') + ",notes\n";
    for (const Group& group : groups) {
        QStringList row{infoOf(group.first().settings().method).name.c_str(), csvText(dataOf(group)), seedsOf(group)};
        std::ranges::transform(differing, std::back_inserter(row),
                               [&](const Setting* s) { return valueOf(*s, group); });
        for (const Column& column : figureColumns()) {
            const std::optional<Spread> spread = group.spreadOf(column.figure);
            for (const auto part : {&Spread::mean, &Spread::least, &Spread::most}) {
                row << (spread ? numberText(*spread.*part).c_str() : "");
            }
        }
        text += row.join(',') + ',' + csvText(notesOn(group)) + '\n';
    }
    return text.toUtf8();
}

} // namespace disenib
