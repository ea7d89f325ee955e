#include "model/core/Plan.h"

#include <algorithm>
#include <limits>

namespace disenib {
namespace {

constexpr double warmUpSteps = 30;
constexpr double decayShare = 0.7; // of a leg, over which the rate falls to 0

} // namespace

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

double Schedule::rateShare(double lastShare) const {
    return warmth * std::clamp((1 - done / lastShare) / decayShare, 0.0, 1.0);
}

Schedule Plan::scheduled(int step) const {
    int legStart = 0;
    for (const Change& change : m_changes) {
        if (change.key == "steps" && change.step <= step) {
            legStart = change.step;
        }
    }
    const Settings settings = at(step);
    const double age = static_cast<double>(step) / m_initial.steps;
    return {settings, static_cast<double>(step - legStart) / (settings.steps - legStart),
            std::min(1.0, (step + 1) / warmUpSteps), age};
}

void Plan::change(const Change& change) {
    const Setting& setting = findSetting(change.key);
    setting.check(change.value);
    if (setting.section != Section::Live && change.key != "steps") {
        throw UsageError(translatable("Plan", "%1 cannot change during a run.").arg(change.key));
    }
    if (change.step < 0 || change.step > lastStep()) {
        throw UsageError(translatable("Plan", "%1 cannot change at step %2: the run has %3 steps.")
                             .arg(change.key)
                             .arg(change.step)
                             .arg(lastStep()));
    }
    if (change.key == "steps" && change.value < lastStep()) {
        throw UsageError(translatable("Plan", "A run of %1 steps can grow, but not shrink to %2.")
                             .arg(lastStep())
                             .arg(change.value));
    }
    std::erase_if(m_changes, [&](const Change& old) { return old.key == change.key && old.step >= change.step; });
    if (setting.get(at(change.step)) != change.value) {
        m_changes.insert(std::ranges::upper_bound(m_changes, change.step, {}, &Change::step), change);
    }
}

} // namespace disenib
