#include "model/measuring/torch/LiveLeak.h"

#include "model/audit/torch/Information.h"
#include "model/audit/torch/Scores.h"
#include "model/measuring/torch/RoundTrip.h"

// Reads the target from s with the probe that learns beside the model, aided by the round trip.
namespace disenib {
namespace {

// roundTripClues(), in two halves that threads can share.
Tensor sharedRoundTripClues(const Networks& networks, const Tensor& s, ThreadPool& pool) {
    const std::vector<Tensor> halves = s.tensor_split(std::min<std::int64_t>(s.size(0), 2));
    std::vector<Tensor> clues(halves.size());
    pool.forEach(static_cast<int>(halves.size()), [&](int half) {
        const at::NoGradGuard frozen;
        clues[half] = roundTripClues(networks, halves[half]);
    });
    return at::cat(clues);
}

// The nats that the round trip adds to a probe's `logits`.
double gainOfRoundTrip(const Networks& networks, const Tensor& logits, const Tensor& s, const Samples& heldOut,
                       Effort effort, ThreadPool& pool) {
    const std::int64_t roundTrips = effort == Effort::Usual ? 2000 : 10'000; // each row takes one for each class
    constexpr std::int64_t leastRows = 200;
    constexpr std::int64_t mostDrawnValues = 8'000'000; // beyond this, it would slow training down
    const std::int64_t classCount = networks.classCount();
    const Tensor order = at::randperm(heldOut.count(), generatorFrom({0, Stream::Measure, 4}), at::kLong);
    const Tensor rows = order.slice(0, 0, std::max(roundTrips / classCount, leastRows));
    const Tensor y = labelsIn(heldOut).index_select(0, rows);
    const Tensor alone = logits.index_select(0, rows);
    Tensor clues = at::empty({rows.size(0), classCount, 0}); // even with none, an overconfident probe gets tempered
    if (leastRows * classCount * heldOut.inputSize() <= mostDrawnValues) {
        clues = sharedRoundTripClues(networks, s.index_select(0, rows), pool);
    }
    const Tensor aided = withClues(alone, clues, y);
    return std::max(informationLowerBound(aided, y) - informationLowerBound(alone, y), 0.0);
}

} // namespace

Metrics liveLeak(const Networks& networks, const char* probe, const Tensor& s, const Samples& heldOut, Effort effort,
                 ThreadPool& pool) {
    const Architecture& architecture = *networks.architecture;
    if (!architecture.has(probe) && !architecture.hasMap()) {
        return {};
    }
    // A compact copy has lost its probe, and only the round trip is left.
    const Tensor outputs =
        architecture.has(probe) ? networks.apply(probe, {s}) : at::zeros({s.size(0), networks.classCount()});
    Metrics found = networks.target->measure(outputs, outputs, heldOut, Protocol::Standard);
    if (architecture.hasMap()) {
        found.iTY += gainOfRoundTrip(networks, outputs, s, heldOut, effort, pool);
    }
    return found;
}

} // namespace disenib
