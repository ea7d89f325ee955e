#pragma once

#include <QIODevice>
#include <QString>

#include <functional>
#include <map>
#include <memory>
#include <span>

// Writes files whole or not at all, and keeps two processes from writing the same one.
namespace disenib {

using Sink = std::function<void(std::span<const char>)>;

// The file at `path` is replaced whole or left as it was. Throws Error; `produce` may throw to give up.
void writeAtomically(const QString& path, const std::function<void(const Sink&)>& produce);

// The same, for bytes that are all at hand.
void writeBytes(const QString& path, std::span<const char> bytes);

// Writes all of the files or none. The folder is made if need be, and a file with no bytes is removed.
void writeFolder(const QString& folder, const std::map<QString, QByteArray>& files);

// Throws the Error that writing would, without touching the file.
void requireWritable(const QString& path);

// Holds the lock file at `path` while the result lives. Null if a live process has it. A lock whose owner has died
// expires: at once on this host, and after half a minute if it is another host's.
std::shared_ptr<void> tryLock(const QString& path);

// The same for the lock beside a file that will be written. Throws Error if another process has it.
std::shared_ptr<void> lockOutput(const QString& path);

} // namespace disenib
