#include "model/core/Ways.h"

#include "model/core/Run.h"

namespace disenib {

std::vector<Way> waysFor(const Settings& settings, const DataInfo& data) {
    if (settings.has(Needs::S) && !findMethod(settings.method).hasCritic) {
        return {};
    }
    if (settings.asPublished || !data.has(Needs::ImageClasses)) {
        return {Way::NotAtAll, Way::Critic};
    }
    return {allWays.begin(), allWays.end()};
}

Way wayOf(const Settings& settings) {
    if (settings.independenceWeight == 0) {
        return Way::NotAtAll;
    }
    return settings.classMap ? Way::Bounds : Way::Critic;
}

Way wayOf(const Run& run) {
    return wayOf(run.plan.at(run.step()));
}

Text titleOf(Way way) {
    const std::array titles{translatable("Ways", "not at all"), translatable("Ways", "by the paper's critic"),
                            translatable("Ways", "by upper bounds (ours)")};
    return titles.at(static_cast<std::size_t>(way));
}

Text shortTitleOf(Way way) {
    const std::array titles{translatable("Ways", "not at all"), translatable("Ways", "critic"),
                            translatable("Ways", "bounds")};
    return titles.at(static_cast<std::size_t>(way));
}

Text creditOf(const Settings& settings) {
    if (!findMethod(settings.method).hasCritic) {
        return findMethod(settings.method).label;
    }
    if (settings.asPublished && wayOf(settings) == Way::Critic) {
        return translatable("Ways", "the paper's recipe");
    }
    const std::array credits{translatable("Ways", "no I(S;T) term"), translatable("Ways", "the paper's critic"),
                             translatable("Ways", "our bounds")};
    return credits.at(static_cast<std::size_t>(wayOf(settings)));
}

Settings withWay(Settings settings, Way way, double weight) {
    if (way == Way::NotAtAll) {
        settings.independenceWeight = 0;
        return settings;
    }
    if (settings.independenceWeight == 0) {
        settings.independenceWeight = weight;
    }
    settings.classMap = way == Way::Bounds;
    return settings;
}

bool trainsCritic(const Run& run, const Settings& settings) {
    const Way way = wayOf(settings);
    if (way != Way::Bounds || !run.architecture->has(Net::centres)) {
        return way != Way::NotAtAll;
    }
    const int learned =
        settings.trainImages > 0 ? std::min(settings.trainImages, run.data.trainCount) : run.data.trainCount;
    return learned < enoughImagesInAClass * run.data.classCount();
}

} // namespace disenib
