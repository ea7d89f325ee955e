#pragma once

#include "model/exact/Problem.h"

// The codes of a small world as the window draws them. This header brings in no matrices.
namespace disenib {

struct World;
struct TableCodes;

// One of the values that a picture takes, and how often.
struct Stripe {
    int value; // a label, or a state of s. For a state of t, it is the label that the state speaks for.
    float share;
    float strength = 1; // for a state of t: from 0 if it tells nothing of the label, to 1 if as much as a picture does
    float shade = 0;    // from -1 to 1. It tells apart the states of t that speak for the same label.
};
using Stripes = std::vector<std::vector<Stripe>>; // of each picture

struct ExactFrame {
    Stripes labels;
    Stripes t;
    Stripes s;
    int statesOfT = 0; // in use
    ExactFigures figures;
};

ExactFrame frameOf(const World& world, const TableCodes& codes);

} // namespace disenib
