#include "model/audit/torch/Information.h"
#include "model/audit/torch/Probes.h"
#include "model/measuring/torch/Encoding.h"
#include "model/methods/ClassMap.h"
#include "model/networks/MapKernel.h"
#include "tests/engine/Checks.h"
#include "tests/support/Stripes.h"

// The class map, its kernel, and the audit of a code that it has mapped.
namespace disenib {
namespace {

// For two classes. It whitens u to 2 u + 1, and its couplings are random.
Parameters randomMap(const Graph& map, int size) {
    Parameters weights;
    const at::Generator generator = generatorFrom({0, Stream::Map});
    for (const auto& [name, shape] : map.weightShapes()) {
        weights[name] = (0.1 * at::randn(shape, generator)).requires_grad_();
    }
    const Tensor identities = at::eye(size).repeat({2, 1});
    weights[std::string(whiteningName) + ".weight"] = 2 * identities;
    weights[std::string(whiteningName) + ".bias"] = at::full({2 * size}, 1.0);
    weights[std::string(colouringName) + ".weight"] = 0.5 * identities;
    weights[std::string(colouringName) + ".bias"] = at::full({2 * size}, -0.5);
    return weights;
}

// Of codes with two dimensions and two classes, as a run's own.
AuditedCode learnedCodeOf(const Samples& train, const Samples& test) {
    const DataInfo info{.classNames = {"a", "b"}, .features = std::vector<Field>(2)};
    AuditedCode code = auditedInput({info, train, test}, 0);
    code.isLearned = true;
    return code;
}

ENGINE_CHECK(theInverseMapUndoesTheMap) {
    const Graph map = mapGraph(5, 2, usualCouplings(5));
    const Parameters weights = randomMap(map, 5);
    const Tensor u = at::randn({8, 5}, generatorFrom({1, Stream::Map}));
    const Tensor y = at::eye(2).repeat({4, 1});
    const Tensor s = runGraph(map, weights, {u, y});
    EXPECT(!s.allclose(2 * u + 1, 0.1));
    EXPECT(runGraph(inverseMapGraph(5, 2, usualCouplings(5)), weights, {s, y}).allclose(u, 1e-3, 1e-4));

    MapKernel kernel(weights, couplingsOf(map));
    const std::vector<int> ofSecondClass{1, 3, 5, 7};
    const Tensor back = at::zeros_like(u);
    kernel.inverse(s.detach(), ofSecondClass, 1);
    kernel.copyResults(back, ofSecondClass);
    EXPECT(back.slice(0, 1, {}, 2).allclose(u.slice(0, 1, {}, 2), 1e-3, 1e-4));
}

// The loss is worked out from the graph's own Jacobian.
ENGINE_CHECK(theMapsKernelMatchesAutograd) {
    std::vector<Coupling> couplings = usualCouplings(3);
    couplings.front().width = 5; // the kernel has no constants of its own
    couplings.back().reach = 0.3;
    const Graph map = mapGraph(3, 2, couplings);
    const Parameters weights = randomMap(map, 3);
    const Tensor codes = at::randn({MapKernel::rowCount, 3}, generatorFrom({1, Stream::Map})) / 2;
    std::vector<int> rows(MapKernel::rowCount);
    std::iota(rows.begin(), rows.end(), 0);
    MapKernel kernel(weights, couplingsOf(map));
    kernel.forward(codes, rows, /*label=*/1);
    const Tensor fused = at::empty_like(codes);
    kernel.copyResults(fused, rows);
    kernel.backward(/*namedCount=*/1);

    const Tensor u = codes.to(at::kDouble).requires_grad_(); // doubles take LibTorch's own layers
    const Tensor s = runGraph(map, weights, {u, at::tensor({0.0, 1.0}, at::kDouble).expand({u.size(0), 2})});
    std::vector<Tensor> jacobian(3);
    for (int dimension = 0; dimension < 3; ++dimension) {
        const Tensor sum = s.select(1, dimension).sum();
        jacobian[dimension] = torch::autograd::grad({sum}, {u}, {}, /*retain_graph=*/true, /*create_graph=*/true)[0];
    }
    const Tensor anchors = at::tensor({namedAnchor, otherAnchor, otherAnchor});
    const Tensor loss =
        (0.5 * s.square() + anchors * (s - 2 * u - 1).square()).sum(1) - at::stack(jacobian, 1).logdet();
    EXPECT(fused.allclose(s.to(at::kFloat), 1e-4, 1e-4));
    Parameters ofCouplings = weights;
    std::erase_if(ofCouplings, [](const auto& entry) { return !entry.second.requires_grad(); });
    const Parameters expected = gradientsOf({loss.mean()}, ofCouplings);
    const Parameters found = kernel.gradients();
    const Tensor scale = found.begin()->second.norm() / expected.at(found.begin()->first).norm(); // it may be shortened
    EXPECT(found.size() == 4 * couplingsOf(map).size() && scale.item<double>() < 1.001);
    for (const auto& [name, gradient] : found) {
        EXPECT(gradient.allclose(scale * expected.at(name), 1e-2, 1e-3));
    }
}

ENGINE_CHECK(theMapWhitensEachClassWhileItIsOn) {
    Settings settings = tinySettings();
    settings.batchSize = 900;
    const Run run = runOnStripes(settings);
    const Networks networks(run,
                            freshParameters(run.architecture->weightShapes(), generatorFrom({0, Stream::Weights})));
    const ClassMap map(networks, {900, 900, 900});
    map.makeIdentity();
    const Tensor labels = at::arange(900).remainder(3);
    const Tensor z = at::randn({900, 2}, generatorFrom({2, Stream::Map}));
    const Tensor u = (z + z.roll(1, 1) * labels.unsqueeze(1) / 4) * (1 + labels.unsqueeze(1)) + 5 * labels.unsqueeze(1);
    const auto mapped = [&] { return networks.apply(Net::map, {u, networks.target->features(labels)}); };
    map.observe(u, labels, 9, {settings}, /*isOn=*/true);
    for (int label = 0; label < 3; ++label) {
        const Tensor s = mapped().slice(0, label, {}, 3);
        EXPECT(s.mean(0).abs().max().item<double>() < 1e-3 && (s.t().mm(s) / 300).allclose(at::eye(2), 0, 0.02));
    }
    map.observe(u, labels, 10, {settings}, /*isOn=*/false);
    EXPECT(mapped().allclose(u));
}

// The code tells the class on the test rows alone, as that of a map which has learned its own rows by heart does.
ENGINE_CHECK(theAuditIsNotFooledByAnOverfittedMap) {
    useThreads(1);
    const auto rows = [](int size, double leak) {
        const Tensor labels = at::arange(size, at::kInt).remainder(2);
        return Samples{toArray(at::randn({size, 2}, generatorFrom({size, Stream::Map})) + leak * labels.unsqueeze(1)),
                       toArray(labels)};
    };
    AuditedCode code = learnedCodeOf(rows(1500, 0), rows(1000, 10));
    code.isFittedToRows = true;
    EXPECT_NEAR(probeColumn(code, 0).nats, std::log(2), 0.03);
}

// One clue is a standard normal, shifted by 2 for the true class. That holds 0.5 nats of two even classes.
ENGINE_CHECK(cluesGiveTheirInformationAndNoMore) {
    const Tensor labels = at::arange(20'000).remainder(2);
    const Tensor noise = at::randn({20'000, 2, 2}, generatorFrom({3, Stream::Map}));
    const auto informationOf = [&](const Tensor& clues, std::int64_t size) {
        const Tensor y = labels.slice(0, 0, size);
        return informationLowerBound(withClues(at::zeros({size, 2}), clues.slice(0, 0, size), y), y);
    };
    const Tensor telling = noise.clone();
    telling.select(2, 0).add_(2 * at::one_hot(labels));
    EXPECT_NEAR(informationOf(telling, 20'000), 0.5, 0.015);
    EXPECT_NEAR(informationOf(noise, 20'000), 0, 0.002);
    EXPECT(informationOf(noise.reshape({-1, 2, 20}), 100) < 0); // weights fitted to the scored rows would find some
}

// The code is noise to any probe, but the round trip knows that the class is in its last digits.
ENGINE_CHECK(theAuditUsesTheRoundTrip) {
    useThreads(1);
    const auto rows = [](int size) {
        const Tensor labels = at::arange(size, at::kInt).remainder(2);
        const Tensor coarse = at::randn({size, 2}, generatorFrom({size, Stream::Map})).mul(500).round();
        return Samples{toArray((coarse + 0.25 * labels.unsqueeze(1)) / 500), toArray(labels)};
    };
    AuditedCode code = learnedCodeOf(rows(1500), rows(1000));
    EXPECT(!probeColumn(code, 0).isFound());
    code.roundTrip = [](const Array& s, const Progress& /*progress*/) {
        const Tensor fine = 500 * view(s).unsqueeze(1) - at::tensor({0.0F, 0.25F}).unsqueeze(1);
        return toArray(10 * (fine - fine.round()).abs());
    };
    EXPECT_NEAR(probeColumn(code, 0).nats, std::log(2), 0.03);
}

} // namespace
} // namespace disenib
