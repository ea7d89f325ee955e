#pragma once

#include "model/data/formats/ArrayRows.h"
#include "model/data/pictures/ImageSchema.h"

#include <set>

// Reads images as they are stored, wherever a source has them.
namespace disenib {

// It goes through the sources in order. Its arguments must outlive it, and `report` hears of the pixels' scale and of
// each picture file that cannot be read.
class SourceImages {
public:
    SourceImages(const ParsedData& parsed, const ImageSchema& images, const LoadRequest& request, DataReport& report);

    void open(std::size_t source);
    // U8, grey or RGB, or empty if the picture was skipped. The indices must rise. Throws Error.
    cv::Mat read(int index);
    // Checks what is left of the source's file. Throws Error.
    void close();

    // Both are of the picture files that have been read, and 0 where there were none.
    [[nodiscard]] std::size_t sizeCount() const { return m_sizes.size(); }
    [[nodiscard]] double white() const { return m_sizes.empty() ? 0 : m_white.value_or(0); }

private:
    cv::Mat readFromArray(ArrayRows& rows, int index);
    cv::Mat readFromFile(const QString& path);

    const ParsedData& m_parsed;
    const ImageSchema& m_images;
    const LoadRequest& m_request;
    DataReport& m_report;
    std::size_t m_source = 0;
    std::optional<ArrayRows> m_rows; // of that source, if it has an array

    // Each is measured when the first image needs it, unless the schema has it.
    std::optional<PixelScale> m_scale;
    std::optional<double> m_white;

    std::set<std::pair<int, int>> m_sizes;
};

} // namespace disenib
