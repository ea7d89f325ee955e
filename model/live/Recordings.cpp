#include "model/live/Recordings.h"

#include "model/presets/Presets.h"
#include "model/storage/RunFile.h"

// Finds the recorded runs among the resources, and reads each once.
namespace disenib {
namespace {

RunsByWay readRecordedWays() {
    RunsByWay runs;
    for (const Way way : allWays) {
        runs[way] = std::make_shared<const Run>(readRun(recordingOf(way)));
    }
    return runs;
}

std::vector<RunSummary> readRecordedPlane() {
    std::vector<RunSummary> summaries;
    for (const Way way : {Way::Bounds, Way::Critic}) {
        RunSummary summary = summaryOf(*recordedWays().at(way), {});
        summary.isRecorded = true;
        summaries.push_back(summary);
    }
    const std::vector<RunSummary> sweep = readSummaries(recordedSweepPath);
    summaries.insert(summaries.end(), sweep.begin(), sweep.end());
    return summaries;
}

} // namespace

QString recordingOf(Way way) {
    switch (way) {
    case Way::NotAtAll:
        return ":/runs/recorded-twin.disenib";
    case Way::Critic:
        return ":/runs/recorded-critic.disenib";
    case Way::Bounds:
        break;
    }
    return recordedRunPath;
}

QString recordingOf(Settings settings) {
    Settings usual = presetSettings("classroom", settings.method);
    const Way way = wayOf(settings);
    settings.threads = usual.threads;
    settings.way = usual.way;
    if (way == Way::NotAtAll) {
        settings.independenceWeight = usual.independenceWeight;
    }
    if (settings.method == "vib" && std::ranges::count(recordedBetas, settings.beta) > 0) {
        usual.beta = settings.beta;
        const QString path = QString(":/runs/recorded-vib-%1.disenib").arg(settings.beta);
        return settings == usual ? path : QString();
    }
    if (settings.method != "disenib") {
        return {};
    }
    QString path = recordingOf(way);
    if (way == Way::Bounds && settings.predictionWeight == 0) {
        usual.predictionWeight = 0;
        path = ":/runs/recorded-no-prediction.disenib";
    } else if (way == Way::Bounds && settings.reconstructionWeight == 0) {
        usual.reconstructionWeight = 0;
        path = ":/runs/recorded-no-reconstruction.disenib";
    }
    return settings == usual ? path : QString();
}

QString resultsOfRecording(const QString& path) {
    return path.chopped(QString(runSuffix).size()) + ".results.json";
}

const RunsByWay& recordedWays() {
    static const RunsByWay runs = readRecordedWays();
    return runs;
}

const std::vector<RunSummary>& recordedPlane() {
    static const std::vector<RunSummary> summaries = readRecordedPlane();
    return summaries;
}

} // namespace disenib
