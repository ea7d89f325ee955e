#include "model/live/Recordings.h"
#include "tests/support/Driver.h"
#include "tests/support/Test.h"

// Pulling at the recorded run's picture, judged by the traits of the result and by the twin's own classifier.

namespace disenib {

class PullTest : public QObject {
    Q_OBJECT

    const TorchEngine m_engine{};
    const Selection m_selection = firstSelection(m_engine, recorded());

    struct Outcome {
        double change = 0; // of the trait, on average
        int misread = 0;
        double longest = 0; // the greatest length of s
    };

    enum class Grip : std::uint8_t { Topmost, Rightmost };

    // One pixel below the digit's topmost or rightmost ink, in shares of its sides.
    static std::array<float, 2> placeOfGrip(const Array& digit, Grip grip) {
        constexpr int side = 28;
        constexpr int leastInk = 160;
        int bestRow = 0;
        int bestColumn = 0;
        int leastDepth = side; // from the edge that the grip is at
        for (int row = 0; row < side; ++row) {
            for (int column = 0; column < side; ++column) {
                const int depth = grip == Grip::Topmost ? row : side - 1 - column;
                if (digit.values<uchar>()[row * side + column] >= leastInk && depth < leastDepth) {
                    leastDepth = depth;
                    bestRow = row;
                    bestColumn = column;
                }
            }
        }
        return {(static_cast<float>(bestColumn) + 0.5F) / side, (static_cast<float>(bestRow) + 1.5F) / side};
    }

    // Pulls ten digits of one class to the right.
    [[nodiscard]] Outcome pulled(int label, Grip grip, float distance, Trait trait) const {
        constexpr int digitCount = 10;
        const Representation& now = *m_selection.representation;
        const Run other = recorded(Way::NotAtAll);
        const auto judge = m_engine.model(other, *other.state);
        Outcome outcome;
        int count = 0;
        for (int image = 0; count < digitCount; ++image) {
            if (now.gallery.label(image) != label || now.predictions[image] != label) {
                continue;
            }
            ++count;
            Latent latent = now.encode(now.gallery.inputs.rows(image, 1));
            const Array before = now.draw({latent});
            const std::array<float, 2> from = placeOfGrip(before, grip);
            latent.s = pulledStyle(now, latent, {from, {from[0] + distance, from[1]}});
            const Array after = now.draw({latent});
            outcome.change += (measureTraits(after)[trait][0] - measureTraits(before)[trait][0]) / digitCount;
            if (placeOfLargest(judge->logits(after).values<float>()) != label) {
                ++outcome.misread;
            }
            outcome.longest = std::max<double>(outcome.longest, std::sqrt(dot(latent.s, latent.s)));
        }
        return outcome;
    }

private Q_SLOTS:
    void theTopOfAOneLeansOver() {
        const Outcome outcome = pulled(1, Grip::Topmost, 0.1F, Trait::Slant);
        QCOMPARE_GT(outcome.change, 6.0);
        QCOMPARE(outcome.misread, 0);
    }
    void theSideOfAZeroWidens() {
        const Outcome outcome = pulled(0, Grip::Rightmost, 0.08F, Trait::Width);
        QCOMPARE_GT(outcome.change, 0.8);
        QCOMPARE(outcome.misread, 0);
    }
    void aWildPullStaysAmongRealStyles() {
        const Outcome outcome = pulled(3, Grip::Topmost, 2, Trait::Slant);
        QCOMPARE_LT(outcome.longest, 6.5);
        QCOMPARE_LE(outcome.misread, 1);
    }
    void noPullTurnsADigitIntoAnother() {
        const Representation& now = *m_selection.representation;
        const Run other = recorded(Way::NotAtAll);
        const auto judge = m_engine.model(other, *other.state);
        Random random(0, Stream::Measure);
        const auto place = [&] { return 0.2F + 0.006F * static_cast<float>(random.below(100)); };
        for (const int label : {4, 7, 9}) {
            Latent latent = now.encode(Sample::ordinary(now.gallery, label).pixels);
            for (int pull = 0; pull < 30; ++pull) { // each goes on from the last
                latent.s = pulledStyle(now, latent, {{place(), place()}, {place(), place()}});
                Vector logits = rowOf(judge->logits(now.draw({latent})), 0);
                const float own = std::exchange(logits[label], -INFINITY);
                QCOMPARE_GT(own - std::ranges::max(logits), 0.5F); // the least of 1,080 pulls was 2
            }
        }
    }
    void theWindowFollowsAPullAndUndoesIt() {
        Driver user;
        QVERIFY(user.settles());
        const Latent before = user.selection().codes;
        const QImage other = user.grid("swap-grid").images[8];
        auto* view = user.find<ImageGridView>("reconstruction");
        const QRect cell = view->cellRect(0);
        const QPoint top = cell.center() - QPoint(0, cell.height() * 3 / 10);
        Driver::drag(view, {top, top + QPoint(cell.width() / 7, 0)});
        QTRY_VERIFY(user.selection().codes.s != before.s);
        QVERIFY(user.settles() && user.selection().codes.y == before.y && user.grid("swap-grid").images[8] != other);
        user.trigger(QKeySequence::Undo);
        QVERIFY(user.selection().codes == before);
    }
};

REGISTER_TEST(PullTest)

} // namespace disenib

#include "PullTest.moc"
