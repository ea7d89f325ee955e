#include "model/analysis/PictureReader.h"

#include <algorithm>
#include <numeric>

namespace disenib {
namespace {

constexpr double familiarShare = 0.98; // of the gallery. That leaves room for sampling error below 3% unsure.

// R's squared error. A baseline has only the decoder's doubt.
Vector strangeness(const Model& model, const Array& pictures) {
    const Codes codes = model.encode(pictures);
    const Array probabilities = model.predict(codes.t);
    const Array drawn = codes.s.bytes().empty() ? Array() : model.reconstruct(codes.s, probabilities);
    Vector scores(pictures.shape().front());
    for (std::size_t index = 0; index < scores.size(); ++index) {
        if (drawn.bytes().empty()) {
            scores[index] = 1 - std::ranges::max(probabilities.row<float>(index));
            continue;
        }
        const auto pixels = [&](const Array& all) {
            return Vector(all.row<std::uint8_t>(index).begin(), all.row<std::uint8_t>(index).end());
        };
        scores[index] = squaredDistance(pixels(pictures), pixels(drawn));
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
            latent.y = unitVector(static_cast<int>(latent.y.size()), corrections.at(index));
            if (!latent.s.empty()) {
                latent.s = rowOf(model.encodeS(pictures.rows(index, 1), {corrections.at(index)}), 0);
            }
        }
        latents.push_back(latent);
    }
    return latents;
}

PictureReader::PictureReader(std::shared_ptr<const Model> model, const Samples& gallery) : m_model(std::move(model)) {
    if (gallery.inputs.type() != ElementType::U8) {
        return; // no picture can be prepared for it
    }
    Vector scores = strangeness(*m_model, gallery.inputs);
    std::ranges::sort(scores);
    m_limit = scores[static_cast<std::size_t>(familiarShare * static_cast<double>(scores.size()))];
}

std::vector<PictureReader::Part> PictureReader::read(const Array& pictures, const Corrections& corrections) const {
    const Vector scores = strangeness(*m_model, pictures);
    std::vector<Part> parts;
    for (const Latent& latent : correctedCodes(*m_model, pictures, corrections)) {
        const auto index = static_cast<int>(parts.size());
        parts.push_back({latent, placeOfLargest(latent.y), scores[index] > m_limit && !corrections.contains(index)});
    }
    return parts;
}

Vector handOf(const Array& s) {
    return classCentres(s, std::vector<int>(s.shape().front()), 1).front();
}

} // namespace disenib
