#pragma once

#include <QIODevice>

#include <functional>
#include <map>
#include <memory>
#include <span>

namespace disenib {

using Sink = std::function<void(std::span<const char>)>;

// The file at `path` is replaced whole or left as it was. Throws Error; `produce` may throw to give up.
void writeAtomically(const QString& path, const std::function<void(const Sink&)>& produce);

// All of the files or none. The folder is made if need be, and a file with no bytes is removed.
void writeFolder(const QString& folder, const std::map<QString, QByteArray>& files);

// While the result lives, no other process gets one for this path. Throws Error if another has it.
std::shared_ptr<void> lockOutput(const QString& path);

// Throws the Error that writing would, without touching the file.
void requireWritable(const QString& path);

} // namespace disenib
