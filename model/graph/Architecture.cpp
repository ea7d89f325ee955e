#include "model/graph/Architecture.h"

#include <algorithm>

namespace disenib {

bool Architecture::has(const std::string& network, const std::string& part) const {
    return networks.contains(network) && networks.at(network).parts.contains(part);
}

Graph Architecture::encoder(const Look& look) const {
    using namespace graph;
    Graph whole;
    const Value given = whole.input("x", part(Net::encoderT).nodes().at(0).shape);
    const Value x = look.isNegated ? affine(given, -1, 1) : given;
    Value t = slice(whole.call(part(Net::encoderT), {x}), 0, part(Net::decoder).nodes().at(0).shape.front());
    if (boundsT()) {
        t = whole.call(part(Net::encoderT, "bound"), {t});
    }
    std::vector results{whole.call(part(Net::decoder), {t}), t};
    if (has(shownEncoderOfS())) {
        const Value u = whole.call(part(shownEncoderOfS()), {x});
        results.push_back(hasMap() ? whole.call(part(Net::map), {u, apply(Operation::Hardmax, results.front())}) : u);
    }
    concat(results);
    return whole;
}

Graph Architecture::reconstructor(const Look& look) const {
    Graph whole;
    const Graph::Value s = whole.input("s", part(Net::reconstructor).nodes().at(0).shape);
    const Graph::Value y = whole.input("y", part(Net::reconstructor).nodes().at(1).shape);
    const Graph::Value u = hasMap() ? whole.call(part(Net::map, "inverse"), {s, y}) : s;
    Graph::Value drawn = whole.call(part(Net::reconstructor), {u, y});
    if (has(Net::reconstructor, "clip")) {
        drawn = whole.call(part(Net::reconstructor, "clip"), {drawn});
    }
    if (look.isNegated) {
        graph::affine(drawn, -1, 1);
    }
    return whole;
}

bool isTrained(const std::string& weight) {
    return !weight.starts_with(Net::averageS) && weight != mapMemoryName && weight != mapMomentsName &&
           !weight.ends_with(singularVectorSuffix);
}

Shape scaleShapeOf(const Shape& weight) {
    Shape shape(weight.size(), 1);
    shape.front() = weight.size() > 1 ? weight.front() : 1;
    return shape;
}

Shapes Network::shapes() const {
    Shapes all = extraWeights;
    std::ranges::for_each(parts, [&](const auto& part) { all.merge(part.second.weightShapes()); });
    return all;
}

Shapes Architecture::weightShapes() const {
    Shapes shapes;
    std::ranges::for_each(networks, [&](const auto& network) { shapes.merge(network.second.shapes()); });
    return shapes;
}

Shapes Architecture::snapshotShapes() const {
    Shapes shapes;
    for (const auto& [name, network] : networks) {
        const bool isUnseen =
            network.role == Network::Role::Estimator || (name == Net::encoderS && name != shownEncoderOfS());
        shapes.merge(isUnseen ? Shapes() : network.shapes());
    }
    shapes.erase(mapMemoryName);
    shapes.erase(mapMomentsName);
    return shapes;
}

Shapes Architecture::optimiserShapes() const {
    Shapes shapes;
    for (const auto& [name, shape] : weightShapes()) {
        if (isTrained(name)) {
            shapes[firstMoment + name] = shapes[secondMoment + name] = shape;
        }
    }
    return shapes;
}

} // namespace disenib
