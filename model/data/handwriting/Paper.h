#pragma once

#include <QImage>
#include <QTransform>

// Finds the sheet that a photo shows.
namespace disenib {

struct Paper {
    QImage picture;
    QTransform toPhoto; // from shares of its sides to shares of the photo's

    [[nodiscard]] Paper turnedRight() const;
};

// The sheet alone, with more paper in place of the desk round it. Where no desk shows, it is the whole photo.
Paper paperIn(const QImage& photo);

} // namespace disenib
