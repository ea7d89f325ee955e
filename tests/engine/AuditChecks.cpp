#include "model/audit/torch/Probes.h"
#include "model/kernels/Tensors.h"
#include "tests/engine/Checks.h"

#include <set>

// The audit, on codes whose information is known.
namespace disenib {
namespace {

Tensor normal(std::int64_t rows, std::int64_t size, int seed = 0) {
    return at::randn({rows, size}, generatorFrom({seed, Stream::Factors}));
}

// `column` is a number if it is floating-point, and else two classes.
AuditedCode auditable(const Tensor& vectors, const Tensor& column, int seed = 0) {
    useThreads(1);
    const Field field = column.is_floating_point() ? Field() : Field{"a", {"no", "yes"}};
    Dataset data{{.attributes = {field}, .features = std::vector<Field>(vectors.size(1))}};
    data.train.inputs = toArray(vectors);
    data.train.targets = toArray(at::zeros({vectors.size(0)}, at::kInt));
    data.train.attributes = {{"a", toArray(column.to(at::kFloat))}};
    return auditedInput(data, seed);
}

ENGINE_CHECK(theAuditMatchesTwoGaussianClasses) {
    const Tensor classes = at::arange(10'000).remainder(2);
    const Tensor vectors = normal(10'000, 32) + (2 * classes - 1).unsqueeze(1) / std::sqrt(32);
    const Finding finding = probeColumn(auditable(vectors, classes), 0);
    EXPECT_NEAR(finding.nats, 0.337, 0.05); // means 2 deviations apart
    EXPECT(finding.natsLow < finding.nats && finding.nats < finding.natsHigh);
    EXPECT(finding.natsHigh - finding.natsLow < 0.06);
    EXPECT_NEAR(finding.accuracy, 0.841, 0.025);
}

ENGINE_CHECK(theAuditMatchesACorrelatedNumber) {
    const Tensor vectors = normal(10'000, 32);
    const Tensor number = 7 + 0.8 * vectors.sum(1) / std::sqrt(32) + 0.6 * normal(10'000, 1, 1).squeeze(1);
    const Finding finding = probeColumn(auditable(vectors, number), 0);
    EXPECT_NEAR(finding.nats, -std::log(0.6), 0.05);
    EXPECT_NEAR(finding.r2, 0.64, 0.03);
}

ENGINE_CHECK(theAuditFindsAnXorThatALinearProbeMisses) {
    const Tensor vectors = normal(10'000, 16);
    const Finding finding = probeColumn(auditable(vectors, (vectors.select(1, 3) * vectors.select(1, 9)).gt(0)), 0);
    EXPECT(finding.linearNats <= 0.02);
    EXPECT_NEAR(finding.nats, std::log(2), std::log(2) - 0.55);
}

ENGINE_CHECK(theAuditIsNotFooledByCopies) {
    constexpr int originals = 500;
    const Tensor coins = normal(originals, 1, 1).squeeze(1).gt(0);
    const AuditedCode code = auditable(normal(originals, 100).repeat({3, 1}), coins.repeat(3));

    // Each original lies on one side, with all its copies.
    const AuditSplit& split = *code.splits[0];
    const std::array sides{split.trainRows, split.validationRows, split.testRows};
    std::set<std::pair<std::size_t, int>> originalsBySide;
    for (std::size_t side = 0; side < sides.size(); ++side) {
        for (const int row : sides[side]) {
            originalsBySide.emplace(side, row % originals);
        }
    }
    EXPECT(originalsBySide.size() == originals);

    const Finding finding = probeColumn(code, 0);
    EXPECT(!finding.isFound() && std::isnan(finding.nats) && finding.testCount == 125);
    const AuditMatrix audit{{std::make_shared<const AuditedCode>(code), {finding}}};
    EXPECT(warningsOf(audit).size() == 2); // the copies, and too few rows
}

ENGINE_CHECK(theAuditReadsACodeOnlyAsFarAsItsNoiseAllows) {
    const Tensor number = normal(8000, 1);
    AuditedCode code = auditable(number, number.squeeze(1));
    code.setNoise(0.5);
    EXPECT_NEAR(probeColumn(code, 0, {.isQuick = true}).r2, 1 / (1 + 0.25), 0.03);
}

ENGINE_CHECK(theAuditOfARunsCodeFindsAChequerboard) {
    const Tensor places = normal(5000, 2);
    AuditedCode code = auditable(places, places.floor().sum(1).remainder(2).to(at::kLong));
    code.isLearned = true;
    EXPECT(probeColumn(code, 0).nats > 0.8 * std::log(2));
}

} // namespace
} // namespace disenib
