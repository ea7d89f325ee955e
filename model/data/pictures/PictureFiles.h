#pragma once

#include <QImage>
#include <opencv2/core.hpp>

#include <optional>

// Reads one picture file.
namespace disenib {

inline constexpr int maxPictureMegapixels = 64;

// Throws an Error that names the picture `name` if it is past that limit.
void requireFewEnoughPixels(QSize size, const QString& name);

// Upright, in whatever format its content has. Throws Error for a file that is unreadable or too large.
QImage readPicture(const QString& path);
std::optional<QImage> pictureIfReadable(const QString& path);

// A picture with over 8 bits a channel, which may be signed or floats.
struct DeepPicture {
    cv::Mat values;  // grey or RGB
    double full = 1; // white, if it uses its type's whole range

    // U8. `black` and `white` are shares of `full`.
    [[nodiscard]] cv::Mat scaled(double black, double white) const;
};
// Nothing for any other file, and for one that has transparency or is too large.
std::optional<DeepPicture> readDeepPicture(const QString& path);

struct PictureHeader {
    QSize size; // upright, and empty if the file is no picture
    bool isGrey = false;
    bool mayBeTransparent = false;
};
PictureHeader readPictureHeader(const QString& path);

} // namespace disenib
