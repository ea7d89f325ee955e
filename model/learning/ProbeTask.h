#pragma once

#include "model/core/Audit.h"
#include "model/learning/Estimators.h"

namespace disenib {

// One column to be read from one code, as tensors. `rows` are I64 throughout. One thread owns it.
class ProbeTask {
public:
    ProbeTask(const AuditedCode& code, int column, int seed);

    // Standardised, with fresh noise. F32 [rows, size].
    [[nodiscard]] Tensor inputs(const Tensor& rows) const;

    // A probe gives logits, beside the classes' frequencies. For a number it gives the mean and the log deviation of
    // the number's normal score, and then the standardised number itself.
    [[nodiscard]] Tensor trainingLoss(const Tensor& outputs, const Tensor& rows) const;

    // Each row's negative log likelihood.
    [[nodiscard]] Tensor surprise(const Tensor& outputs, const Tensor& rows) const;

    // Less sure, for a temperature above 1.
    [[nodiscard]] Tensor tempered(const Tensor& outputs, double temperature) const;

    // From a probe's outputs for the test rows.
    [[nodiscard]] Finding score(const Tensor& outputs) const;

    at::Generator generator;
    Tensor trainRows; // of each side, those whose value is known
    Tensor validationRows;
    Tensor testRows;
    std::int64_t inputSize;
    std::int64_t outputSize;

private:
    bool m_isNumber;
    Tensor m_code;
    Tensor m_noise;
    Tensor m_centre;
    Tensor m_scale;
    Tensor m_groups;
    Tensor m_y;        // class indices, or standardised numbers
    Tensor m_scores;   // of numbers
    Tensor m_logPrior; // of classes
};

} // namespace disenib
