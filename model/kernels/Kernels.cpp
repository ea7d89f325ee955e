#include "model/kernels/Kernels.h"

#include <torch/csrc/autograd/custom_function.h>

namespace disenib {
namespace {

struct Call : torch::CustomClassHolder {
    Call(Tensor result, Backward function, std::size_t count)
        : output(std::move(result)), backward(std::move(function)), inputCount(count) {}

    Tensor output;
    Backward backward;
    std::size_t inputCount;
};

struct Recorded : torch::autograd::Function<Recorded> {
    static Tensor forward(torch::autograd::AutogradContext* context, at::TensorList /*inputs*/,
                          const c10::intrusive_ptr<Call>& call) {
        context->saved_data["call"] = c10::IValue::make_capsule(call);
        return call->output.variable_data(); // another tensor, or the graph would own itself
    }

    static Tensors backward(torch::autograd::AutogradContext* context, const Tensors& outputs) {
        const auto call = c10::static_intrusive_pointer_cast<Call>(context->saved_data["call"].toCapsule());
        std::vector<bool> isNeeded(call->inputCount);
        for (std::size_t input = 0; input < isNeeded.size(); ++input) {
            isNeeded[input] = context->needs_input_grad(input);
        }
        Tensors gradients = call->backward(outputs[0].contiguous(), isNeeded);
        gradients.resize(call->inputCount + 1); // and none for `call`
        return gradients;
    }
};

} // namespace

Tensor withBackward(const Tensor& output, const Tensors& inputs, Backward backward) {
    return Recorded::apply(at::TensorList(inputs),
                           c10::make_intrusive<Call>(output, std::move(backward), inputs.size()));
}

} // namespace disenib
