#include "model/core/Methods.h"

#include <algorithm>

namespace disenib {

const std::vector<MethodInfo>& methodTable() {
    static const std::vector<MethodInfo> table{
        {Method::DisenIb, "disenib", translatable("Methods", "DisenIB")},
        {Method::Vib, "vib", translatable("Methods", "VIB"), Penalty::Variational, false, 0.01},
        {Method::Nib, "nib", translatable("Methods", "NIB"), Penalty::Pairwise, false, 0.01},
        {Method::SquaredVib, "squared-vib", translatable("Methods", "squared VIB"), Penalty::Variational, true, 0.001},
        {Method::SquaredNib, "squared-nib", translatable("Methods", "squared NIB"), Penalty::Pairwise, true, 0.001},
        {Method::Plain, "plain", translatable("Methods", "plain network")},
    };
    return table;
}

const MethodInfo& infoOf(Method method) {
    return *std::ranges::find(methodTable(), method, &MethodInfo::method);
}

Method findMethod(const std::string& name) {
    const auto found = std::ranges::find(methodTable(), name, &MethodInfo::name);
    if (found == methodTable().end()) {
        throw UsageError(translatable("Methods", "There is no method \"%1\". The methods are: %2.")
                             .arg(name)
                             .arg(listOf(methodTable(), &MethodInfo::name)));
    }
    return found->method;
}

Text whyNoS(Method baseline) {
    return translatable("Methods", "This needs the code s, which only DisenIB learns. The baseline %1 keeps t alone, "
                                   "and so cannot redraw an image.")
        .arg(infoOf(baseline).name);
}

} // namespace disenib
