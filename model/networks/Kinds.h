#pragma once

#include "model/core/ExtensionPoint.h"
#include "model/kernels/Tensors.h"
#include "model/run/Engine.h"

// All that training and measuring know of an input and of a target. The program has images and classes, and a plug-in
// may add others. The objects never change, so any thread may call them.
namespace disenib {

class Input {
public:
    // R's features for those rows of some samples, from their own s and y. The rows are I64.
    using Redraw = std::function<Tensor(const Tensor& rows)>;

    virtual ~Input() = default;

    // ---- Conversions

    // Of one input as the networks take it: an image's shape, or the length of a row of features.
    [[nodiscard]] virtual Shape shape() const = 0;
    // From rows of Samples::inputs to what the networks read and draw, F32 [N, features], and back.
    [[nodiscard]] virtual Tensor features(const Tensor& stored) const = 0;
    [[nodiscard]] virtual Tensor stored(const Tensor& features) const = 0;
    // As stored(), but pixels stay F32 in [0, 1].
    [[nodiscard]] virtual Tensor storedUnrounded(const Tensor& features) const = 0;

    // ---- Training

    // Features, with the random changes that t should learn to ignore.
    [[nodiscard]] virtual Tensor augmented(const Tensor& x, Random random) const = 0;
    // Summed over features, and averaged over rows.
    [[nodiscard]] virtual Tensor loss(const Tensor& drawn, const Tensor& x) const = 0;
    // The same for what is drawn between two classes, against a cross-fade of their own pictures.
    [[nodiscard]] virtual Tensor blendLoss(const Tensor& drawn, const Tensor& fade) const = 0;

    // ---- Figures. One that does not apply to the kind is NaN.

    // How much the drawings of one class differ from each other, over the same of the real samples.
    [[nodiscard]] virtual double variety(const Samples& samples, const Redraw& redraw) const = 0;
    // How much greyer the drawings are than the real samples. Both are stored inputs.
    [[nodiscard]] virtual double blur(const Tensor& drawn, const Tensor& real) const = 0;
    // The swap judge's network, from the features to so many outputs.
    [[nodiscard]] virtual Graph judgeGraph(int outputs) const = 0;
    // The input as a code, where the figures compare what t and s tell of an attribute with what it does.
    [[nodiscard]] virtual std::optional<AuditedCode> codeToCompareWith(const Dataset& data) const = 0;
};

// `outputs` are D's, and `y` is rows of Samples::y().
class Target {
public:
    virtual ~Target() = default;

    // ---- Conversions

    // The y of all the samples, [N]: I64 classes, or F32 numbers. It may share their memory.
    [[nodiscard]] virtual Tensor valuesIn(const Samples& samples) const = 0;
    // What R reads, F32 [N, features].
    [[nodiscard]] virtual Tensor features(const Tensor& y) const = 0;
    // As Model::predict() gives it.
    [[nodiscard]] virtual Tensor prediction(const Tensor& outputs) const = 0;

    // ---- Training

    // Averaged over rows.
    [[nodiscard]] virtual Tensor loss(const Tensor& outputs, const Tensor& y) const = 0;

    // ---- Figures

    // What D's outputs, at the noiseless t and at a sample of it, tell of y.
    [[nodiscard]] virtual Metrics measure(const Tensor& noiseless, const Tensor& noisy, const Samples& samples,
                                          Protocol protocol) const = 0;
    // How well the swap judge's outputs agree with y: an accuracy, or a correlation.
    [[nodiscard]] virtual double judgeScore(const Tensor& outputs, const Tensor& y) const = 0;
    // Enters those scores. That of the swaps is NaN where the judge is too poor on real samples.
    virtual void setSwapFigures(Metrics& metrics, double realScore, double swapScore) const = 0;
};

// These choose the kind. `inputShape` is as Samples::inputShape() gives it.
std::shared_ptr<const Input> inputFor(const Settings& settings, const Shape& inputShape, const DataInfo& data);
std::shared_ptr<const Target> targetFor(const Settings& settings, const DataInfo& data);

inline ExtensionPoint<std::shared_ptr<const Input>(const DataInfo&)> inputKinds;
inline ExtensionPoint<std::shared_ptr<const Target>(const Settings&, const DataInfo&)> targetKinds;

} // namespace disenib
