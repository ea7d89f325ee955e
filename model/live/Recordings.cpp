#include "model/live/Recordings.h"

#include "model/runs/RunFile.h"

namespace disenib {

QString recordingOf(Way way) {
    const std::array paths{":/runs/recorded-twin.disenib", ":/runs/recorded-critic.disenib", recordedRunPath};
    return paths.at(static_cast<std::size_t>(way));
}

QString resultsOfRecording(const QString& path) {
    return path.chopped(QString(runSuffix).size()) + ".results.json";
}

const RunsByWay& recordedWays() {
    static const RunsByWay runs = [] {
        RunsByWay all;
        for (const Way way : allWays) {
            all[way] = std::make_shared<const Run>(readRun(recordingOf(way)));
        }
        return all;
    }();
    return runs;
}

const std::vector<RunSummary>& recordedPlane() {
    static const std::vector<RunSummary> summaries = [] {
        std::vector<RunSummary> all = readSummaries(recordedSweepPath);
        for (const Way way : {Way::Critic, Way::Bounds}) {
            all.insert(all.begin(), summaryOf(*recordedWays().at(way), {}))->isRecorded = true;
        }
        return all;
    }();
    return summaries;
}

} // namespace disenib
