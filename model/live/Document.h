#pragma once

#include "model/live/Recordings.h"
#include "model/live/RecoverySlot.h"
#include "model/live/Session.h"

#include <QDateTime>
#include <QTimer>

// The open run's file.

namespace disenib {

// The session's run on disk: opening, saving and recovery. Files are read and written in the background,
// and a failure leaves the session as it was. It lives on the GUI thread.
class Document : public QObject {
    Q_OBJECT

public:
    Document(Session& session, const QString& recoveryFolder,
             std::chrono::milliseconds autosaveInterval = std::chrono::seconds(20));

    [[nodiscard]] const QString& path() const { return m_path; } // empty until saved
    [[nodiscard]] bool isRecorded() const { return m_isRecorded; }
    [[nodiscard]] bool isModified() const { return m_revision != m_savedRevision; }
    // Modified, and trained for long enough that discarding it deserves a question.
    [[nodiscard]] bool hasUnsavedWork() const;
    // A recording, or an untouched trial that takes seconds. The next trial may replace it without a question.
    [[nodiscard]] bool isQuickToRemake() const;
    [[nodiscard]] bool isSaving() const { return m_writer.isBusy(); }
    [[nodiscard]] std::optional<double> loadingProgress() const { return m_loader.progress(); }

    void open(const QString& path, const std::function<void()>& then = {});
    void openData(const QString& location, const DataOptions& options = {}); // starts a fresh run on it
    // Shows the open run's data with these settings and options: by a recording if there is one, or else by training.
    void startTrial(const Settings& settings, const DataOptions& options);
    void locateData(const QString& location); // the current run's
    void cancelLoading() { m_loader.cancel(); }
    void save(const QString& path, const std::function<void()>& then = {});
    void saveSmallCopy(const QString& path, bool holdsSamples);

    // When the run that a crashed window left was saved, if there is one.
    [[nodiscard]] std::optional<QDateTime> recoverable() const;
    void recover();
    void discardRecoverable();
    // For when the user has closed the window. Being destroyed does not do this, since a failure may cause that.
    void discardAutosave();

signals:
    void changed();
    void usedFile(const QString& path); // opened or saved
    void failed(const QString& message);
    void noticed(const QString& message);

private:
    void load(const JobQueue::Work& work);
    void loadRun(const QString& path, const std::function<void()>& then);
    void showLoadedRun(const Run& run, const DatasetPtr& data);
    void startOnLoadedData(const DatasetPtr& data);
    void forgetFile(); // the session has another run
    void markModified();
    [[nodiscard]] bool wasChangedByOthers() const; // the file at path()
    void autosave();

    Session& m_session;
    QString m_recoveryFolder;
    std::shared_ptr<RecoverySlot> m_slot;   // this window's
    std::shared_ptr<RecoverySlot> m_orphan; // one that a crashed window left, or null
    QString m_path;
    QDateTime m_fileTime; // of `m_path`, when it was last read or written here
    bool m_isRecorded = false;
    bool m_isTrial = false;
    bool m_wasSaved = false; // whether the user has asked to save this run
    int m_runNumber = 0;     // tells a save that ends late whether its run is still open
    int m_revision = 0;      // counts the changes that are worth saving
    int m_savedRevision = 0;
    int m_autosavedRevision = 0;

    QTimer m_autosaveTimer;
    JobQueue m_loader;
    JobQueue m_writer;
    JobQueue m_autosaver;
};

} // namespace disenib
