#include "model/graph/MapGraph.h"

#include "model/core/Random.h"

#include <algorithm>
#include <numeric>

// The class map as graphs.
namespace disenib {
namespace {

using graph::Value;

// A dense layer for each class, times that class's share. [classes, outputs].
Value denseOfEachClass(Value x, Value shares, const std::string& name, std::int64_t outputs, double slope) {
    const std::int64_t classCount = shares.shape().front();
    const Value ofAllClasses = graph::dense(x, name, classCount * outputs, slope);
    return graph::reshape(ofAllClasses, {classCount, outputs}) * shares;
}

// (1 + q) / (1 - q), for q = reach r / √(1 + r²).
Value boundedScale(Value r, double reach) {
    using namespace graph;
    const Value squashed = r / apply(Operation::Sqrt, affine(r * r, 1, 1));
    const Value onePlusQ = affine(squashed, reach, 1);
    const Value oneMinusQ = affine(squashed, -reach, 1);
    return onePlusQ / oneMinusQ;
}

// The given dimensions, and then the moved ones.
Shape dimensionsOf(const Coupling& coupling) {
    Shape dimensions = coupling.given;
    dimensions.insert(dimensions.end(), coupling.moved.begin(), coupling.moved.end());
    return dimensions;
}

// Where each dimension is in dimensionsOf().
Shape placesOfDimensions(const Coupling& coupling) {
    const Shape dimensions = dimensionsOf(coupling);
    Shape places(dimensions.size());
    for (std::int64_t place = 0; place < std::ssize(dimensions); ++place) {
        places[dimensions[place]] = place;
    }
    return places;
}

enum class MapDirection : std::uint8_t { Forward, Inverse };

Value coupled(Value x, Value shares, const Coupling& coupling, MapDirection direction) {
    using namespace graph;
    const auto count = std::ssize(coupling.moved);
    const Value given = gather(x, coupling.given);
    Value moved = gather(x, coupling.moved);
    const Value hidden = denseOfEachClass(given, shares, coupling.name + ".0", coupling.width, 0);
    const Value outputs = dense(reshape(hidden, {valueCount(hidden.shape())}), coupling.name + ".2", 2 * count);
    const Value scale = boundedScale(slice(outputs, 0, count), coupling.reach);
    const Value shift = slice(outputs, count, count);
    if (direction == MapDirection::Forward) {
        moved = moved * scale + shift;
    } else {
        moved = (moved - shift) / scale;
    }
    return gather(concat({given, moved}), placesOfDimensions(coupling));
}

// The linear map of the class that `shares` name.
Value linearOfClass(Value x, Value shares, const char* name) {
    return graph::apply(Operation::Sum, denseOfEachClass(x, shares, name, x.shape().front(), 1));
}

std::string couplingName(std::size_t index) {
    return "map_" + std::to_string(index);
}

} // namespace

bool Coupling::fits(int size) const {
    Shape named = dimensionsOf(*this);
    std::ranges::sort(named);
    Shape all(size);
    std::iota(all.begin(), all.end(), 0);
    return width > 0 && !given.empty() && !moved.empty() && named == all;
}

std::vector<Coupling> usualCouplings(int size) {
    constexpr int pairs = 6; // of couplings, with opposite halves
    constexpr int width = 24;
    constexpr double reach = 0.5; // so that one coupling scales by at most 3
    std::vector<Coupling> couplings;
    if (size < 2) {
        return couplings;
    }
    for (int pair = 0; pair < pairs; ++pair) {
        const std::vector<int> order = Random(0, Stream::Map, pair).permutation(size);
        const Shape first(order.begin(), order.begin() + size / 2);
        const Shape second(order.begin() + size / 2, order.end());
        couplings.push_back({couplingName(couplings.size()), first, second, width, reach});
        couplings.push_back({couplingName(couplings.size()), second, first, width, reach});
    }
    return couplings;
}

Graph mapGraph(int size, int classCount, const std::vector<Coupling>& couplings) {
    Graph map;
    Value x = map.input("u", {size});
    const Value shares = graph::reshape(map.input("y", {classCount}), {classCount, 1});
    x = linearOfClass(x, shares, whiteningName);
    for (const Coupling& coupling : couplings) {
        x = coupled(x, shares, coupling, MapDirection::Forward);
    }
    return map;
}

Graph inverseMapGraph(int size, int classCount, const std::vector<Coupling>& couplings) {
    Graph map;
    Value x = map.input("s", {size});
    const Value shares = graph::reshape(map.input("y", {classCount}), {classCount, 1});
    for (auto coupling = couplings.rbegin(); coupling != couplings.rend(); ++coupling) {
        x = coupled(x, shares, *coupling, MapDirection::Inverse);
    }
    linearOfClass(x, shares, colouringName);
    return map;
}

std::vector<Coupling> couplingsOf(const Graph& map) {
    std::vector<Coupling> couplings;
    Coupling next;
    int gathers = 0; // a coupling gathers the given half, then the moved half, and at last both in their order
    for (const Node& node : map.nodes()) {
        if (node.operation == Operation::Gather) {
            ++gathers;
            if (gathers == 1) {
                next = {couplingName(couplings.size()), node.sizes};
            } else if (gathers == 2) {
                next.moved = node.sizes;
            } else {
                couplings.push_back(next);
                gathers = 0;
            }
        } else if (node.operation == Operation::Reshape && node.shape.size() == 2) { // to [classes, width]
            next.width = node.shape.back();
        } else if (node.operation == Operation::Affine) { // the last one is 1 - q
            next.reach = -node.numbers.front();
        }
    }
    return couplings;
}

} // namespace disenib
