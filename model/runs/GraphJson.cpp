#include "model/runs/GraphJson.h"

#include <algorithm>

namespace disenib {
namespace {

const QStringList roleNames{"model", "map", "estimator"}; // as Network::Role

template <typename Number> QJsonArray listToJson(const std::vector<Number>& numbers) {
    QJsonArray json;
    std::ranges::for_each(numbers, [&](Number number) { json << static_cast<double>(number); });
    return json;
}

template <typename Number> std::vector<Number> listFromJson(const QJsonValue& json) {
    std::vector<Number> numbers;
    for (const QJsonValue number : json.toArray()) {
        numbers.push_back(static_cast<Number>(std::is_integral_v<Number> ? number.toInt(-1) : number.toDouble()));
    }
    return numbers;
}

Graph graphFromJson(const QJsonValue& json) {
    Graph graph;
    for (const QJsonValue node : json.toArray()) {
        const auto* name = std::ranges::find(operationNames, node["op"].toString().toStdString());
        graph.add({Operation(name - operationNames.begin()), listFromJson<int>(node["inputs"]),
                   listFromJson<std::int64_t>(node["sizes"]), listFromJson<double>(node["numbers"]),
                   node["name"].toString().toStdString()});
    }
    return graph;
}

} // namespace

QJsonArray toJson(const Graph& graph) {
    QJsonArray json;
    for (const Node& node : graph.nodes()) {
        json << QJsonObject{{"op", operationNames.at(static_cast<std::size_t>(node.operation))},
                            {"inputs", listToJson(node.inputs)},
                            {"sizes", listToJson(node.sizes)},
                            {"numbers", listToJson(node.numbers)},
                            {"name", node.name.c_str()},
                            {"shape", listToJson(node.shape)}};
    }
    return json;
}

QJsonObject toJson(const Architecture& architecture) {
    QJsonObject json;
    for (const auto& [name, network] : architecture.networks) {
        QJsonObject parts;
        QJsonObject extras;
        std::ranges::for_each(network.parts,
                              [&](const auto& part) { parts[part.first.c_str()] = toJson(part.second); });
        std::ranges::for_each(network.extraWeights,
                              [&](const auto& extra) { extras[extra.first.c_str()] = listToJson(extra.second); });
        json[name.c_str()] = QJsonObject{{"parts", parts},
                                         {"extra_weights", extras},
                                         {"role", roleNames[static_cast<int>(network.role)]},
                                         {"rate", network.rate},
                                         {"momentum", network.momentum},
                                         {"square_momentum", network.squareMomentum},
                                         {"last_share", network.lastShare},
                                         {"updates", network.updatesInAStep}};
    }
    return json;
}

Architecture architectureFromJson(const QJsonObject& json) {
    Architecture architecture;
    for (const QString& name : json.keys()) {
        const QJsonValue own = json[name];
        Network& network = architecture.networks[name.toStdString()] = {
            .role = Network::Role(std::max<qsizetype>(roleNames.indexOf(own["role"].toString()), 0)),
            .rate = own["rate"].toDouble(),
            .momentum = own["momentum"].toDouble(),
            .squareMomentum = own["square_momentum"].toDouble(Network().squareMomentum),
            .lastShare = own["last_share"].toDouble(1),
            .updatesInAStep = std::clamp(own["updates"].toInt(), 1, 20)};
        for (const QString& part : own["parts"].toObject().keys()) {
            network.parts[part.toStdString()] = graphFromJson(own["parts"][part]);
        }
        for (const QString& extra : own["extra_weights"].toObject().keys()) {
            network.extraWeights[extra.toStdString()] = listFromJson<std::int64_t>(own["extra_weights"][extra]);
        }
    }
    return architecture;
}

} // namespace disenib
