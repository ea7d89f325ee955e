#pragma once

#include "model/learning/Batch.h"

namespace disenib {

// What the encoders make of a batch.
struct BatchCodes {
    Posterior q;
    Tensor t; // a sample of q
    Tensor sMean;
    Tensor s; // with its noise
};

// One named part of the loss. `networks` are those whose weights or codes it reads.
struct Term {
    const char* name;
    double weight;
    std::vector<std::string> networks;
    std::function<Tensor()> loss;
};

// Trains the first of `networks` alone. `loss` gets the number of the update within the step, from 1.
struct Estimator {
    std::vector<std::string> networks;

    std::function<Tensor(int)> loss;
};

// A step minimises the weighted sum of the terms, over all networks but the estimators'.
struct Objective {
    std::vector<Term> terms;
    std::vector<Estimator> estimators;

    void addIf(bool applies, const Term& term) {
        if (applies && term.weight > 0) {
            terms.push_back(term);
        }
    }
};

// All that an objective may read. The codes are filled in before any loss that reads them is called.
struct Step {
    const Networks& networks;
    const Settings& settings; // as scheduled for this step
    const Batch& batch;
    BatchCodes codes;

    void encodeT();
    void encodeS();
};

// The method's own terms, and those that its settings add.
Objective objectiveOf(const Step& step);

void addExtraTerms(const Step& step, Objective& objective);
void addStyleTerms(const Step& step, Objective& objective);
// D's loss. With a direct term it leaves out the attacked inputs, so that D's confidence suits real ones.
Tensor predictionLoss(const Step& step);
// What E_t trains on: augmented, and with adversarial training half of it attacked.
Tensor inputsForT(const Step& step);

} // namespace disenib
