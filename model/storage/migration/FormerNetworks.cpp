
#include "model/storage/migration/FormerRun.h"

// The networks of releases 0.1 and 0.2. MigrationTest pins the graphs.
namespace disenib::former {
namespace {

// Adam's β₁ and β₂.
constexpr double usualMomentum = 0.9;
constexpr double lowMomentum = 0.5; // for the critic, and the networks that play against it
constexpr double usualSquareMomentum = 0.99;

Network networkWith(const Graph& layers, Network::Role role, double rate, double momentum) {
    return {.parts = {{"layers", layers}},
            .role = role,
            .rate = rate,
            .momentum = momentum,
            .squareMomentum = usualSquareMomentum};
}

bool hasCodeS(const RunDescription& run) {
    return run.method == "disenib";
}

double momentumOfT(const RunDescription& run) {
    return hasCodeS(run) && run.asPublished ? lowMomentum : usualMomentum;
}

int outerWidthOfS(const RunDescription& run) {
    return run.sWidth > 0 ? run.sWidth : run.outerWidth;
}

int innerWidthOfS(const RunDescription& run) {
    return run.sWidth > 0 ? run.sWidth : run.innerWidth;
}

// t ended in a tanh, or in a softmax that gave each class a corner.
Graph boundOfT(const RunDescription& run) {
    using namespace graph;
    constexpr double sharpness = 2;
    Graph bound;
    const Value h = bound.input("h", {run.tSize});
    if (run.tSimplex) {
        affine(apply(Operation::Softmax, affine(h, sharpness)), run.tBound);
    } else {
        affine(apply(Operation::Tanh, h), run.tBound);
    }
    return bound;
}

// Without a fixed noise, VIB's E_t gave a deviation beside each mean, and NIB learned one for all.
Network encoderOfT(const RunDescription& run) {
    const bool learnsNoise = run.tSigma <= 0;
    const bool givesDeviations = learnsNoise && (run.method == "vib" || run.method == "squared-vib");
    const bool sharesDeviation = learnsNoise && (run.method == "nib" || run.method == "squared-nib");
    const Shape widths{run.outerWidth, run.innerWidth, givesDeviations ? 2 * run.tSize : run.tSize};
    const Graph layers = encoderGraph("encoder_t", run.input, run.tChannels, widths);
    Network encoder = networkWith(layers, Network::Role::Model, 1, momentumOfT(run));
    if (sharesDeviation) {
        encoder.extraWeights["encoder_t_noise.log_sigma"] = {1};
    }
    if (run.tBound > 0) {
        encoder.parts["bound"] = boundOfT(run);
    }
    return encoder;
}

Network decoderOf(const RunDescription& run) {
    const double rate = run.asPublished ? 1 : 5;
    const Graph layers = denseGraph("decoder", {run.tSize, run.targetSize});
    return networkWith(layers, Network::Role::Model, rate, momentumOfT(run));
}

Network encoderOfS(const RunDescription& run) {
    const double rate = run.asPublished ? 1 : 0.4;
    const Shape widths{outerWidthOfS(run), innerWidthOfS(run), run.sSize};
    const Graph layers = encoderGraph("encoder_s", run.input, run.sChannels, widths);
    return networkWith(layers, Network::Role::Model, rate, lowMomentum);
}

Graph::Value pixelsFrom(Graph::Value logits) {
    constexpr double darkBias = -2;
    return graph::apply(Operation::Sigmoid, graph::affine(logits, 1, darkBias));
}

// Each column of categories gets a softmax. The numbers between them pass unchanged.
Graph::Value rowFrom(Graph::Value logits, const std::vector<Field>& columns) {
    using namespace graph;
    std::vector<Value> parts;
    std::int64_t start = 0; // of the column
    std::int64_t done = 0;  // how many logits `parts` covers
    for (const Field& column : columns) {
        if (!column.isNumber()) {
            if (start > done) {
                parts.push_back(slice(logits, done, start - done));
            }
            parts.push_back(apply(Operation::Softmax, slice(logits, start, column.width())));
            done = start + column.width();
        }
        start += column.width();
    }
    if (start > done) {
        parts.push_back(slice(logits, done, start - done));
    }
    return parts.size() == 1 ? parts.front() : concat(parts);
}

// The label as R read it.
Graph::Value labelCode(Graph::Value y, bool asPublished) {
    constexpr int embeddingWidth = 16;
    constexpr double labelScale = 3;
    if (asPublished) {
        return graph::layers(y, "reconstructor_label", {embeddingWidth});
    }
    return graph::affine(y, labelScale);
}

Network reconstructorOf(const RunDescription& run) {
    using namespace graph;
    const Pose pose = poseNamed(run.pose, run.sSize);
    const std::int64_t poseSize = std::ssize(pose);
    Graph whole;
    const Value u = whole.input("u", {run.sSize});
    const Value y = whole.input("y", {run.targetSize});
    Value code = labelCode(y, run.asPublished);
    if (poseSize < run.sSize) {
        code = concat({slice(u, poseSize, run.sSize - poseSize), code});
    }
    Value logits = reconstructorLogits(code, run.input, run.sChannels, {innerWidthOfS(run), outerWidthOfS(run)});
    if (!pose.empty()) {
        logits = posedLogits(logits, run.input, pose, u, y);
    }
    if (run.columns.empty()) {
        pixelsFrom(logits);
    } else {
        rowFrom(logits, run.columns);
    }
    return networkWith(whole, Network::Role::Model, 1, run.reconstructorMomentum);
}

// The critic's partner is what it pairs with s: t, or the label.
int partnerSize(const RunDescription& run) {
    return run.criticReadsLabel ? run.targetSize : run.tSize;
}

Graph::Value partnerInput(Graph& critic, const RunDescription& run) {
    return critic.input(run.criticReadsLabel ? "y" : "t", {partnerSize(run)});
}

// The factor that brings t to about the range from -1 to 1.
double scaleOfT(const RunDescription& run) {
    constexpr double usualReach = 3;
    if (run.asPublished) {
        return 1;
    }
    return 1 / (run.tBound > 0 ? run.tBound : usualReach);
}

// One network on s and its partner, joined.
Network jointCritic(const RunDescription& run) {
    using namespace graph;
    Graph whole;
    const Value s = whole.input("s", {run.sSize});
    Value partner = partnerInput(whole, run);
    if (!run.criticReadsLabel && !run.asPublished) {
        partner = affine(partner, scaleOfT(run));
    }
    layers(concat({s, partner}), "critic", {run.criticWidth, run.criticWidth, 1}, leakySlope);
    return networkWith(whole, Network::Role::Estimator, run.criticRate, lowMomentum);
}

// One network on s and one on its partner, whose outputs are multiplied.
Network bilinearCritic(const RunDescription& run) {
    using namespace graph;
    Graph ofS;
    layers(ofS.input("s", {run.sSize}), "critic", {run.criticWidth, run.criticWidth, run.criticRank}, leakySlope);

    Graph ofPartner;
    Value partner = partnerInput(ofPartner, run);
    if (!run.criticReadsLabel) {
        partner = affine(partner, scaleOfT(run));
    }
    layers(partner, "critic_t", {run.criticWidth, run.criticRank}, leakySlope);

    Network critic = networkWith(ofS, Network::Role::Estimator, run.criticRate, lowMomentum);
    critic.parts["partner"] = ofPartner;
    if (run.criticMemory > 0) {
        critic.updatesInAStep = 2;
        critic.extraWeights["critic_memory.codes"] = {run.criticMemory, run.batchSize, run.sSize + partnerSize(run)};
    }
    return critic;
}

Network probeOf(const RunDescription& run) {
    constexpr int width = 128;
    constexpr double rate = 2e-3;
    const Graph layers = denseGraph("probe", {run.sSize, width, width, run.targetSize});
    return networkWith(layers, Network::Role::Estimator, rate, usualMomentum);
}

} // namespace

Architecture architectureOf(const RunDescription& run) {
    Architecture architecture;
    architecture.networks[Net::encoderT] = encoderOfT(run);
    architecture.networks[Net::decoder] = decoderOf(run);
    if (hasCodeS(run)) {
        architecture.networks[Net::encoderS] = encoderOfS(run);
        architecture.networks[Net::reconstructor] = reconstructorOf(run);
        architecture.networks[Net::critic] = run.criticRank > 0 ? bilinearCritic(run) : jointCritic(run);
        architecture.networks[Net::probe] = probeOf(run);
    }
    return architecture;
}

} // namespace disenib::former
