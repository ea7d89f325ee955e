#include "model/learning/Attacks.h"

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

} // namespace

Tensor fgsm(const Classifier& model, const Tensor& x, const Tensor& y, double epsilon, Protocol protocol) {
    return x.add(slopeAt(model, x, marginAgainst(y, protocol == Protocol::Authors)).sign, epsilon).clamp_(0, 1);
}

Tensor pgd(const Classifier& model, const Tensor& x, const Tensor& y, double epsilon, Protocol protocol,
           const Progress& progress) {
    constexpr int steps = 40;
    const at::NoGradGuard frozen;
    const auto isRight = [&](const Tensor& images) { return model(images).argmax(1).eq(y).unsqueeze(1); };
    const Tensor single = fgsm(model, x, y, epsilon, protocol);
    Tensor result = at::where(isRight(x) & ~isRight(single), single, x);
    Tensor open = at::arange(x.size(0)); // the rows that are not broken yet
    for (int step = 0; step < steps && open.numel() > 0 && epsilon > 0; ++step) {
        progress(static_cast<double>(step) / steps);
        const Tensor labels = y.index_select(0, open);
        const Tensor points = result.index_select(0, open);
        const Slope slope = slopeAt(model, points, marginAgainst(labels));
        const Tensor holds = slope.logits.argmax(1).eq(labels).nonzero().squeeze(1);
        const Tensor next = keptNear(points.add(slope.sign, epsilon / 10), x.index_select(0, open), epsilon);
        open = open.index_select(0, holds);
        result.index_copy_(0, open, next.index_select(0, holds));
    }
    return result;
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
