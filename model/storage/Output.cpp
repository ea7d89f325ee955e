#include "model/storage/Output.h"

#include "model/core/Text.h"

#include <QDir>
#include <QFileInfo>
#include <QSaveFile>
#include <QScopeGuard>
#include <list>

// Writes files whole or not at all.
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

} // namespace disenib
