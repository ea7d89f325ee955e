#include "model/core/Ways.h"

// From settings to a way and its names.
namespace disenib {

std::vector<Way> waysFor(const Settings& settings, const DataInfo& data) {
    if (settings.asPublished || !data.has(Needs::ImageClasses)) {
        return {Way::NotAtAll, Way::Critic};
    }
    return {allWays.begin(), allWays.end()};
}

Way wayOf(const Settings& settings) {
    return settings.independenceWeight == 0 ? Way::NotAtAll : settings.way;
}

Text titleOf(Way way) {
    return findSetting("way").choices.at(static_cast<std::size_t>(way)).label;
}

Text shortTitleOf(Way way) {
    switch (way) {
    case Way::NotAtAll:
        return translatable("Ways", "not at all");
    case Way::Critic:
        return translatable("Ways", "critic");
    case Way::Bounds:
        return translatable("Ways", "bounds");
    }
    return {};
}

Text creditOf(const Settings& settings) {
    const Method& method = findMethod(settings.method);
    if (!method.hasCritic) {
        return method.label;
    }
    const Way way = wayOf(settings);
    if (settings.asPublished && way == Way::Critic) {
        return translatable("Ways", "the paper's recipe");
    }
    switch (way) {
    case Way::NotAtAll:
        return translatable("Ways", "no I(S;T) term");
    case Way::Critic:
        return translatable("Ways", "the paper's critic");
    case Way::Bounds:
        return translatable("Ways", "our bounds");
    }
    return {};
}

} // namespace disenib
