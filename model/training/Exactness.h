#pragma once

#include "model/core/Engine.h"

// Warnings that a continued run may differ from an unbroken one.
namespace disenib {

// A note that training ignores these settings, if there are any.
std::optional<Text> unknownSettingsNote(const UnknownSettings& settings);

// Why continuing `run` here may not retrace an unbroken run, if so.
std::optional<Text> exactnessWarning(const Engine& engine, const Run& run, Device device = Device::Cpu);

} // namespace disenib
