#include "model/core/Presets.h"
#include "model/data/Datasets.h"
#include "model/learning/TorchEngine.h"
#include "model/live/Selection.h"
#include "tests/support/Files.h"
#include "tests/support/PictureForms.h"
#include "tests/support/Test.h"
#include "ui/shared/AxisNames.h"

#include <QTemporaryDir>

namespace disenib {

// What a classroom run does with sliders and with pictures. docs/results.md says what each figure is.
class ModelBenchmark : public QObject {
    Q_OBJECT

    const TorchEngine m_engine{};
    Dataset m_data;
    Selection m_selection;

    [[nodiscard]] std::vector<int> readFrom(const Array& t) const {
        const Array probabilities = m_selection.representation->model->classify(t, 1);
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
        m_data = loadDataset(qEnvironmentVariable("DISENIB_DATA", builtInData));
        m_selection =
            firstSelection(m_engine, trained(m_engine, newRun(Plan(presetSettings("classroom")), m_data), m_data));
    }

    void sliders() {
        const Representation& representation = *m_selection.representation;
        const auto [t, s] = representation.model->encode(m_data.test.inputs);
        const std::vector<int> own = readFrom(t);
        std::vector<bool> changes(own.size());
        for (const Axis& axis : representation.codes.at("t").axes) {
            for (const float end : {axis.low, axis.high}) {
                const std::vector<int> moved = readFrom(allMoved(t, axis, end));
                for (std::size_t image = 0; image < own.size(); ++image) {
                    changes[image] = changes[image] || moved[image] != own[image];
                }
            }
        }
        const double percent = 100.0 / static_cast<double>(own.size());
        qInfo("some t slider changes the digit of %.1f%% of images",
              percent * static_cast<double>(std::ranges::count(changes, true)));
        for (int index = 0; index < std::ssize(representation.codes.at("s").axes); ++index) {
            double kept = 0;
            for (const float end :
                 {representation.codes.at("s").axes[index].low, representation.codes.at("s").axes[index].high}) {
                const Array drawn = representation.model->reconstruct(
                    allMoved(s, representation.codes.at("s").axes[index], end), representation.model->classify(t, 1));
                const std::vector<int> reread = readFrom(representation.model->encode(drawn).t);
                kept += std::inner_product(own.begin(), own.end(), reread.begin(), 0.0, std::plus(), std::equal_to());
            }
            const auto [name, evidence] = nameAxis(m_selection, "s", index);
            qInfo("%s keeps the digit of %.1f%% at its ends. %s", qPrintable(name), percent * kept / 2,
                  qPrintable(evidence.simplified()));
        }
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
                                          ->encode(loadPicture(folder.filePath("picture"), test))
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
