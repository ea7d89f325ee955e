#include "model/live/Document.h"

#include "model/data/Datasets.h"
#include "model/exports/InventedSamples.h"
#include "model/live/Opening.h"
#include "model/live/OutputRule.h"
#include "model/run/Run.h"
#include "model/storage/ResultsFile.h"
#include "model/storage/RunFile.h"

#include <QFileInfo>
#include <QLoggingCategory>

// Opens, saves, autosaves and recovers the session's run.

namespace disenib {
namespace {

Q_LOGGING_CATEGORY(documentLog, "disenib.document", QtWarningMsg)

constexpr int stepsWorthAsking = 100; // a shorter run is quicker to train again than to be asked about

// A run opens without its data. It is needed only to train or to measure.
DatasetPtr findData(const Run& run, const DatasetPtr& current, const Progress& progress) {
    try {
        return dataOf(run, current, progress);
    } catch (const Error& cause) { // the window asks for the data when something needs it
        qCInfo(documentLog) << "The data of the run was not loaded:" << cause.what();
        return nullptr;
    }
}

bool wereImagesScaled(const Dataset& data) {
    return data.info.hasImages() && data.report.storedShape != data.train.inputShape();
}

} // namespace

Document::Document(Session& session, const QString& recoveryFolder, std::chrono::milliseconds autosaveInterval)
    : m_session(session), m_recoveryFolder(recoveryFolder), m_slot(RecoverySlot::create(recoveryFolder)),
      m_orphan(RecoverySlot::claimOrphan(recoveryFolder)) {
    connect(&session, &Session::runReplaced, this, &Document::forgetFile);
    connect(&session, &Session::runAdvanced, this, &Document::markModified);
    // A file that was saved while the run was being measured lacks the figures. One that was only opened is as it was.
    connect(&session, &Session::runMeasured, this, [this] {
        if (m_wasSaved) {
            markModified();
        }
    });
    for (JobQueue* jobs : {&m_loader, &m_writer}) {
        connect(jobs, &JobQueue::changed, this, &Document::changed);
    }
    connect(&m_loader, &JobQueue::failed, this, &Document::failed);
    connect(&m_writer, &JobQueue::failed, this, [this](const QString& problem) {
        emit failed(tr("%1 Nothing on disk has changed. Try Save As in another place.").arg(problem));
    });
    connect(&m_autosaver, &JobQueue::failed, this, [this](const QString& problem) {
        emit failed(tr("Autosave failed. %1 Save the run yourself.").arg(problem));
    });
    connect(&m_autosaveTimer, &QTimer::timeout, this, &Document::autosave);
    m_autosaveTimer.start(autosaveInterval);
}

void Document::forgetFile() {
    m_path.clear();
    m_isRecorded = false;
    m_isTrial = false;
    m_wasSaved = false;
    ++m_runNumber;
    m_savedRevision = m_revision;
    discardAutosave();
    emit changed();
}

void Document::markModified() {
    ++m_revision;
    emit changed();
}

bool Document::hasUnsavedWork() const {
    return isModified() && m_session.run()->step() >= stepsWorthAsking;
}

void Document::load(const JobQueue::Work& work) {
    m_loader.cancel();
    m_loader.submit(work);
}

void Document::loadRun(const QString& path, const std::function<void()>& then) {
    load([this, path, then, current = m_session.data()](const JobQueue::Job& job) {
        DatasetPtr data = current;
        Run run = openRun(m_session.engine(), path, data, stage(job.progress, 0, 0.5));
        if (path.startsWith(recordingsFolder) && QFileInfo::exists(resultsOfRecording(path))) {
            run.results = std::make_shared<const Results>(readResults(resultsOfRecording(path)));
        }
        data = findData(run, data, stage(job.progress, 0.5, 1));
        if (data && run.hasInventedGallery) {
            run = withGallery(run, *data);
        }
        return [this, then, run, data] {
            showLoadedRun(run, data);
            then();
        };
    });
}

void Document::showLoadedRun(const Run& run, const DatasetPtr& data) {
    m_session.open(run, data);
    if (run.hasInventedGallery) {
        emit noticed(tr("This copy holds none of its data. The samples that you see are made up, and so is all "
                        "that is measured on them here. The curves and the stored figures are real."));
    }
}

void Document::open(const QString& path, const std::function<void()>& then) {
    loadRun(path, [this, path, then] {
        m_isRecorded = path.startsWith(recordingsFolder);
        if (!m_isRecorded) {
            m_path = path;
            m_fileTime = QFileInfo(path).lastModified();
            emit usedFile(path);
        }
        if (then) {
            then();
        }
    });
}

void Document::openData(const QString& location, const DataOptions& options) {
    load([this, location, options](const JobQueue::Job& job) {
        const auto data = std::make_shared<const Dataset>(loadDataset(location, options, job.progress));
        return [this, data] { startOnLoadedData(data); };
    });
}

void Document::startTrial(const Settings& settings, const DataOptions& options) {
    const DataInfo& info = m_session.run()->data;
    const QString location = QString::fromStdString(m_session.data() ? m_session.data()->info.location : info.location);
    const QString recording = location == defaultData && options == DataOptions() ? recordingOf(settings) : QString();
    if (!recording.isEmpty()) {
        open(recording);
        return;
    }
    load([=, this, current = m_session.data()](const JobQueue::Job& job) {
        const bool isLoaded = current && current->info.options == options;
        const auto data =
            isLoaded ? current : std::make_shared<const Dataset>(loadDataset(location, options, job.progress));
        return [=, this] {
            m_session.startOn(data, settings);
            m_isTrial = true;
            m_session.train();
        };
    });
}

bool Document::isQuickToRemake() const {
    const RunPtr& run = m_session.run();
    return m_isRecorded ||
           (m_isTrial && m_path.isEmpty() && run->plan.changes().empty() && run->directionNames.empty() &&
            isDataName(QString::fromStdString(run->data.location)) && m_session.presetName() == "classroom");
}

void Document::startOnLoadedData(const DatasetPtr& data) {
    m_session.startOn(data);
    if (!data->report.skipped.empty() || wereImagesScaled(*data)) {
        emit noticed(tr("Some files were skipped, or the images scaled down. Data > Review says which."));
    }
}

void Document::locateData(const QString& location) {
    load([this, location, run = m_session.run()](const JobQueue::Job& job) {
        const auto data = std::make_shared<const Dataset>(loadDataOf(*run, location, job.progress));
        return [this, data] { m_session.supplyData(data); };
    });
}

bool Document::wasChangedByOthers() const {
    const QFileInfo file(m_path);
    return !isSaving() && file.exists() && file.lastModified() != m_fileTime;
}

void Document::save(const QString& path, const std::function<void()>& then) {
    if (path == m_path && wasChangedByOthers()) {
        emit failed(tr("Another window or command has changed \"%1\" since it was opened here. Nothing was saved. Use "
                       "Save As with another name.")
                        .arg(path));
        return;
    }
    if (!m_session.run()->state) {
        emit failed(tr("There is nothing to save yet."));
        return;
    }
    m_wasSaved = true;
    auto saved = [this, path, then, revision = m_revision, runNumber = m_runNumber] {
        emit usedFile(path);
        if (runNumber != m_runNumber) {
            return;
        }
        m_path = path;
        m_fileTime = QFileInfo(path).lastModified();
        m_savedRevision = revision;
        if (!isModified()) {
            discardAutosave();
        }
        if (then) {
            then();
        }
    };
    m_writer.submit([path, saved, run = m_session.run()](const JobQueue::Job& /*job*/) {
        const std::shared_ptr<void> lock =
            claimOutput(path, OutputKind::Run, {QString::fromStdString(run->data.location)});
        writeRun(path, *run); // never cancelled: a save that the user asked for is finished
        return saved;
    });
}

void Document::saveSmallCopy(const QString& path, bool holdsSamples) {
    const QStringList inputs{m_path, QString::fromStdString(m_session.run()->data.location)};
    m_writer.submit([=, this, run = m_session.run(), &engine = m_session.engine()](const JobQueue::Job& /*job*/) {
        const std::shared_ptr<void> lock = claimOutput(path, OutputKind::CopyOfRun, inputs);
        writeRun(path, smallCopy(holdsSamples ? *run : withInventedSamples(engine, *run)));
        return [=, this] { emit noticed(tr("Saved a small copy as \"%1\".").arg(path)); };
    });
}

void Document::autosave() {
    if (!isModified() || m_autosavedRevision == m_revision || !m_session.run()->state) {
        return;
    }
    m_autosavedRevision = m_revision;
    m_autosaver.submitLatest([slot = m_slot, run = m_session.run()](const JobQueue::Job& job) {
        slot->write(*run, job.progress);
        return JobQueue::Reply();
    });
}

void Document::discardAutosave() {
    m_autosaver.cancel();
    m_slot->clear();
}

std::optional<QDateTime> Document::recoverable() const {
    if (!m_orphan) {
        return std::nullopt;
    }
    return m_orphan->savedAt();
}

void Document::recover() {
    if (m_orphan) {
        loadRun(m_orphan->path(), [this, orphan = m_orphan] {
            m_slot = orphan; // the file stays until the run is saved or given up
            m_orphan.reset();
            ++m_revision;
            m_autosavedRevision = m_revision;
        });
    }
}

void Document::discardRecoverable() {
    if (m_orphan) {
        cancelLoading();
        m_orphan->clear();
        m_orphan = RecoverySlot::claimOrphan(m_recoveryFolder);
        emit changed();
    }
}

} // namespace disenib
