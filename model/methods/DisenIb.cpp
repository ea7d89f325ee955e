#include "model/graph/MapGraph.h"
#include "model/graph/Pose.h"
#include "model/methods/Components.h"
#include "model/methods/Critic.h"
#include "model/methods/LiveProbes.h"
#include "model/methods/Parts.h"
#include "model/run/ActiveNetworks.h"

// DisenIB as `classroom` and `best` train it, in the order of docs/method.md.
//
// One step takes a batch of B inputs x with their targets y. u is E_s's code, which the paper calls s.
//
//     t = E_t(x) + noise     [B, t_size]    encodeT()
//     u = E_s(x) + noise     [B, s_size]    encodeU()
//
//     loss = error of R(u, y) as x          reconstructionLoss(), for -I(X;S,Y)
//          + error of D(t) as y             predictionLoss(), for -I(T;Y)
//          + I(S;T)                         dependenceLoss(), or styleInT() and the class map
//
// The first four are in Parts.cpp. disenIbObjective(), at the end of this file, lists each term with its losses.
// TorchTrainer::update() is the step that minimises them.
namespace disenib {
namespace {

// ---- The networks

// For the upper bound on I(S;C).
void addClassMap(Architecture& architecture, const Settings& settings, const Shape& inputOfS, const DataInfo& data) {
    constexpr int rememberedRows = 12'288;
    constexpr int stepsOfALongRun = 1500;
    const bool isShortRun = settings.steps < stepsOfALongRun; // the map then has to learn faster
    const int size = settings.sSize;
    const int classCount = data.classCount();
    std::map<std::string, Network>& networks = architecture.networks;
    const std::vector<Coupling> couplings = usualCouplings(size);
    const int rememberedBatches = rememberedRows / settings.batchSize;
    networks[Net::map] = {.parts = {{"layers", mapGraph(size, classCount, couplings)},
                                    {"inverse", inverseMapGraph(size, classCount, couplings)}},
                          .extraWeights = {{mapMemoryName, {rememberedBatches, settings.batchSize, size + 1}},
                                           {mapMomentsName, {classCount, size + 1, size + 1}}},
                          .role = Network::Role::Map,
                          .rate = isShortRun ? 7e-3 : 4e-3,
                          .updatesInAStep = 2};
    networks[Net::averageS] = {
        .parts = {{"layers", encoderOfS(Net::averageS, settings, inputOfS, data.look, PixelRange::ZeroToOne)}},
        .role = Network::Role::Map};
    // E_s is done early, so that the map's last steps see settled codes. From components it learns sooner, unless a
    // critic holds it back.
    networks[Net::encoderS].lastShare = readsComponents(settings) && settings.way != Way::Critic ? 0.5 : 0.7;
}

// The three ways of treating I(S;T) share these, so that a run can switch among them.
Architecture disenIbNetworks(const Settings& settings, const Shape& input, const DataInfo& data) {
    constexpr PixelRange range = PixelRange::ZeroToOne;
    Architecture architecture = quickNetworksOfT(settings, input, data);
    std::map<std::string, Network>& networks = architecture.networks;
    const Shape inputOfS = addComponents(architecture, settings, input);
    // Little momentum suits the networks that play against a critic, and a slow E_s lets it keep up.
    networks[Net::encoderS] = {.parts = {{"layers", encoderOfS(Net::encoderS, settings, inputOfS, data.look, range)}},
                               .rate = readsComponents(settings) ? 0.7 : 0.4,
                               .momentum = 0.5};
    networks[Net::reconstructor] = {
        .parts = {{"layers", reconstructorGraph(settings, input, data, range, /*labelWidth=*/0)}}, .momentum = 0.5};
    if (data.has(Needs::ImageClasses)) {
        networks[Net::critic] = bilinearCritic(settings, criticRank, /*labelSize=*/0, codeReach);
        networks[Net::reconstructor].momentum = 0.9;
        networks[Net::centres] = {.parts = {{"layers", denseGraph(Net::centres, {data.classCount(), settings.tSize})}},
                                  .role = Network::Role::Estimator,
                                  .rate = networks[Net::decoder].rate * settings.learningRate};
        // A map would learn a few photographs by heart. Their s pays a price instead.
        if (!paintsPhotographs(settings, data)) {
            addClassMap(architecture, settings, inputOfS, data);
        }
    } else { // t predicts such a target only in part, so the critic pairs s with the target itself
        networks[Net::critic] = bilinearCritic(settings, criticRank, data.targetSize(), codeReach);
    }
    addProbes(architecture, settings, data);
    return architecture;
}

// From 0 to 1. I(S;T) rises over a tenth of the run. For images in classes it first waits as long, so that t has
// learned the class, and I(X;T) is seen to climb before it falls.
double riseOfIndependence(const Run& run, const Schedule& schedule) {
    constexpr double riseShare = 0.1;
    const double start = run.architecture->hasBounds() ? riseShare : 0;
    return std::clamp((schedule.age - start) / riseShare, 0.0, 1.0);
}

// ---- I(S;T) by the paper's critic

// W on the batch's true pairs, and on pairs with another input's t. So much of its gradient reaches t.
PairLogits logitsOfTheBatch(const Step& step, double shareForT) {
    const Networks& net = step.networks;
    const Tensor judged = judgedT(net, step.codes.q, step.batch.tNoise); // [B, t_size]
    const Tensor t = at::lerp(judged.detach(), judged, shareForT);       // the same values
    const Tensor partner = partnerOfU(net, t, step.batch.y);
    return pairLogits(net, step.codes.u, partner, partner);
}

// W's estimate of I(S;T), which the encoders lower. The truth is never below 0, and without a floor they would run away
// from a slow critic.
Tensor dependenceLoss(const Step& step) {
    constexpr double floor = -2;
    constexpr double shareBesideAClass = 0.29; // s still holds some of the class, so more would drive it out of t too
    const Architecture& architecture = *step.run.architecture;
    double shareForT = architecture.hasBounds() ? shareBesideAClass : 1;
    if (architecture.boundsT() || (architecture.hasBounds() && step.schedule.settings.way == Way::Bounds)) {
        shareForT = 0; // its bound or the pull compresses t
    }
    return logitsOfTheBatch(step, shareForT).dependence().clamp_min(floor);
}

// W learns from the codes of the last few batches, with fresh noise, and so keeps up with E_s. Its task is to pick each
// u's own t among some of this batch's.
Tensor criticLossWithMemory(const Step& step, int round) {
    const Networks& net = step.networks;
    const Batch& batch = step.batch;
    const std::int64_t size = net.settings.sSize;

    const Tensor t = partnerOfU(net, judgedT(net, step.codes.q, batch.tNoise), batch.y).detach(); // [B, t_size]
    const Tensor memory = net.parameters.at(criticMemoryName).detach(); // [batches, B, s_size + t_size]
    memory[batch.step % memory.size(0)].copy_(at::cat({step.codes.uMean.detach(), t}, 1));

    const Tensor remembered = memory.slice(0, 0, batch.step + 1).flatten(0, 1); // [N, s_size + t_size]
    const Tensor noise = batch.noise({remembered.size(0), size}, /*purpose=*/round);
    const Tensor u = remembered.slice(1, 0, size).add(noise, net.settings.trainingNoise()); // [N, s_size]
    const Tensor ownT = remembered.slice(1, size);                                          // [N, t_size]
    return contrastLoss(net, u, ownT, t.slice(0, 0, rivalCount));
}

// What W itself lowers. Without a memory, it learns to tell the batch's true pairs from its shuffled ones.
Tensor criticLoss(const Step& step, int round) {
    if (step.networks.parameters.contains(criticMemoryName)) {
        return criticLossWithMemory(step, round);
    }
    return logitsOfTheBatch(step, /*shareForT=*/0).logisticLoss();
}

// The authors' penalty, which keeps t small.
Tensor overflowOfT(const Step& step) {
    return overflowOf(step.codes.q.mean);
}

// ---- I(S;T) by upper bounds: I(S;T) ≤ I(S;C) + I(X;T|C), where C is the class that t reads

// The noise's deviation, by which distances in t count.
double unitOfT(const Settings& settings) {
    return settings.tSigma > 0 ? settings.tSigma : 1;
}

// |E_t(x) - m_C|² / 2σ², [B]: the divergence of q(t|x) from a Gaussian at the centre of C. Its mean bounds I(X;T|C).
// It is 0 for a misread image, because a pull towards the wrong centre would lock the mistake in.
Tensor divergencesFromCentres(const Step& step) {
    const Networks& net = step.networks;
    const Batch& batch = step.batch;
    const Tensor centres = net.apply(Net::centres, {batch.classes}); // [B, t_size]
    const Tensor gaps = (step.codes.q.mean - centres) / unitOfT(net.settings);
    const Tensor divergences = gaps.square().sum(1) / 2 * step.codes.read.eq(batch.y);

    // The information is that of real images, so the attacked rows at the batch's start are left out.
    const std::int64_t attackedCount = batch.attackStart.defined() ? batch.attackStart.size(0) : 0;
    return divergences.slice(0, attackedCount);
}

// The pull. Near a centre it is the bound itself. The logarithm eases it for a doubtful image, far from any centre,
// which the cross-entropy must still be able to move.
Tensor styleInT(const Step& step) {
    constexpr double reach = 1.5; // in nats. With much more, labels that are often confused lock their mistakes in.
    return reach * (divergencesFromCentres(step) / reach).log1p().mean();
}

// Each centre follows the t of its class. The pull shrinks t, so the centres also keep their distance. Otherwise two
// classes whose labels are often confused would merge.
Tensor centresLoss(const Step& step, int /*round*/) {
    // In deviations of the noise. A wider spacing loses less of the class to the noise, but only a long run can make
    // its clusters tight at that scale.
    constexpr int stepsForWideSpacing = 10'000;
    const Networks& net = step.networks;
    const double spacing = net.settings.steps < stepsForWideSpacing ? 5.8 : 7.2;
    const Tensor everyClass = at::eye(step.batch.classes.size(1), step.batch.classes.options());
    const Tensor distances = at::pdist(net.apply(Net::centres, {everyClass})) / unitOfT(net.settings); // of each pair
    const Tensor crowding = (spacing - distances).relu().square().sum() / 2;
    const Tensor following = divergencesFromCentres(step).mean();
    // The spacing serves the prediction term. Without that term, it would itself teach t the class.
    return step.schedule.settings.predictionWeight > 0 ? following + crowding : following;
}

// Without a class map: |E_s(x)|² / 2σ² bounds I(X;S), and so I(S;C) too. R gets the class for nothing, so the class is
// the first thing that s does not pay for.
Tensor divergenceOfU(const Step& step) {
    return (step.codes.uMean / step.networks.settings.trainingNoise()).square().sum(1).mean() / 2;
}

// The class map lowers a bound on I(S;C) by its own loss. It sends the encoders no gradient.
Parameters mapGradients(const Step& step, int round) {
    const at::NoGradGuard frozen;
    const bool isOn = wayOf(step.schedule.settings) == Way::Bounds && riseOfIndependence(step.run, step.schedule) > 0;
    const bool codesMove = step.isLearning(Net::encoderS);
    if (round == 1) {
        step.map->observe(step.codes.shownU, step.codes.read, step.batch.step, step.schedule, isOn);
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
    const Tensor pose = u.slice(1, 0, poseSize) / poseSpread;
    const Tensor rest = u.slice(1, poseSize);
    return overflowOf(at::cat({pose, rest}, 1));
}

// Ties each named dimension of the pose to that trait, as measured on the image.
Tensor traitLoss(const Step& step) {
    const Tensor& traits = step.batch.traits; // [B, named dimensions]
    const Tensor named = step.codes.uMean.slice(1, 0, traits.size(1)) / poseSpread;
    return (named - traits).square().sum(1).mean();
}

// The class that each row is blended with, one-hot. The slider passes from each class to the next, so three steps in
// four blend such pairs. The fourth takes another row's class.
Tensor classesToBlendWith(const Batch& batch) {
    const bool blendsNeighbours = batch.step % 4 != 3;
    return blendsNeighbours ? batch.classes.roll(1, 1) : batch.classes.flip(0);
}

// R's picture for a blend of two classes should be a sharp one that, blurred, is the blend of their two pictures.
Tensor blendLoss(const Step& step) {
    const Networks& net = step.networks;
    const Batch& batch = step.batch;
    const Tensor& shares = batch.blendShares; // [N, 1], for the batch's first N rows
    if (!shares.defined()) {
        return {};
    }
    const std::int64_t count = shares.size(0);
    const Tensor u = step.codes.u.slice(0, 0, count).detach();              // [N, s_size]
    const Tensor ownClass = batch.classes.slice(0, 0, count);               // [N, classes]
    const Tensor otherClass = classesToBlendWith(batch).slice(0, 0, count); // [N, classes]

    const Tensor drawn = net.paint(u, at::lerp(ownClass, otherClass, shares)); // [N, features]
    Tensor fade;
    {
        const at::NoGradGuard frozen;
        fade = at::lerp(batch.x.slice(0, 0, count), net.paint(u, otherClass), shares);
    }
    return net.input->blendLoss(drawn, fade);
}

// ---- The objective

// Ours are small beside the paper's, and were tuned on MNIST.
constexpr double traitWeight = 0.5;
constexpr double blendWeight = 0.05;
constexpr double priceOfS = 0.03; // it also charges for the style, which s should keep
// Where the critic works alone on images in classes, these make it compress t about as far as the authors' does.
constexpr double gainOfALoneCritic = 1.5;
constexpr double overflowWeightOfT = 5; // the authors' own

// Each loss has its name, its weight, the networks that it reads, and its function.
Objective disenIbObjective(const Run& run, const Schedule& schedule) {
    const Architecture& architecture = *run.architecture;
    const Settings& settings = schedule.settings;
    const double risen = riseOfIndependence(run, schedule);
    const double independence = settings.independenceWeight * risen;
    const double actsOnT = architecture.boundsT() ? 0 : 1; // a t that has a bound needs nothing else to compress it

    const Term reconstruction{
        Term::Kind::Reconstruction,
        "− I(X;S,Y)",
        settings.reconstructionWeight > 0,
        {{"reconstruction", settings.reconstructionWeight, {Net::encoderS, Net::reconstructor}, reconstructionLoss},
         {"traits", poseOf(settings).empty() ? 0 : traitWeight, {Net::encoderS}, traitLoss},
         {"blends", posesStrokes(settings) ? blendWeight : 0, {Net::encoderS, Net::reconstructor}, blendLoss}}};

    Loss critic{"dependence", independence, {Net::encoderT, Net::encoderS, Net::critic}, dependenceLoss};
    Loss overflow{"overflow of t", actsOnT, {Net::encoderT}, overflowOfT};
    Term apart{Term::Kind::Independence, "+ I(S;T)", wayOf(settings) != Way::NotAtAll, {critic}};
    Term guards = safeguards(settings, {{"overflow of u", 1, {Net::encoderS}, overflowOfU}});
    if (!architecture.hasBounds()) { // the critic then judges s against y, and t is kept small in any case
        guards.losses.push_back(overflow);
    } else if (settings.way == Way::Bounds) { // ours. The other bound is the class map's, among the estimators.
        critic.weight = trainsCritic(run, settings) ? independence : 0;
        const double pull = architecture.has(Net::centres) ? independence * actsOnT : 0;
        const double price = architecture.hasMap() ? 0 : independence * priceOfS;
        apart.losses = {critic,
                        {"style in t", pull, {Net::encoderT, Net::centres}, styleInT},
                        {"price of s", price, {Net::encoderS}, divergenceOfU}};
    } else { // the paper's
        critic.weight = independence * gainOfALoneCritic;
        overflow.weight = actsOnT * overflowWeightOfT * risen;
        apart.losses = {critic, overflow};
    }
    return {{predictionTerm(run, settings), reconstruction, apart, guards}};
}

// The networks that learn from losses of their own, beside the terms.
std::vector<Estimator> disenIbEstimators(const Step& step) {
    std::vector<Estimator> estimators = probesOf(step);
    if (trainsCritic(step.run, step.schedule.settings)) {
        estimators.push_back(estimatorOf({Net::critic}, criticLoss));
    }
    if (step.run.architecture->hasMap()) {
        estimators.push_back({{Net::map}, mapGradients});
    }
    // They follow t under any way, so that the pull can start at any step. Every second step is enough for that.
    if (step.run.architecture->has(Net::centres) && step.batch.step % 2 == 0) {
        estimators.push_back(estimatorOf({Net::centres}, centresLoss));
    }
    return estimators;
}

const bool hasDisenIb = addRecipe("disenib", {.networks = disenIbNetworks,
                                              .firstWeights = freshParameters,
                                              .encoders = {{Net::encoderS, encodeU}, {Net::encoderT, encodeT}},
                                              .objective = disenIbObjective,
                                              .estimators = disenIbEstimators,
                                              .criticEstimate = densityRatioEstimate});

} // namespace
} // namespace disenib
