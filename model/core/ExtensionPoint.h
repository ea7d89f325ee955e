#pragma once

#include "model/core/DataInfo.h"
#include "model/core/Text.h"

// How a plug-in takes over a job for its own kind of data.
namespace disenib {

// The program itself knows images in classes. A plug-in adds what other data needs to each extension point, before
// main() starts. Afterwards they are only read, so any thread may do that.
template <typename Part> class ExtensionPoint {
public:
    // Returns true, so that a constant's initialiser can call it.
    bool add(Needs needs, Part* part) {
        m_parts.emplace_back(needs, part);
        return true;
    }

    // The first part that is meant for this data, or else `usual`.
    [[nodiscard]] Part* partFor(const DataInfo& data, Part* usual = nullptr) const {
        for (const auto& [needs, part] : m_parts) {
            if (data.has(needs)) {
                return part;
            }
        }
        return usual;
    }

    [[nodiscard]] const std::vector<std::pair<Needs, Part*>>& parts() const { return m_parts; }

private:
    std::vector<std::pair<Needs, Part*>> m_parts;
};

[[noreturn]] inline void throwNoPlugIn() {
    throw Error(
        translatable("Data", "This build reads only images in classes: it has no plug-in for tables and numbers."));
}

} // namespace disenib
