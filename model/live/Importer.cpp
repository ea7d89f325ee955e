#include "model/live/Importer.h"

#include "model/data/Datasets.h"
#include "model/data/ReadCache.h"
#include "model/data/formats/FileNames.h"
#include "model/storage/Messages.h"

// Downloads and reads data in the background, for its preview.

namespace disenib {
namespace {

// Fills in the data, or the problem. It runs on the worker.
Importer::Preview readPreview(Importer::Preview preview, bool downloads, ReadCache& cache, const Progress& progress) {
    const double shareForDownload = downloads ? 0.9 : 0;
    try {
        if (downloads) {
            const PublicData& known = *findPublicData(preview.location);
            download(known, cacheFolder(known), stage(progress, 0, shareForDownload));
        }
        preview.data = std::make_shared<const Dataset>(loadDataset(preview.location, preview.options,
                                                                   stage(progress, shareForDownload, 1),
                                                                   {.columns = &preview.columns, .cache = &cache}));
    } catch (const LabelsInNames& found) { // the user sees what the pattern gives, and may change it
        preview.options.labelPattern = found.pattern.toStdString();
        return readPreview(preview, /*downloads=*/false, cache, progress);
    } catch (const std::exception& failure) {
        preview.canDownload = downloads || dynamic_cast<const DataMissing*>(&failure) != nullptr;
        preview.problem = shown(failure);
    }
    return preview;
}

} // namespace

Importer::Importer() {
    connect(&m_jobs, &JobQueue::changed, this, &Importer::changed);
}

void Importer::read(const QString& location, const DataOptions& options) {
    Preview next{.location = location, .options = options};
    if (location == m_preview.location) {
        next.columns = m_preview.columns;
    }
    if (!m_cache || location != m_preview.location || options == m_preview.options) {
        m_cache = std::make_shared<ReadCache>();
    }
    m_preview = next;
    submit(false);
}

void Importer::download() {
    if (m_preview.canDownload) {
        m_cache = std::make_shared<ReadCache>();
        submit(true);
    }
}

void Importer::stop() {
    m_preview = {};
    m_cache.reset();
    m_jobs.cancel();
}

void Importer::submit(bool downloads) {
    m_preview = {.location = m_preview.location, .options = m_preview.options, .columns = m_preview.columns};
    const Preview start = m_preview;
    m_preview.isDownloading = downloads;
    m_jobs.cancel();
    m_jobs.submit([this, start, downloads, cache = m_cache](const JobQueue::Job& job) {
        const Preview result = readPreview(start, downloads, *cache, job.progress);
        return [this, result] { m_preview = result; };
    });
}

} // namespace disenib
