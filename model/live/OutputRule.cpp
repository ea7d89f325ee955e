#include "model/live/OutputRule.h"

#include "model/data/Datasets.h"
#include "model/storage/Output.h"
#include "model/storage/RunFile.h"

#include <QDir>

// Decides whether an output may replace what is at its path.
namespace disenib {

bool leadToSameFile(const QString& a, const QString& b) {
    const QFileInfo first(a);
    const QFileInfo second(b);
    if (first.exists() || second.exists()) {
        return first.canonicalFilePath() == second.canonicalFilePath();
    }
    return first.fileName() == second.fileName() &&
           first.absoluteDir().canonicalPath() == second.absoluteDir().canonicalPath();
}

void checkOutput(const QString& path, OutputKind kind, const QStringList& inputs) {
    requireWritable(path);
    if (!QFileInfo::exists(path)) {
        return;
    }
    const StoredRun stored = storedRunAt(path);
    for (const QString& input : inputs) {
        const bool isInData = stored == StoredRun::None && mayBeReadWith(path, input); // no reader takes a run
        if (leadToSameFile(path, input) || isInData) {
            throw UsageError(
                translatable("Output", "\"%1\" is an input, or belongs to the data. Give the output another name.")
                    .arg(path));
        }
    }
    const bool replacesRun = stored == StoredRun::Full && kind != OutputKind::Run;
    const bool replacesCopy = stored == StoredRun::Copy && kind == OutputKind::Export;
    if (replacesRun || replacesCopy) {
        throw UsageError(
            translatable("Output", "\"%1\" is a run, which would be lost. Give the output another name.").arg(path));
    }
}

std::shared_ptr<void> claimOutput(const QString& path, OutputKind kind, const QStringList& inputs) {
    std::shared_ptr<void> lock = lockOutput(path);
    checkOutput(path, kind, inputs);
    return lock;
}

} // namespace disenib
