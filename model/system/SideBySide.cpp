#include "model/system/SideBySide.h"

#include "model/system/Platform.h"
#include "model/system/ThreadPool.h"

#include <mutex>
#include <numeric>

// Shares the parts among threads, and averages their progress.
namespace disenib {

void sideBySide(const std::vector<std::function<void(const Progress&)>>& parts, const Progress& progress) {
    constexpr int mostThreads = 8; // each part may hold a copy of much data
    const auto count = static_cast<int>(parts.size());
    std::mutex mutex; // guards `done` and `progress`
    std::vector<double> done(count);
    ThreadPool pool(std::min({usableCores(), count, mostThreads}));
    pool.forEach(count, [&](int part) {
        const auto report = [&](double fraction) {
            const std::scoped_lock lock(mutex);
            done[part] = fraction;
            progress(std::reduce(done.begin(), done.end()) / count);
        };
        parts[part](report);
        report(1);
    });
}

} // namespace disenib
