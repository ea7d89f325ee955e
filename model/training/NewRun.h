#pragma once

#include "model/core/Engine.h"

// Starting a run on some data, and checking that data belongs to a run.
namespace disenib {

// A step's tasks keep no more threads than these busy. It is also the most that a run takes by default.
inline constexpr int mostTaskThreads = 4;

// The held-out samples that a run keeps, so that it can be shown without its data.
Samples galleryOf(const Dataset& data);

// A run before its first step. It has networks, but no weights yet.
Run newRun(const Engine& engine, const Plan& plan, const Dataset& data);

// Throws Error unless `data` is what the run was trained on.
void requireSameData(const Run& run, const Dataset& data);

} // namespace disenib
