#pragma once

#include "model/core/Progress.h"
#include "model/core/Samples.h"

#include <QString>
#include <opencv2/core.hpp>

namespace disenib {

// Stated in docs/data.md.
inline constexpr double maxBytesInMemory = 2e9;
inline constexpr double maxUnpackedBytes = 8e9;
inline constexpr int maxStoredSide = 4096;

enum class Part : std::uint8_t { Train, Validation, Test };

// One split's labels, and a way to get its images. They are read only once the limits have been checked.
struct Source {
    QString name;
    Part part = Part::Train;
    Shape shape; // height, width and channels, as stored
    std::vector<std::string> labels;
    std::function<cv::Mat(int)> image;    // U8, grey or RGB, or empty if it was skipped. Indices must rise.
    std::function<void()> finish = [] {}; // checks what is left of the file
    cv::Mat1f factors;                    // one row an image, where they are known
};

// What a reader is asked, and what it finds. It outlives its sources, whose functions may refer to it.
struct ReadContext {
    QString path;
    DataOptions options;
    Progress progress; // for work before the images

    std::vector<Source> sources;
    std::map<std::string, std::string> classNames; // by label, where they differ from it
    std::vector<std::string> attributeNames;
    DataReport report;
    bool mayBeGrey = false; // though stored in colour
    int usualSubset = 0;
};

// "train", "val", "t10k" and their kin, in any case.
std::optional<Part> partNamed(const QString& word);

// One spelling for each number, so that 3, 3.0 and +3 are one class.
std::string labelOf(double number);

// Numbers by value, and "a2" before "a10". It is the same in every locale.
void sortNaturally(std::vector<std::string>& names);

bool isEmnist(const QString& path);

// Both throw Error past the limit.
void requireUnpackable(const QString& name, double bytes);
void requireCountable(const QString& name, double images);

} // namespace disenib
