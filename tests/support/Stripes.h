#pragma once

#include "model/training/NewRun.h"
#include "model/training/Training.h"

#include <limits>

// A tiny data set, and runs on it.
namespace disenib {

// Dense networks with a critic and none of our additions. Tests change what they are about.
Settings plainSettings();
// Networks small enough for a step to take well under a millisecond.
Settings tinySettings(int steps = 60);

// Runs before their first step, with the real networks.
Run newRun(const Plan& plan, const Dataset& data);
Run runOnStripes(const Settings& settings);

// 6x6 noise with one bright row for each of three classes: 120 images to train on and 30 held out.
Dataset stripes();

// `run`, trained until it is finished or has reached `lastStep`.
Run trained(const Engine& engine, Run run, const Dataset& data, int lastStep = std::numeric_limits<int>::max(),
            Device device = Device::Cpu);

} // namespace disenib
