#include "model/kernels/Kernels.h"

#include <torch/csrc/autograd/custom_function.h>

// Makes a kernel's result a node of LibTorch's autograd graph.
namespace disenib {
namespace {

// All that the node keeps for the backward pass.
struct KernelCall : torch::CustomClassHolder {
    KernelCall(Tensor result, Backward function, std::size_t count)
        : output(std::move(result)), backward(std::move(function)), inputCount(count) {}

    Tensor output;
    Backward backward;
    std::size_t inputCount;
};

struct KernelNode : torch::autograd::Function<KernelNode> {
    static Tensor forward(torch::autograd::AutogradContext* context, at::TensorList /*inputs*/,
                          const c10::intrusive_ptr<KernelCall>& call) {
        context->saved_data["call"] = c10::IValue::make_capsule(call);
        return call->output.variable_data(); // another tensor, or the graph would own itself
    }

    static Tensors backward(torch::autograd::AutogradContext* context, const Tensors& ofOutputs) {
        const auto call = c10::static_intrusive_pointer_cast<KernelCall>(context->saved_data["call"].toCapsule());
        std::vector<bool> isNeeded(call->inputCount);
        for (std::size_t input = 0; input < isNeeded.size(); ++input) {
            isNeeded[input] = context->needs_input_grad(input);
        }
        Tensors gradients = call->backward(ofOutputs[0].contiguous(), isNeeded);
        gradients.resize(call->inputCount + 1); // autograd also expects one for the argument `call`
        return gradients;
    }
};

} // namespace

Tensor withBackward(const Tensor& output, const Tensors& inputs, Backward backward) {
    const auto call = c10::make_intrusive<KernelCall>(output, std::move(backward), inputs.size());
    return KernelNode::apply(at::TensorList(inputs), call);
}

Tensor zeroVector(std::int64_t size) {
    Tensor values = at::empty({size});
    std::fill_n(values.data_ptr<float>(), size, 0.0F);
    return values;
}

} // namespace disenib
