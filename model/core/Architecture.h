#pragma once

#include "model/core/Array.h"
#include "model/core/Settings.h"

namespace disenib {

using Shapes = std::map<std::string, Shape>;

// A stack of linear layers. Its arrays are named as in a PyTorch Sequential with activations between them.
struct Layers {
    std::string name;
    std::vector<int> widths; // the input's first

    [[nodiscard]] std::size_t count() const { return widths.size() - 1; }
    [[nodiscard]] std::string weightName(std::size_t layer) const;
    [[nodiscard]] std::string biasName(std::size_t layer) const;
};

Shapes shapesOf(std::initializer_list<Layers> networks);
Layers probeLayers(int codeSize, int classCount);

// Two convolutions between an image and maps of at most 8x8. With no channels there are none.
struct Convolutions {
    Layers layers;    // only its names are used
    Shape image;      // height, width, channels
    int channels = 0; // next to the image; the maps have twice as many

    [[nodiscard]] std::int64_t stride() const; // next to the image; the other is 2
    [[nodiscard]] Shape maps() const;          // height, width, channels
    [[nodiscard]] int flatSize() const;        // what the linear layers see
    [[nodiscard]] Shapes downShapes() const;
    [[nodiscard]] Shapes upShapes() const;
};

// The networks' sizes, known without LibTorch so that the file reader can check them.
struct Architecture {
    Architecture(const Settings& settings, const Shape& image, int classCount);

    bool hasS;
    bool learnsNoise; // NIB's one deviation
    Convolutions downT;
    Convolutions downS;
    Convolutions up;
    Layers encoderT;
    Layers encoderS;
    Layers decoder;
    Layers reconstructor;
    Layers critic;  // on [s, t], or f(s)
    Layers criticT; // g(t), or no layers
    Layers probe;   // the live audit

    [[nodiscard]] Shapes viewShapes() const; // the networks that make codes and pictures
    [[nodiscard]] Shapes weightShapes() const;
    [[nodiscard]] Shapes optimiserShapes() const;
};

inline constexpr const char* logNoiseName = "encoder_t_noise.log_sigma";

// Adam's two running averages are named with these in front of their weight's name.
inline constexpr const char* firstMoment = "m.";
inline constexpr const char* secondMoment = "v.";

} // namespace disenib
