#pragma once

#include "model/run/Engine.h"

// Estimates of the memory, the file size and the time that a run takes.
namespace disenib {

// The bytes that a long run of large networks comes to, beside its data.
struct Footprint {
    double memory;
    double file;
};

Footprint footprintOf(const Run& run);

// Throws Error if that would not fit. Training asks before it allocates anything large.
void requireMemoryAndFileSpace(const Run& run);

// Whether the user is told how long the rest will take before it starts.
bool deservesEstimate(const Run& run);

// How long the rest of `run` would take, from a few steps that are then thrown away.
double estimatedSeconds(const Engine& engine, const Run& run, const Dataset& data, Device device);

} // namespace disenib
