#pragma once

#include "model/core/Samples.h"
#include "model/core/Settings.h"

#include <array>

// The ways in which DisenIB lowers I(S;T).
namespace disenib {

// With fewer training images than this in a class, the class map needs the critic's help.
inline constexpr int enoughImagesInAClass = 2000;

inline constexpr std::array allWays{Way::NotAtAll, Way::Critic, Way::Bounds};

// The bounds need images in classes, and our networks.
std::vector<Way> waysFor(const Settings& settings, const DataInfo& data);

// The way that is in use. As with any term, a weight of 0 leaves I(S;T) out.
Way wayOf(const Settings& settings);
Text titleOf(Way way);
Text shortTitleOf(Way way); // for a curve or a row
// Whose method the settings train: a baseline by its name, and DisenIB by its way.
Text creditOf(const Settings& settings);

} // namespace disenib
