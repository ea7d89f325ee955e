#pragma once

#include "model/audit/Audit.h"
#include "model/kernels/Tensors.h"

// What a probe learns from, and how it is scored.
namespace disenib {

// One column to be read from one code, as tensors. `rows` are I64 throughout. Threads may share it, each with
// a generator of its own.
class ProbeTask {
public:
    ProbeTask(const AuditedCode& code, int column, int seed);

    // The code with fresh noise, and the same standardised, as a probe reads it. F32 [rows, size].
    [[nodiscard]] Tensor noisyCodes(const Tensor& rows, const at::Generator& draws) const;
    [[nodiscard]] Tensor standardised(const Tensor& codes) const { return (codes - m_centre).mul_(m_scale); }
    [[nodiscard]] Tensor inputs(const Tensor& rows, const at::Generator& draws) const;
    [[nodiscard]] bool readsPixels() const { return m_code.scalar_type() == at::kByte; }

    // A probe gives a logit for each part. For a number it goes on with each part's mean and log deviation of the
    // normal score, and ends with the standardised number itself.
    [[nodiscard]] Tensor trainingLoss(const Tensor& outputs, const Tensor& rows) const;

    // The negative log likelihood that the test rows would have on average, judged by these rows.
    [[nodiscard]] Tensor meanSurprise(const Tensor& outputs, const Tensor& rows) const;

    // What a better probe could gain at most. A number's surprise has no floor.
    [[nodiscard]] double roomBelow(double surprise) const { return m_isNumber ? INFINITY : surprise; }
    // Less sure, for a temperature above 1.
    [[nodiscard]] Tensor tempered(const Tensor& outputs, double temperature) const;

    // Both take a probe's outputs for the test rows. `clues` are roundTripClues().
    [[nodiscard]] Finding score(const Tensor& outputs) const;
    [[nodiscard]] Finding score(const Tensor& outputs, const Tensor& clues) const;

    // Whether finding nothing means something, where so many unrelated rows are scored.
    [[nodiscard]] bool hasEnoughRows(double scoredCount) const;

    at::Generator generator;
    Tensor trainRows; // of each side, those whose value is known
    Tensor validationRows;
    Tensor testRows;
    std::int64_t inputSize;
    std::int64_t outputSize = 0;

private:
    void fitStandardisation(const AuditedCode& code);
    void cutIntoParts(const Tensor& values, const Tensor& rows);
    void fitShares();
    [[nodiscard]] Tensor surprise(const Tensor& outputs, const Tensor& rows) const; // of each row
    [[nodiscard]] Tensor logDensityOfScores(const Tensor& outputs, const Tensor& parts, const Tensor& scores) const;
    [[nodiscard]] Tensor surpriseWithoutCode() const;

    bool m_isNumber;
    Tensor m_code;   // [N, size]
    Tensor m_noise;  // its standard deviation, in the same shape. Undefined for none.
    Tensor m_centre; // [size]
    Tensor m_scale;  // [size]
    Tensor m_groups; // I64 [N]

    // The parts of a column are its classes. Those of a number are each value that many rows share, and the ranges
    // between those values.
    std::int64_t m_partCount = 0;
    Tensor m_parts;    // I64 [N]
    Tensor m_logPrior; // [parts]
    Tensor m_weights;  // [parts], of the rows that are learned from. Undefined where they are all 1.
    Tensor m_isRange;  // [parts], 1 or 0
    Tensor m_scores;   // [N]: the normal score of a number's rank within its range
    Tensor m_numbers;  // [N], standardised
};

} // namespace disenib
