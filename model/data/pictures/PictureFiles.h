#pragma once

#include <QImage>

// Reads one picture file.
namespace disenib {

inline constexpr int maxPictureMegapixels = 64;

// Throws an Error that names the picture `name` if it is past that limit.
void requireFewEnoughPixels(QSize size, const QString& name);

// Upright, in whatever format its content has. Throws Error for a file that is unreadable or too large.
QImage readPicture(const QString& path);

struct PictureHeader {
    QSize size; // upright, and empty if the file is no picture
    bool isGrey = false;
    bool mayBeTransparent = false;
};
PictureHeader readPictureHeader(const QString& path);

} // namespace disenib
