#include "model/core/Sampling.h"
#include "model/data/Datasets.h"
#include "model/engine/TorchEngine.h"
#include "model/live/Selection.h"
#include "model/presets/Presets.h"
#include "tests/support/Files.h"
#include "tests/support/PictureForms.h"
#include "tests/support/Test.h"
#include "ui/kinds/AxisNames.h"

#include <QTemporaryDir>

// What a classroom run does with sliders and with pictures. docs/results.md says what each figure is.

namespace disenib {

class ModelBenchmark : public QObject {
    Q_OBJECT

    const TorchEngine m_engine{};
    Dataset m_data;
    Selection m_selection;

    [[nodiscard]] std::vector<int> readFrom(const Array& t) const {
        const Array probabilities = m_selection.representation->model->predict(t);
        std::vector<int> classes(t.shape().front());
        for (std::size_t index = 0; index < classes.size(); ++index) {
            classes[index] = placeOfLargest(probabilities.row<float>(index));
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

    // The ink of this style, drawn a share of the way from one class to another.
    [[nodiscard]] float inkOfBlend(const Vector& style, int from, int to, float share) const {
        const Representation& representation = *m_selection.representation;
        const int count = representation.classCount;
        const Vector y = between(unitVector(count, from), unitVector(count, to), share);
        const Array drawn = representation.draw({representation.blended(style, y)});
        return std::reduce(drawn.values<uchar>().begin(), drawn.values<uchar>().end(), 0.0F);
    }

    // The least ink on the way from one class to another, over the ink of a cross-fade there.
    [[nodiscard]] float leastInkKept(const Vector& style, int from, int to) const {
        const float atStart = inkOfBlend(style, from, to, 0);
        const float atEnd = inkOfBlend(style, from, to, 1);
        float least = INFINITY;
        for (const float share : {0.25F, 0.5F, 0.75F}) {
            least = std::min(least, inkOfBlend(style, from, to, share) / std::lerp(atStart, atEnd, share));
        }
        return least;
    }

    // -1 if the picture is refused.
    [[nodiscard]] int readPictureFile(const QString& path) const {
        int label = -1;
        errorOf([&] {
            const Array parts = loadPicture(path, m_data.test).parts;
            label = readFrom(m_selection.representation->model->encode(parts).t).front();
        });
        return label;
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
                for (std::size_t image = 0; image < own.size(); ++image) {
                    kept += reread[image] == own[image] ? 1 : 0;
                }
            }
            qInfo("%s keeps the digit of %.1f%% at its ends", qPrintable(axis.name), percent * kept / 2);
        }
    }

    // For 100 styles and every pair of classes.
    void blends() {
        const Representation& representation = *m_selection.representation;
        const int count = representation.classCount;
        Vector ratios;
        const std::vector<int> order = browsingOrder(representation.gallery);
        for (const int image : std::span(order).first(100)) {
            const Vector style = representation.codeOf("s", image);
            for (int from = 0; from < count; ++from) {
                for (int to = from + 1; to < count; ++to) {
                    ratios.push_back(leastInkKept(style, from, to));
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
                if (readPictureFile(folder.filePath("picture")) == test.label(image)) {
                    ++right;
                }
            }
            qInfo("%s: %d of %d recognised", qPrintable(form), right, count);
        }
    }
};

REGISTER_TEST(ModelBenchmark)

} // namespace disenib

#include "ModelBenchmark.moc"
