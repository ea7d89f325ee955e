#pragma once

#include "model/core/Array.h"

#include <variant>

namespace disenib {

using Shapes = std::map<std::string, Shape>;

// The layers that networks are made of. Each maps a batch of rows; images are [height, width, channels].
namespace layer {

// Both end in a leaky ReLU. A slope of 1 is no activation. Their arrays are `name`.weight and `name`.bias.
struct Dense {
    std::string name;
    Shape weight; // outputs, inputs
    double slope;
};
struct Convolution {
    std::string name;
    Shape weight; // outputs, inputs, height, width
    std::int64_t stride;
    std::int64_t padding;
    double slope;
};

struct Reshape {
    Shape shape;
};
struct ZeroPad {
    std::int64_t below;
    std::int64_t right;
};
// Turns each pixel's channels into a block of finer pixels, and crops from half a block in.
struct PixelShuffle {
    std::int64_t factor;
    std::int64_t height;
    std::int64_t width;
};
struct Affine {
    double scale = 1;
    double offset = 0;
};
struct Tanh {};
struct Softmax {};
struct Sigmoid {};

// A softmax within each range of features, given as its start and its length. The other features pass as they are.
struct GroupSoftmax {
    std::vector<std::pair<std::int64_t, std::int64_t>> groups;
};

} // namespace layer

using Layer = std::variant<layer::Dense, layer::Convolution, layer::Reshape, layer::ZeroPad, layer::PixelShuffle,
                           layer::Affine, layer::Tanh, layer::Softmax, layer::Sigmoid, layer::GroupSoftmax>;
using Layers = std::vector<Layer>;

Layers operator+(Layers first, const Layers& second);

// Dense layers with activations between them, numbered as in a PyTorch Sequential. `widths` starts with the input's.
Layers denseLayers(const std::string& name, const std::vector<std::int64_t>& widths, double slope = 0,
                   double lastSlope = 1);

Shapes shapesOf(const Layers& layers);

} // namespace disenib
