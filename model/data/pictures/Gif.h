#pragma once

#include <QImage>

// Writes animations.
namespace disenib {

struct Frame {
    QImage picture;
    int milliseconds = 60;
};

// An animation that loops for ever. All frames are of one size. Throws Error.
QByteArray toGif(const QList<Frame>& frames);

} // namespace disenib
