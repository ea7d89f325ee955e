#include "model/live/RecoverySlot.h"

#include "model/storage/Output.h"
#include "model/storage/RunFile.h"

#include <QDir>
#include <QUuid>

// Makes, claims, writes and clears autosave files.

namespace disenib {

RecoverySlot::RecoverySlot(const QString& path)
    : m_path(path), m_lock(tryLock(path.chopped(qstrlen(runSuffix)) + ".lock")) {}

std::shared_ptr<RecoverySlot> RecoverySlot::create(const QString& folder) {
    QDir().mkpath(folder);
    const QString name = QUuid::createUuid().toString(QUuid::Id128) + runSuffix;
    return std::make_shared<RecoverySlot>(QDir(folder).filePath(name));
}

std::shared_ptr<RecoverySlot> RecoverySlot::claimOrphan(const QString& folder) {
    const QFileInfoList newestFirst = QDir(folder).entryInfoList({QString("*") + runSuffix}, QDir::Files, QDir::Time);
    for (const QFileInfo& file : newestFirst) {
        auto slot = std::make_shared<RecoverySlot>(file.filePath());
        if (slot->m_lock) {
            return slot;
        }
    }
    return nullptr;
}

QDateTime RecoverySlot::savedAt() const {
    return QFileInfo(m_path).lastModified();
}

void RecoverySlot::write(const Run& run, const Progress& progress) {
    const std::scoped_lock lock(m_writing);
    writeRun(m_path, run, progress);
}

void RecoverySlot::clear() {
    const std::scoped_lock lock(m_writing);
    const QFileInfo file(m_path);
    for (const QString& name : file.dir().entryList({file.fileName() + '*'}, QDir::Files)) {
        file.dir().remove(name);
    }
}

} // namespace disenib
