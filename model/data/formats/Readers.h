#pragma once

#include "model/data/formats/ParsedData.h"

namespace disenib {

// One for each format. Each returns false if reading.path is not of its kind, and throws Error if it is but is
// unusable.
bool readIdx(ReadContext& reading);
bool readCifar(ReadContext& reading);
bool readPictureFolders(ReadContext& reading);
bool readNumpy(ReadContext& reading);
bool readCsv(ReadContext& reading);

// Throws Error, with the way to convert it, if the file is of a well-known format that is not read.
void refuseOtherFormats(const QString& path);

// See resources/data/README.md.
void readMnist(ReadContext& reading);
void readMnistSample(ReadContext& reading);
void readColouredMnist(ReadContext& reading);
void readAdult(ReadContext& reading);
void generateShapes(ReadContext& reading);
void readSprites(ReadContext& reading);

// Who wrote each of these test images, if they are MNIST's. Otherwise it is empty.
std::vector<int> mnistWritersOf(const Dataset& data);

// Adds a source whose inputs are an array. Throws Error unless each column has a cell for each of its rows.
void addArray(ReadContext& reading, Part part, const StoredArray& array, std::vector<RawColumn> columns);

void skipUnlabelled(ReadContext& reading, const QString& name);

// It says for each row whether it is for training or for testing.
bool isSplitColumn(const RawColumn& column);

// Chooses the columns' roles, checks the limits, reads the images, applies the options, and splits. It leaves the
// location and the fingerprint to the caller.
Dataset assemble(ReadContext& reading, const Progress& progress);

} // namespace disenib
