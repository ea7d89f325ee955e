#pragma once

#include "model/data/schema/Schema.h"

// Makes the samples of data whose inputs are images.
namespace disenib {

// `images` is the schema's, and `report` has the earlier steps' notes. For training it also measures the images' look.
// Throws Error.
Dataset imageDataset(const ParsedData& parsed, const Schema& schema, const ImageSchema& images,
                     const LoadRequest& request, DataReport report, const Progress& progress);

} // namespace disenib
