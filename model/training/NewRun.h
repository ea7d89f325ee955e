#pragma once

#include "model/run/Engine.h"

// Starting a run, and checking that one can go on.
namespace disenib {

// A step's tasks keep no more threads than these busy. It is also the most that a run takes by default.
inline constexpr int mostTaskThreads = 4;

// The held-out samples that a run keeps, so that it can be shown without its data.
Samples galleryOf(const Dataset& data);

// A run before its first step. It has networks, but no weights yet.
Run newRun(const Engine& engine, const Plan& plan, const Dataset& data);

// Throws Error unless `data` is what the run was trained on.
void requireSameData(const Run& run, const Dataset& data);

// A note that training ignores these settings, if there are any.
std::optional<Text> unknownSettingsNote(const UnknownSettings& settings);

// Why continuing `run` here may not retrace an unbroken run, if so.
std::optional<Text> exactnessWarning(const Engine& engine, const Run& run, Device device = Device::Cpu);

} // namespace disenib
