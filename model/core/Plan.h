#pragma once

#include "model/core/Settings.h"

// A run's settings from step to step.
namespace disenib {

// `key` takes `value` once `step` steps are done.
struct Change {
    int step = 0;
    std::string key;
    double value = 0;

    bool operator==(const Change&) const = default;
};

// The settings in force at one step, and where that step lies. A leg is a stretch of steps over which the learning rate
// falls to 0. A run has one, and one more each time that it is trained further.
struct Schedule {
    Settings settings;
    double done = 0;        // the share of the current leg that is done
    double warmUpShare = 1; // rises to 1 over the first steps
    double age = 1;         // the step, as a share of the first leg. A method starts its I(S;T) term by this.

    // The share of its rate that a network learns at, if it is done at `lastShare` of the leg.
    [[nodiscard]] double rateShare(double lastShare = 1) const;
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

    [[nodiscard]] Schedule scheduled(int step) const; // for the update after `step`

    // Replaces what was planned for the same key from that step on. Throws UsageError.
    void change(const Change& change);

    bool operator==(const Plan&) const = default;

private:
    Settings m_initial;
    std::vector<Change> m_changes; // in step order
};

} // namespace disenib
