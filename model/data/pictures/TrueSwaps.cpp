#include "model/data/pictures/TrueSwaps.h"

#include <cmath>
#include <map>

// Looks each picture up by its class and its attributes.
namespace disenib {
namespace {

using Pose = std::vector<float>; // a sample's attributes

// Empty if one of them is missing.
Pose poseOfSample(const Samples& samples, int index) {
    Pose pose;
    for (const Column& attribute : samples.attributes) {
        pose.push_back(attribute.values.values<float>()[index]);
        if (std::isnan(pose.back())) {
            return {};
        }
    }
    return pose;
}

} // namespace

void findTrueSwaps(Dataset& data) {
    constexpr double leastNamedShare = 0.95; // of the samples. Real sets have a few that were taken twice.
    constexpr double leastFilledShare = 0.5; // of all pairs of a pose and a class
    if (!data.info.hasClasses() || data.info.attributes.empty()) {
        return;
    }
    // For each pose, each class's row: the training rows, and then the test rows.
    auto rows = std::make_shared<std::map<Pose, std::map<int, int>>>();
    int count = 0;
    int named = 0;
    for (const Samples* split : {&data.train, &data.test}) {
        for (int index = 0; index < split->count(); ++index, ++count) {
            const Pose pose = poseOfSample(*split, index);
            if (!pose.empty() && (*rows)[pose].emplace(split->label(index), count).second) {
                ++named;
            }
        }
    }
    const auto pairs = static_cast<double>(rows->size()) * data.info.classCount();
    if (named < leastNamedShare * count || named <= leastFilledShare * pairs) {
        return;
    }
    data.hasPoses = true;
    data.trueSwap = [rows, train = data.train, test = data.test](int testIndex, int label) {
        const auto ofPose = rows->find(poseOfSample(test, testIndex));
        if (ofPose == rows->end() || !ofPose->second.contains(label)) {
            return Array();
        }
        const int row = ofPose->second.at(label);
        return row < train.count() ? train.inputs.rows(row, 1) : test.inputs.rows(row - train.count(), 1);
    };
    data.report.note(translatable("Data", "The class and the attributes together name each picture. So a swap has a "
                                          "true answer, which is the other class with the same attributes."));
}

} // namespace disenib
