#include "model/methods/Critic.h"
#include "model/methods/Parts.h"

// DisenIB and its baselines as the authors' code trains them.
// u is the code that they call s, and B is the size of a batch.
namespace disenib {
namespace {

constexpr PixelRange publishedRange = PixelRange::MinusOneToOne;
constexpr int noiseSamples = 10;         // of each code, for each image
constexpr int criticUpdates = 3;         // on batches of its own,
constexpr int stepsToCriticUpdates = 10; // after so many updates of the model

// The purposes of Batch::noise(). Each of the critic's updates takes four, from `OfCriticUpdates` on.
enum PublishedNoise : std::uint8_t { OfDecoder, OfReconstructor, OfJudgedU, OfJudgedT, OfCriticUpdates };

// ---- The networks

void usePublishedAdam(Network& network) {
    network.momentum = 0.5;
    network.squareMomentum = 0.999;
}

Architecture publishedNetworksOfT(const Settings& settings, const Shape& input, const DataInfo& data) {
    Architecture architecture = networksOfT(settings, input, data, publishedRange);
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
    layers(concat({layers(s, "critic_s", {width / 2}), layers(t, "critic_t", {width / 2})}), Net::critic,
           {width, width, 1}, leakySlope);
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

// Glorot's uniform weights with the gain of a ReLU, and zero biases.
Parameters publishedFirstWeights(const Shapes& shapes, const at::Generator& generator) {
    Parameters parameters;
    for (const auto& [name, shape] : shapes) {
        Tensor values = at::zeros(shape);
        if (name == "reconstructor_label.0.weight" || name.ends_with(singularVectorSuffix)) {
            values.normal_(0, 1, generator);
        } else if (name.ends_with(".weight") && !name.starts_with(poseLayerName)) {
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

// The matrix of this name over its largest singular value. A run may keep the singular vector between updates.
Tensor spectrallyNormalised(const std::string& name, const Parameters& parameters) {
    constexpr int roundsFromAGuess = 32;
    const Tensor& matrix = parameters.at(name);
    const auto kept = parameters.find(name + singularVectorSuffix);
    const bool isKept = kept != parameters.end();
    Tensor direction = isKept ? kept->second.detach() : at::ones(matrix.size(1), matrix.options());
    for (int round = 0; round < (isKept ? 1 : roundsFromAGuess); ++round) {
        direction = nextSingularVector(matrix, direction);
    }
    return matrix / matrix.mv(direction).norm();
}

// W's score of each row of `s` with that row of `t`, [N, 1].
Tensor pairScores(const Networks& networks, const Tensor& s, const Tensor& t) {
    const Graph& layers = networks.architecture->part(Net::critic);
    Parameters weights;
    for (const auto& [name, shape] : layers.weightShapes()) {
        weights[name] =
            shape.size() == 2 ? spectrallyNormalised(name, networks.parameters) : networks.parameters.at(name);
    }
    return runGraph(layers, weights, {s, t});
}

// Least squares learn 2p - 1, for the probability p that a pair is true. The logit of p is the log of the density
// ratio.
double leastSquaresEstimate(const Networks& networks, const Tensor& s, const Tensor& t) {
    constexpr double leastProbability = 0.01;
    return ((pairScores(networks, s, t) + 1) / 2).logit(leastProbability).mean().item<double>();
}

// ---- The loss

// `rows` again for each noise sample: from [B, ...] to [10 B, ...].
Tensor repeated(const Tensor& rows) {
    Shape times(rows.dim(), 1);
    times.front() = noiseSamples;
    return rows.repeat(times);
}

Tensor samplesOf(const Tensor& means, double sigma, const Batch& batch, int purpose) {
    return repeated(means).add(batch.noise({noiseSamples * means.size(0), means.size(1)}, purpose), sigma);
}

// The encoders lower W's score of true pairs. One step in five sends its gradient to E_t, and the others to E_s.
Tensor truePairScore(const Step& step) {
    const bool reachesT = step.batch.step % 5 == 4;
    const Tensor u = reachesT ? step.codes.uMean.detach() : step.codes.uMean;
    const Tensor t = reachesT ? step.codes.q.mean : step.codes.q.mean.detach();
    const Tensor noisyT = samplesOf(t, criticNoise, step.batch, OfJudgedT);
    const Tensor noisyU = samplesOf(u, criticNoise, step.batch, OfJudgedU);
    return pairScores(step.networks, noisyU, noisyT).mean();
}

// Each code becomes the mean of those whose dimensions are, on average, within `sigma` of its own.
Tensor averagedWithNeighbours(const Tensor& codes, double sigma) {
    const Tensor isNear = at::cdist(codes, codes, 1).le(sigma * static_cast<double>(codes.size(1))).to(at::kFloat);
    return isNear.mm(codes) / isNear.sum(1, true).clamp_min(1);
}

// Least squares: true pairs should score 1, and shuffled pairs of averaged codes -1. `round` counts from 1.
Tensor publishedCriticLoss(const Step& step, int round) {
    constexpr double centringWeight = 0.05;
    const Networks& net = step.networks;
    for (const auto& [name, shape] : net.architecture->networks.at(Net::critic).extraWeights) {
        const Tensor direction = net.parameters.at(name).detach();
        direction.copy_(nextSingularVector(net.parameters.at(name.substr(0, name.rfind('.'))), direction));
    }
    const Tensor u = step.codes.otherU.chunk(criticUpdates)[round - 1];
    const Tensor t = step.codes.otherT.chunk(criticUpdates)[round - 1];
    int purpose = OfCriticUpdates + 4 * (round - 1);
    const Tensor trueU = samplesOf(u, criticNoise, step.batch, purpose++);
    const Tensor trueT = samplesOf(t, criticNoise, step.batch, purpose++);
    const Tensor looseU =
        samplesOf(averagedWithNeighbours(u, net.settings.trainingNoise()), criticNoise, step.batch, purpose++);
    const Tensor looseT = samplesOf(averagedWithNeighbours(t, net.settings.tSigma), criticNoise, step.batch, purpose);
    const Tensor order = step.batch.noise({looseT.size(0)}, OfCriticUpdates + 4 * criticUpdates + round).argsort();
    const Tensor scores = pairScores(net, at::cat({trueU, looseU}), at::cat({trueT, looseT.index_select(0, order)}));
    const std::vector<Tensor> halves = scores.chunk(2);
    return (halves[0] - 1).square().mean() + (halves[1] + 1).square().mean() + centringWeight * scores.mean().square();
}

// At the steps that update the critic, each encoder also encodes the critic's own batches.
BatchCodes encodeUWithOthers(const Step& step) {
    BatchCodes codes = encodeU(step);
    const at::NoGradGuard frozen;
    codes.otherU = step.networks.encodeU(step.batch.otherInputs(criticUpdates * step.batch.x.size(0)));
    return codes;
}

BatchCodes encodeTWithOthers(const Step& step) {
    BatchCodes codes = encodeT(step);
    const at::NoGradGuard frozen;
    codes.otherT = step.networks.encodeT(step.batch.otherInputs(criticUpdates * step.batch.x.size(0))).mean;
    return codes;
}

Tensor sampledReconstructionLoss(const Step& step) {
    const Networks& net = step.networks;
    const Tensor u = samplesOf(step.codes.uMean, net.settings.trainingNoise(), step.batch, OfReconstructor);
    return net.input->loss(net.paint(u, repeated(step.batch.y)), repeated(step.batch.x));
}

Tensor sampledPredictionLoss(const Step& step) {
    const Networks& net = step.networks;
    const Tensor t = samplesOf(step.codes.q.mean, net.settings.tSigma, step.batch, OfDecoder);
    return net.target->loss(net.decode(t), repeated(step.batch.y));
}

Tensor overflowOfBoth(const Step& step) {
    return overflowOf(step.codes.q.mean) + overflowOf(step.codes.uMean);
}

Objective publishedObjective(const StepInfo& info) {
    constexpr double termStart = 0.15; // step 30,000 of 200,000
    constexpr double overflowWeight = 5;
    const Settings& settings = info.schedule.settings;
    const double independence = info.schedule.age >= termStart ? settings.independenceWeight : 0;

    Objective objective;
    objective.encoders = {{Net::encoderS, encodeU}, {Net::encoderT, encodeT}};
    objective.terms = {
        {"reconstruction",
         settings.reconstructionWeight,
         {Net::encoderS, Net::reconstructor},
         sampledReconstructionLoss},
        {"prediction", settings.predictionWeight, {Net::encoderT, Net::decoder}, sampledPredictionLoss},
        {"dependence", independence, {Net::encoderT, Net::encoderS, Net::critic}, truePairScore},
        {"overflow", overflowWeight, {Net::encoderT, Net::encoderS}, overflowOfBoth},
    };
    addTermsForT(objective, info);

    objective.estimators = probesOf(info);
    if (info.batch.step > 0 && info.batch.step % stepsToCriticUpdates == 0) {
        objective.encoders = {{Net::encoderS, encodeUWithOthers}, {Net::encoderT, encodeTWithOthers}};
        objective.estimators.push_back(estimatorOf({Net::critic, Net::encoderT, Net::encoderS}, publishedCriticLoss));
    }
    return objective;
}

const bool hasPublishedDisenIb = addPublishedRecipe("disenib", {.networks = publishedNetworks,
                                                                .firstWeights = publishedFirstWeights,
                                                                .objective = publishedObjective,
                                                                .criticEstimate = leastSquaresEstimate,
                                                                .hasConstantRate = true});
const bool hasPublishedBaselines = addPublishedRecipe("baseline", {.networks = publishedNetworksOfT,
                                                                   .firstWeights = publishedFirstWeights,
                                                                   .objective = baselineObjective,
                                                                   .hasConstantRate = true});

} // namespace
} // namespace disenib
