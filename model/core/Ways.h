#pragma once

#include "model/core/Text.h"

#include <array>
#include <cstdint>

// The ways in which DisenIB lowers I(S;T).
namespace disenib {

// With fewer training images than this in a class, the class map needs the critic's help.
inline constexpr int enoughImagesInAClass = 2000;

struct DataInfo;
struct Run;
struct Settings;

// The three ways to keep t and s apart. docs/method.md explains them.
enum class Way : std::uint8_t { NotAtAll, Critic, Bounds };
inline constexpr std::array allWays{Way::NotAtAll, Way::Critic, Way::Bounds};

// The bounds need images in classes, and our networks.
std::vector<Way> waysFor(const Settings& settings, const DataInfo& data);

Way wayOf(const Settings& settings);
Way wayOf(const Run& run); // at its last step
Text titleOf(Way way);
Text shortTitleOf(Way way); // for a curve or a row
// Whose method the settings train: a baseline by its name, and DisenIB by its way.
Text creditOf(const Settings& settings);

// `settings`, changed to that way. `weight` is the Independence weight that it gets, if it needs one and has none.
Settings withWay(Settings settings, Way way, double weight);

} // namespace disenib
