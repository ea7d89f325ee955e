#include "model/measuring/Targets.h"

#include "model/core/Random.h"

#include <algorithm>
#include <cmath>

// The entropy of the targets, the accuracy of guessing, and the targets that swaps are given.
namespace disenib {
namespace {

// The samples stand in a random ring, and each gets the number of the next.
Array otherNumbers(const Samples& samples) {
    const std::vector<int> ring = Random(0, Stream::SwapClasses).permutation(samples.count());
    std::vector<int> next(ring.size());
    for (std::size_t place = 0; place < ring.size(); ++place) {
        next[ring[place]] = ring[(place + 1) % ring.size()];
    }
    return samples.numbers.pick(next);
}

Array otherClasses(const Samples& samples, int classCount) {
    Random random(0, Stream::SwapClasses);
    std::vector<int> others;
    for (const int label : samples.targets.values<int>()) {
        const int distance = 1 + random.below(classCount - 1);
        others.push_back((label + distance) % classCount);
    }
    return {ElementType::I32, {samples.count()}, std::move(others)};
}

} // namespace

double labelEntropy(const Samples& samples) {
    if (samples.hasNumbers()) {
        return NAN;
    }
    double entropy = 0;
    for (const int count : samples.classCounts(maxClasses)) {
        if (count > 0) {
            const double share = static_cast<double>(count) / samples.count();
            entropy -= share * std::log(share);
        }
    }
    return entropy;
}

double chanceAccuracy(const Samples& samples) {
    if (samples.hasNumbers()) {
        return NAN;
    }
    const int commonestCount = std::ranges::max(samples.classCounts(maxClasses));
    return static_cast<double>(commonestCount) / samples.count();
}

Array otherTargets(const Samples& samples, int classCount) {
    return samples.hasNumbers() ? otherNumbers(samples) : otherClasses(samples, classCount);
}

} // namespace disenib
