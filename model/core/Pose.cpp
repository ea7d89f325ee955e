#include "model/core/Pose.h"

#include <algorithm>

namespace disenib {

// Stored runs draw with these amounts, so they never change.
std::span<const PoseDimension> poseOf(const Settings& settings) {
    static const std::array<std::vector<PoseDimension>, 3> poses{{
        {},
        {{Motion::Shear, 0.25F, translatable("Pose", "slant"), Trait::Slant},
         {Motion::Thicken, 0.3F, translatable("Pose", "thickness"), Trait::StrokeWidth},
         {Motion::Widen, 0.16F, translatable("Pose", "width"), Trait::Width},
         {Motion::Across, 0.04F},
         {Motion::Down, 0.04F}},
        {{Motion::Across, 0.2F, translatable("Pose", "left–right"), Trait::Across},
         {Motion::Down, 0.2F, translatable("Pose", "up–down"), Trait::Down},
         {Motion::Enlarge, 0.14F, translatable("Pose", "size"), Trait::Size},
         {Motion::Turn, 0.3F, translatable("Pose", "rotation")}},
    }};
    const std::span pose = poses.at(settings.has(Needs::S) ? settings.pose : 0);
    return pose.first(std::min<std::size_t>(pose.size(), settings.sSize));
}

int namedPoseSize(const Settings& settings) {
    return static_cast<int>(
        std::ranges::count_if(poseOf(settings), [](const PoseDimension& it) { return !it.label.isEmpty(); }));
}

} // namespace disenib
