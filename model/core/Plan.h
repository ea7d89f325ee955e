#pragma once

#include "model/core/Settings.h"

namespace disenib {

// `key` takes `value` once `step` steps are done.
struct Change {
    int step = 0;
    std::string key;
    double value = 0;

    bool operator==(const Change&) const = default;
};

// Everything that decides a run's weights, given its data: the first settings and each later change.
// A change of `steps` trains more: it starts a new leg of the schedule, at the full learning rate.
class Plan {
public:
    Plan() = default;
    explicit Plan(const Settings& initial, const std::vector<Change>& changes = {});

    [[nodiscard]] const Settings& initial() const { return m_initial; }
    [[nodiscard]] const std::vector<Change>& changes() const { return m_changes; }
    [[nodiscard]] Settings at(int step) const;
    [[nodiscard]] int lastStep() const;

    // The settings for the update after `step`, with the rate's decay and the I(S;T) term's ramp applied.
    [[nodiscard]] Settings scheduled(int step) const;

    // Replaces what was planned for the same key from that step on. Throws UsageError.
    void change(const Change& change);

    bool operator==(const Plan&) const = default;

private:
    Settings m_initial;
    std::vector<Change> m_changes; // in step order
};

} // namespace disenib
