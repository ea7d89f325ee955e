#include "model/methods/ClassMap.h"

#include "model/graph/Pose.h"
#include "model/kernels/Tensors.h"
#include "model/networks/MapKernel.h"

// The map's whitening is solved from running moments, and its couplings learn from remembered codes.
namespace disenib {
namespace {

// For each class, u = colouring · z + mean, where z is the whitened code. Both are F64, on the CPU.
struct ClassShapes {
    Tensor means;     // [classes, size, 1]
    Tensor colouring; // [classes, size, size]
};

// Of symmetric matrices. Of all roots, the symmetric one moves the codes least.
Tensor squareRoots(const Tensor& matrices) {
    const auto [values, vectors] = at::linalg_eigh(matrices);
    return (vectors * values.clamp_min(1e-12).sqrt().unsqueeze(1)).bmm(vectors.transpose(1, 2));
}

// A class with few examples borrows the shape of the others, and a small ridge makes each matrix invertible.
Tensor steadiedCovariances(const Tensor& own, const Tensor& counts, const std::vector<int>& classSizes) {
    const std::int64_t size = own.size(1);
    const Tensor pooled = (own * counts).sum(0) / counts.sum();
    const Tensor examples = counts.minimum(at::tensor(classSizes).view({-1, 1, 1}));
    const Tensor borrowedShare = (size / examples).square().clamp_max(1);
    const Tensor ridge = (1e-4 * pooled.diagonal().mean() + 1e-8) * at::eye(size, at::kDouble);
    return at::lerp(own, pooled.expand_as(own), borrowedShare) + ridge;
}

// A C with C Cᵀ = covariance. The named dimensions are whitened among themselves, and the others given those, so the
// sliders keep their meaning.
Tensor colouringOf(const Tensor& covariance, std::int64_t named) {
    Tensor colouring = at::zeros_like(covariance);
    const Tensor namedColumns = colouring.slice(2, 0, named); // a view
    if (named > 0) {
        const Tensor amongNamed = covariance.slice(1, 0, named).slice(2, 0, named);
        namedColumns.copy_(covariance.slice(2, 0, named).bmm(squareRoots(amongNamed).inverse()));
    }
    if (named < covariance.size(1)) {
        const Tensor unexplained = covariance - namedColumns.bmm(namedColumns.transpose(1, 2));
        const Tensor amongOthers = unexplained.slice(1, named).slice(2, named);
        colouring.slice(1, named).slice(2, named).copy_(squareRoots(amongOthers));
    }
    return colouring;
}

// `sums` are each class's sums of [u, 1] [u, 1]ᵀ, F64 [classes, size + 1, size + 1]. `classSizes` are the numbers of
// training samples, and the first `namedCount` dimensions have sliders.
ClassShapes fitClassShapes(const Tensor& sums, const std::vector<int>& classSizes, std::int64_t namedCount) {
    const std::int64_t size = sums.size(1) - 1;
    const Tensor counts = sums.slice(1, size).slice(2, size).clamp_min(1e-3); // [classes, 1, 1]
    const Tensor means = sums.slice(1, 0, size).slice(2, size) / counts;      // [classes, size, 1]
    const Tensor meanSquares = sums.slice(1, 0, size).slice(2, 0, size) / counts;
    const Tensor covariances = meanSquares - means * means.transpose(1, 2);
    return {means, colouringOf(steadiedCovariances(covariances, counts, classSizes), namedCount)};
}

// Noise on the whitened codes keeps the map of a small class from learning its examples by heart.
double jitterFor(int classSize) {
    constexpr double usualSize = 6000; // a class of MNIST
    constexpr double usualJitter = 0.03;
    constexpr double growth = 0.7; // the power by which it rises as the class shrinks
    return std::min(1.0, usualJitter * std::pow(usualSize / std::max(classSize, 1), growth));
}

// As many of `rows` as the kernel takes, with replacement.
std::vector<int> drawKernelRows(const std::vector<int>& rows, Random& random) {
    std::vector<int> drawn(MapKernel::rowCount);
    for (int& row : drawn) {
        row = rows[random.below(static_cast<int>(rows.size()))];
    }
    return drawn;
}

} // namespace

ClassMap::ClassMap(const Networks& networks, std::vector<int> classSizes)
    : m_networks(networks), m_classSizes(std::move(classSizes)),
      m_couplings(couplingsOf(networks.architecture->part(Net::map))) {}

void ClassMap::initialise(const at::Generator& generator) const {
    moveAverage(1);
    makeIdentity();
    for (const Coupling& coupling : m_couplings) {
        const Tensor hiddenWeight = weight(coupling.name + ".0.weight");
        const Tensor hiddenBias = weight(coupling.name + ".0.bias");
        hiddenWeight.copy_(at::randn(hiddenWeight.sizes(), generator) / std::sqrt(coupling.given.size()));
        hiddenBias.copy_(at::randn(hiddenBias.sizes(), generator) / 2);
    }
}

void ClassMap::makeIdentity() const {
    const std::int64_t classCount = std::ssize(m_classSizes);
    const std::int64_t size = m_networks.settings.sSize;
    const Tensor identities = at::eye(size).repeat({classCount, 1, 1});
    const Tensor zeros = at::zeros({classCount, size});
    setLayer(whiteningName, identities, zeros);
    setLayer(colouringName, identities, zeros);
    for (const Coupling& coupling : m_couplings) { // with outputs of 0, it neither scales nor shifts
        weight(coupling.name + ".2.weight").zero_();
        weight(coupling.name + ".2.bias").zero_();
    }
}

void ClassMap::averageEncoder(int step, const Schedule& schedule) const {
    // It spans the last third of the steps so far, up to this share of the run.
    constexpr double longestShare = 0.06;
    const double span = std::clamp(step / 3.0, 1.0, 1 + longestShare * schedule.settings.steps);
    moveAverage(1 / span);
}

void ClassMap::observe(const Tensor& u, const Tensor& predicted, int step, const Schedule& schedule, bool isOn) const {
    constexpr int stepsToWhitening = 10;
    remember(u, predicted, step, schedule);
    const auto hasWhitening = weight(std::string(whiteningName) + ".bias").any().item<bool>();
    const bool isWhiteningDue = !hasWhitening || (step + 1) % stepsToWhitening == 0;
    if (isOn && isWhiteningDue) {
        updateWhitening();
    } else if (!isOn && hasWhitening) {
        makeIdentity();
    }
}

Parameters ClassMap::gradients(int step, int round) const {
    constexpr std::size_t classesInAStep = 16; // where there are more, they take turns
    if (m_couplings.empty()) {
        return {};
    }
    const Tensor memory = weight(mapMemoryName).slice(0, 0, step + 1).flatten(0, 1).cpu(); // [rows, s_size + 1]
    const std::vector<std::vector<int>> rowsOfClass = rowsByClass(memory.select(1, -1), std::ssize(m_classSizes));
    const std::size_t classCount = rowsOfClass.size();

    Random random(m_networks.settings.seed, Stream::Map, std::int64_t{step} << 8U | round);
    MapKernel kernel(m_networks.parameters, m_couplings);
    for (std::size_t turn = 0; turn < std::min(classesInAStep, classCount); ++turn) {
        const auto label = static_cast<int>((classesInAStep * step + turn) % classCount);
        if (rowsOfClass[label].empty()) {
            continue;
        }
        const std::vector<int> rows = drawKernelRows(rowsOfClass[label], random);
        kernel.forwardWithJitter(memory, rows, label, jitterFor(m_classSizes[label]), random);
        kernel.backward(namedPoseSize(m_networks.settings));
    }
    return kernel.gradients();
}

// The whitening or the colouring, from a matrix and a bias for each class.
void ClassMap::setLayer(const std::string& name, const Tensor& matrices, const Tensor& biases) const {
    weight(name + ".weight").copy_(matrices.flatten(0, 1));
    weight(name + ".bias").copy_(biases.flatten());
}

// By this share of the way to E_s.
void ClassMap::moveAverage(double share) const {
    for (const auto& [name, shape] : m_networks.architecture->part(Net::averageS).weightShapes()) {
        const std::string nameInEncoder = Net::encoderS + name.substr(std::strlen(Net::averageS));
        weight(name).lerp_(weight(nameInEncoder), share);
    }
}

void ClassMap::remember(const Tensor& u, const Tensor& predicted, int step, const Schedule& schedule) const {
    constexpr double forgettingAtFullRate = 0.015;
    const Tensor memory = weight(mapMemoryName); // [batches, B, s_size + 1]: each code, and then its class
    memory[step % memory.size(0)].copy_(at::cat({u, predicted.unsqueeze(1).to(at::kFloat)}, 1));

    // Each class's sums of [u, 1] [u, 1]ᵀ. They forget as fast as the encoder changes.
    const Tensor rows = at::constant_pad_nd(u, {0, 1}, 1);                      // [B, s_size + 1]
    const Tensor products = (rows.unsqueeze(2) * rows.unsqueeze(1)).flatten(1); // [B, (s_size + 1)²]
    const Tensor members = m_networks.target->features(predicted).t();          // [classes, B]
    const double keptShare = 1 - forgettingAtFullRate * schedule.rateShare();
    weight(mapMomentsName).flatten(1).addmm_(members, products, keptShare);
}

void ClassMap::updateWhitening() const {
    const Tensor sums = weight(mapMomentsName).to(at::kCPU, at::kDouble);
    if (!sums.isfinite().all().item<bool>()) {
        return; // training has diverged, and will say so
    }
    const auto [means, colouring] = fitClassShapes(sums, m_classSizes, namedPoseSize(m_networks.settings));
    const Tensor whitening = colouring.inverse();
    setLayer(whiteningName, whitening, -whitening.bmm(means));
    setLayer(colouringName, colouring, means);
}

} // namespace disenib
