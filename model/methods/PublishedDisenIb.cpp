#include "model/methods/Parts.h"

// DisenIB as the authors' code trains it. u is the code that they call s, and B is the size of a batch.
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

// W maps each code linearly, joins the two, and scores the pair. All five matrices are spectrally normalised.
Network publishedCritic(const Settings& settings) {
    using namespace graph;
    const int width = settings.criticWidth;
    Network critic{.role = Network::Role::Estimator, .rate = settings.criticRate, .updatesInAStep = criticUpdates};
    Graph& score = critic.parts["layers"];
    const Value s = score.input("s", {settings.sSize});
    const Value t = score.input("t", {settings.tSize});
    layers(concat({layers(s, "critic_s", {width / 2}), layers(t, "critic_t", {width / 2})}), "critic",
           {width, width, 1}, leakySlope);
    critic.extraWeights = singularVectorShapes(score);
    return critic;
}

Architecture publishedNetworks(const Settings& settings, const Shape& input, const DataInfo& data) {
    using namespace graph;
    constexpr int labelWidth = 16;
    Architecture architecture = publishedNetworksOfT(settings, input, data);
    std::map<std::string, Network>& networks = architecture.networks;
    networks["encoder_s"].parts["layers"] = encoderOfS("encoder_s", settings, input, data.look, publishedRange);
    networks["reconstructor"].parts["layers"] = reconstructorGraph(settings, input, data, publishedRange, labelWidth);
    if (data.hasImages()) { // R is linear at its end, so only what is shown is kept to the range of a pixel
        const Value drawn = networks["reconstructor"].parts["clip"].input("x", {valueCount(input)});
        atMost(atLeast(drawn, 0), 1);
    }
    networks["critic"] = publishedCritic(settings);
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
    return step.networks
        .pairScores(samplesOf(u, criticNoise, step.batch, OfJudgedU), samplesOf(t, criticNoise, step.batch, OfJudgedT))
        .mean();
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
    for (const auto& [name, shape] : net.architecture->networks.at("critic").extraWeights) {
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
    const Tensor scores = net.pairScores(at::cat({trueU, looseU}), at::cat({trueT, looseT.index_select(0, order)}));
    const std::vector<Tensor> halves = scores.chunk(2);
    return (halves[0] - 1).square().mean() + (halves[1] + 1).square().mean() + centringWeight * scores.mean().square();
}

// `encoder`, which then also encodes the critic's own batches.
Encoder withOtherBatches(Encoder encoder, const std::function<void(const Tensor& x)>& encodeOthers,
                         const Batch& batch) {
    encoder.encode = [encode = encoder.encode, encodeOthers, &batch] {
        encode();
        const at::NoGradGuard frozen;
        encodeOthers(batch.otherInputs(criticUpdates * batch.x.size(0)));
    };
    return encoder;
}

Objective publishedObjective(Step& step) {
    constexpr double termStart = 0.15; // step 30,000 of 200,000
    const Networks& net = step.networks;
    const Settings& w = step.schedule.settings;
    const Batch& batch = step.batch;
    BatchCodes& z = step.codes;
    const auto reconstruction = [&] {
        const Tensor u = samplesOf(z.uMean, w.trainingNoise(), batch, OfReconstructor);
        return net.input->loss(net.paint(u, repeated(batch.y)), repeated(batch.x));
    };
    const auto prediction = [&] {
        return net.target->loss(net.decode(samplesOf(z.q.mean, w.tSigma, batch, OfDecoder)), repeated(batch.y));
    };
    // clang-format off
    Objective objective{
        .encoders = {encoderOfU(step), encoderOfT(step)},
        .terms = {
            {"reconstruction", w.reconstructionWeight, {"encoder_s", "reconstructor"}, reconstruction},
            {"prediction", w.predictionWeight, {"encoder_t", "decoder"}, prediction},
            {"dependence", step.schedule.age >= termStart ? w.independenceWeight : 0, {"encoder_t", "encoder_s", "critic"},
             [&] { return truePairScore(step); }},
            {"overflow", 5, {"encoder_t", "encoder_s"}, [&] { return overflowOf(z.q.mean) + overflowOf(z.uMean); }},
        },
        .estimators = probesOf(step)};
    // clang-format on
    if (batch.step > 0 && batch.step % stepsToCriticUpdates == 0) {
        objective.encoders = {withOtherBatches(
                                  encoderOfU(step), [&](const Tensor& x) { z.otherU = net.encodeU(x); }, batch),
                              withOtherBatches(
                                  encoderOfT(step), [&](const Tensor& x) { z.otherT = net.encodeT(x).mean; }, batch)};
        objective.estimators.push_back(estimatorOf(step, {"critic", "encoder_t", "encoder_s"},
                                                   [&](int round) { return publishedCriticLoss(step, round); }));
    }
    return withTermsForT(step, objective);
}

} // namespace

Architecture publishedNetworksOfT(const Settings& settings, const Shape& input, const DataInfo& data) {
    Architecture architecture = networksOfT(settings, input, data, publishedRange);
    for (auto& [name, network] : architecture.networks) {
        usePublishedAdam(network);
    }
    return architecture;
}

Recipe publishedDisenIb() {
    return {publishedNetworks, publishedFirstWeights, publishedObjective};
}

} // namespace disenib
