#pragma once

#include "model/core/Array.h"
#include "model/core/Settings.h"

namespace disenib {

// A stack of linear layers. Its arrays are named as in a PyTorch Sequential with activations between them.
struct Layers {
    std::string name;
    std::vector<int> widths; // the input's first

    [[nodiscard]] std::size_t count() const { return widths.size() - 1; }
    [[nodiscard]] std::string weightName(std::size_t layer) const;
    [[nodiscard]] std::string biasName(std::size_t layer) const;
};

using Shapes = std::map<std::string, Shape>;

Shapes shapesOf(std::initializer_list<Layers> networks);
Layers probeLayers(int codeSize, int classCount);

// The networks' sizes, known without LibTorch so that the file reader can check them.
struct Architecture {
    Architecture(const Settings& settings, int pixelCount, int classCount);

    Layers encoderT;
    Layers encoderS;
    Layers decoder;
    Layers reconstructor;
    Layers critic;
    Layers probe; // the live audit

    [[nodiscard]] Shapes viewShapes() const; // the four networks that make pictures
    [[nodiscard]] Shapes weightShapes() const;
    [[nodiscard]] Shapes optimiserShapes() const;
};

// Adam's two running averages are named with these in front of their weight's name.
inline constexpr const char* firstMoment = "m.";
inline constexpr const char* secondMoment = "v.";

} // namespace disenib
