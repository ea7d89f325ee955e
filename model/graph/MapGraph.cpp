#include "model/graph/MapGraph.h"

#include "model/core/Random.h"

#include <algorithm>

namespace disenib {
namespace {

using graph::Value;

// A dense layer for each class, times that class's share. [classes, outputs].
Value denseOfEachClass(Value x, Value shares, const std::string& name, std::int64_t outputs, double slope) {
    const std::int64_t classCount = shares.shape().front();
    return graph::reshape(graph::dense(x, name, classCount * outputs, slope), {classCount, outputs}) * shares;
}

Value coupled(Value x, Value shares, const Coupling& coupling, bool isInverse) {
    using namespace graph;
    const auto count = std::ssize(coupling.moved);
    const Value given = gather(x, coupling.given);
    const Value moved = gather(x, coupling.moved);
    const Value hidden = denseOfEachClass(given, shares, coupling.name + ".0", couplingWidth, 0);
    const Value outputs = dense(reshape(hidden, {valueCount(hidden.shape())}), coupling.name + ".2", 2 * count);
    const Value r = slice(outputs, 0, count);
    const Value q = r / apply(Operation::Sqrt, affine(r * r, 1, 1));
    const Value above = affine(q, couplingReach, 1);
    const Value scale = above / affine(q, -couplingReach, 1);
    const Value shift = slice(outputs, count, count);

    Shape places(x.shape().front()); // that put the dimensions back in order
    for (std::int64_t next = 0; const Shape* half : {&coupling.given, &coupling.moved}) {
        std::ranges::for_each(*half, [&](std::int64_t dimension) { places[dimension] = next++; });
    }
    return gather(concat({given, isInverse ? (moved - shift) / scale : moved * scale + shift}), places);
}

} // namespace

Graph mapGraph(int size, int classCount, bool isInverse) {
    constexpr int pairs = 6; // of couplings, with opposite halves
    std::vector<Coupling> couplings;
    for (int pair = 0; pair < pairs && size > 1; ++pair) {
        const std::vector<int> order = Random(0, Stream::Map, pair).permutation(size);
        const Shape first(order.begin(), order.begin() + size / 2);
        const Shape second(order.begin() + size / 2, order.end());
        couplings.push_back({"map_" + std::to_string(2 * pair), first, second});
        couplings.push_back({"map_" + std::to_string(2 * pair + 1), second, first});
    }

    Graph map;
    Value x = map.input(isInverse ? "s" : "u", {size});
    const Value shares = graph::reshape(map.input("y", {classCount}), {classCount, 1});
    const auto linear = [&](const char* name) {
        return graph::apply(Operation::Sum, denseOfEachClass(x, shares, name, size, 1));
    };
    if (isInverse) {
        std::for_each(couplings.rbegin(), couplings.rend(),
                      [&](const Coupling& it) { x = coupled(x, shares, it, true); });
        linear(colouringName);
    } else {
        x = linear(whiteningName);
        std::ranges::for_each(couplings, [&](const Coupling& it) { x = coupled(x, shares, it, false); });
    }
    return map;
}

std::vector<Coupling> couplingsOf(const Graph& map) {
    std::vector<Shape> gathered; // three lists for each coupling
    std::vector<Coupling> couplings;
    for (const Node& node : map.nodes()) {
        if (node.operation == Operation::Gather) {
            gathered.push_back(node.sizes);
        }
        if (gathered.size() == 3) {
            couplings.push_back({"map_" + std::to_string(couplings.size()), gathered[0], gathered[1]});
            gathered.clear();
        }
    }
    return couplings;
}

} // namespace disenib
