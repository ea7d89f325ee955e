#include "model/runs/Output.h"

#include "model/core/Text.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QSaveFile>
#include <QScopeGuard>
#include <list>

namespace disenib {
namespace {

void require(bool succeeded, const QSaveFile& file) {
    if (!succeeded) {
        // For a write that was cut short, Qt has no error or an unknown one, and errno has the cause.
        const bool wasCut = file.error() == QFile::NoError || file.error() == QFile::WriteError;
        const QString cause = wasCut ? qt_error_string(errno) : file.errorString();
        throw Error(translatable("Output", "Cannot write \"%1\": %2.").arg(file.fileName()).arg(cause));
    }
}

void open(QSaveFile& file) {
    const QFileInfo target(file.fileName());
    if (target.exists() && !target.isFile()) { // renaming over a device or a pipe would destroy it
        throw Error(translatable("Output", "Cannot write \"%1\": it is a folder or a device.").arg(file.fileName()));
    }
    require(file.open(QIODevice::WriteOnly), file);
}

void fill(QSaveFile& file, const std::function<void(const Sink&)>& produce) {
    open(file);
    produce([&](std::span<const char> bytes) {
        require(file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes), file);
    });
    require(file.flush(), file); // Qt 6.4's commit() would ignore a full disk here, and keep a cut file
}

} // namespace

void writeAtomically(const QString& path, const std::function<void(const Sink&)>& produce) {
    QSaveFile file(path);
    fill(file, produce);
    require(file.commit(), file);
}

void writeFolder(const QString& folder, const std::map<QString, QByteArray>& files) {
    const auto removeIfLeftEmpty =
        qScopeGuard([&, isNew = QDir().mkdir(folder)] { return isNew && QDir().rmdir(folder); });
    std::list<QSaveFile> pending;
    for (const auto& [name, bytes] : files) {
        if (!bytes.isEmpty()) {
            fill(pending.emplace_back(QDir(folder).filePath(name)),
                 [&content = bytes](const Sink& write) { write(content); });
        }
    }
    std::ranges::for_each(pending, [](QSaveFile& file) { require(file.commit(), file); });
    for (const auto& [name, bytes] : files) {
        if (bytes.isEmpty()) {
            QDir(folder).remove(name);
        }
    }
}

std::shared_ptr<void> lockOutput(const QString& path) {
    const QFileInfo target(QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path);
    const auto lock = std::make_shared<QLockFile>(target.absoluteDir().filePath('.' + target.fileName() + ".lock"));
    lock->setStaleLockTime(0); // stale only once its process is gone
    if (qint64 owner = 0;
        !lock->tryLock() && lock->error() == QLockFile::LockFailedError) { // any other failure shows in writing
        lock->getLockInfo(&owner, nullptr, nullptr);
        throw Error(translatable("Output",
                                 "Another process (%2) is writing \"%1\". Wait for it to end, or choose another name.")
                        .arg(path)
                        .arg(static_cast<double>(owner)));
    }
    return lock;
}

void requireWritable(const QString& path) {
    QSaveFile file(path);
    open(file);
}

} // namespace disenib
