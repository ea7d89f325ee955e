#include "model/analysis/Projection.h"
#include "model/core/Random.h"
#include "model/core/Sampling.h"
#include "tests/support/StandInEngine.h"
#include "tests/support/Test.h"

// Traits, axes and projections, on codes whose structure is known.
namespace disenib {
namespace {

// A 28x28 upright bar, sheared by `lean` pixels a row.
std::vector<std::uint8_t> barPixels(double lean, double thickness, int length = 16) {
    std::vector<std::uint8_t> pixels(784);
    for (int y = 14 - length / 2; y < 14 + length / 2; ++y) {
        for (int x = 0; x < 28; ++x) {
            const double cover = thickness / 2 + 0.5 - std::abs(x - 13.5 + lean * (y - 13.5));
            pixels[28 * y + x] = static_cast<std::uint8_t>(255 * std::clamp(cover, 0.0, 1.0));
        }
    }
    return pixels;
}

// s0 does nothing, s1 leans the bar, and s2 thickens it.
class BarModel final : public UntestedModel {
public:
    [[nodiscard]] Codes encode(const Array& /*pixels*/) const override { return {}; }
    [[nodiscard]] Array predict(const Array& t) const override { return t; }
    [[nodiscard]] Array reconstruct(const Array& s, const Array& /*y*/) const override {
        std::vector<std::uint8_t> pixels;
        for (int index = 0; index < s.shape()[0]; ++index) {
            const Vector style = rowOf(s, index);
            const std::vector<std::uint8_t> bar = barPixels(0.4 * style[1], 3.5 + 1.5 * style[2]);
            pixels.insert(pixels.end(), bar.begin(), bar.end());
        }
        return {ElementType::U8, {s.shape()[0], 28, 28, 1}, pixels};
    }
};

// Each class's s is spread evenly about its centre.
Representation representationAround(const std::vector<Vector>& centres, const Vector& spread) {
    constexpr int count = 600;
    Random random(0, Stream::Measure);
    std::vector<Vector> rows;
    std::vector<int> labels;
    for (int image = 0; image < count; ++image) {
        const auto label = static_cast<int>(image % centres.size());
        Vector row = centres[label];
        for (std::size_t dimension = 0; dimension < row.size(); ++dimension) {
            row[dimension] += random.within(spread[dimension]);
        }
        labels.push_back(label);
        rows.push_back(row);
    }
    return {.gallery = {{ElementType::U8, {count, 1, 1, 1}, std::vector<std::uint8_t>(count)},
                        {ElementType::I32, {count}, labels}},
            .classCount = static_cast<int>(centres.size()),
            .codes = {{"t", {stacked(rows), 1}}, {"s", {stacked(rows), 0.1}}},
            .centres = centres};
}

} // namespace

class AnalysisTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void traitsOfABarAreItsOwn() {
        const Traits upright = measureTraits({ElementType::U8, {1, 28, 28, 1}, barPixels(0, 2, 20)});
        VERIFY_NEAR(upright[Trait::Slant][0], 0, 0.01);
        VERIFY_NEAR(upright[Trait::StrokeWidth][0], 2, 0.2);
        VERIFY_NEAR(upright[Trait::Height][0], 20, 0.1);
        VERIFY_NEAR(upright[Trait::Across][0], 13.5, 0.01);
        VERIFY_NEAR(measureTraits({ElementType::U8, {1, 28, 28, 1}, barPixels(std::tan(0.5), 3)})[Trait::Slant][0],
                    28.6, 0.5);
    }

    void principalAxesComeStrongestFirstAndKeepTheirSign() {
        const Array codes = representationAround({{0, 0, 0}}, {1, 5, 2}).codes.at("s").values;
        std::vector<Axis> axes = principalAxes(codes, {});
        VERIFY_NEAR(axes[0].direction[1], 1, 0.01);
        VERIFY_NEAR(axes[0].deviation, 5 / std::sqrt(3), 0.2);
        VERIFY_NEAR(axes[1].direction[2], 1, 0.01);
        axes[0].direction = {0, -1, 0};
        VERIFY_NEAR(principalAxes(codes, axes)[0].direction[1], -1, 0.01);
    }

    void anAxisIsNamedOnlyForWhatItDoes() {
        const Representation representation = representationAround({{0, 0, 0}, {0, 0, 0}}, {1, 1, 1});
        const std::vector<Effect> effects =
            measureEffects(BarModel(), representation.gallery, representation.codes.at("s").values, 2,
                           rawAxes(representation.codes.at("s").values));
        QVERIFY(!effects[0].namesTheAxis);
        QVERIFY(effects[1].namesTheAxis && effects[1].trait == Trait::Slant && effects[1].correlation > 0.95);
        QVERIFY(effects[2].namesTheAxis &&
                (effects[2].trait == Trait::StrokeWidth || effects[2].trait == Trait::Width));
    }

