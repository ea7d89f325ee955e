#include "model/storage/kinds/Formats.h"

#include <QCoreApplication>

// A target that is a number, in files and in the commands' output.
namespace disenib {
namespace {

class FormatOfNumber : public TargetFormat {
public:
    explicit FormatOfNumber(const DataInfo& data) : m_target(data.target), m_quantiles(data.quantiles) {}

    [[nodiscard]] const char* kindName() const override { return "number"; }

    [[nodiscard]] QJsonValue classNames() const override { return QJsonValue::Null; }

    [[nodiscard]] QJsonValue classCounts(const Dataset& /*data*/) const override { return QJsonValue::Null; }

    void packGalleryNumbers(Arrays& arrays, const Samples& gallery) const override {
        arrays["gallery.numbers"] = gallery.numbers;
    }

    [[nodiscard]] Array unpackGalleryNumbers(ArrayReader& reader, std::int64_t count) const override {
        return reader.take("gallery.numbers", ElementType::F32, {count});
    }

    [[nodiscard]] Array typicalNumbers(const Array& labels) const override {
        return Array(ElementType::F32, {std::ssize(m_quantiles)}, m_quantiles).pick(labels.values<int>());
    }

    [[nodiscard]] Array bestGuesses(const Array& predictions) const override {
        const std::span<const float> numbers = predictions.values<float>();
        return {ElementType::F32, {std::ssize(numbers)}, std::vector(numbers.begin(), numbers.end())};
    }

    [[nodiscard]] Array exported(const Array& y) const override { return inOwnUnits({&m_target, 1}, y); }

    [[nodiscard]] QByteArray csvCell(const Array& y, int row) const override {
        const int digits = needsDoubles() ? 17 : 8;
        return QByteArray::number(m_target.offset + y.values<float>()[row], 'g', digits);
    }

    void addTestPredictions(Arrays& arrays, const Array& predictions) const override {
        arrays["test_predictions"] = exported(bestGuesses(predictions));
    }

    [[nodiscard]] Reading readingOf(const std::vector<float>& prediction, int /*label*/) const override {
        const int digits = needsDoubles() ? 15 : 6;
        return {.label = QString::number(m_target.offset + prediction.front(), 'g', digits)};
    }

    [[nodiscard]] QString progressNote(int step, const Metrics& latest) const override {
        return QCoreApplication::translate("Train", "step %1, R² %2").arg(step).arg(latest.r2, 0, 'f', 3);
    }

private:
    // Numbers with an offset differ only in digits that a float would lose.
    [[nodiscard]] bool needsDoubles() const { return m_target.offset != 0; }

    const Field& m_target;
    const std::vector<float>& m_quantiles;
};

} // namespace

std::unique_ptr<TargetFormat> numberFormat(const DataInfo& data) {
    return std::make_unique<FormatOfNumber>(data);
}

} // namespace disenib
