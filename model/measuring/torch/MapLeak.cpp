#include "model/measuring/torch/MapLeak.h"

#include "model/audit/torch/RoundTrip.h"
#include "model/measuring/torch/Information.h"
#include "model/measuring/torch/Scores.h"
#include "model/training/Sampling.h"

// Reads the class from s with a probe that needs no training, aided by the round trip.
namespace disenib {
namespace {

// Logits for `s`, from a heavy-tailed Gaussian for each class of `training`.
Tensor gaussianProbeLogits(const LabelledCodes& training, std::int64_t classCount, const Tensor& s) {
    constexpr double freedom = 12;            // of Student's t
    constexpr int borrowedRowsADimension = 8; // each class borrows so many rows' worth of the shape of all
    constexpr double ridgeShare = 1e-4;       // of the mean variance
    constexpr double greatestGap = 1e6;       // keeps the squares of a diverging run finite
    const Tensor& codes = training.s;
    const auto size = static_cast<double>(codes.size(1));

    const Tensor members = oneHot(training.labels, classCount).to(at::kFloat).t(); // [classes, N]
    const Tensor counts = members.sum(1).view({-1, 1, 1}) + 1e-3;                  // a class may have no rows
    const Tensor means = members.mm(codes).unsqueeze(1) / counts;                  // [classes, 1, size]
    const Tensor ownMeans = means.squeeze(1).index_select(0, training.labels);
    const Tensor gaps = (codes - ownMeans).nan_to_num().clamp(-greatestGap, greatestGap);
    const Tensor products = (gaps.unsqueeze(2) * gaps.unsqueeze(1)).flatten(1); // [N, size²]
    const Tensor scatter = members.mm(products).view({classCount, codes.size(1), -1}).to(at::kDouble);

    const Tensor pooled = scatter.sum(0) / codes.size(0);
    const double borrowedRows = borrowedRowsADimension * size;
    const Tensor ridge = (ridgeShare * pooled.trace() / size + 1e-12) * at::eye(codes.size(1));
    const Tensor covariance = (scatter + borrowedRows * pooled) / (counts + borrowedRows) + ridge;
    const Tensor whitening = at::linalg_cholesky(covariance).inverse().transpose(1, 2).to(at::kFloat);

    const Tensor logPriors = counts.view({-1, 1}).log();
    const Tensor logDeterminants = whitening.diagonal(0, 1, 2).log().sum(1, true);
    const Tensor distances = (s - means).bmm(whitening).square().sum(2); // [classes, rows]
    return (logPriors + logDeterminants - (freedom + size) / 2 * (distances / freedom).log1p()).t();
}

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

} // namespace

Samples probeSamplesOf(const Networks& networks, const Dataset& data) {
    constexpr int affordableValues = 3'200'000; // that E_s can read at each measurement
    constexpr int costOfConvolutions = 4;
    constexpr int leastCount = 500;
    constexpr int greatestCount = 4000;
    if (!networks.architecture->hasMap()) {
        return {};
    }
    int count = affordableValues / data.train.inputSize();
    if (networks.settings.sChannels > 0) {
        count /= costOfConvolutions;
    }
    return stratifiedSample(data.train, std::clamp(count, leastCount, greatestCount));
}

Metrics leakPastMap(const Networks& networks, const LabelledCodes& training, const Tensor& s, const Samples& heldOut,
                    ThreadPool& pool) {
    constexpr std::int64_t roundTrips = 3000; // each row takes one for each class
    constexpr std::int64_t leastRows = 200;
    constexpr std::int64_t mostDrawnValues = 8'000'000; // beyond this, the round trip would slow training down
    const std::int64_t classCount = networks.classCount();

    const Tensor order = at::randperm(heldOut.count(), generatorFrom({0, Stream::Measure, 4}), at::kLong);
    const Tensor rows = order.slice(0, 0, std::max(roundTrips / classCount, leastRows));
    const Tensor chosen = s.index_select(0, rows);
    const Tensor y = labelsIn(heldOut).index_select(0, rows);

    Tensor clues = at::empty({rows.size(0), classCount, 0});
    if (rows.size(0) * classCount * heldOut.inputSize() <= mostDrawnValues) {
        clues = sharedRoundTripClues(networks, chosen, pool);
    }
    const Tensor logits = withClues(gaussianProbeLogits(training, classCount, chosen), clues, y);
    return {.accuracy = accuracy(logits, y), .iTY = informationLowerBound(logits, y)};
}

} // namespace disenib
