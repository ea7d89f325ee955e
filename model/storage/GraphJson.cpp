#include "model/storage/GraphJson.h"

#include "model/storage/Json.h"

#include <algorithm>

// A run's networks as JSON.
namespace disenib {
namespace {

const QStringList roleNames{"model", "map", "estimator"}; // in the order of Network::Role

// An unknown name gives a value past the last operation, and a bad number gives -1. Graph::add() refuses both.
Node nodeFromJson(const QJsonValue& json) {
    const auto* name = std::ranges::find(operationNames, json["op"].toString().toStdString());
    return {.operation = static_cast<Operation>(name - operationNames.begin()),
            .inputs = integersFromJson<int>(json["inputs"], -1),
            .sizes = integersFromJson<std::int64_t>(json["sizes"], -1),
            .numbers = numbersFromJson<double>(json["numbers"]),
            .name = json["name"].toString().toStdString()};
}

Graph graphFromJson(const QJsonValue& json) {
    Graph graph;
    for (const QJsonValue node : json.toArray()) {
        graph.add(nodeFromJson(node));
    }
    return graph;
}

QJsonObject networkToJson(const Network& network) {
    QJsonObject parts;
    for (const auto& [name, graph] : network.parts) {
        parts[name.c_str()] = toJson(graph);
    }
    QJsonObject extraWeights;
    for (const auto& [name, shape] : network.extraWeights) {
        extraWeights[name.c_str()] = numbersToJson(shape);
    }
    return {{"parts", parts},
            {"extra_weights", extraWeights},
            {"role", roleNames[static_cast<int>(network.role)]},
            {"rate", network.rate},
            {"momentum", network.momentum},
            {"square_momentum", network.squareMomentum},
            {"last_share", network.lastShare},
            {"updates", network.updatesInAStep}};
}

Network networkFromJson(const QJsonValue& json) {
    constexpr int maxUpdatesInAStep = 20;
    Network network;
    network.role = enumFromJson<Network::Role>(json["role"], roleNames);
    network.rate = json["rate"].toDouble();
    network.momentum = json["momentum"].toDouble();
    network.squareMomentum = json["square_momentum"].toDouble(network.squareMomentum);
    network.lastShare = json["last_share"].toDouble(1);
    network.updatesInAStep = std::clamp(json["updates"].toInt(), 1, maxUpdatesInAStep);
    const QJsonObject parts = json["parts"].toObject();
    for (const QString& name : parts.keys()) {
        network.parts[name.toStdString()] = graphFromJson(parts[name]);
    }
    const QJsonObject extraWeights = json["extra_weights"].toObject();
    for (const QString& name : extraWeights.keys()) {
        network.extraWeights[name.toStdString()] = integersFromJson<std::int64_t>(extraWeights[name], -1);
    }
    return network;
}

} // namespace

QJsonArray toJson(const Graph& graph) {
    QJsonArray json;
    for (const Node& node : graph.nodes()) {
        json << QJsonObject{{"op", operationNames.at(static_cast<std::size_t>(node.operation))},
                            {"inputs", numbersToJson(node.inputs)},
                            {"sizes", numbersToJson(node.sizes)},
                            {"numbers", numbersToJson(node.numbers)},
                            {"name", node.name.c_str()},
                            {"shape", numbersToJson(node.shape)}};
    }
    return json;
}

QJsonObject toJson(const Architecture& architecture) {
    QJsonObject json;
    for (const auto& [name, network] : architecture.networks) {
        json[name.c_str()] = networkToJson(network);
    }
    return json;
}

Architecture architectureFromJson(const QJsonObject& json) {
    Architecture architecture;
    for (const QString& name : json.keys()) {
        architecture.networks[name.toStdString()] = networkFromJson(json[name]);
    }
    return architecture;
}

} // namespace disenib
