#pragma once

#include "model/audit/AuditSplit.h"
#include "model/core/ExtensionPoint.h"
#include "model/system/Progress.h"

#include <cmath>

// Finding out what can be read from each code.
namespace disenib {

// One code of some rows, and the columns that may be read from it. docs/audit.md gives the method.
struct AuditedCode {
    std::string name;
    Array values; // F32 [N, size], or U8 images
    Array noise;  // its standard deviation, F32 [1, 1] or [N, size]. Empty for none.
    // One of a run's own. Its dimensions are smooth and dense, so fewer kinds of probe are tried.
    bool isLearned = false;
    // The class map was fitted to the training rows, which may therefore look cleaner than new ones.
    bool isFittedToRows = false;
    // Model::roundTrip(), for a run's s. It gives further clues to the first column.
    std::function<Array(const Array& s, const Progress&)> roundTrip;

    std::vector<Field> fields;
    std::vector<Array> columns; // F32 [N] for each field, with NaN where the value is unknown
    Array sourceRows;
    Array images; // of the rows, if they have any

    std::vector<AuditSplitPtr> splits; // for each field

    void setNoise(double sigma) { noise = {ElementType::F32, {1, 1}, std::vector{static_cast<float>(sigma)}}; }
};

using AuditedCodePtr = std::shared_ptr<const AuditedCode>;

// The columns and their splits, for a code to be filled in. The target, if there is one, comes first as "y".
AuditedCode auditedRows(const Dataset& data, int seed);

// The same, with the input itself as the code.
AuditedCode auditedInput(const Dataset& data, int seed);
// For inputs that probes cannot read as they are stored.
inline ExtensionPoint<Array(const std::vector<Field>&, const Array& inputs)> inputCoders;

// What probes read of one column from one code, on the test rows. NaN does not apply, or could not be measured.
struct Finding {
    double nats = NAN; // the best probe's lower bound on the information
    double natsLow = NAN;
    double natsHigh = NAN;
    double linearNats = NAN;
    double entropy = NAN;
    double accuracy = NAN;
    double chanceAccuracy = NAN;
    double balancedAccuracy = NAN;
    double auc = NAN;
    double r2 = NAN;
    double testCount = 0;  // of groups
    std::string probe;     // the kind that was best
    std::vector<int> rows; // those that it was scored on
    // How it sees those rows. It is its guess, F32 [rows, 1], or for many classes two principal axes of its logits,
    // F32 [rows, 2].
    Array places;

    [[nodiscard]] bool isFound() const { return natsLow > 0; }
};

// A row of the matrix of codes by columns.
struct AuditRow {
    AuditedCodePtr code;
    std::vector<std::optional<Finding>> findings; // for each of its fields, once it is measured
};

using AuditMatrix = std::vector<AuditRow>;

void addCode(AuditMatrix& audit, AuditedCode code);

std::vector<Text> warningsOf(const AuditMatrix& audit);

} // namespace disenib
