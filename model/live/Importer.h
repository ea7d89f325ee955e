#pragma once

#include "model/data/downloads/PublicData.h"
#include "model/live/TrainingThread.h"

// The state of the data dialog.

namespace disenib {

struct ReadCache;

// Data that is being looked at before it is used. It reads and downloads on a worker, and never touches the session.
class Importer : public QObject {
    Q_OBJECT

public:
    struct Preview {
        QString location;
        DataOptions options;

        bool isDownloading = false;
        DatasetPtr data; // null until it has been read
        QString problem;
        bool canDownload = false;
        std::vector<ColumnReport> columns; // also where it cannot be used
    };

    Importer();

    [[nodiscard]] const Preview& preview() const { return m_preview; }
    [[nodiscard]] std::optional<double> progress() const { return m_jobs.progress(); } // while it works

    // Each gives up the work before it.
    void read(const QString& location, const DataOptions& options);
    void download(); // and then read
    void stop();

signals:
    void changed();

private:
    void submit(bool downloads);

    Preview m_preview;
    std::shared_ptr<ReadCache> m_cache; // of that location. Only the worker looks inside.
    JobQueue m_jobs;
};

} // namespace disenib
