#pragma once

#include <cstdint>

// The conditions under which something applies to a run.
namespace disenib {

// What a setting, a figure or a panel needs of a run, to mean anything. Settings::has() answers for the method, and
// DataInfo::has() for the data.
enum class Needs : std::uint8_t {
    Nothing = 0,
    S = 1,
    Beta = 2,
    NoisyT = 4,
    SharedNoise = 8,
    Classes = 16,
    Number = 32,
    Images = 64,
    Rows = 128,
    ClassesAndS = Classes | S,
    NumberAndS = Number | S,
    ImagesAndS = Images | S,
    RowsAndS = Rows | S,
    ImageClasses = Images | Classes,
    ImageClassesAndS = Images | Classes | S,
};

// False only if `needs` includes `part`, and the run lacks it.
constexpr bool isMet(Needs needs, Needs part, bool hasPart) {
    const bool isNeeded = (static_cast<unsigned>(needs) & static_cast<unsigned>(part)) != 0;
    return hasPart || !isNeeded;
}

} // namespace disenib
