#include "model/storage/FileLock.h"

#include "model/core/Text.h"

#include <QDir>
#include <QFileInfo>
#include <QLockFile>
#include <condition_variable>
#include <thread>
#include <utime.h>

// Lock files, which keep two processes from writing the same file.
namespace disenib {
namespace {

using namespace std::chrono_literals;

// Another host cannot ask whether this process lives, so a thread keeps the lock file's time fresh.
struct HeldLock {
    explicit HeldLock(const QString& path) : file(path) {}

    QLockFile file;
    std::jthread renewer; // last, so that it ends first
};

void renewUntilStopped(const std::stop_token& stop, const QByteArray& path) {
    constexpr auto interval = 3s;
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any stopped;
    while (!stopped.wait_for(lock, stop, interval, [&] { return stop.stop_requested(); })) {
        utime(path.constData(), nullptr);
    }
}

} // namespace

std::shared_ptr<void> tryLock(const QString& path) {
    // An owner writes its name at once, so a file that stays empty for a second has none.
    const bool isEmpty = QFileInfo::exists(path) && QFileInfo(path).size() == 0;
    const auto staleAfter = isEmpty ? 1s : 30s;
    const auto longestWait = isEmpty ? 2s : 0s;

    auto lock = std::make_shared<HeldLock>(path);
    lock->file.setStaleLockTime(staleAfter);
    if (lock->file.tryLock(longestWait)) {
        lock->renewer = std::jthread(renewUntilStopped, QFile::encodeName(path));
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
