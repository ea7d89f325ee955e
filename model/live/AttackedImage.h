#pragma once

#include "model/live/Selection.h"

// One image under an adversarial attack, ready to show.

namespace disenib {

struct AttackedImage {
    Array pixels; // U8, like the source
    Array change; // U8: mid-grey where nothing moved, black or white where a pixel moved by ε
    Vector t;
    Vector probabilities;
    int label = 0; // the source's. For the user's own picture, what the model first read.
    int predicted = 0;
};

// The source under the chosen attack.
AttackedImage attackImage(const Selection& selection);

} // namespace disenib
