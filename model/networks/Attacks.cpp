#include "model/networks/Attacks.h"

#include <torch/csrc/autograd/autograd.h>

// FGSM, PGD, the attack of adversarial training, and ODIN. All step along the sign of a gradient.
namespace disenib {
namespace {

// What an attack raises: a value for each row of the logits.
using AttackAim = std::function<Tensor(const Tensor& logits)>;

struct Ascent {
    Tensor logits;
    Tensor sign; // of the aim's gradient, for each pixel
};

Ascent ascentAt(const Classifier& model, const Tensor& x, const AttackAim& aim) {
    const at::AutoGradMode recording(true);
    const Tensor input = x.detach().requires_grad_();
    const Tensor logits = model(input);
    const Tensor gradient = torch::autograd::grad({aim(logits).sum()}, {input}).front();
    return {logits.detach(), gradient.sign()};
}

// Each row's logit of its own one of `classes`, [N, 1].
Tensor logitsOf(const Tensor& logits, const Tensor& classes) {
    return logits.gather(1, classes.unsqueeze(1));
}

Tensor withoutTrueLogits(const Tensor& logits, const Tensor& y) {
    return logits.masked_fill(oneHot(y, logits.size(1)), -INFINITY);
}

// How far the best wrong class is ahead of the true one, [N, 1].
Tensor leadOfBestWrong(const Tensor& logits, const Tensor& y) {
    const Tensor ofTruth = logitsOf(logits, y);
    return withoutTrueLogits(logits, y).amax(1, true) - ofTruth;
}

// The point nearest to `moved` whose pixels are within `epsilon` of x, and in [0, 1].
Tensor keptNear(const Tensor& moved, const Tensor& x, double epsilon) {
    return (moved - x).clamp_(-epsilon, epsilon).add_(x).clamp_(0, 1);
}

// The state of PGD, between its searches.
struct PgdAttack {
    const Classifier& model;
    Tensor x;
    Tensor y;
    double epsilon;
    Tensor points;   // the result so far, [N, pixels]
    Tensor unbroken; // the rows that are still read rightly, I64

    // Starts the unbroken rows again from the clean images, and moves each until it is misread. `targets` are the class
    // to raise for each image, or undefined for whichever is the best wrong one.
    void search(int steps, double stepSize, const Tensor& targets, const Progress& progress) {
        points.index_copy_(0, unbroken, x.index_select(0, unbroken));
        for (int step = 0; step <= steps && unbroken.numel() > 0; ++step) {
            progress(static_cast<double>(step) / (steps + 1));
            const Tensor labels = y.index_select(0, unbroken);
            const Tensor now = points.index_select(0, unbroken);
            const auto lead = [&](const Tensor& logits) {
                if (targets.defined()) {
                    return logitsOf(logits, targets.index_select(0, unbroken)) - logitsOf(logits, labels);
                }
                return leadOfBestWrong(logits, labels);
            };
            const Ascent ascent = ascentAt(model, now, lead);
            const Tensor next = keptNear(now.add(ascent.sign, stepSize), x.index_select(0, unbroken), epsilon);
            const Tensor stillRight = ascent.logits.argmax(1).eq(labels).nonzero().squeeze(1);
            unbroken = unbroken.index_select(0, stillRight);
            if (step < steps) { // the last round only checks
                points.index_copy_(0, unbroken, next.index_select(0, stillRight));
            }
        }
    }
};

} // namespace

Tensor fgsm(const Classifier& model, const Tensor& x, const Tensor& y, double epsilon, Protocol protocol) {
    const auto aim = [&](const Tensor& logits) {
        return protocol == Protocol::Authors ? -logitsOf(logits, y) : leadOfBestWrong(logits, y);
    };
    return x.add(ascentAt(model, x, aim).sign, epsilon).clamp_(0, 1);
}

Tensor pgd(const Classifier& model, const Tensor& x, const Tensor& y, double epsilon, Protocol protocol,
           const Progress& progress) {
    constexpr int steps = 40;
    constexpr int stepsForATarget = 15;
    constexpr std::int64_t mostTargets = 9;
    const at::NoGradGuard frozen;
    if (epsilon == 0) {
        return x;
    }
    const Tensor logits = model(x);
    const Tensor fgsmPoints = fgsm(model, x, y, epsilon, protocol);
    const Tensor isRight = logits.argmax(1).eq(y);
    const Tensor resistsFgsm = model(fgsmPoints).argmax(1).eq(y);

    PgdAttack attack{model, x, y, epsilon};
    attack.points = at::where(isRight.unsqueeze(1), fgsmPoints, x);
    attack.unbroken = (isRight & resistsFgsm).nonzero().squeeze(1);
    attack.search(steps, epsilon / 10, /*targets=*/{}, stage(progress, 0, 0.3));

    // Where t lies on a flat plateau, the best wrong class is often not the easiest one to reach.
    const Tensor wrongClasses = withoutTrueLogits(logits, y).argsort(1, /*descending=*/true);
    const std::int64_t targetCount = std::min(logits.size(1) - 1, mostTargets);
    for (std::int64_t rank = 0; rank < targetCount; ++rank) {
        const double done = 0.3 + 0.7 * static_cast<double>(rank) / static_cast<double>(targetCount);
        attack.search(stepsForATarget, epsilon / 4, wrongClasses.select(1, rank), stage(progress, done, done));
    }
    return attack.points;
}

Tensor trainingAttack(const Classifier& model, const Tensor& x, const Tensor& y, double epsilon, const Tensor& start) {
    const Tensor from = x.add(start, 2 * epsilon).clamp_(0, 1);
    const auto crossEntropy = [&](const Tensor& logits) { return -logitsOf(logits.log_softmax(1), y); };
    return from.add(ascentAt(model, from, crossEntropy).sign, epsilon).clamp_(0, 1);
}

Tensor odinScores(const Classifier& model, const Tensor& x) {
    constexpr double temperature = 1000;
    constexpr double stepSize = 0.0014 / 2; // ODIN gives it for pixels in [-1, 1]
    const auto logScore = [](const Tensor& logits) { return (logits / temperature).log_softmax(1).amax(1); };
    const Tensor sign = ascentAt(model, x, logScore).sign;
    const at::NoGradGuard frozen;
    const Tensor moved = x.add(sign, stepSize).clamp_(0, 1);
    return logScore(model(moved).to(at::kDouble)).exp();
}

} // namespace disenib
