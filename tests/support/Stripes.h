#pragma once

#include "model/training/Training.h"

#include <limits>

namespace disenib {

// Networks small enough for a step to take well under a millisecond.
Settings tinySettings(int steps = 60);

// A run of these settings on stripes(), before its first step.
Run newRun(const Plan& plan, const Dataset& data); // with the real networks
Run runOnStripes(const Settings& settings);

// 6x6 noise with one bright row for each of three classes: 120 images to train on and 30 held out.
Dataset stripes();

Run trained(const Engine& engine, Run run, const Dataset& data, int lastStep = std::numeric_limits<int>::max(),
            Device device = Device::Cpu);

} // namespace disenib
