#include "model/core/Ways.h"
#include "model/graph/MapGraph.h"
#include "model/graph/Pose.h"
#include "model/methods/Critic.h"
#include "model/methods/Parts.h"

// DisenIB as `classroom` and `best` train it, in the order of docs/method.md. u is E_s's code, which the paper calls s.
// B is the size of a batch.
namespace disenib {
namespace {

// ---- The networks

// What the two upper bounds need: the class map for s, and a centre of t for each class.
void addBounds(Architecture& architecture, const Settings& settings, const Shape& input, const DataInfo& data) {
    constexpr int rememberedRows = 12'288;
    constexpr int stepsOfALongRun = 1500;
    const bool isShortRun = settings.steps < stepsOfALongRun; // the map then has to learn faster
    const int size = settings.sSize;
    const int classCount = data.classCount();
    std::map<std::string, Network>& networks = architecture.networks;
    const std::vector<Coupling> couplings = usualCouplings(size);
    networks[Net::map] = {
        .parts = {{"layers", mapGraph(size, classCount, couplings)},
                  {"inverse", inverseMapGraph(size, classCount, couplings)}},
        .extraWeights = {{mapMemoryName, {rememberedRows / settings.batchSize, settings.batchSize, size + 1}},
                         {mapMomentsName, {classCount, size + 1, size + 1}}},
        .role = Network::Role::Map,
        .rate = isShortRun ? 7e-3 : 4e-3,
        .updatesInAStep = isShortRun ? 4 : 2};
    networks[Net::averageS] = {
        .parts = {{"layers", encoderOfS(Net::averageS, settings, input, data.look, PixelRange::ZeroToOne)}},
        .role = Network::Role::Map};
    networks[Net::centres] = {.parts = {{"layers", denseGraph(Net::centres, {classCount, settings.tSize})}},
                              .role = Network::Role::Estimator,
                              .rate = networks[Net::decoder].rate * settings.learningRate};
    // E_s is done early, so that the map's last steps see settled codes.
    networks[Net::encoderS].lastShare = 0.7;
    networks[Net::reconstructor].momentum = 0.9;
}

// The three ways share these, so that a run can switch among them.
Architecture disenIbNetworks(const Settings& settings, const Shape& input, const DataInfo& data) {
    constexpr int criticRank = 16;
    constexpr PixelRange range = PixelRange::ZeroToOne;
    Architecture architecture = quickNetworksOfT(settings, input, data);
    std::map<std::string, Network>& networks = architecture.networks;
    // Little momentum suits the networks that play against a critic, and a slow E_s lets it keep up.
    networks[Net::encoderS] = {.parts = {{"layers", encoderOfS(Net::encoderS, settings, input, data.look, range)}},
                               .rate = 0.4,
                               .momentum = 0.5};
    networks[Net::reconstructor] = {.parts = {{"layers", reconstructorGraph(settings, input, data, range, 0)}},
                                    .momentum = 0.5};
    if (data.has(Needs::ImageClasses)) {
        networks[Net::critic] = bilinearCritic(settings, criticRank, 0, codeReach);
        addBounds(architecture, settings, input, data);
    } else { // t predicts such a target only in part, so the critic pairs s with the target itself
        networks[Net::critic] = bilinearCritic(settings, criticRank, data.targetSize(), codeReach);
        addProbes(architecture, settings, data);
    }
    return architecture;
}

// ---- I(S;T) by the paper's critic

// W on the batch's true pairs, and on pairs with another input's t. So much of its gradient reaches t.
PairLogits logitsOfTheBatch(const Step& step, double shareForT) {
    const Tensor judged = judgedT(step.networks, step.codes.q, step.batch.tNoise);
    const Tensor t = partnerOfU(step.networks, at::lerp(judged.detach(), judged, shareForT), step.batch.y);
    return pairLogits(step.networks, step.codes.u, t, t);
}

// W's estimate of I(S;T). The truth is never below 0, and without a floor the encoders would run away from a slow
// critic.
Tensor dependenceLoss(const Step& step, double shareForT) {
    constexpr double floor = -2;
    return logitsOfTheBatch(step, shareForT).dependence().clamp_min(floor);
}

// With a memory, W learns from the codes of the last few batches, with fresh noise, and so keeps up with E_s. It then
// learns to pick each u's own t among some of the batch's.
Tensor criticLoss(const Step& step, int round) {
    constexpr int rivals = 64;
    const Networks& net = step.networks;
    const Batch& batch = step.batch;
    if (!net.parameters.contains(criticMemoryName)) {
        return logitsOfTheBatch(step, 0).logisticLoss();
    }
    const std::int64_t size = net.settings.sSize;
    const Tensor memory = net.parameters.at(criticMemoryName).detach(); // [batches, B, s_size + t_size]
    const Tensor t = partnerOfU(net, judgedT(net, step.codes.q, batch.tNoise), batch.y).detach();
    memory[batch.step % memory.size(0)].copy_(at::cat({step.codes.uMean.detach(), t}, 1));
    const Tensor codes = memory.slice(0, 0, batch.step + 1).flatten(0, 1);
    const Tensor u =
        codes.slice(1, 0, size).add(batch.noise({codes.size(0), size}, round), net.settings.trainingNoise());
    return contrastLoss(net, u, codes.slice(1, size), t.slice(0, 0, rivals));
}

// The authors' penalty, which keeps t small.
Tensor overflowOfT(const Step& step) {
    return overflowOf(step.codes.q.mean);
}

// ---- I(S;T) by upper bounds: I(S;T) ≤ I(S;Y) + I(X;T|Y)

// The style left in t, I(X;T|Y), is at most this: the divergence of q(t|x) from a Gaussian at its class's centre.
Tensor styleInT(const Step& step) {
    const Tensor centres = step.networks.apply(Net::centres, {step.batch.classes}); // [B, t_size]
    const double sigma = step.networks.settings.tSigma > 0 ? step.networks.settings.tSigma : 1;
    const Tensor divergences = (step.codes.q.mean - centres).square().sum(1) / (2 * sigma * sigma);
    const std::int64_t attacked = step.batch.attackStart.defined() ? step.batch.attackStart.size(0) : 0;
    return divergences.slice(0, attacked).mean(); // the information is that of real images
}

// The class map lowers a bound on the class left in s, I(S;Y), by its own loss. It sends the encoders no gradient.
Parameters mapGradients(const Step& step, int round, bool isOn) {
    const at::NoGradGuard frozen;
    const Networks& net = step.networks;
    const bool codesMove = step.isLearning(Net::encoderS);
    if (round == 1) {
        const Tensor u = codesMove ? net.encodeU(step.batch.x) : step.codes.uMean;
        step.map->observe(u, net.decode(step.codes.q.mean).argmax(1), step.batch.step, step.schedule, isOn);
    }
    if (!isOn || (round > 1 && codesMove)) { // more updates pay only once the codes hold still
        return {};
    }
    return step.map->gradients(step.batch.step, round);
}

// ---- Our terms for the pictures

// The authors' penalty stops u from outgrowing its noise. The pose counts in standard deviations.
Tensor overflowOfU(const Step& step) {
    const Tensor& u = step.codes.uMean;
    const auto poseSize = std::ssize(poseOf(step.networks.settings));
    if (poseSize == 0) {
        return overflowOf(u);
    }
    return overflowOf(at::cat({u.slice(1, 0, poseSize) / poseSpread, u.slice(1, poseSize)}, 1));
}

// Ties each named dimension of the pose to that trait, as measured on the image.
Tensor traitLoss(const Step& step) {
    const Tensor& traits = step.batch.traits; // [B, named dimensions]
    return (step.codes.uMean.slice(1, 0, traits.size(1)) / poseSpread - traits).square().sum(1).mean();
}

// R's picture for a blend of two classes should be a sharp one that, blurred, is the blend of their two pictures.
Tensor blendLoss(const Step& step) {
    const Networks& net = step.networks;
    const Batch& batch = step.batch;
    const auto first = [count = batch.blendShares.size(0)](const Tensor& rows) { return rows.slice(0, 0, count); };
    const Tensor u = first(step.codes.u).detach();
    // The slider passes from each class to the next, so three blends in four are of such a pair.
    const bool blendsNeighbours = batch.step % 4 != 3;
    const Tensor other = first(blendsNeighbours ? batch.classes.roll(1, 1) : batch.classes.flip(0));
    const Tensor between = net.paint(u, at::lerp(first(batch.classes), other, batch.blendShares));
    const at::NoGradGuard frozen;
    const Tensor fade = at::lerp(first(batch.x), net.paint(u, other), batch.blendShares);
    const at::AutoGradMode learning(true);
    return net.input->blendLoss(between, fade);
}

// ---- The objective

// How the I(S;T) term is shared out at one step.
struct IndependenceWeights {
    double ofPull = 0;
    double ofCritic = 0;
    double criticShareForT = 0;
    double ofOverflowOfT = 0;
    bool mapIsOn = false;
};

IndependenceWeights independenceWeights(const StepInfo& step) {
    const Architecture& architecture = step.architecture;
    const Settings& settings = step.schedule.settings;
    // The term rises over a tenth of the run. For images in classes it first waits as long, so that t has learned the
    // class, and I(X;T) is seen to climb before it falls.
    constexpr double riseShare = 0.1;
    const double start = architecture.hasMap() ? riseShare : 0;
    const double weight = settings.independenceWeight * std::clamp((step.schedule.age - start) / riseShare, 0.0, 1.0);
    // A t that has a bound needs nothing else to compress it.
    const double actsOnT = architecture.boundsT() ? 0 : 1;
    if (!architecture.hasMap()) {
        return {.ofCritic = weight, .criticShareForT = actsOnT, .ofOverflowOfT = actsOnT};
    }
    switch (wayOf(settings)) {
    case Way::Bounds:
        return {.ofPull = architecture.has(Net::centres) ? weight * actsOnT : 0,
                .ofCritic = step.trainsCritic ? weight : 0,
                .mapIsOn = weight > 0};
    case Way::Critic: // the best balance found: more weight on t costs it the class, and less leaves it the style
        return {.ofCritic = weight * 2, .criticShareForT = actsOnT * 0.75, .ofOverflowOfT = actsOnT * 5};
    default:
        return {};
    }
}

Objective disenIbObjective(const StepInfo& info) {
    const Settings& settings = info.schedule.settings;
    const IndependenceWeights independence = independenceWeights(info);
    const double traitWeight = info.batch.traits.defined() ? 0.5 : 0;
    const double blendWeight = info.batch.blendShares.defined() ? 0.05 : 0;
    const auto dependence = [=](const Step& step) { return dependenceLoss(step, independence.criticShareForT); };

    Objective objective;
    objective.encoders = {{Net::encoderS, encodeU}, {Net::encoderT, encodeT}};
    objective.terms = {
        // The paper's objective is to minimise -I(X;S,Y) - I(T;Y) + I(S;T).
        {"reconstruction", settings.reconstructionWeight, {Net::encoderS, Net::reconstructor}, reconstructionLoss},
        {"prediction", settings.predictionWeight, {Net::encoderT, Net::decoder}, predictionLoss},
        // I(S;T) by the paper's critic.
        {"dependence", independence.ofCritic, {Net::encoderT, Net::encoderS, Net::critic}, dependence},
        {"overflow of t", independence.ofOverflowOfT, {Net::encoderT}, overflowOfT},
        // I(S;T) by upper bounds, which is ours. The other bound is the class map's, below.
        {"style in t", independence.ofPull, {Net::encoderT, Net::centres}, styleInT},
        // Ours, for the pictures.
        {"overflow of u", 1, {Net::encoderS}, overflowOfU},
        {"traits", traitWeight, {Net::encoderS}, traitLoss},
        {"blends", blendWeight, {Net::encoderS, Net::reconstructor}, blendLoss},
    };
    addTermsForT(objective, info);

    // These learn from losses of their own.
    objective.estimators = probesOf(info);
    if (info.trainsCritic) {
        objective.estimators.push_back(estimatorOf({Net::critic, Net::encoderT, Net::encoderS}, criticLoss));
    }
    if (info.architecture.hasMap()) {
        const auto fitMap = [=](const Step& step, int round) {
            return mapGradients(step, round, independence.mapIsOn);
        };
        objective.estimators.push_back({{Net::map, Net::encoderT, Net::encoderS, Net::decoder, Net::averageS}, fitMap});
    }
    if (info.architecture.has(Net::centres)) { // they follow t under any way, so that the pull can start at any step
        const auto followT = [](const Step& step, int /*round*/) { return styleInT(step); };
        objective.estimators.push_back(estimatorOf({Net::centres, Net::encoderT}, followT));
    }
    return objective;
}

const bool hasDisenIb =
    addRecipe("disenib", {disenIbNetworks, freshParameters, disenIbObjective, densityRatioEstimate});

} // namespace
} // namespace disenib
