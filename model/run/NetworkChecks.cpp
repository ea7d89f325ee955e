#include "model/run/NetworkChecks.h"

#include "model/graph/Layers.h"
#include "model/graph/MapGraph.h"

// Checks the networks of a run that was read from a file.
namespace disenib {
namespace {

// What running the graph on one sample holds in memory. A convolution first copies out each of its windows.
double computedValueCount(const Graph& graph) {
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

void checkConstants(const std::string& name, const Graph& graph) {
    constexpr double largestNumber = 1e6;
    for (const Node& node : graph.nodes()) {
        for (const double number : node.numbers) {
            if (std::abs(number) > largestNumber) {
                throw Error(translatable("RunFile", "its network \"%1\" has a constant beyond %2.")
                                .arg(name)
                                .arg(largestNumber));
            }
        }
    }
}

void checkLimits(const Architecture& architecture, double columns, double features) {
    // Each limit is a little above what the largest settings need, and grows with the data.
    constexpr double mostNodes = 2000;
    constexpr double mostNodesForAColumn = 3;
    constexpr double mostValues = 750'000;
    constexpr double mostValuesForAFeature = 40;
    const double nodeLimit = mostNodes + mostNodesForAColumn * columns;
    const double valueLimit = mostValues + mostValuesForAFeature * features;
    double nodes = 0;
    for (const auto& [name, network] : architecture.networks) {
        for (const auto& [part, graph] : network.parts) {
            nodes += static_cast<double>(graph.nodes().size());
            if (nodes > nodeLimit) {
                throw Error(translatable("RunFile", "its networks have more than %1 nodes.").arg(nodeLimit));
            }
            if (computedValueCount(graph) > valueLimit) {
                throw Error(translatable("RunFile", "its network \"%1\" computes more than %2 values for one sample.")
                                .arg(name)
                                .arg(valueLimit));
            }
            checkConstants(name, graph);
        }
    }
}

// 0 for a result that is not a flat row.
std::int64_t flatLengthOf(const Node& node) {
    return node.shape.size() == 1 ? node.shape.front() : 0;
}

// The lengths of the graph's inputs, and then that of its result.
Shape signatureOf(const Graph& graph) {
    Shape lengths;
    for (const Node& node : graph.nodes()) {
        if (node.operation == Operation::Input) {
            lengths.push_back(flatLengthOf(node));
        }
    }
    lengths.push_back(graph.nodes().empty() ? 0 : flatLengthOf(graph.nodes().back()));
    return lengths;
}

// Whether a part that maps a row of this length to another is right, or is not there.
bool optionalPartFits(const Network& network, const std::string& part, std::int64_t length) {
    return !network.parts.contains(part) || signatureOf(network.parts.at(part)) == Shape{length, length};
}

bool encoderOfTFits(const Network& encoder, const Settings& settings, std::int64_t features) {
    if (settings.tNoise() == Noise::Shared && encoder.extraWeights.at(logNoiseName) != Shape{1}) {
        return false;
    }
    const std::int64_t outputs = settings.tSize * (settings.tNoise() == Noise::PerImage ? 2 : 1);
    return signatureOf(encoder.parts.at("layers")) == Shape{features, outputs} &&
           optionalPartFits(encoder, "bound", settings.tSize) && optionalPartFits(encoder, "deviation", settings.tSize);
}

// A memory of codes is stored with the weights, as [batches, batch size, width].
bool isMemory(const Shape& shape, std::int64_t batchSize, std::int64_t width) {
    return shape.size() == 3 && shape[0] > 0 && shape[1] == batchSize && shape[2] == width;
}

// One network that reads both s and its partner, which is t or the target.
bool jointCriticFits(const Network& critic, const Settings& settings, std::int64_t targetSize) {
    const Graph& layers = critic.parts.at("layers");
    const std::int64_t partnerSize = layers.hasInput("y") ? targetSize : settings.tSize;
    if (signatureOf(layers) != Shape{settings.sSize, partnerSize, 1}) {
        return false;
    }
    return critic.extraWeights.empty() || critic.extraWeights == singularVectorShapes(layers);
}

// One network for s, and one for its partner.
bool bilinearCriticFits(const Network& critic, const Settings& settings, std::int64_t targetSize) {
    const Graph& ofPartner = critic.parts.at("partner");
    const std::int64_t partnerSize = ofPartner.hasInput("y") ? targetSize : settings.tSize;
    const Shape signature = signatureOf(critic.parts.at("layers"));
    const std::int64_t rank = signature.back();
    if (signature != Shape{settings.sSize, rank} || signatureOf(ofPartner) != Shape{partnerSize, rank}) {
        return false;
    }
    return critic.extraWeights.empty() ||
           isMemory(critic.extraWeights.at(criticMemoryName), settings.batchSize, settings.sSize + partnerSize);
}

// The map's kernel follows the couplings that it finds in the graph, so the graphs must hold nothing else.
bool mapFits(const Network& map, const Settings& settings, int classCount, bool canLearn) {
    const std::vector<Coupling> couplings = couplingsOf(map.parts.at("layers"));
    for (const Coupling& coupling : couplings) {
        if (!coupling.fits(settings.sSize)) {
            return false;
        }
    }
    if (map.parts.at("layers") != mapGraph(settings.sSize, classCount, couplings) ||
        map.parts.at("inverse") != inverseMapGraph(settings.sSize, classCount, couplings)) {
        return false;
    }
    if (!canLearn) {
        return true;
    }
    const int width = settings.sSize + 1;
    return isMemory(map.extraWeights.at(mapMemoryName), settings.batchSize, width) &&
           map.extraWeights.at(mapMomentsName) == Shape{classCount, width, width};
}

// Whether the average has the same weights as E_s, under its own name.
bool averageMatchesEncoder(const Architecture& architecture) {
    if (!architecture.has(Net::encoderS)) {
        return true;
    }
    Shapes expected;
    for (const auto& [name, shape] : architecture.part(Net::encoderS).weightShapes()) {
        expected[Net::averageS + name.substr(std::string_view(Net::encoderS).size())] = shape;
    }
    return architecture.part(Net::averageS).weightShapes() == expected;
}

// Throws std::out_of_range if the network, or a part of it, is missing.
bool networkFits(const std::string& name, const Run& run, std::int64_t features, bool canLearn) {
    const Settings& settings = run.plan.initial();
    const std::int64_t targetSize = run.data.targetSize();
    const Network& network = run.architecture->networks.at(name);
    const Shape signature = signatureOf(network.parts.at("layers"));
    if (name == Net::encoderT) {
        return encoderOfTFits(network, settings, features);
    }
    if (name == Net::decoder) {
        return network.parts.at("layers") == denseGraph(name, {settings.tSize, targetSize});
    }
    const Architecture& all = *run.architecture;
    const std::int64_t inputsOfS = all.has(Net::components) ? signatureOf(all.part(Net::components)).back() : features;
    if (name == Net::components) {
        return inputsOfS <= features && network.parts.at("layers") == denseGraph(name, {features, inputsOfS});
    }
    if (name == Net::encoderS) {
        return signature == Shape{inputsOfS, settings.sSize};
    }
    if (name == Net::averageS) {
        return signature == Shape{inputsOfS, settings.sSize} && averageMatchesEncoder(all);
    }
    if (name == Net::reconstructor) {
        return signature == Shape{settings.sSize, targetSize, features} && optionalPartFits(network, "clip", features);
    }
    if (name == Net::centres) {
        return signature == Shape{targetSize, settings.tSize};
    }
    if (name == Net::critic && network.parts.contains("partner")) {
        return bilinearCriticFits(network, settings, targetSize);
    }
    if (name == Net::critic) {
        return jointCriticFits(network, settings, targetSize);
    }
    if (name == Net::map) {
        return mapFits(network, settings, run.data.classCount(), canLearn);
    }
    if (run.architecture->hasMap() &&
        !isMemory(network.extraWeights.at(name + memorySuffix), settings.batchSize, settings.sSize + 2)) {
        return false;
    }
    return name.ends_with(Net::probe) && signature == Shape{settings.sSize, targetSize};
}

bool isCompleteAndFits(const std::string& name, const Run& run, std::int64_t features, bool canLearn) {
    try {
        return networkFits(name, run, features, canLearn);
    } catch (const std::out_of_range&) {
        return false;
    }
}

std::vector<std::string> requiredNetworks(const Run& run, bool canLearn) {
    const Method& method = findMethod(run.plan.initial().method);
    std::vector<std::string> names{Net::encoderT, Net::decoder};
    if (method.hasS) {
        names.emplace_back(run.architecture->shownEncoderOfS());
        names.emplace_back(Net::reconstructor);
        if (canLearn) {
            names.emplace_back(Net::encoderS);
        }
        if (canLearn && method.hasCritic) {
            names.emplace_back(Net::critic);
        }
    }
    if (run.architecture->hasMap()) {
        names.emplace_back(Net::averageS);
    }
    return names;
}

} // namespace

void checkNetworks(const Run& run, bool canLearn) {
    const std::int64_t features = run.data.hasImages() ? run.gallery.inputSize() : featureCount(run.data.features);
    checkLimits(*run.architecture, static_cast<double>(run.data.features.size()), static_cast<double>(features));
    std::vector<std::string> names = requiredNetworks(run, canLearn);
    for (const auto& [name, network] : run.architecture->networks) {
        names.push_back(name);
    }
    for (const std::string& name : names) {
        if (!isCompleteAndFits(name, run, features, canLearn)) {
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
