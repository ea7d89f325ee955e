#pragma once

#include "model/data/formats/ParsedData.h"
#include "model/data/pictures/PictureFiles.h"
#include "model/data/pictures/PixelScale.h"

#include <QHash>

// What has been read of one location, so that loading it with other options need not read its files again.
namespace disenib {

// One load at a time may use it. The result is always that of a load without it.
struct ReadCache {
    struct Picture {
        cv::Mat pixels; // empty if the file cannot be read
        cv::Size storedSize;
        Shape shape; // Empty for the pixels as stored. A large picture is kept only as the sample of this shape.
        bool isTransposed = false;
    };

    // What `reader` gives, which runs only if the options that matter to it have changed. Throws Error.
    ParsedData parse(const std::function<ParsedData(const LoadRequest&)>& reader, const LoadRequest& request);
    // Counts these bytes as kept, if there is room for them.
    bool makeRoomFor(double bytes);
    [[nodiscard]] bool hasParsed() const { return m_parsed.has_value(); }

    QHash<QString, PictureHeader> headers; // by path
    QHash<QString, Picture> pictures;
    std::optional<PixelScale> sharesOfFiles;
    std::vector<Text> notesOnShares;

private:
    void keepBytes(StoredArray& array);

    std::optional<ParsedData> m_parsed;
    DataOptions m_options;               // that it was parsed with
    QHash<QString, QByteArray> m_arrays; // unpacked, by name
    double m_keptBytes = 0;
};

} // namespace disenib
