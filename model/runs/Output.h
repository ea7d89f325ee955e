#pragma once

#include <QIODevice>

#include <functional>
#include <span>

namespace disenib {

using Sink = std::function<void(std::span<const char>)>;

// The file at `path` is replaced whole or left as it was. Throws Error; `produce` may throw to give up.
void writeAtomically(const QString& path, const std::function<void(const Sink&)>& produce);

// Throws the Error that writing would, without touching the file.
void requireWritable(const QString& path);

} // namespace disenib
