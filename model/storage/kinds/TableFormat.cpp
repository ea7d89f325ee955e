#include "model/storage/DataJson.h"
#include "model/storage/kinds/Formats.h"

// The rows of a table in files and in the commands' output.
namespace disenib {
namespace {

class FormatOfTable : public InputFormat {
public:
    explicit FormatOfTable(const std::vector<Field>& columns) : m_columns(columns) {}

    [[nodiscard]] const char* kindName() const override { return "vectors"; }

    [[nodiscard]] const char* galleryArrayName() const override { return "gallery.rows"; }

    [[nodiscard]] Array unpackGalleryInputs(ArrayReader& reader, std::int64_t count) const override {
        return reader.takeRows(galleryArrayName(), count, m_columns);
    }

    [[nodiscard]] Array noiseLike(const Samples& samples, Random& random) const override {
        const Shape shape{samples.count(), featureCount(m_columns)};
        std::vector<float> features(valueCount(shape));
        for (float& feature : features) {
            feature = random.within(0.5);
        }
        return valuesOf(m_columns, {ElementType::F32, shape, std::move(features)});
    }

    void describeSchema(QJsonObject& result) const override {
        result["feature_count"] = static_cast<int>(m_columns.size());
        result["feature_names"] = namesOf(m_columns);
    }

    void describeSamples(QJsonObject& /*result*/, const Dataset& /*data*/) const override {}

private:
    const std::vector<Field>& m_columns;
};

} // namespace

std::unique_ptr<InputFormat> tableFormat(const DataInfo& data) {
    return std::make_unique<FormatOfTable>(data.features);
}

} // namespace disenib
