#pragma once

#include <QIODevice>

#include <functional>
#include <map>
#include <span>

// Writes files whole or not at all.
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

} // namespace disenib
