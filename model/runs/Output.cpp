#include "model/runs/Output.h"

#include "model/core/Text.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QSaveFile>
#include <QScopeGuard>
#include <condition_variable>
#include <list>
#include <thread>
#include <utime.h>

namespace disenib {
namespace {

using namespace std::chrono_literals;

// Another host cannot ask whether this process lives, so a thread keeps the lock file's time fresh.
struct HeldLock {
    QLockFile file;
    std::jthread renewer; // last, so that it ends first
};

void keepFresh(const std::stop_token& stop, const QByteArray& path) {
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;
    while (!stopped.wait_for(lock, stop, 3s, [&] { return stop.stop_requested(); })) {
        utime(path.constData(), nullptr);
    }
}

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

std::shared_ptr<void> tryLock(const QString& path) {
    const std::shared_ptr<HeldLock> lock(new HeldLock{QLockFile(path)}); // NOLINT(modernize-make-shared): an aggregate
    const bool isEmpty = QFileInfo::exists(path) && QFileInfo(path).size() == 0; // an owner signs it at once
    lock->file.setStaleLockTime(isEmpty ? 1s : 30s);
    if (lock->file.tryLock(isEmpty ? 2s : 0s)) {
        lock->renewer = std::jthread(keepFresh, QFile::encodeName(path));
    }
    return lock->file.error() == QLockFile::LockFailedError ? nullptr : lock; // any other failure shows in writing
}

std::shared_ptr<void> lockOutput(const QString& path) {
    const QFileInfo target(QFileInfo::exists(path) ? QFileInfo(path).canonicalFilePath() : path);
    const QString lockPath = target.absoluteDir().filePath('.' + target.fileName() + ".lock");
    std::shared_ptr<void> lock = tryLock(lockPath);
    if (!lock) {
        qint64 owner = 0;
        QString host;
        QLockFile(lockPath).getLockInfo(&owner, &host, nullptr);
        throw Error(translatable("Output", "Another process (%2 on %3) is writing \"%1\". Wait for it to end, or "
                                           "choose another name. If it has died, its lock expires within 30 seconds.")
                        .arg(path)
                        .arg(static_cast<double>(owner))
                        .arg(host));
    }
    return lock;
}

void requireWritable(const QString& path) {
    QSaveFile file(path);
    open(file);
}

} // namespace disenib
