#include "model/exports/Exports.h"
#include "model/storage/Output.h"

// Writes a run's live measurements as CSV.
namespace disenib {

void exportMetrics(const QString& path, const Run& run) {
    QStringList header;
    for (const Metric& metric : liveMetrics()) {
        header << QString::fromStdString(metric.key);
    }
    QString csv = header.join(',') + '\n';
    for (const Metrics& point : run.history) {
        QStringList cells;
        for (const Metric& metric : liveMetrics()) {
            const double value = point.*metric.member;
            cells << (std::isnan(value) ? QString() : QString::fromStdString(numberText(value)));
        }
        csv += cells.join(',') + '\n';
    }
    writeBytes(path, csv.toUtf8());
}

} // namespace disenib
