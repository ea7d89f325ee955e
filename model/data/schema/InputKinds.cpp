#include "model/data/schema/InputKinds.h"

#include "model/data/formats/ArrayRows.h"
#include "model/data/pictures/PixelSigns.h"

// Takes the kind from a run, the options, the names or else the first rows.
namespace disenib {
namespace {

InputKind askedKind(const ParsedData& parsed, const LoadRequest& request) {
    const DataOptions& options = request.options;
    if (request.run != nullptr) {
        return request.run->hasImages() ? InputKind::Images : InputKind::Vectors;
    }
    if (options.kind != InputKind::Detected) {
        return options.kind;
    }
    const bool hasImageOptions = options.width > 0 || options.invert.value_or(false) || options.transpose.has_value();
    return hasImageOptions ? InputKind::Images : parsed.suggestedKind;
}

cv::Mat1f firstRowsOf(const StoredArray& array, const Progress& progress) {
    constexpr std::int64_t enoughValues = 4'000'000;
    const auto count =
        std::min<std::int64_t>({array.shape.front(), rowsCheckedForPixels, 2 + enoughValues / array.rowSize()});
    ArrayRows rows(array, progress);
    cv::Mat1f sample;
    for (int row = 0; row < count; ++row) {
        sample.push_back(cv::Mat1f(cv::Mat(rows.numbers(row)).t()));
    }
    return sample;
}

// A matrix for each sample is either an image or a network's state for each token.
void refuseTokenStates(const StoredArray& array, InputKind suggested, const Progress& progress) {
    if (suggested == InputKind::Images || array.shape.size() != 3 || !array.hasSeveralSides()) {
        return;
    }
    if (suggested == InputKind::Vectors || (array.type.isFloat() && looksLikeStates(firstRowsOf(array, progress)))) {
        throw Error(translatable("Data",
                                 "\"%1\" holds %2 vectors of %3 for each sample, as token states do. Give one vector a "
                                 "sample, such as x.mean(axis=1), or say what they are (--kind images or vectors).")
                        .arg(array.name)
                        .arg(static_cast<double>(array.shape[1]))
                        .arg(static_cast<double>(array.shape[2])));
    }
}

bool arrayHoldsPixels(const StoredArray& array, const LoadRequest& request) {
    if (array.hasSeveralSides()) {
        return true;
    }
    const std::optional<Shape> image = flatImageShape(array.rowSize(), request.options);
    return image && looksLikePixels(firstRowsOf(array, request.progress), *image);
}

} // namespace

InputKind kindOfSources(const ParsedData& parsed, const LoadRequest& request) {
    const Source& first = parsed.sources.front();
    const InputKind asked = askedKind(parsed, request);
    if (first.holdsPictures()) {
        if (asked == InputKind::Vectors) {
            throw Error(
                translatable("Data", "\"%1\" holds pictures, which cannot be read as vectors.").arg(parsed.path));
        }
        return InputKind::Images;
    }
    if (!first.array) {
        return asked;
    }
    if (request.run == nullptr && request.options.kind == InputKind::Detected) {
        refuseTokenStates(*first.array, asked, request.progress);
    }
    if (asked != InputKind::Detected) {
        return asked;
    }
    return arrayHoldsPixels(*first.array, request) ? InputKind::Images : InputKind::Vectors;
}

std::vector<StoredArray> arraysOf(const ParsedData& parsed) {
    std::vector<StoredArray> arrays;
    for (const Source& source : parsed.sources) {
        if (source.array) {
            arrays.push_back(*source.array);
        }
    }
    return arrays;
}

} // namespace disenib
