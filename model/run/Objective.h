#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace at {
class Tensor;
} // namespace at

// What a method minimises, as a value. The trainer computes it, and the window shows it.
namespace disenib {

struct Step;

// One sum that is computed from a batch.
struct Loss {
    const char* name;
    double weight;
    std::vector<std::string> networks;  // it gets the weights and the codes of these alone
    at::Tensor (*compute)(const Step&); // undefined for a batch that it skips
};

// One term of the paper's formula, and the losses that serve it.
struct Term {
    // Safeguards keep codes and weights small. They are no part of the formula.
    enum class Kind : std::uint8_t { Prediction, Reconstruction, Independence, Compression, Safeguards };

    Kind kind;
    const char* formula;
    bool isOn;
    std::vector<Loss> losses;
};

struct Objective {
    std::vector<Term> terms;

    // A term that is off turns off every loss that serves it.
    [[nodiscard]] std::vector<Loss> activeLosses() const {
        std::vector<Loss> active;
        for (const Term& term : terms) {
            for (const Loss& loss : term.losses) {
                if (term.isOn && loss.weight != 0) {
                    active.push_back(loss);
                }
            }
        }
        return active;
    }
};

} // namespace disenib
