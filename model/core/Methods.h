#pragma once

#include "model/core/Text.h"

#include <cstdint>

namespace disenib {

enum class Method : std::uint8_t { DisenIb, Vib, Nib, SquaredVib, SquaredNib, Plain };

// The bound on I(X;T) that a baseline multiplies by beta.
enum class Penalty : std::uint8_t { None, Variational, Pairwise };

struct MethodInfo {
    Method method;
    std::string name; // in flags and files
    Text label;
    Penalty penalty = Penalty::None;
    bool squaresPenalty = false;
    double publishedBeta = 0;
};

const std::vector<MethodInfo>& methodTable();
const MethodInfo& infoOf(Method method);
// Throws UsageError for an unknown name.
Method findMethod(const std::string& name);

// For whatever needs s, when a baseline is open.
Text whyNoS(Method baseline);

} // namespace disenib
