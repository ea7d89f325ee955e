#pragma once

#include "model/core/Samples.h"
#include "model/data/pictures/PictureFiles.h"

// From a model's images to pictures that can be shown, and from a user's picture to a model's images.
namespace disenib {

// One image of `pixels` (U8 [N, height, width, channels]), enlarged `scale` times with smooth strokes.
QImage toPicture(const Array& pixels, int index, int scale);

// Every image of `pixels`, enlarged to about `side` pixels. Vectors give none.
QList<QImage> picturesOf(const Array& pixels, int side);

// What a model should see of a user's picture.
struct PreparedPicture {
    Array parts;           // each glyph in reading order, or else the whole picture
    QList<QRectF> boxes;   // where the glyphs lie, in shares of the picture's sides
    bool isTurned = false; // the writing lay on its side
    Array upsideDown;      // the parts after a further half turn, where a model could tell which way is up
};

// For a run on glyphs, each is drawn as those of `gallery` are. Any other picture is scaled and inverted as the data
// was. Throws Error if there is nothing to see.
PreparedPicture preparePicture(const QImage& picture, const Samples& gallery, const DataInfo& data = {});

// Reads and prepares. Every Error names the file.
PreparedPicture loadPicture(const QString& path, const Samples& gallery, const DataInfo& data = {});

} // namespace disenib
