#include "model/core/Methods.h"

#include <algorithm>

namespace disenib {

const std::vector<Method>& methodTable() {
    static const std::vector<Method> table{
        {"disenib", translatable("Methods", "DisenIB"), "disenib", Noise::None, 0, true, true},
        {"vib", translatable("Methods", "VIB"), "baseline", Noise::PerImage, 0.01},
        {"nib", translatable("Methods", "NIB"), "baseline", Noise::Shared, 0.01},
        {"squared-vib", translatable("Methods", "squared VIB"), "baseline", Noise::PerImage, 0.001},
        {"squared-nib", translatable("Methods", "squared NIB"), "baseline", Noise::Shared, 0.001},
        {"plain", translatable("Methods", "plain network"), "baseline"},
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
