#include "model/exports/Npz.h"
#include "model/storage/Json.h"
#include "model/storage/TextFormats.h"
#include "model/storage/kinds/Formats.h"

#include <QCoreApplication>

// A target of classes in files and in the commands' output.
namespace disenib {
namespace {

class FormatOfClasses : public TargetFormat {
public:
    explicit FormatOfClasses(const std::vector<std::string>& names) : m_names(names) {}

    [[nodiscard]] const char* kindName() const override { return "classes"; }

    [[nodiscard]] QJsonValue classNames() const override { return toJson(m_names); }

    [[nodiscard]] QJsonValue classCounts(const Dataset& data) const override {
        return numbersToJson(data.classCounts());
    }

    void packGalleryNumbers(Arrays& /*arrays*/, const Samples& /*gallery*/) const override {}

    [[nodiscard]] Array unpackGalleryNumbers(ArrayReader& /*reader*/, std::int64_t /*count*/) const override {
        return {};
    }

    [[nodiscard]] Array typicalNumbers(const Array& /*labels*/) const override { return {}; }

    [[nodiscard]] Array bestGuesses(const Array& predictions) const override {
        const std::int64_t count = predictions.shape().front();
        std::vector<int> classes;
        for (std::int64_t row = 0; row < count; ++row) {
            const std::span<const float> probabilities = predictions.row<float>(row);
            classes.push_back(static_cast<int>(std::ranges::max_element(probabilities) - probabilities.begin()));
        }
        return {ElementType::I32, {count}, std::move(classes)};
    }

    [[nodiscard]] Array exported(const Array& y) const override { return asInt64Indices<int>(y); }

    [[nodiscard]] QByteArray csvCell(const Array& y, int row) const override {
        return csvText(QString::fromStdString(m_names[y.values<int>()[row]])).toUtf8();
    }

    void addTestPredictions(Arrays& arrays, const Array& predictions) const override {
        arrays["test_probabilities"] = predictions;
    }

    [[nodiscard]] Reading readingOf(const std::vector<float>& prediction, int label) const override {
        return {QString::fromStdString(m_names[label]), toJson(prediction), prediction[label]};
    }

    [[nodiscard]] QString progressNote(int step, const Metrics& latest) const override {
        return QCoreApplication::translate("Train", "step %1, accuracy %2").arg(step).arg(latest.accuracy, 0, 'f', 3);
    }

private:
    const std::vector<std::string>& m_names;
};

} // namespace

std::unique_ptr<TargetFormat> classFormat(const DataInfo& data) {
    return std::make_unique<FormatOfClasses>(data.classNames);
}

} // namespace disenib
