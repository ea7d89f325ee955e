#include "model/data/pictures/PictureTones.h"

#include "model/core/Sampling.h"
#include "model/data/pictures/PictureFiles.h"
#include "model/data/pictures/PixelScale.h"
#include "model/data/pictures/Pixels.h"

// Reads some of a set's pictures to find its tones.
namespace disenib {
namespace {

// A file that cannot be read is named later, when the samples are read.
std::optional<QImage> pictureIfReadable(const QString& path) {
    try {
        return readPicture(path);
    } catch (const Error&) {
        return std::nullopt;
    }
}

} // namespace

double measureWhite(const QStringList& paths, const LoadRequest& request, DataReport& report) {
    double brightest = 0;
    double full = 255;
    for (const QString& path : paths) {
        request.progress(0);
        if (const std::optional<QImage> picture = pictureIfReadable(path)) {
            full = std::max(full, fullValueOf(*picture));
            brightest = std::max(brightest, brightestIn(*picture));
        }
        const bool usesWholeRange = brightest > full / 4 + 1;
        if (usesWholeRange) {
            return 1;
        }
    }
    if (brightest == 0) {
        return 1;
    }
    return scaleFor(0, brightest, request, report).white / full;
}

std::optional<int> backdropOfFiles(const QStringList& paths, const LoadRequest& request, DataReport& report) {
    constexpr int mostPictures = 500;
    if (request.run != nullptr && request.run->backdrop) {
        return request.run->backdrop;
    }
    std::vector<Tones> tones;
    for (const int index : spreadIndices(static_cast<int>(paths.size()), mostPictures)) {
        request.progress(0);
        if (const std::optional<QImage> picture = pictureIfReadable(paths[index])) {
            tones.push_back(tonesOf(*picture));
        }
    }
    if (std::ranges::none_of(tones, &Tones::isSeeThrough)) {
        return std::nullopt;
    }
    const int backdrop = backdropFor(tones);
    report.note(
        translatable(
            "Data",
            "What is transparent was filled with one tone in all pictures: %1, where 0 is black and 255 is white.")
            .arg(backdrop));
    return backdrop;
}

} // namespace disenib
