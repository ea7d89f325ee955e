#include "model/live/Importer.h"

#include "model/data/Datasets.h"
#include "model/runs/Messages.h"

namespace disenib {

void Importer::read(const QString& location, const DataOptions& options) {
    m_preview = {.location = location,
                 .options = options,
                 .columns = location == m_preview.location ? m_preview.columns : std::vector<std::string>()};
    submit(false);
}

void Importer::download() {
    if (m_preview.canDownload) {
        submit(true);
    }
}

void Importer::stop() {
    m_worker.cancel();
    m_preview = {};
    emit changed();
}

void Importer::submit(bool downloadFirst) {
    const auto publish = [this](const Preview& preview) {
        m_preview = preview;
        emit changed();
    };
    const Preview start{.location = m_preview.location, .options = m_preview.options, .columns = m_preview.columns};
    const auto working = [start, publish](bool isDownloading) {
        return [=](double fraction) {
            publish({start.location, start.options, fraction, isDownloading, {}, {}, false, start.columns});
        };
    };
    m_worker.cancel();
    m_worker.submit(
        [=](const Worker::Job& job) {
            Preview result = start;
            try {
                if (downloadFirst) {
                    const PublicData& known = *findPublicData(start.location);
                    disenib::download(known, cacheFolder(known), job.progress(working(true)));
                }
                result.data = std::make_shared<const Dataset>(
                    loadDataset(start.location, start.options, job.progress(working(false)), &result.columns));
            } catch (const std::exception& failure) {
                result.canDownload = downloadFirst || dynamic_cast<const DataMissing*>(&failure) != nullptr;
                result.problem = shown(failure);
            }
            job.reply([publish, result] { publish(result); });
        },
        {});
    working(downloadFirst)(0);
}

} // namespace disenib
