#include "model/data/formats/numpy/DSprites.h"

#include "model/data/formats/ArrayRows.h"

#include <QtMath>

// Reads the shape of dSprites as the class, and its other factors as attributes.
namespace disenib {
namespace {

// The columns of latents_classes and of latents_values. The first is the colour, which never varies.
constexpr int dSpritesShape = 1;
constexpr int dSpritesSize = 2;
constexpr int dSpritesRotation = 3;
constexpr int dSpritesX = 4;
constexpr int dSpritesY = 5;
constexpr int dSpritesFactorCount = 6;

RawColumn readFactor(const StoredArray& latents, const char* name, int place, const Progress& progress) {
    const RawColumn stored = readColumn(latents, RawColumn(), progress, place);
    RawColumn factor(name);
    factor.isNumber = true;
    for (int row = 0; row < stored.size(); ++row) {
        const float value = stored.number(row);
        factor.addNumber(place == dSpritesRotation ? qRadiansToDegrees(value) : value);
    }
    return factor;
}

} // namespace

bool holdsDSprites(const NamedArrays& arrays) {
    return arrays.contains("imgs") && arrays.contains("latents_classes");
}

ParsedData parseDSprites(const NamedArrays& arrays, const LoadRequest& request) {
    constexpr int usualSubset = 60'000; // of 737,280, which would not fit in memory
    const StoredArray classes = arrays["latents_classes"]();
    std::vector<RawColumn> columns{
        readColumn(classes, RawColumn("shape", Role::Target), request.progress, dSpritesShape)};
    const StoredArray latents = arrays.contains("latents_values") ? arrays["latents_values"]() : classes;
    if (latents.shape == Shape{classes.shape.front(), dSpritesFactorCount}) {
        columns.push_back(readFactor(latents, "x", dSpritesX, request.progress));
        columns.push_back(readFactor(latents, "y", dSpritesY, request.progress));
        columns.push_back(readFactor(latents, "size", dSpritesSize, request.progress));
        columns.push_back(readFactor(latents, "rotation", dSpritesRotation, request.progress));
    }
    ParsedData parsed{.path = request.path,
                      .classNames = {{"0", "square"}, {"1", "ellipse"}, {"2", "heart"}},
                      .report = {.format = "dSprites"},
                      .suggestedKind = InputKind::Images,
                      .usualSubset = usualSubset,
                      .white = 1};
    parsed.addArray(Part::Train, arrays["imgs"](), std::move(columns));
    return parsed;
}

} // namespace disenib
