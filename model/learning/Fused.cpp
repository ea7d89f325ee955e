#include "model/learning/Fused.h"

#include "model/learning/Product.h"

#include <torch/csrc/autograd/custom_function.h>

namespace disenib {
namespace {

using Context = torch::autograd::AutogradContext;
using Gradients = torch::autograd::variable_list;

// Adds the bias to each row of y, and applies the leaky ReLU, in place.
FOR_EACH_PROCESSOR void activate(const Tensor& y, const Tensor& bias, double slope) {
    const std::int64_t width = bias.numel();
    const float* offset = bias.data_ptr<float>();
    const auto leak = static_cast<float>(slope);
    float* row = y.data_ptr<float>();
    for (const float* end = row + y.numel(); row != end; row += width) {
#pragma omp simd
        for (std::int64_t i = 0; i < width; ++i) {
            const float sum = row[i] + offset[i];
            row[i] = sum * (sum > 0 ? 1 : leak);
        }
    }
}

// From the gradient of y to that of the sums before the activation, which it also adds to the gradient of the bias.
FOR_EACH_PROCESSOR Tensor deactivate(const Tensor& ofY, const Tensor& y, double slope, const Tensor& ofBias) {
    Tensor ofSum = at::empty(y.sizes());
    const std::int64_t width = ofBias.numel();
    const auto leak = static_cast<float>(slope);
    const float* incoming = ofY.data_ptr<float>();
    const float* value = y.data_ptr<float>();
    float* outgoing = ofSum.data_ptr<float>();
    float* total = ofBias.data_ptr<float>();
    for (std::int64_t first = 0, end = y.numel(); first < end; first += width) {
#pragma omp simd
        for (std::int64_t i = 0; i < width; ++i) {
            outgoing[first + i] = incoming[first + i] * (value[first + i] > 0 ? 1 : leak);
            total[i] += outgoing[first + i];
        }
    }
    return ofSum;
}

struct Dense : torch::autograd::Function<Dense> {
    static Tensor forward(Context* context, const Tensor& x, const Tensor& weight, const Tensor& bias, double slope) {
        Tensor y = product(x, weight.t());
        activate(y, bias, slope);
        context->save_for_backward({x, weight, y});
        context->saved_data["slope"] = slope;
        return y;
    }

    static Gradients backward(Context* context, const Gradients& outputs) {
        const Gradients saved = context->get_saved_variables();
        const Tensor ofBias = at::zeros({saved[1].size(0)});
        const Tensor ofSum =
            deactivate(outputs[0].contiguous(), saved[2], context->saved_data["slope"].toDouble(), ofBias);
        return {context->needs_input_grad(0) ? product(ofSum, saved[1]) : Tensor(),
                context->needs_input_grad(1) ? product(ofSum.t(), saved[0]) : Tensor(), ofBias, Tensor()};
    }
};

// Writes each pixel's gradient, and returns the sum.
FOR_EACH_PROCESSOR float comparePixels(std::int64_t count, const float* drawn, const float* x, float* gradient,
                                       float absolute, float grey) {
    float sum = 0;
#pragma omp simd reduction(+ : sum)
    for (std::int64_t i = 0; i < count; ++i) {
        const float gap = drawn[i] - x[i];
        const float signedShare = gap > 0 ? absolute : -absolute;
        sum += gap * ((1 - absolute) * gap + signedShare) + grey * drawn[i] * (1 - drawn[i]);
        gradient[i] = 2 * (1 - absolute) * gap + signedShare + grey * (1 - 2 * drawn[i]);
    }
    return sum;
}

struct PixelLoss : torch::autograd::Function<PixelLoss> {
    static Tensor forward(Context* context, const Tensor& drawn, const Tensor& x, double absolute, double grey) {
        const Tensor gradient = at::empty(drawn.sizes());
        context->saved_data["gradient"] = gradient;
        return at::scalar_tensor(comparePixels(x.numel(), drawn.data_ptr<float>(), x.data_ptr<float>(),
                                               gradient.data_ptr<float>(), static_cast<float>(absolute),
                                               static_cast<float>(grey)),
                                 at::kFloat);
    }