    void onlyAnAttributeThatSFollowsNamesAnAxis() {
        const Representation representation = representationAround({{0, 0, 0}, {0, 0, 0}}, {1, 1, 1});
        const Array& codes = representation.codes.at("s").values;
        Samples gallery = representation.gallery;
        Random random(3, Stream::Measure);
        std::vector<float> values; // a row for each sample: chance, and then a direction of s
        for (int row = 0; row < gallery.count(); ++row) {
            values.push_back(random.within(1));
            values.push_back(30 * codes.row<float>(row)[0] - 40 * codes.row<float>(row)[2]);
        }
        const DataInfo data{.classNames = {"a", "b"}, .attributes = {{"dice"}, {"azimuth"}}};
        gallery.attributes = columnsOf(data.attributes, values);
        const std::vector<Axis> axes = attributeAxes(codes, gallery, data);
        QCOMPARE(axes.size(), 1U);
        QCOMPARE(axes[0].attribute, "azimuth");
        VERIFY_NEAR(axes[0].direction[0], 0.6, 0.1);
        VERIFY_NEAR(axes[0].direction[2], -0.8, 0.1);
    }

    void aUsersNameFollowsItsDirection() {
        const std::vector<DirectionName> names = renamed({}, {1, 0}, "loops");
        QCOMPARE(nameOf(names, {-0.96F, 0.28F}), "loops");
        QCOMPARE(nameOf(names, {0.28F, 0.96F}), "");
        QVERIFY(renamed(names, {0.96F, 0.28F}, "").empty());
    }

    void theSeparatingPlaneShowsALeakThatThePrincipalOneHides() {
        const Representation representation =
            representationAround({{0, 0, 0, -0.3F}, {0, 0, 0, 0.3F}}, {5, 4, 3, 0.1F});
        const auto leakShare = [](const Projection& view) { return std::hypot(view.basis[0][3], view.basis[1][3]); };
        const Projection separating = project(representation, "s", {Projection::Kind::Separating});
        QCOMPARE_LT(leakShare(project(representation, "s", {})), 0.05);
        QCOMPARE_GT(leakShare(separating), 0.95);
        // It shows the half that it was not fitted on.
        QVERIFY(separating.images == stratifiedSplit(representation.gallery, 0.5).kept);
    }

    void theSeparatingPlaneKeepsCornersOfACubeApart() {
        std::vector<Vector> corners;
        for (const int bits : {0, 1, 2, 3, 4, 7, 8, 11, 13, 14}) {
            const auto side = [&](int bit) { return (bits & bit) != 0 ? 3.0F : -3.0F; };
            corners.push_back({side(1), side(2), side(4), side(8)});
        }
        const Projection view =
            project(representationAround(corners, Vector(4, 0.3F)), "t", {Projection::Kind::Separating});
        for (std::size_t a = 0; a < corners.size(); ++a) {
            for (std::size_t b = 0; b < a; ++b) {
                QCOMPARE_GT(squaredDistance(view.placeOf(corners[a]), view.placeOf(corners[b])), 2 * 2);
            }
        }
    }

    void aMapDoesNotFlipWhenItsAxesTradePlaces() {
        const Projection before = project(representationAround({{0, 0, 0}}, {3.3F, 3, 1}), "s", {});
        const Representation later = representationAround({{0, 0, 0}}, {3, 3.3F, 1});
        const auto movement = [&](const Projection& after) {
            return squaredDistance(before.places[0], after.places[0]) / 600;
        };
        QCOMPARE_GT(movement(project(later, "s", {})), 1);
        QCOMPARE_LT(movement(project(later, "s", {}, before)), 0.1);
    }

    void aDraggedCodeLandsUnderThePointer() {
        const Representation representation = representationAround({{-3, 0, 2}, {3, 0, -2}}, Vector(3, 0.1F));
        const Projection view = project(representation, "t", {Projection::Kind::Dimensions});
        QCOMPARE(view.movedTo({0, 0, 7}, {1, 2}), Vector({1, 2, 7}));
        const Vector code = view.codeAt(representation.codes.at("t").values, {3, 0});
        VERIFY_NEAR(code[2], -2, 0.1); // the hidden dimension is its cluster's
    }

    void namedDimensionsComeFirstAndTheRestAvoidsThem() {
        const Array codes = representationAround({{0, 0, 0, 0}}, {1, 9, 2, 5}).codes.at("s").values;
        const std::vector<Axis> axes = principalAxes(codes, {}, {rawAxes(codes)[0], rawAxes(codes)[1]});
        QCOMPARE(axes[0].direction, unitVector(4, 0));
        QCOMPARE(axes[1].direction, unitVector(4, 1));
        VERIFY_NEAR(axes[2].direction[3], 1, 0.01);
        VERIFY_NEAR(axes[1].high, 0.98 * 9, 0.2);
    }
};

REGISTER_TEST(AnalysisTest)

} // namespace disenib

#include "AnalysisTest.moc"
