#include "model/training/History.h"

#include <algorithm>
#include <cmath>

// Spaces a run's records, and thins them as it grows.
namespace disenib {
namespace {

// The index of the place whose two neighbours are closest together. `places` rise, and neither end is chosen.
std::ptrdiff_t mostCrowded(const std::vector<double>& places) {
    std::ptrdiff_t best = 1;
    for (std::ptrdiff_t i = 2; i + 1 < std::ssize(places); ++i) {
        if (places[i + 1] - places[i - 1] < places[best + 1] - places[best - 1]) {
            best = i;
        }
    }
    return best;
}

double stepOf(const Metrics& point) {
    return point.step;
}

double stepOf(const StatePtr& snapshot) {
    return snapshot->step;
}

// Drops records until `limit` are left, and keeps the first and the last. Distances are measured between the square
// roots of the steps, so more records stay near the start, where the model changes fastest.
template <typename Record> void thinTo(std::size_t limit, std::vector<Record>& records) {
    while (records.size() > limit) {
        std::vector<double> places;
        places.reserve(records.size());
        for (const Record& record : records) {
            places.push_back(std::sqrt(stepOf(record)));
        }
        records.erase(records.begin() + mostCrowded(places));
    }
}

double byteCount(const Arrays& arrays) {
    double count = 0;
    for (const auto& [name, array] : arrays) {
        count += static_cast<double>(array.bytes().size());
    }
    return count;
}

double byteCount(const State& state) {
    return byteCount(state.weights) + byteCount(state.optimiser);
}

std::size_t snapshotLimit(const Run& run) {
    constexpr double bytesForStateAndSnapshots = 22.5e6; // so that the run file stays near 25 MB
    const double fitting = (bytesForStateAndSnapshots - byteCount(*run.state)) / byteCount(*run.snapshots.back());
    return static_cast<std::size_t>(std::clamp<double>(fitting, minSnapshots, maxSnapshots));
}

// A fork replays from the last checkpoint before it, so the checkpoints are kept evenly spaced.
void thinCheckpoints(Run& run) {
    constexpr double bytesOfALargeState = 13e6;
    const std::size_t limit = byteCount(*run.state) > bytesOfALargeState ? minCheckpoints : maxCheckpoints;
    while (run.checkpoints.size() > limit) {
        std::vector<double> places{0}; // the start, each checkpoint, and the present
        for (const StatePtr& checkpoint : run.checkpoints) {
            places.push_back(checkpoint->step);
        }
        places.push_back(run.step());
        run.checkpoints.erase(run.checkpoints.begin() + mostCrowded(places) - 1);
    }
}

} // namespace

// The first steps change the most, so they are measured more often.
bool isRecordedStep(int step, int steps) {
    if (step < 30) {
        return step % 10 == 0;
    }
    if (step < 200) {
        return step % 25 == 0;
    }
    if (step < 500) {
        return step % 50 == 0;
    }
    // About so many records in all, at whole hundreds of steps.
    constexpr int usualRecords = 40;
    const int hundreds = std::clamp(steps / (100 * usualRecords), 1, 5);
    return step % (100 * hundreds) == 0;
}

void thinRecords(Run& run) {
    thinTo(maxHistoryPoints, run.history);
    thinTo(snapshotLimit(run), run.snapshots);
    thinCheckpoints(run);
}

} // namespace disenib
