#include "model/audit/torch/Ramps.h"

// Places the ramps, and applies them.
namespace disenib {
namespace {

// The values that cut a column's distinct values into at most so many equal ranges. A column with only two has none.
std::vector<float> rampEdges(const Tensor& column, std::int64_t mostRanges) {
    const Tensor distinct = std::get<0>(at::_unique(column)); // sorted
    const std::int64_t last = distinct.size(0) - 1;
    if (last < 2) {
        return {};
    }
    const std::int64_t count = std::min(last, mostRanges);
    std::vector<float> edges;
    for (std::int64_t edge = 0; edge <= count; ++edge) {
        edges.push_back(distinct.data_ptr<float>()[edge * last / count]);
    }
    return edges;
}

} // namespace

Ramps::Ramps(const Tensor& sample, const Tensor& reliance) {
    constexpr int mostKeptInputs = 96;
    constexpr std::size_t enoughRamps = 320;
    constexpr int leadingInputs = 4; // they get finer ramps
    constexpr int rampsOfALeadingInput = 48;
    constexpr int rampsOfAnotherInput = 20;
    constexpr float leastWidth = 1e-6F;

    m_keptInputs = reliance.argsort(0, /*descending=*/true).slice(0, 0, mostKeptInputs);
    std::vector<std::int64_t> sources;
    std::vector<float> starts;
    std::vector<float> slopes;
    for (std::int64_t rank = 0; rank < m_keptInputs.size(0) && sources.size() < enoughRamps; ++rank) {
        const auto input = m_keptInputs[rank].item<std::int64_t>();
        const int mostRamps = rank < leadingInputs ? rampsOfALeadingInput : rampsOfAnotherInput;
        const std::vector<float> edges = rampEdges(sample.select(1, input), mostRamps);
        for (std::size_t ramp = 0; ramp + 1 < edges.size(); ++ramp) {
            sources.push_back(input);
            starts.push_back(edges[ramp]);
            slopes.push_back(1 / std::max(edges[ramp + 1] - edges[ramp], leastWidth));
        }
    }
    m_sources = at::tensor(sources);
    m_starts = at::tensor(starts);
    m_slopes = at::tensor(slopes);
}

Tensor Ramps::operator()(const Tensor& x) const {
    const Tensor kept = x.gather(1, m_keptInputs.expand({x.size(0), -1}));
    const Tensor ramps = x.gather(1, m_sources.expand({x.size(0), -1}));
    ramps.sub_(m_starts).mul_(m_slopes).clamp_(0, 1).sub_(0.5);
    return at::cat({kept, ramps}, 1);
}

} // namespace disenib
