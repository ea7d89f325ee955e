#include "model/core/Methods.h"

#include <algorithm>

// The table of methods.
namespace disenib {

const std::vector<Method>& methodTable() {
    static const std::vector<Method> table{
        {.name = "disenib",
         .label = translatable("Methods", "DisenIB"),
         .recipe = "disenib",
         .hasS = true,
         .hasCritic = true},
        {.name = "vib",
         .label = translatable("Methods", "VIB"),
         .recipe = "baseline",
         .ownNoise = Noise::PerImage,
         .beta = 0.01},
        {.name = "nib",
         .label = translatable("Methods", "NIB"),
         .recipe = "baseline",
         .ownNoise = Noise::Shared,
         .beta = 0.01},
        {.name = "squared-vib",
         .label = translatable("Methods", "squared VIB"),
         .recipe = "baseline",
         .ownNoise = Noise::PerImage,
         .beta = 0.001,
         .squaresBound = true},
        {.name = "squared-nib",
         .label = translatable("Methods", "squared NIB"),
         .recipe = "baseline",
         .ownNoise = Noise::Shared,
         .beta = 0.001,
         .squaresBound = true},
        {.name = "plain", .label = translatable("Methods", "plain network"), .recipe = "baseline"},
    };
    return table;
}

const Method& findMethod(const std::string& name) {
    const auto found = std::ranges::find(methodTable(), name, &Method::name);
    if (found == methodTable().end()) {
        throw UsageError(translatable("Methods", "There is no method \"%1\". The methods are: %2.")
                             .arg(name)
                             .arg(listOf(methodTable(), &Method::name)));
    }
    return *found;
}

Text whyNoS(const std::string& baseline) {
    return translatable("Methods", "This needs the code s, which only DisenIB learns. The baseline %1 keeps t alone, "
                                   "and so cannot redraw an image.")
        .arg(baseline);
}

} // namespace disenib
