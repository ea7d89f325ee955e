#include "model/core/Ways.h"

#include "model/core/Run.h"

// From settings to a way and its names, and back.
namespace disenib {

std::vector<Way> waysFor(const Settings& settings, const DataInfo& data) {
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
    switch (way) {
    case Way::NotAtAll:
        return translatable("Ways", "not at all");
    case Way::Critic:
        return translatable("Ways", "by the paper's critic");
    case Way::Bounds:
        return translatable("Ways", "by upper bounds (ours)");
    }
    return {};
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

} // namespace disenib