    static Gradients backward(Context* context, const Gradients& outputs) {
        return {context->saved_data["gradient"].toTensor() * outputs[0], Tensor(), Tensor(), Tensor()};
    }
};

// It works out its gradients at once, from probabilities that are laid out by columns so that each pass vectorises.
struct Contrast : torch::autograd::Function<Contrast> {
    static Tensor forward(Context* context, const Tensor& f, const Tensor& g, const Tensor& others) {
        const Tensor logits = at::empty({1 + others.size(0), f.size(0)});
        logits[0].copy_((f * g).sum(1));
        productInto(logits.slice(0, 1), others, f.t());
        const Tensor ofLogits = logits.sub_(logits.amax(0)).exp();
        const Tensor totals = ofLogits.sum(0);
        ofLogits.div_(totals)[0].sub_(1);
        context->save_for_backward({f, g, others});
        context->saved_data["gradient"] = ofLogits;
        return (totals.log() - logits[0]).mean();
    }

    static Gradients backward(Context* context, const Gradients& outputs) {
        const Gradients saved = context->get_saved_variables();
        const Tensor ofLogits = context->saved_data["gradient"].toTensor() * (outputs[0] / saved[0].size(0));
        const Tensor ofOwn = ofLogits[0].unsqueeze(1);
        const Tensor ofF = ofOwn * saved[1];
        productInto(ofF, ofLogits.slice(0, 1).t(), saved[2], 1);
        return {ofF, ofOwn * saved[0], product(ofLogits.slice(0, 1), saved[0])};
    }
};

// Copies each window of `images` [N, height, width, channels] to a row, or adds the rows back.
FOR_EACH_PROCESSOR void moveWindows(float* images, float* rows, const std::int64_t* size, std::int64_t side,
                                    std::int64_t stride, bool back) {
    const std::int64_t line = size[2] * size[3];
    const std::int64_t run = side * size[3];
    for (float* image = images; image != images + size[0] * size[1] * line; image += size[1] * line) {
        for (std::int64_t top = 0; top + side <= size[1]; top += stride) {
            for (std::int64_t left = 0; left + side <= size[2]; left += stride) {
                float* corner = image + top * line + left * size[3];
                for (float* at = corner; at != corner + side * line; at += line, rows += run) {
                    if (back) {
#pragma omp simd
                        for (std::int64_t i = 0; i < run; ++i) {
                            at[i] += rows[i];
                        }
                    } else if (run == 4) { // a grey image's, too short to be worth a call
                        std::memcpy(rows, at, 4 * sizeof(float));
                    } else {
                        std::memcpy(rows, at, run * sizeof(float));
                    }
                }
            }
        }
    }
}

// A convolution is a dense layer on rows that each hold one window. Those of a few images stay in the cache.
struct Windows {
    Windows(const Tensor& x, const Tensor& weight, std::int64_t step, std::int64_t padding)
        : side(weight.size(2)), stride(step), down((x.size(1) + 2 * padding - side) / stride + 1),
          across((x.size(2) + 2 * padding - side) / stride + 1),
          images(
              std::clamp<std::int64_t>(80'000 / (down * across * (weight[0].numel() + weight.size(0))), 1, x.size(0))),
          padded(at::zeros({images, x.size(1) + 2 * padding, x.size(2) + 2 * padding, x.size(3)})),
          inside(padded.narrow(1, padding, x.size(1)).narrow(2, padding, x.size(2))),
          rows(at::zeros({images * down * across, weight[0].numel()})) {}

    // `part` holds at most `images`.
    [[nodiscard]] Tensor of(const Tensor& part) const {
        inside.slice(0, 0, part.size(0)).copy_(part);
        moveWindows(padded.data_ptr<float>(), rows.data_ptr<float>(), padded.sizes().data(), side, stride, false);
        return rows.slice(0, 0, part.size(0) * down * across);
    }

    void sumInto(const Tensor& part) const {
        moveWindows(padded.zero_().data_ptr<float>(), rows.data_ptr<float>(), padded.sizes().data(), side, stride,
                    true);
        part.copy_(inside.slice(0, 0, part.size(0)));
    }

    std::int64_t side;
    std::int64_t stride;
    std::int64_t down;
    std::int64_t across;
    std::int64_t images;
    Tensor padded;
    Tensor inside;
    Tensor rows;
};

struct Convolution : torch::autograd::Function<Convolution> {
    static Tensor forward(Context* context, const Tensor& x, const Tensor& weight, const Tensor& bias,
                          std::int64_t stride, std::int64_t padding, double slope) {
        const Windows windows(x, weight, stride, padding);
        const Tensor matrix = weight.permute({2, 3, 1, 0}).flatten(0, 2).contiguous(); // [window, outputs]
        Tensor y = at::empty({x.size(0), windows.down, windows.across, weight.size(0)});
        for (std::int64_t first = 0; first < x.size(0); first += windows.images) {
            const Tensor part = y.slice(0, first, first + windows.images).flatten(0, 2);
            productInto(part, windows.of(x.slice(0, first, first + windows.images)), matrix);
            activate(part, bias, slope);
        }
        context->save_for_backward({x, weight, y});
        context->saved_data["options"] = std::tuple(stride, padding, slope);
        return y;
    }

    static Gradients backward(Context* context, const Gradients& outputs) {
        const Gradients saved = context->get_saved_variables();
        const auto [stride, padding, slope] =
            context->saved_data["options"].to<std::tuple<std::int64_t, std::int64_t, double>>();
        const Tensor& x = saved[0];
        const Tensor ofY = outputs[0].contiguous();
        const Tensor weight = saved[1].permute({0, 2, 3, 1}).contiguous();
        const Windows forWeight(x, saved[1], stride, padding);
        const Windows forX(x, saved[1], stride, padding);
        const Tensor ofX = context->needs_input_grad(0) ? at::empty(x.sizes()) : Tensor();
        const Tensor ofWeight = at::zeros_like(weight);
        const Tensor ofBias = at::zeros({weight.size(0)});
        for (std::int64_t first = 0; first < x.size(0); first += forX.images) {
            const auto part = [&](const Tensor& whole) { return whole.slice(0, first, first + forX.images); };
            const Tensor ofSum = deactivate(part(ofY), part(saved[2]), slope, ofBias).flatten(0, 2);
            if (context->needs_input_grad(1)) {
                productInto(ofWeight.flatten(1), ofSum.t(), forWeight.of(part(x)), 1);
            }
            if (ofX.defined()) {
                productInto(forX.rows.slice(0, 0, ofSum.size(0)), ofSum, weight.flatten(1));
                forX.sumInto(part(ofX));
            }
        }
        return {ofX, ofWeight.permute({0, 3, 1, 2}), ofBias, Tensor(), Tensor(), Tensor()};
    }
};

} // namespace

Tensor plainDense(const Tensor& x, const Weights& layer, double slope) {
    const Tensor y = at::linear(x, layer.weight, layer.bias);
    return slope == 1 ? y : at::leaky_relu(y, slope);
}

Tensor dense(const Tensor& x, const Weights& layer, double slope) {
    return x.is_cpu() && x.scalar_type() == at::kFloat
               ? Dense::apply(x, layer.weight, layer.bias, slope)
               : plainDense(x, {layer.weight.to(x.dtype()), layer.bias.to(x.dtype())}, slope);
}

Tensor plainConvolve(const Tensor& x, const Weights& layer, std::int64_t stride, std::int64_t padding, double slope) {
    return at::leaky_relu(at::conv2d(x.permute({0, 3, 1, 2}), layer.weight, layer.bias, stride, padding), slope)
        .permute({0, 2, 3, 1});
}

Tensor convolve(const Tensor& x, const Weights& layer, std::int64_t stride, std::int64_t padding, double slope) {
    return x.is_cpu() ? Convolution::apply(x, layer.weight, layer.bias, stride, padding, slope)
                      : plainConvolve(x, layer, stride, padding, slope);
}

Tensor plainPixelLoss(const Tensor& drawn, const Tensor& x, double absoluteShare, double greyWeight) {
    return ((1 - absoluteShare) * (drawn - x).square() + absoluteShare * (drawn - x).abs() +
            greyWeight * drawn * (1 - drawn))
        .sum();
}

Tensor pixelLoss(const Tensor& drawn, const Tensor& x, double absoluteShare, double greyWeight) {
    if (absoluteShare + greyWeight == 0) {
        return at::mse_loss(drawn, x, at::Reduction::Sum);
    }
    return x.is_cpu() ? PixelLoss::apply(drawn.contiguous(), x.contiguous(), absoluteShare, greyWeight)
                      : plainPixelLoss(drawn, x, absoluteShare, greyWeight);
}

Tensor plainContrastiveLoss(const Tensor& f, const Tensor& g, const Tensor& others) {
    return -at::cat({(f * g).sum(1, true), f.mm(others.t())}, 1).log_softmax(1).select(1, 0).mean();
}

Tensor contrastiveLoss(const Tensor& f, const Tensor& g, const Tensor& others) {
    return f.is_cpu() ? Contrast::apply(f, g.contiguous(), others) : plainContrastiveLoss(f, g, others);
}

} // namespace disenib
