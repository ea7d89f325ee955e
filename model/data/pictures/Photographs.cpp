#include "model/data/pictures/Photographs.h"

#include "model/core/Sampling.h"
#include "model/core/Ways.h"
#include "model/data/pictures/Pixels.h"

#include <map>

// Measures the distances among the pictures of each class.
namespace disenib {
namespace {

std::map<int, std::vector<int>> rowsByClass(const Samples& images) {
    std::map<int, std::vector<int>> classes;
    for (int index = 0; index < images.count(); ++index) {
        classes[images.label(index)].push_back(index);
    }
    return classes;
}

} // namespace

Samples fewOfEachClass(const Samples& images) {
    constexpr int mostOfAClass = 60;
    constexpr int mostClasses = 20;
    std::vector<int> chosen;
    for (const auto& [label, rows] : rowsByClass(images)) {
        if (label >= mostClasses) {
            break;
        }
        for (const int place : spreadIndices(static_cast<int>(rows.size()), mostOfAClass)) {
            chosen.push_back(rows[place]);
        }
    }
    return images.subset(chosen);
}

// In d dimensions, the number of neighbours grows as the distance to the power of d. This is the estimator of E. Levina
// and P. Bickel (NIPS 2004), averaged by its inverse.
double dimensionsOf(const Samples& images) {
    constexpr int neighbours = 6;
    double sum = 0;
    int count = 0;
    for (const auto& [label, rows] : rowsByClass(images)) {
        for (const int row : rows) {
            std::vector<double> distances;
            for (const int other : rows) {
                const double distance = cv::norm(imageAt(images.inputs, row), imageAt(images.inputs, other));
                if (distance > 0) {
                    distances.push_back(distance);
                }
            }
            std::ranges::sort(distances);
            const int last = std::min(neighbours, static_cast<int>(distances.size())) - 1;
            for (int nearer = 0; nearer < last; ++nearer) {
                sum += std::log(distances[last] / distances[nearer]);
                ++count;
            }
        }
    }
    return sum > 0 ? count / sum : 0;
}

void settlePhotographs(Dataset& data, const DataOptions& options, const DataInfo* run) {
    constexpr int largestSide = 64; // R draws no finer detail, and the time grows with the pixels
    constexpr int leastSide = 16;   // smaller pictures are icons or patterns
    Look& look = data.info.look;
    const bool hasNoOwnRecipe = look.kind == Look::Kind::Scenes || look.kind == Look::Kind::Objects;
    const cv::Mat first = imageAt(data.train.inputs, 0);
    const bool arePhotographs =
        hasNoOwnRecipe && data.info.hasClasses() && !look.isRedrawn && std::min(first.rows, first.cols) >= leastSide;
    const bool areLarge = options.width == 0 && longestSide(first.size()) > largestSide;
    look.isShrunk = run != nullptr ? run->look.isShrunk : arePhotographs && areLarge;
    if (look.isShrunk) {
        const cv::Size size = scaledToSide(first, largestSide).size();
        const Shape shape{std::max(size.height, 2), std::max(size.width, 2), first.channels()};
        data.train.inputs = scaledImages(data.train.inputs, shape);
        data.test.inputs = scaledImages(data.test.inputs, shape);
        data.report.note(translatable("Data", "Photographs train at %1×%2, which is quick. --size sets another size.")
                             .arg(static_cast<double>(shape[1]))
                             .arg(static_cast<double>(shape[0])));
    }
    if (arePhotographs) {
        look.dimensions = dimensionsOf(fewOfEachClass(data.train));
        const double variance = errorOfClassMeans(data.train);
        look.variance = std::isnan(variance) ? 0 : variance;
        // A class map needs many pictures, and a narrow s.
        const bool areFew = data.train.count() / data.info.classCount() < enoughImagesInAClass;
        look.isPainted = areFew || look.dimensions > manyDimensions;
    }
}

} // namespace disenib
