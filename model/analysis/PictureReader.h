#pragma once

#include "model/analysis/Representation.h"

// Reading the user's own pictures with a model.
namespace disenib {

// The classes that the user has given to some pictures, by their place.
using Corrections = std::map<int, int>;

// The codes of each picture. One that is corrected gets the s and the y of its corrected class.
std::vector<Latent> correctedCodes(const Model& model, const Array& pictures, const Corrections& corrections);

// Whether `pictures` are clearly more like the training images than `others` are.
bool areMoreFamiliar(const Model& model, const Array& pictures, const Array& others);

// Reads prepared pictures, and knows which of them are unlike anything that the model was trained on.
class PictureReader {
public:
    struct Part {
        Latent codes;
        int label = 0;
        bool isUnsure = false;
    };

    // It redraws the whole gallery, to learn how large R's error is for familiar images.
    PictureReader(std::shared_ptr<const Model> model, const Samples& gallery);

    [[nodiscard]] std::vector<Part> read(const Array& pictures, const Corrections& corrections = {}) const;

private:
    std::shared_ptr<const Model> m_model;
    float m_limit = 0; // the largest error of a familiar picture
};

// The mean of `s`, the codes of one hand's pictures.
Vector meanStyle(const Array& s);

} // namespace disenib
