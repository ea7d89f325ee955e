#include "model/live/Opening.h"

#include "model/data/Datasets.h"
#include "model/run/NetworkChecks.h"
#include "model/storage/Messages.h"
#include "model/storage/RunFile.h"
#include "model/training/NewRun.h"

// Reads a run, finds its data, and checks that its networks work.

namespace disenib {

DatasetPtr dataOf(const Run& run, const DatasetPtr& current, const Progress& progress) {
    if (current && current->info.fingerprint == run.data.fingerprint && current->info.options == run.data.options) {
        requireSameData(run, *current);
        return current;
    }
    return std::make_shared<const Dataset>(loadDataOf(run, QString::fromStdString(run.data.location), progress));
}

Run withGallery(Run run, const Dataset& data) {
    run.gallery = galleryOf(data);
    run.data.attributes = data.info.attributes;
    run.hasInventedGallery = false;
    return run;
}

Run openRun(const Engine& engine, const QString& path, DatasetPtr& data, const Progress& progress) {
    Run run = readRun(path, stage(progress, 0, 0.5));
    if (run.lacksGallery()) {
        data = dataOf(run, data, stage(progress, 0.5, 1));
        run = withGallery(run, *data);
        if (run.metrics && std::isnan(run.metrics->redrawn)) { // it follows from the stored error
            run.metrics->redrawn = 1 - run.metrics->reconstructionMse / errorOfClassMeans(data->test);
        }
    }
    try {
        checkResults(engine, run);
    } catch (const Error& cause) {
        throw Error(translatable("RunFile", "\"%1\" is damaged: %2").arg(path).arg(shown(cause.text())));
    }
    return run;
}

Run openRun(const Engine& engine, const QString& path) {
    DatasetPtr data;
    return openRun(engine, path, data);
}

} // namespace disenib
