#include "model/storage/Output.h"

#include "model/core/Text.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <QSaveFile>
#include <QScopeGuard>

#include <condition_variable>
#include <filesystem>
#include <list>
#include <thread>

// Atomic writes and lock files.
namespace disenib {
namespace {

void requireWritten(bool succeeded, const QSaveFile& file) {
    if (!succeeded) {
        // For a write that was cut short, Qt has no error or an unknown one, and errno has the cause.
        const bool wasCut = file.error() == QFile::NoError || file.error() == QFile::WriteError;
        const QString cause = wasCut ? qt_error_string(errno) : file.errorString();
        throw Error(translatable("Output", "Cannot write \"%1\": %2.").arg(file.fileName()).arg(cause));
    }
}

void openForWriting(QSaveFile& file) {
    const QFileInfo target(file.fileName());
    if (target.exists() && !target.isFile()) { // renaming over a device or a pipe would destroy it
        throw Error(translatable("Output", "Cannot write \"%1\": it is a folder or a device.").arg(file.fileName()));
    }
    requireWritten(file.open(QIODevice::WriteOnly), file);
}

void appendBytes(QSaveFile& file, std::span<const char> bytes) {
    requireWritten(file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes), file);
}

// Call it before commit(), which in Qt 6.4 ignores a full disk and keeps a file that is cut short.
void flushChecked(QSaveFile& file) {
    requireWritten(file.flush(), file);
}

using namespace std::chrono_literals;

// Another host cannot ask whether this process lives, so a thread keeps the lock file's time fresh.
struct HeldLock {
    explicit HeldLock(const QString& path) : file(path) {}

    QLockFile file;
    std::jthread renewer; // last, so that it ends first
};

void renewUntilStopped(const std::stop_token& stop, const std::filesystem::path& path) {
    constexpr auto interval = 3s;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;
    while (!stopped.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
        std::error_code ignored; // the lock may just have been removed
        std::filesystem::last_write_time(path, std::filesystem::file_time_type::clock::now(), ignored);
    }
}

} // namespace

void writeAtomically(const QString& path, const std::function<void(const Sink&)>& produce) {
    QSaveFile file(path);
    openForWriting(file);
    produce([&](std::span<const char> bytes) { appendBytes(file, bytes); });
    flushChecked(file);
    requireWritten(file.commit(), file);
}

void writeBytes(const QString& path, std::span<const char> bytes) {
    writeAtomically(path, [&](const Sink& write) { write(bytes); });
}

void writeFolder(const QString& folder, const std::map<QString, QByteArray>& files) {
    const bool isNewFolder = QDir().mkdir(folder);
    const auto removeIfLeftEmpty = qScopeGuard([&] {
        if (isNewFolder) {
            QDir().rmdir(folder);
        }
    });
    std::list<QSaveFile> pending;
    for (const auto& [name, bytes] : files) {
        if (!bytes.isEmpty()) {
            QSaveFile& file = pending.emplace_back(QDir(folder).filePath(name));
            openForWriting(file);
            appendBytes(file, bytes);
            flushChecked(file);
        }
    }
    for (QSaveFile& file : pending) {
        requireWritten(file.commit(), file);
    }
    for (const auto& [name, bytes] : files) {
        if (bytes.isEmpty()) {
            QDir(folder).remove(name);
        }
    }
}

void requireWritable(const QString& path) {
    QSaveFile file(path);
    openForWriting(file);
}

std::shared_ptr<void> tryLock(const QString& path) {
    // An owner writes its name at once, so a file that stays empty for a second has none.
    const bool isEmpty = QFileInfo::exists(path) && QFileInfo(path).size() == 0;
    const auto staleAfter = isEmpty ? 1s : 30s;
    const auto longestWait = isEmpty ? 2s : 0s;

    auto lock = std::make_shared<HeldLock>(path);
    lock->file.setStaleLockTime(staleAfter);
    if (lock->file.tryLock(longestWait)) {
        lock->renewer = std::jthread(renewUntilStopped, QFile(path).filesystemFileName());
    }
    if (lock->file.error() == QLockFile::LockFailedError) {
        return nullptr;
    }
    return lock; // any other failure, such as a read-only folder, is reported when the file is written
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

} // namespace disenib
