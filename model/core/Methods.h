#pragma once

#include "model/core/Text.h"

#include <cstdint>

// The methods that can be trained.
namespace disenib {

// How t varies for one input: not at all, by t_sigma, by one learned deviation, or by the encoder's own.
enum class Noise : std::uint8_t { None, Fixed, Shared, PerImage };

// What is known of a method without LibTorch. Its networks and its loss are in model/methods.
struct Method {
    std::string name; // in flags and files
    Text label;
    std::string recipe;           // the name that its file gives to addRecipe()
    Noise ownNoise = Noise::None; // where t_sigma is 0
    double beta = 0;              // as published, or 0 for a method that has none
    bool squaresBound = false;    // β then weighs I(X;T)²
    bool hasS = false;
    bool hasCritic = false; // and so the ways to keep t and s apart
};

const std::vector<Method>& methodTable();
// Throws UsageError for an unknown name.
const Method& findMethod(const std::string& name);

// For whatever needs s, when a baseline is open.
Text whyNoS(const std::string& baseline);

} // namespace disenib
