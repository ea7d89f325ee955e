#pragma once

#include <QStringList>

#include <memory>

// The one rule on what an output may replace, for the commands and the window. Any thread may apply it.
namespace disenib {

enum class OutputKind : std::uint8_t { Run, CopyOfRun, Export };

// Whether both paths lead to one file, which need not exist yet.
bool leadToSameFile(const QString& a, const QString& b);

// Throws unless `path` can be written without loss. An output never replaces one of `inputs`, or a file that is read
// with one of them. Only a run replaces a run, but a copy may replace an earlier copy. `inputs` are files, folders or
// names of data.
void checkOutput(const QString& path, OutputKind kind, const QStringList& inputs);

// The same, and it holds the output's lock while the result lives.
std::shared_ptr<void> claimOutput(const QString& path, OutputKind kind, const QStringList& inputs);

} // namespace disenib
