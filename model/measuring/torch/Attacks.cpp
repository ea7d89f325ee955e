#include "model/measuring/torch/Attacks.h"

#include <torch/csrc/autograd/autograd.h>

namespace disenib {
namespace {

using Aim = std::function<Tensor(const Tensor& logits)>; // [N, 1]

struct Slope {
    Tensor logits;
    Tensor sign; // of the aim's gradient, for each pixel
};

Slope slopeAt(const Classifier& model, const Tensor& x, const Aim& aim) {
    const at::AutoGradMode recording(true);
    const Tensor input = x.detach().requires_grad_();
    const Tensor logits = model(input);
    return {logits.detach(), torch::autograd::grad({aim(logits).sum()}, {input})[0].sign()};
}

Aim marginAgainst(const Tensor& y, bool onlyTrueLogit = false) {
    return [=](const Tensor& logits) {
        const Tensor own = logits.gather(1, y.unsqueeze(1));
        return onlyTrueLogit ? -own : logits.masked_fill(oneHot(y, logits.size(1)), -INFINITY).amax(1, true) - own;
    };
}

Tensor keptNear(const Tensor& moved, const Tensor& x, double epsilon) {
    return (moved - x).clamp_(-epsilon, epsilon).add_(x).clamp_(0, 1);
}

// One search of PGD, from the clean images.
struct Search {
    int steps;
    double stepSize;
    Tensor targets; // the class to raise for each image. Undefined for whichever is the best wrong one.
};

// Moves the rows `open` of `points`, each until it is misread. Returns those that are still read rightly.
Tensor search(const Classifier& model, const Tensor& x, const Tensor& y, double epsilon, const Search& plan,
              Tensor open, const Tensor& points, const Progress& progress) {
    points.index_copy_(0, open, x.index_select(0, open));
    for (int step = 0; step <= plan.steps && open.numel() > 0; ++step) {
        progress(static_cast<double>(step) / (plan.steps + 1));
        const Tensor labels = y.index_select(0, open);
        const Tensor now = points.index_select(0, open);
        const auto leadOfTarget = [&](const Tensor& logits) {
            return logits.gather(1, plan.targets.index_select(0, open).unsqueeze(1)) -
                   logits.gather(1, labels.unsqueeze(1));
        };
        const Slope slope = slopeAt(model, now, plan.targets.defined() ? leadOfTarget : marginAgainst(labels));
        const Tensor holds = slope.logits.argmax(1).eq(labels).nonzero().squeeze(1);
        const Tensor next = keptNear(now.add(slope.sign, plan.stepSize), x.index_select(0, open), epsilon);
        open = open.index_select(0, holds);
        if (step < plan.steps) {
            points.index_copy_(0, open, next.index_select(0, holds));
        }
    }
    return open;
}

} // namespace

Tensor fgsm(const Classifier& model, const Tensor& x, const Tensor& y, double epsilon, Protocol protocol) {
    return x.add(slopeAt(model, x, marginAgainst(y, protocol == Protocol::Authors)).sign, epsilon).clamp_(0, 1);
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
    const Tensor single = fgsm(model, x, y, epsilon, protocol);
    const Tensor isRight = logits.argmax(1).eq(y);
    Tensor points = at::where(isRight.unsqueeze(1), single, x);
    Tensor open = (isRight & model(single).argmax(1).eq(y)).nonzero().squeeze(1); // the rows that are not broken yet
    open = search(model, x, y, epsilon, {steps, epsilon / 10}, open, points, stage(progress, 0, 0.3));

    // Where t lies on a flat plateau, the best wrong class is often not the easiest one to reach.
    const Tensor wrongClasses = logits.masked_fill(oneHot(y, logits.size(1)), -INFINITY).argsort(1, true);
    const std::int64_t targetCount = std::min(logits.size(1) - 1, mostTargets);
    for (std::int64_t rank = 0; rank < targetCount; ++rank) {
        const double done = 0.3 + 0.7 * static_cast<double>(rank) / static_cast<double>(targetCount);
        open = search(model, x, y, epsilon, {stepsForATarget, epsilon / 4, wrongClasses.select(1, rank)}, open, points,
                      stage(progress, done, done));
    }
    return points;
}

Tensor trainingAttack(const Classifier& model, const Tensor& x, const Tensor& y, double epsilon, const Tensor& start) {
    const Tensor from = x.add(start, 2 * epsilon).clamp_(0, 1);
    const auto surprise = [&](const Tensor& logits) { return -logits.log_softmax(1).gather(1, y.unsqueeze(1)); };
    return from.add(slopeAt(model, from, surprise).sign, epsilon).clamp_(0, 1);
}

Tensor odinScores(const Classifier& model, const Tensor& x) {
    constexpr double temperature = 1000;
    constexpr double step = 0.0014 / 2; // it is given for pixels in [-1, 1]
    const auto logScore = [](const Tensor& logits) { return (logits / temperature).log_softmax(1).amax(1); };
    const Tensor sign = slopeAt(model, x, logScore).sign;
    const at::NoGradGuard frozen;
    return logScore(model(x.add(sign, step).clamp_(0, 1)).to(at::kDouble)).exp();
}

} // namespace disenib
