#include "model/graph/NetworkChecks.h"

#include "model/graph/Layers.h"
#include "model/graph/MapGraph.h"

namespace disenib {
namespace {

// Each limit is a little above what the largest settings need. The second of a pair grows with the data.
constexpr double mostNodes = 2000;
constexpr double mostNodesForAColumn = 3;
constexpr double mostValues = 750'000;
constexpr double mostValuesForAFeature = 40;
constexpr double largestNumber = 1e6;

// What running the graph on one sample holds in memory. A convolution first copies out each of its windows.
double valuesOf(const Graph& graph) {
    double count = 0;
    for (const Node& node : graph.nodes()) {
        count += static_cast<double>(valueCount(node.shape));
        if (node.operation == Operation::Convolution) {
            const auto side = static_cast<double>(node.sizes[1]);
            const auto channels = static_cast<double>(graph.nodes()[node.inputs[0]].shape.back());
            count += static_cast<double>(node.shape[0] * node.shape[1]) * side * side * channels;
        }
    }
    return count;
}

void checkLimits(const Architecture& architecture, double columns, double features) {
    const double nodeLimit = mostNodes + mostNodesForAColumn * columns;
    const double valueLimit = mostValues + mostValuesForAFeature * features;
    double nodes = 0;
    for (const auto& [name, network] : architecture.networks) {
        for (const auto& [part, graph] : network.parts) {
            nodes += static_cast<double>(graph.nodes().size());
            if (nodes > nodeLimit) {
                throw Error(translatable("RunFile", "its networks have more than %1 nodes.").arg(nodeLimit));
            }
            if (valuesOf(graph) > valueLimit) {
                throw Error(translatable("RunFile", "its network \"%1\" computes more than %2 values for one sample.")
                                .arg(name)
                                .arg(valueLimit));
            }
            for (const Node& node : graph.nodes()) {
                if (std::ranges::any_of(node.numbers, [](double number) { return std::abs(number) > largestNumber; })) {
                    throw Error(translatable("RunFile", "its network \"%1\" has a constant beyond %2.")
                                    .arg(name)
                                    .arg(largestNumber));
                }
            }
        }
    }
}

// The lengths of the graph's inputs, and then that of its result. A value that is no flat row counts as 0.
Shape signatureOf(const Graph& graph) {
    const auto lengthOf = [](const Node& node) { return node.shape.size() == 1 ? node.shape.front() : 0; };
    Shape lengths;
    for (const Node& node : graph.nodes()) {
        if (node.operation == Operation::Input) {
            lengths.push_back(lengthOf(node));
        }
    }
    lengths.push_back(graph.nodes().empty() ? 0 : lengthOf(graph.nodes().back()));
    return lengths;
}

// These lie among the weights, and hold as many batches as their first axis says.
bool isMemory(const Shape& shape, std::int64_t batchSize, std::int64_t width) {
    return shape.size() == 3 && shape[0] > 0 && shape[1] == batchSize && shape[2] == width;
}

bool singularVectorsFit(const Network& critic) {
    return critic.extraWeights.empty() || critic.extraWeights == singularVectorShapes(critic.parts.at("layers"));
}

bool criticFits(const Network& critic, const Settings& settings, std::int64_t targetSize) {
    const bool hasRank = critic.parts.contains("partner");
    const Graph& ofPartner = critic.parts.at(hasRank ? "partner" : "layers");
    const std::int64_t partnerSize = ofPartner.hasInput("y") ? targetSize : settings.tSize;
    const Shape layers = signatureOf(critic.parts.at("layers"));
    if (!hasRank) {
        return layers == Shape{settings.sSize, partnerSize, 1} && singularVectorsFit(critic);
    }
    const std::int64_t rank = layers.back();
    return layers == Shape{settings.sSize, rank} && signatureOf(ofPartner) == Shape{partnerSize, rank} &&
           (critic.extraWeights.empty() ||
            isMemory(critic.extraWeights.at(criticMemoryName), settings.batchSize, settings.sSize + partnerSize));
}

// The map's kernel follows the couplings that it finds in the graph, so the graphs must hold nothing else.
bool mapFits(const Network& map, const Settings& settings, int classCount, bool canLearn) {
    const std::vector<Coupling> couplings = couplingsOf(map.parts.at("layers"));
    for (const Coupling& coupling : couplings) {
        if (!coupling.fits(settings.sSize)) {
            return false;
        }
    }
    return map.parts.at("layers") == mapGraph(settings.sSize, classCount, couplings) &&
           map.parts.at("inverse") == inverseMapGraph(settings.sSize, classCount, couplings) &&
           (!canLearn ||
            (isMemory(map.extraWeights.at(mapMemoryName), settings.batchSize, settings.sSize + 1) &&
             map.extraWeights.at(mapMomentsName) == Shape{classCount, settings.sSize + 1, settings.sSize + 1}));
}

bool isAverageOf(const Graph& average, const Graph& encoder) {
    Shapes renamed;
    for (const auto& [name, shape] : encoder.weightShapes()) {
        renamed[Net::averageS + name.substr(std::string_view(Net::encoderS).size())] = shape;
    }
    return average.weightShapes() == renamed;
}

bool fits(const std::string& name, const Run& run, std::int64_t features, bool canLearn) try {
    const Settings& settings = run.plan.initial();
    const std::int64_t targetSize = run.data.targetSize();
    const Network& network = run.architecture->networks.at(name);
    const Shape signature = signatureOf(network.parts.at("layers"));
    if (name == Net::encoderT) {
        const std::int64_t outputs = settings.tSize * (settings.tNoise() == Noise::PerImage ? 2 : 1);
        return signature == Shape{features, outputs} &&
               (!network.parts.contains("bound") ||
                signatureOf(network.parts.at("bound")) == Shape{settings.tSize, settings.tSize}) &&
               (settings.tNoise() != Noise::Shared || network.extraWeights.at(logNoiseName) == Shape{1});
    }
    if (name == Net::decoder) {
        return network.parts.at("layers") == denseGraph(name, {settings.tSize, targetSize});
    }
    if (name == Net::encoderS) {
        return signature == Shape{features, settings.sSize};
    }
    if (name == Net::averageS) {
        return signature == Shape{features, settings.sSize} &&
               (!run.architecture->has(Net::encoderS) ||
                isAverageOf(network.parts.at("layers"), run.architecture->part(Net::encoderS)));
    }
    if (name == Net::reconstructor) {
        return signature == Shape{settings.sSize, targetSize, features} &&
               (!network.parts.contains("clip") || signatureOf(network.parts.at("clip")) == Shape{features, features});
    }
    if (name == Net::centres) {
        return signature == Shape{targetSize, settings.tSize};
    }
    if (name == Net::critic) {
        return criticFits(network, settings, targetSize);
    }
    if (name == Net::map) {
        return mapFits(network, settings, run.data.classCount(), canLearn);
    }
    return name.ends_with(Net::probe) && signature == Shape{settings.sSize, targetSize};
} catch (const std::out_of_range&) { // it, or a part of it, is missing
    return false;
}

} // namespace

void checkNetworks(const Run& run, bool canLearn) {
    const std::int64_t features = run.data.hasImages() ? run.gallery.inputSize() : featureCount(run.data.features);
    checkLimits(*run.architecture, static_cast<double>(run.data.features.size()), static_cast<double>(features));
    std::vector<std::string> names{Net::encoderT, Net::decoder};
    if (run.plan.initial().has(Needs::S)) {
        names.insert(names.end(), {run.architecture->shownEncoderOfS(), Net::reconstructor});
        if (canLearn) {
            names.emplace_back(Net::encoderS);
        }
        if (canLearn && findMethod(run.plan.initial().method).hasCritic) {
            names.emplace_back(Net::critic);
        }
    }
    if (run.architecture->hasMap()) {
        names.emplace_back(Net::averageS);
    }
    for (const auto& [name, network] : run.architecture->networks) {
        names.push_back(name);
    }
    for (const std::string& name : names) {
        if (!fits(name, run, features, canLearn)) {
            throw Error(translatable("RunFile", "its network \"%1\" does not fit its settings and data.").arg(name));
        }
    }
}

void checkResults(const Engine& engine, const Run& run) {
    constexpr int sampleCount = 16;
    const std::unique_ptr<Model> model = engine.model(run, *run.state);
    const Codes codes = model->encode(run.gallery.inputs.rows(0, sampleCount));
    const Array prediction = model->predict(codes.t);
    if (run.has(Needs::S)) {
        std::ignore = model->reconstruct(codes.s, prediction);
    }
}

} // namespace disenib
