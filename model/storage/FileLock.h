#pragma once

#include <QString>

#include <memory>

// Lock files, which keep two processes from writing the same file.
namespace disenib {

// Holds the lock file at `path` while the result lives. Null if a live process has it. A lock whose owner has died
// expires: at once on this host, and after half a minute if it is another host's.
std::shared_ptr<void> tryLock(const QString& path);

// The same for the lock beside a file that will be written. Throws Error if another process has it.
std::shared_ptr<void> lockOutput(const QString& path);

} // namespace disenib
