#pragma once

#include "model/graph/Architecture.h"

// What decided the networks of a run of release 0.1 or 0.2.
namespace disenib::former {

// The settings are under the names and meanings that they had then, so today's may change freely.
struct RunDescription {
    std::string method;
    bool asPublished = false;
    int batchSize = 0;
    int outerWidth = 0;
    int innerWidth = 0;

    int tSize = 0;
    int tChannels = 0;
    double tSigma = 0;
    double tBound = 0; // the height of the bound on t, or 0 for none
    bool tSimplex = false;

    int sSize = 0;
    int sChannels = 0;
    int sWidth = 0;   // of the layers of E_s and R, or 0 for those of E_t
    std::string pose; // none, strokes or objects
    double reconstructorMomentum = 0;

    int criticWidth = 0;
    int criticRank = 0;   // 0 for one network on s and its partner, joined
    int criticMemory = 0; // in batches
    double criticRate = 0;
    bool criticReadsLabel = false; // in place of t

    Shape input;                // [height, width, channels] of an image, or [features] of a row
    std::vector<Field> columns; // of a table
    int targetSize = 0;
};

} // namespace disenib::former
