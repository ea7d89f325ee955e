#pragma once

#include "model/core/Training.h"

#include <QString>

namespace disenib {

// Networks small enough for a step to take well under a millisecond.
Settings tinySettings(int steps = 60);

// 6x6 noise with one bright row for each of three classes: 120 images to train on and 30 held out.
Dataset stripes();

Run trained(const Engine& engine, Run run, const Dataset& data, int lastStep = std::numeric_limits<int>::max());

QByteArray readFile(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);
// Of this process, as /proc/self/status has it.
double megabytes(const char* field);
QByteArray idxBytes(const Shape& shape, std::span<const char> values);
// As the four files of MNIST, unpacked.
void writeIdxFolder(const QString& folder, const Dataset& data);

} // namespace disenib
