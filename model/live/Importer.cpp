#include "model/live/Importer.h"

#include "model/data/Datasets.h"
#include "model/runs/Messages.h"

namespace disenib {

Importer::Importer() {
    connect(&m_jobs, &JobQueue::changed, this, &Importer::changed);
}

void Importer::read(const QString& location, const DataOptions& options) {
    m_preview = {.location = location,
                 .options = options,
                 .columns = location == m_preview.location ? m_preview.columns : std::vector<ColumnReport>()};
    submit(false);
}

void Importer::download() {
    if (m_preview.canDownload) {
        submit(true);
    }
}

void Importer::stop() {
    m_preview = {};
    m_jobs.cancel();
}

void Importer::submit(bool downloads) {
    m_preview = {.location = m_preview.location, .options = m_preview.options, .columns = m_preview.columns};
    const Preview start = m_preview;
    m_preview.isDownloading = downloads;
    m_jobs.cancel();
    m_jobs.submit([this, start, downloads](const JobQueue::Job& job) {
        Preview result = start;
        try {
            if (downloads) {
                const PublicData& known = *findPublicData(start.location);
                disenib::download(known, cacheFolder(known), stage(job.progress, 0, 0.9));
            }
            result.data = std::make_shared<const Dataset>(loadDataset(start.location, start.options,
                                                                      stage(job.progress, downloads ? 0.9 : 0, 1),
                                                                      {.columns = &result.columns}));
        } catch (const std::exception& failure) {
            result.canDownload = downloads || dynamic_cast<const DataMissing*>(&failure) != nullptr;
            result.problem = shown(failure);
        }
        return [this, result] { m_preview = result; };
    });
}

} // namespace disenib
