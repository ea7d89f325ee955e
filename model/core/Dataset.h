#pragma once

#include "model/core/Array.h"
#include "model/core/Text.h"

#include <optional>

namespace disenib {

// Stated in docs/data.md.
inline constexpr int maxImages = 2'000'000;
inline constexpr int maxImageSide = 128;
inline constexpr int maxClasses = 100;

struct ImageSet {
    Array pixels;  // U8 [N, height, width, channels]
    Array labels;  // I32 [N], class indices
    Array factors; // F32 [N, factors]: what the images were made from. Empty for most data.

    [[nodiscard]] int count() const { return static_cast<int>(labels.shape().front()); }
    [[nodiscard]] int label(int index) const { return labels.values<int>()[index]; }
    [[nodiscard]] Shape imageShape() const { return {pixels.shape().begin() + 1, pixels.shape().end()}; }
    [[nodiscard]] int pixelsPerImage() const;
    [[nodiscard]] std::vector<int> classCounts(int classCount) const;
    [[nodiscard]] ImageSet subset(std::span<const int> indices) const;

    bool operator==(const ImageSet&) const = default;
};

// The user's answers to what a file can leave open.
struct DataOptions {
    std::string labelColumn; // of a table: a name, a number from 1, "first" or "last"
    std::optional<bool> transpose;
    bool invert = false;
    int width = 0; // with the height: the size to train at, and that of flat rows with so many values
    int height = 0;
    int subset = 0; // how many images to draw

    void check() const; // throws UsageError
    bool operator==(const DataOptions&) const = default;
};

// What a run remembers of its data.
struct DataInfo {
    std::string location;    // a built-in name or an absolute path
    std::string fingerprint; // SHA-256 of both splits
    std::vector<std::string> classNames;
    int trainCount = 0;
    int testCount = 0;
    DataOptions options;
    std::vector<std::string> factorNames;
    bool holdsDigits = false; // MNIST's kind

    [[nodiscard]] int classCount() const { return static_cast<int>(classNames.size()); }
    bool operator==(const DataInfo&) const = default;
};

// How the files were understood.
struct DataReport {
    std::string format;
    std::vector<Text> notes;
    std::vector<std::string> skipped; // paths
    std::vector<std::string> columns; // of a table: the choices for its label column
    bool transposed = false;
    Shape storedShape; // before scaling
    Array firstImage;  // in the files' order

    void note(const Text& text); // each only once
};

struct Dataset {
    DataInfo info;
    ImageSet train;
    ImageSet test;
    DataReport report;

    [[nodiscard]] std::vector<int> classCounts() const; // of both splits
};

struct Split {
    std::vector<int> kept;
    std::vector<int> drawn;
};

// Draws `fraction` of each class, with a fixed seed so that all runs on the same data share one test
// split. Both lists are in the data's order.
Split stratifiedSplit(const ImageSet& images, double fraction);

// All of `images` if they number at most `limit`, or else a stratified draw of about that many.
ImageSet stratifiedSample(const ImageSet& images, int limit);

// All indices, shuffled, with the classes taking turns: any few in a row look varied.
std::vector<int> browsingOrder(const ImageSet& images);

// H(Y) in nats, and the accuracy of always naming the commonest class.
double labelEntropy(const ImageSet& images);
double chanceAccuracy(const ImageSet& images);

// For each image a class other than its own, the same ones every time. I32 [N].
Array otherClasses(const ImageSet& images, int classCount);

} // namespace disenib
