#pragma once

#include "model/methods/Recipe.h"

// What the settings may add to the training of E_t under any method, so that t resists attacks and outliers.
namespace disenib {

// What E_t trains on, [B, features]: the augmented batch. With adversarial training, its first half is attacked.
Tensor trainingInputsOfT(const Step& step);

// Adds the direct, outlier and weight terms.
void addTermsForT(Objective& objective, const StepInfo& step);

} // namespace disenib
