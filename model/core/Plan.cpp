#include "model/core/Plan.h"

#include <algorithm>
#include <limits>

// The schedule of the learning rate, and the rules for changing settings during a run.
namespace disenib {
namespace {

// Throws UsageError unless a run of `lastStep` steps can take this change.
void checkChange(const Change& change, int lastStep) {
    const Setting& setting = findSetting(change.key);
    setting.check(change.value);
    if (setting.section != Section::Live && change.key != "steps") {
        throw UsageError(translatable("Plan", "%1 cannot change during a run.").arg(change.key));
    }
    if (change.step < 0 || change.step > lastStep) {
        throw UsageError(translatable("Plan", "%1 cannot change at step %2: the run has %3 steps.")
                             .arg(change.key)
                             .arg(change.step)
                             .arg(lastStep));
    }
    if (change.key == "steps" && change.value < lastStep) {
        throw UsageError(
            translatable("Plan", "A run of %1 steps can grow, but not shrink to %2.").arg(lastStep).arg(change.value));
    }
}

} // namespace

double Schedule::rateShare(double lastShare) const {
    constexpr double decayShare = 0.7; // the last part of the network's time, over which its rate falls to 0
    const double timeLeft = 1 - done / lastShare;
    return warmUpShare * std::clamp(timeLeft / decayShare, 0.0, 1.0);
}

Plan::Plan(const Settings& initial, const std::vector<Change>& changes) : m_initial(initial) {
    for (const Change& next : changes) {
        change(next);
    }
}

Settings Plan::at(int step) const {
    Settings settings = m_initial;
    for (const Change& change : m_changes) {
        if (change.step <= step) {
            findSetting(change.key).set(settings, change.value);
        }
    }
    return settings;
}

int Plan::lastStep() const {
    return at(std::numeric_limits<int>::max()).steps;
}

Schedule Plan::scheduled(int step) const {
    constexpr double warmUpSteps = 30;
    int legStart = 0;
    for (const Change& change : m_changes) {
        if (change.key == "steps" && change.step <= step) {
            legStart = change.step;
        }
    }
    const Settings settings = at(step);
    return {.settings = settings,
            .done = static_cast<double>(step - legStart) / (settings.steps - legStart),
            .warmUpShare = std::min(1.0, (step + 1) / warmUpSteps),
            .age = static_cast<double>(step) / m_initial.steps};
}

void Plan::change(const Change& change) {
    checkChange(change, lastStep());
    std::erase_if(m_changes, [&](const Change& old) { return old.key == change.key && old.step >= change.step; });
    const double valueInForce = findSetting(change.key).get(at(change.step));
    if (valueInForce != change.value) {
        const auto firstLater = std::ranges::upper_bound(m_changes, change.step, {}, &Change::step);
        m_changes.insert(firstLater, change);
    }
}

} // namespace disenib
