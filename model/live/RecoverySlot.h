#pragma once

#include "model/run/Run.h"
#include "model/system/Progress.h"

#include <QDateTime>

#include <mutex>

// The file that a run is autosaved to.

namespace disenib {

// One window's autosave file. A lock marks it as in use, so an unlocked one was left by a crash.
class RecoverySlot {
public:
    // A slot that no other window has.
    static std::shared_ptr<RecoverySlot> create(const QString& folder);
    // The newest one that holds a run and has no window, or null.
    static std::shared_ptr<RecoverySlot> claimOrphan(const QString& folder);

    explicit RecoverySlot(const QString& path);

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QDateTime savedAt() const;
    // Any thread may call these two. Cancel a write before clearing, or the clearing waits for all of it.
    void write(const Run& run, const Progress& progress);
    // Removes the run, and the part of one that a crash while saving leaves.
    void clear();

private:
    QString m_path;
    std::shared_ptr<void> m_lock; // null if another window has the slot
    std::mutex m_writing;
};

} // namespace disenib
