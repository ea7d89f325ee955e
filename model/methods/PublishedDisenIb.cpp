#include "model/methods/Baselines.h"
#include "model/methods/Critic.h"
#include "model/methods/LiveProbes.h"
#include "model/methods/Parts.h"

// DisenIB and its baselines as the authors' code trains them.
// u is the code that they call s, and B is the size of a batch. Each loss takes ten noisy samples of every code.
namespace disenib {
namespace {

constexpr PixelRange publishedRange = PixelRange::MinusOneToOne;
constexpr int noiseSamples = 10;         // of each code, for each image
constexpr int criticUpdates = 3;         // on batches of its own,
constexpr int stepsToCriticUpdates = 10; // after so many updates of the model

// The purposes of Batch::noise(). Each of the critic's updates takes four from `OfCriticUpdates` on, and their shuffles
// come after all those.
enum PublishedNoise : std::uint8_t { OfDecoder, OfReconstructor, OfJudgedU, OfJudgedT, OfCriticUpdates };
constexpr int noisesInACriticUpdate = 4;
constexpr int noiseOfShuffles = OfCriticUpdates + noisesInACriticUpdate * criticUpdates;

// ---- The networks

void usePublishedAdam(Network& network) {
    network.momentum = 0.5;
    network.squareMomentum = 0.999;
}

Architecture publishedNetworksOfT(const Settings& settings, const Shape& input, const DataInfo& data) {
    Architecture architecture = networksOfT(settings, input, data, publishedRange);
    if (settings.tNoise() == Noise::PerImage) {
        Graph& deviation = architecture.networks[Net::encoderT].parts["deviation"];
        graph::apply(Operation::Exp, deviation.input("h", {settings.tSize}));
    }
    for (auto& [name, network] : architecture.networks) {
        usePublishedAdam(network);
    }
    return architecture;
}

// W maps each code linearly, joins the two, and scores the pair. All five matrices are spectrally normalised.
Network publishedCritic(const Settings& settings) {
    using namespace graph;
    const int width = settings.criticWidth;
    Network critic{.role = Network::Role::Estimator, .rate = settings.criticRate, .updatesInAStep = criticUpdates};
    Graph& score = critic.parts["layers"];
    const Value s = score.input("s", {settings.sSize});
    const Value t = score.input("t", {settings.tSize});
    const Value ofS = layers(s, std::string(Net::critic) + "_s", {width / 2});
    const Value ofT = layers(t, std::string(Net::critic) + "_t", {width / 2});
    layers(concat({ofS, ofT}), Net::critic, {width, width, 1}, leakySlope);
    critic.extraWeights = singularVectorShapes(score);
    return critic;
}

Architecture publishedNetworks(const Settings& settings, const Shape& input, const DataInfo& data) {
    using namespace graph;
    constexpr int labelWidth = 16;
    Architecture architecture = publishedNetworksOfT(settings, input, data);
    std::map<std::string, Network>& networks = architecture.networks;
    networks[Net::encoderS].parts["layers"] = encoderOfS(Net::encoderS, settings, input, data.look, publishedRange);
    networks[Net::reconstructor].parts["layers"] =
        reconstructorGraph(settings, input, data, publishedRange, labelWidth);
    if (data.hasImages()) { // R is linear at its end, so only what is shown is kept to the range of a pixel
        const Value drawn = networks[Net::reconstructor].parts["clip"].input("x", {valueCount(input)});
        atMost(atLeast(drawn, 0), 1);
    }
    networks[Net::critic] = publishedCritic(settings);
    for (auto& [name, network] : networks) {
        usePublishedAdam(network);
    }
    addProbes(architecture, settings, data);
    return architecture;
}

// Glorot's uniform weights with the gain of a ReLU, and zero biases. The label's embedding is standard normal, and
// the logarithm of NIB's deviation is 1.
Parameters publishedFirstWeights(const Shapes& shapes, const at::Generator& generator) {
    const std::string labelEmbedding = std::string(Net::reconstructor) + "_label.0.weight";
    Parameters parameters;
    for (const auto& [name, shape] : shapes) {
        Tensor values = at::zeros(shape);
        if (name == labelEmbedding || name.ends_with(singularVectorSuffix)) {
            values.normal_(0, 1, generator);
        } else if (name == logNoiseName) {
            values.fill_(1);
        } else if (startsAtRandom(name)) {
            const std::int64_t fanIn = values.numel() / shape[0];
            const std::int64_t fanOut = values.numel() / shape[1];
            const double limit = std::sqrt(12 / static_cast<double>(fanIn + fanOut));
            values.uniform_(-limit, limit, generator);
        }
        parameters[name] = values.requires_grad_();
    }
    return parameters;
}

// ---- The critic

// One round of power iteration, towards the unit vector that `matrix` stretches most. It gives no gradient.
Tensor nextSingularVector(const Tensor& matrix, const Tensor& direction) {
    const Tensor next = matrix.detach().t().mv(matrix.detach().mv(direction));
    return next / next.norm();
}

// That of the matrix of this name. A run may keep the vector between updates, and one round then brings it up to date.
Tensor singularVectorOf(const std::string& name, const Parameters& parameters) {
    constexpr int roundsFromAGuess = 32;
    const Tensor& matrix = parameters.at(name);
    const auto kept = parameters.find(name + singularVectorSuffix);
    if (kept != parameters.end()) {
        return nextSingularVector(matrix, kept->second.detach());
    }
    Tensor direction = at::ones(matrix.size(1), matrix.options());
    for (int round = 0; round < roundsFromAGuess; ++round) {
        direction = nextSingularVector(matrix, direction);
    }
    return direction;
}

void updateKeptSingularVectors(const Networks& networks) {
    for (const auto& [name, shape] : networks.architecture->networks.at(Net::critic).extraWeights) {
        const Tensor& matrix = networks.parameters.at(name.substr(0, name.rfind('.')));
        const Tensor direction = networks.parameters.at(name).detach();
        direction.copy_(nextSingularVector(matrix, direction));
    }
}

// W's score of each row of `s` with that row of `t`, [N, 1].
Tensor pairScores(const Networks& networks, const Tensor& s, const Tensor& t) {
    const Graph& layers = networks.architecture->part(Net::critic);
    Parameters weights;
    for (const auto& [name, shape] : layers.weightShapes()) {
        Tensor values = networks.parameters.at(name);
        if (shape.size() == 2) { // spectral normalisation divides a matrix by its largest singular value
            values = values / values.mv(singularVectorOf(name, networks.parameters)).norm();
        }
        weights[name] = values;
    }
    return runGraph(layers, weights, {s, t});
}

// Least squares learn 2p - 1, for the probability p that a pair is true. The logit of p is the log of the density
// ratio.
double leastSquaresEstimate(const Networks& networks, const Tensor& s, const Tensor& t) {
    constexpr double leastProbability = 0.01;
    const Tensor probabilities = (pairScores(networks, s, t) + 1) / 2;
    return probabilities.logit(leastProbability).mean().item<double>();
}

// ---- The loss

// `rows` again for each noise sample: from [B, ...] to [10 B, ...].
Tensor repeated(const Tensor& rows) {
    Shape times(rows.dim(), 1);
    times.front() = noiseSamples;
    return rows.repeat(times);
}

// From [B, size] to [10 B, size].
Tensor samplesOf(const Tensor& means, double sigma, const Batch& batch, int purpose) {
    const Tensor noise = batch.noise({noiseSamples * means.size(0), means.size(1)}, purpose);
    return repeated(means).add(noise, sigma);
}

// -I(X;S,Y)
Tensor sampledReconstructionLoss(const Step& step) {
    const Networks& net = step.networks;
    const Tensor u = samplesOf(step.codes.uMean, net.settings.trainingNoise(), step.batch, OfReconstructor);
    const Tensor drawn = net.paint(u, repeated(step.batch.y)); // [10 B, features]
    return net.input->loss(drawn, repeated(step.batch.x));
}

// -I(T;Y)
Tensor sampledPredictionLoss(const Step& step) {
    const Networks& net = step.networks;
    const Tensor t = samplesOf(step.codes.q.mean, net.settings.tSigma, step.batch, OfDecoder);
    const Tensor outputs = net.decode(t); // [10 B, classes]
    return net.target->loss(outputs, repeated(step.batch.y));
}

// I(S;T), by W's score of true pairs. One step in five sends its gradient to E_t, and the others to E_s.
Tensor truePairScore(const Step& step) {
    Tensor u = step.codes.uMean;  // [B, s_size]
    Tensor t = step.codes.q.mean; // [B, t_size]
    const bool reachesT = step.batch.step % 5 == 4;
    if (reachesT) {
        u = u.detach();
    } else {
        t = t.detach();
    }
    const Tensor noisyT = samplesOf(t, criticNoise, step.batch, OfJudgedT);
    const Tensor noisyU = samplesOf(u, criticNoise, step.batch, OfJudgedU);
    return pairScores(step.networks, noisyU, noisyT).mean();
}

Tensor overflowOfBoth(const Step& step) {
    return overflowOf(step.codes.q.mean) + overflowOf(step.codes.uMean);
}

// ---- The critic's own loss

bool updatesCritic(const Step& step) {
    return step.batch.step > 0 && step.batch.step % stepsToCriticUpdates == 0;
}

// At those steps, each encoder also encodes the critic's own batches.
Tensor inputsOfCritic(const Batch& batch) {
    return batch.otherInputs(criticUpdates * batch.x.size(0));
}

BatchCodes encodeUWithOthers(const Step& step) {
    BatchCodes codes = encodeU(step);
    if (updatesCritic(step)) {
        const at::NoGradGuard frozen;
        codes.otherU = step.networks.encodeU(inputsOfCritic(step.batch));
    }
    return codes;
}

BatchCodes encodeTWithOthers(const Step& step) {
    BatchCodes codes = encodeT(step);
    if (updatesCritic(step)) {
        const at::NoGradGuard frozen;
        codes.otherT = step.networks.encodeT(inputsOfCritic(step.batch)).mean;
    }
    return codes;
}

// Each code becomes the mean of those whose dimensions are, on average, within `sigma` of its own.
Tensor averagedWithNeighbours(const Tensor& codes, double sigma) {
    const Tensor distances = at::cdist(codes, codes, /*p=*/1); // [B, B]
    const Tensor isNear = distances.le(sigma * static_cast<double>(codes.size(1))).to(at::kFloat);
    return isNear.mm(codes) / isNear.sum(1, true).clamp_min(1);
}

// Least squares: true pairs should score 1, and shuffled pairs of averaged codes -1. `round` counts from 1.
Tensor publishedCriticLoss(const Step& step, int round) {
    constexpr double centringWeight = 0.05;
    const Networks& net = step.networks;
    const Batch& batch = step.batch;
    updateKeptSingularVectors(net);

    const Tensor u = step.codes.otherU.chunk(criticUpdates)[round - 1]; // [B, s_size]
    const Tensor t = step.codes.otherT.chunk(criticUpdates)[round - 1]; // [B, t_size]
    const Tensor averagedU = averagedWithNeighbours(u, net.settings.trainingNoise());
    const Tensor averagedT = averagedWithNeighbours(t, net.settings.tSigma);

    // Each has 10 B rows.
    const int firstNoise = OfCriticUpdates + noisesInACriticUpdate * (round - 1);
    const Tensor trueU = samplesOf(u, criticNoise, batch, firstNoise);
    const Tensor trueT = samplesOf(t, criticNoise, batch, firstNoise + 1);
    const Tensor falseU = samplesOf(averagedU, criticNoise, batch, firstNoise + 2);
    const Tensor shuffle = batch.noise({trueT.size(0)}, noiseOfShuffles + round).argsort();
    const Tensor falseT = samplesOf(averagedT, criticNoise, batch, firstNoise + 3).index_select(0, shuffle);

    const Tensor scores = pairScores(net, at::cat({trueU, falseU}), at::cat({trueT, falseT})); // [20 B, 1]
    const std::vector<Tensor> halves = scores.chunk(2);
    const Tensor ofTruePairs = (halves[0] - 1).square().mean();
    const Tensor ofFalsePairs = (halves[1] + 1).square().mean();
    return ofTruePairs + ofFalsePairs + centringWeight * scores.mean().square();
}

// ---- The objective

Objective publishedObjective(const Run& run, const Schedule& schedule) {
    constexpr double termStart = 0.15; // step 30,000 of 200,000
    constexpr double overflowWeight = 5;
    const Settings& settings = schedule.settings;
    const double independence = schedule.age >= termStart ? settings.independenceWeight : 0;
    const Loss reconstruction{"reconstruction",
                              settings.reconstructionWeight,
                              {Net::encoderS, Net::reconstructor},
                              sampledReconstructionLoss};
    const Loss dependence{"dependence", independence, {Net::encoderT, Net::encoderS, Net::critic}, truePairScore};
    return {{predictionTerm(run, settings, sampledPredictionLoss),
             {Term::Kind::Reconstruction, "− I(X;S,Y)", settings.reconstructionWeight > 0, {reconstruction}},
             {Term::Kind::Independence, "+ I(S;T)", wayOf(settings) != Way::NotAtAll, {dependence}},
             safeguards(settings, {{"overflow", overflowWeight, {Net::encoderT, Net::encoderS}, overflowOfBoth}})}};
}

std::vector<Estimator> publishedEstimators(const Step& step) {
    std::vector<Estimator> estimators = probesOf(step);
    if (updatesCritic(step)) {
        estimators.push_back(estimatorOf({Net::critic}, publishedCriticLoss));
    }
    return estimators;
}

// It falls by 3% every two epochs of MNIST, in batches of 100.
double publishedBaselineRate(int step) {
    constexpr int stepsToAFall = 1200;
    const int falls = step / stepsToAFall;
    return std::pow(0.97, falls);
}

const bool hasPublishedDisenIb =
    addPublishedRecipe("disenib", {.networks = publishedNetworks,
                                   .firstWeights = publishedFirstWeights,
                                   .encoders = {{Net::encoderS, encodeUWithOthers}, {Net::encoderT, encodeTWithOthers}},
                                   .objective = publishedObjective,
                                   .estimators = publishedEstimators,
                                   .criticEstimate = leastSquaresEstimate,
                                   .rateShare = [](int /*step*/) { return 1.0; }});
const bool hasPublishedBaselines = addPublishedRecipe("baseline", {.networks = publishedNetworksOfT,
                                                                   .firstWeights = publishedFirstWeights,
                                                                   .encoders = {{Net::encoderT, encodeT}},
                                                                   .objective = baselineObjective,
                                                                   .rateShare = publishedBaselineRate});

} // namespace
} // namespace disenib
