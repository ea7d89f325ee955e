#pragma once

#include "model/data/formats/ParsedData.h"

// A reader for each set that is part of the program. resources/data/README.md gives their sources.
namespace disenib {

// Saved runs find these sets by their fingerprints, so their samples may never change.
ParsedData parseMnist(const LoadRequest& request);
ParsedData parseMnistSample(const LoadRequest& request);
ParsedData parseColouredMnist(const LoadRequest& request);
ParsedData parseSprites(const LoadRequest& request);
ParsedData generateShapes(const LoadRequest& request);

// Who wrote each of the test images, if they are MNIST's. Otherwise it is empty.
std::vector<int> mnistWritersOf(const Dataset& data);

} // namespace disenib
