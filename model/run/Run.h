#pragma once

#include "model/core/Metrics.h"
#include "model/core/Plan.h"
#include "model/core/Ways.h"
#include "model/graph/Architecture.h"

#include <optional>

// A training run and its states.
namespace disenib {

struct Results;

// The networks once `step` steps are done.
struct State {
    int step = 0;
    Arrays weights;
    Arrays optimiser; // empty where the state is only for looking

    bool operator==(const State&) const = default;
};
using StatePtr = std::shared_ptr<const State>;

// The user's name for a direction in s. It follows the direction, whose rank changes with training.
struct DirectionName {
    std::string name;
    std::vector<float> direction;

    bool operator==(const DirectionName&) const = default;
};

// Values of settings that a file names and this program lacks. They are only shown, and training ignores them.
using UnknownSettings = std::map<std::string, double>;

// A run as a plain value: what a file holds and what threads hand over. Copies share the large arrays.
struct Run {
    Plan plan;
    std::shared_ptr<const Architecture> architecture;
    DataInfo data;
    Samples gallery;     // held-out images for the live figures and the pictures, so looking needs no data
    std::string machine; // the build and processor that trained it
    std::string secret;  // decides the noise of exported codes. A copy for sharing does not get it.
    StatePtr state;      // null until training has drawn the first weights
    std::vector<Metrics> history;
    std::vector<StatePtr> snapshots;   // in low precision, for the timeline
    std::vector<StatePtr> checkpoints; // complete earlier states, which a fork replays from
    std::optional<Metrics> metrics;    // the full evaluation of `state`

    std::shared_ptr<const Results> results; // only a recording has these, in a file beside it
    std::vector<DirectionName> directionNames;

    bool hasInventedGallery = false; // a small copy of the user's own data has none of its samples

    UnknownSettings unknownSettings;

    int forkStep = 0;
    std::vector<Metrics> originalHistory; // of the run that this one was forked from

    int formatVersion = 0; // of the file that it was read from

    [[nodiscard]] int step() const { return state ? state->step : 0; }
    // True for a compact copy that was just read. Its gallery has only a shape, until it is filled from the data.
    [[nodiscard]] bool lacksGallery() const { return gallery.count() == 0; }
    [[nodiscard]] bool isFinished() const { return step() >= plan.lastStep(); }
    // A small copy has lost the optimiser's state.
    [[nodiscard]] bool canContinue() const { return !state || !state->optimiser.empty(); }
    // Where a change made now takes effect. A fork that is still replaying must first reach its moment.
    [[nodiscard]] int changeStep() const { return std::max(step(), forkStep); }
    [[nodiscard]] bool has(Needs needs) const { return plan.initial().has(needs) && data.has(needs); }
    [[nodiscard]] Way way() const { return wayOf(plan.at(step())); }
    // The part of the gallery that the live figures are measured on.
    [[nodiscard]] Samples liveSample() const;
    [[nodiscard]] int liveSampleSize() const;
    // The nearest point of the history, with the figures that qualify it.
    [[nodiscard]] Metrics liveMetricsAt(int at) const;
    [[nodiscard]] Metrics figuresOf(const StatePtr& moment) const; // the full ones, where there are any
};
using RunPtr = std::shared_ptr<const Run>;

// The model and its curves alone. It cannot be trained further.
Run smallCopy(Run run);

// The same, with only the networks that draw and measure. It has no critic, no probe and no remembered codes.
Run bareCopy(const Run& run);

// Goes back to the last checkpoint at or before `step`. The plan is kept whole, so training retraces `run`.
Run forkedAt(Run run, int step);

} // namespace disenib
