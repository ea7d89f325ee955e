#include "model/analysis/PictureReader.h"

#include <algorithm>
#include <numeric>

// Encodes pictures, and judges how unfamiliar each is.
namespace disenib {
namespace {

Vector pixelsOf(const Array& pictures, std::size_t index) {
    const auto pixels = pictures.row<std::uint8_t>(index);
    return {pixels.begin(), pixels.end()};
}

// For each picture, R's squared error. A baseline has no R, so it gives the decoder's doubt.
Vector strangeness(const Model& model, const Array& pictures) {
    const Codes codes = model.encode(pictures);
    const Array probabilities = model.predict(codes.t);
    const Array drawn = codes.s.bytes().empty() ? Array() : model.reconstruct(codes.s, probabilities);
    Vector scores(pictures.shape().front());
    for (std::size_t index = 0; index < scores.size(); ++index) {
        if (drawn.bytes().empty()) {
            scores[index] = 1 - std::ranges::max(probabilities.row<float>(index));
        } else {
            scores[index] = squaredDistance(pixelsOf(pictures, index), pixelsOf(drawn, index));
        }
    }
    return scores;
}

} // namespace

bool areMoreFamiliar(const Model& model, const Array& pictures, const Array& others) {
    constexpr float clearShare = 0.85F;
    const Vector own = strangeness(model, pictures);
    const Vector theirs = strangeness(model, others);
    return std::reduce(own.begin(), own.end()) < clearShare * std::reduce(theirs.begin(), theirs.end());
}

std::vector<Latent> correctedCodes(const Model& model, const Array& pictures, const Corrections& corrections) {
    const Codes codes = model.encode(pictures);
    const Array probabilities = model.predict(codes.t);
    std::vector<Latent> latents;
    for (int index = 0; index < pictures.shape().front(); ++index) {
        Latent latent{{rowOf(codes.t, index), rowOf(codes.s, index)}, rowOf(probabilities, index)};
        if (corrections.contains(index)) {
            const int label = corrections.at(index);
            latent.y = unitVector(static_cast<int>(latent.y.size()), label);
            if (!latent.s.empty()) {
                latent.s = rowOf(model.encodeS(pictures.rows(index, 1), {label}), 0);
            }
        }
        latents.push_back(latent);
    }
    return latents;
}

PictureReader::PictureReader(std::shared_ptr<const Model> model, const Samples& gallery) : m_model(std::move(model)) {
    constexpr double familiarShare = 0.98; // of the gallery. That leaves room for sampling error below 3% unsure.
    if (gallery.inputs.type() != ElementType::U8) {
        return; // no picture can be prepared for it
    }
    Vector scores = strangeness(*m_model, gallery.inputs);
    std::ranges::sort(scores);
    m_limit = scores[static_cast<std::size_t>(familiarShare * static_cast<double>(scores.size()))];
}

std::vector<PictureReader::Part> PictureReader::read(const Array& pictures, const Corrections& corrections) const {
    const Vector scores = strangeness(*m_model, pictures);
    const std::vector<Latent> latents = correctedCodes(*m_model, pictures, corrections);
    std::vector<Part> parts;
    for (int index = 0; index < std::ssize(latents); ++index) {
        const bool isUnsure = scores[index] > m_limit && !corrections.contains(index);
        parts.push_back({.codes = latents[index], .label = placeOfLargest(latents[index].y), .isUnsure = isUnsure});
    }
    return parts;
}

Vector meanStyle(const Array& s) {
    const std::vector<int> allInOneClass(s.shape().front(), 0);
    return classCentres(s, allInOneClass, 1).front();
}

} // namespace disenib
