#include "model/data/Datasets.h"
#include "model/engine/TorchEngine.h"
#include "model/live/Selection.h"
#include "model/presets/Presets.h"
#include "tests/support/Files.h"
#include "tests/support/PictureForms.h"
#include "tests/support/Test.h"
#include "ui/words/AxisNames.h"

#include <QTemporaryDir>

namespace disenib {

// What a classroom run does with sliders and with pictures. docs/results.md says what each figure is.
class ModelBenchmark : public QObject {
    Q_OBJECT

    const TorchEngine m_engine{};
    Dataset m_data;
    Selection m_selection;

    [[nodiscard]] std::vector<int> readFrom(const Array& t) const {
        const Array probabilities = m_selection.representation->model->predict(t);
        std::vector<int> classes(t.shape().front());
        for (std::size_t index = 0; index < classes.size(); ++index) {
            const auto row = probabilities.row<float>(index);
            classes[index] = static_cast<int>(std::ranges::max_element(row) - row.begin());
        }
        return classes;
    }
    static Array allMoved(const Array& codes, const Axis& axis, float value) {
        std::vector<Vector> rows(codes.shape().front());
        for (int index = 0; index < std::ssize(rows); ++index) {
            rows[index] = axis.moved(rowOf(codes, index), value);
        }
        return stacked(rows);
    }

private Q_SLOTS:
    void initTestCase() {
        m_data = loadDataset(qEnvironmentVariable("DISENIB_DATA", sampleData));
        m_selection =
            firstSelection(m_engine, trained(m_engine, newRun(Plan(presetSettings("classroom")), m_data), m_data));
    }

    void sliders() {
        const Representation& representation = *m_selection.representation;
        const auto [t, s] = representation.model->encode(m_data.test.inputs);
        const std::vector<int> own = readFrom(t);
        const double percent = 100.0 / static_cast<double>(own.size());
        for (const NamedAxis& axis : namedAxes(m_selection, "s")) {
            double kept = 0;
            for (const float end : {axis.low, axis.high}) {
                const Array drawn =
                    representation.model->reconstruct(allMoved(s, axis, end), representation.model->predict(t));
                const std::vector<int> reread = readFrom(representation.model->encode(drawn).t);
                kept += std::inner_product(own.begin(), own.end(), reread.begin(), 0.0, std::plus(), std::equal_to());
            }
            qInfo("%s keeps the digit of %.1f%% at its ends", qPrintable(axis.name), percent * kept / 2);
        }
    }

    // For 100 styles and every pair of classes: the least ink on the way, over the ink of a cross-fade there.
    void blends() {
        const Representation& representation = *m_selection.representation;
        const int count = representation.classCount;
        Vector ratios;
        const std::vector<int> order = browsingOrder(representation.gallery);
        for (const int image : std::span(order).first(100)) {
            for (int pair = 0; pair < count * count; ++pair) {
                const auto ink = [&](float share) {
                    const Vector y = between(unitVector(count, pair / count), unitVector(count, pair % count), share);
                    const Array drawn =
                        representation.draw({representation.blended(representation.codeOf("s", image), y)});
                    return std::reduce(drawn.values<uchar>().begin(), drawn.values<uchar>().end(), 0.0F);
                };
                const auto kept = [&](float share) { return ink(share) / std::lerp(ink(0), ink(1), share); };
                if (pair / count < pair % count) {
                    ratios.push_back(std::min({kept(0.25F), kept(0.5F), kept(0.75F)}));
                }
            }
        }
        std::ranges::sort(ratios);
        qInfo("ink kept: least %.2f, first percentile %.2f, median %.2f", ratios.front(), ratios[ratios.size() / 100],
              ratios[ratios.size() / 2]);
    }

    void pictures() {
        const QTemporaryDir folder;
        const Samples& test = m_data.test;
        Random random(0, Stream::Measure);
        const std::vector<int> order = browsingOrder(test);
        for (const QString& form : pictureForms) {
            const int count = std::min(test.count(), form == "12 megapixels" ? 100 : 1000);
            int right = 0;
            for (const int image : std::span(order).first(count)) {
                writeFile(folder.filePath("picture"), pictureFile(test.inputs, image, form, random));
                errorOf([&] { // a refusal counts as a miss
                    right += readFrom(m_selection.representation->model
                                          ->encode(loadPicture(folder.filePath("picture"), test).parts)
                                          .t)[0] == test.label(image);
                });
            }
            qInfo("%s: %d of %d recognised", qPrintable(form), right, count);
        }
    }
};

REGISTER_TEST(ModelBenchmark)

} // namespace disenib

#include "ModelBenchmark.moc"
