#include "model/live/Recordings.h"

#include "model/runs/RunFile.h"

namespace disenib {

const std::vector<std::shared_ptr<const Run>>& recordedTwins() {
    static const std::vector twins{std::make_shared<const Run>(readRun(recordedRunPath)),
                                   std::make_shared<const Run>(readRun(recordedTwinPath))};
    return twins;
}

const std::vector<RunSummary>& recordedPlane() {
    static const std::vector<RunSummary> summaries = [] {
        std::vector<RunSummary> all = readSummaries(recordedSweepPath);
        all.insert(all.begin(), summaryOf(*recordedTwins().front(), {}))->isRecorded = true;
        return all;
    }();
    return summaries;
}

} // namespace disenib
