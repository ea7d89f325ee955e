#include "model/run/ActiveNetworks.h"

#include "model/core/Ways.h"

#include <algorithm>

// Works out from the settings and the schedule which networks learn.
namespace disenib {
namespace {

bool hasFinishedLearning(const Architecture& architecture, const char* name, const Schedule& schedule) {
    const auto network = architecture.networks.find(name);
    return network != architecture.networks.end() && schedule.rateShare(network->second.lastShare) == 0;
}

bool independenceActs(const Architecture& architecture, const Schedule& schedule, const Change& change) {
    const bool shapesS = !hasFinishedLearning(architecture, Net::encoderS, schedule);
    const bool shapesT = !hasFinishedLearning(architecture, Net::encoderT, schedule) && !architecture.boundsT();
    Settings changed = schedule.settings;
    findSetting(change.key).set(changed, change.value);
    const bool switchesMap = (wayOf(schedule.settings) == Way::Bounds) != (wayOf(changed) == Way::Bounds);
    return shapesS || shapesT || switchesMap;
}

} // namespace

bool trainsCritic(const Run& run, const Settings& settings) {
    const Way way = wayOf(settings);
    if (way == Way::NotAtAll) {
        return false;
    }
    if (way == Way::Critic || !run.architecture->has(Net::centres)) {
        return true;
    }
    int imageCount = run.data.trainCount;
    if (settings.trainImages > 0) {
        imageCount = std::min(imageCount, settings.trainImages);
    }
    return imageCount < enoughImagesInAClass * run.data.classCount();
}

std::optional<Text> whyWithoutEffect(const Run& run, const Change& change) {
    if (!run.canContinue() || change.step >= run.plan.lastStep()) {
        return std::nullopt; // it acts in the next run, or when this one trains more
    }
    const Schedule schedule = run.plan.scheduled(change.step);
    if (change.key == "prediction_weight" && hasFinishedLearning(*run.architecture, Net::encoderT, schedule)) {
        return translatable("Run", "The prediction weight cannot act now, because t has finished learning.");
    }
    if (change.key == "independence_weight" && !independenceActs(*run.architecture, schedule, change)) {
        return translatable("Run", "The Independence weight cannot act now, because the codes have finished learning.");
    }
    return std::nullopt;
}

} // namespace disenib
