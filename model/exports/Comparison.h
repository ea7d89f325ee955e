#pragma once

#include "model/storage/RunSummary.h"

#include <QLocale>

// Compares runs in a table, with one row for those that differ in their seed alone.
namespace disenib {

struct Spread {
    double mean = 0;
    double least = 0;
    double most = 0;
};

bool differInSeedAlone(const RunSummary& a, const RunSummary& b);

// Runs that differ in their seed alone.
struct Group {
    std::vector<RunSummary> summaries;
    QString credit;          // whose method it trains
    QStringList differences; // its settings that set it apart from the other groups of that method, but for β
    QString label;           // all that a legend needs

    [[nodiscard]] const RunSummary& first() const { return summaries.front(); }
    // Nothing if the method lacks the figure, or it is not measured yet.
    [[nodiscard]] std::optional<Spread> spreadOf(double Metrics::*figure) const;
};

struct Comparison {
    explicit Comparison(const std::vector<RunSummary>& summaries = {});

    std::vector<Group> groups;
    std::vector<const Setting*> differing; // the settings in which groups differ, and beta
    bool mixesData = false;                // the runs were not all trained on the same data

    // The first row is the header. Each figure is a mean, with its range if there are several seeds.
    [[nodiscard]] QList<QStringList> table(const QLocale& locale, double unitsInANat, const QString& unit) const;
    [[nodiscard]] QByteArray toMarkdown() const;
    [[nodiscard]] QByteArray toCsv() const; // under the JSON keys, with plain numbers
};

} // namespace disenib
