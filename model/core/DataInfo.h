#pragma once

#include "model/core/DataOptions.h"
#include "model/core/Fields.h"
#include "model/core/Look.h"
#include "model/core/Needs.h"

// The description of a data set, without its samples.
namespace disenib {

// What becomes of rows in which every input is missing. Where a run does not say, its fingerprint decides.
enum class EmptyRows : std::uint8_t { LeftOut, Kept, NotSaid };

// What a run remembers of its data. It is read again by this schema, and not by guessing.
struct DataInfo {
    std::string location;    // a built-in name or an absolute path
    std::string fingerprint; // SHA-256 of both splits
    std::vector<std::string> classNames;
    int trainCount = 0;
    int testCount = 0;
    DataOptions options;
    std::vector<Field> attributes;
    bool holdsDigits = false;    // MNIST's kind
    std::vector<Field> features; // of vectors
    Field target;                // its name, and a number's scale

    // A number is cut into a few ranges with about as many samples each, and these are their medians. Where the program
    // needs classes, as for the columns of the swap grid, it takes these ranges. `classNames` has the medians as text.
    std::vector<float> quantiles;

    std::string group;                    // the column whose rows stay on one side of every split, if any
    std::vector<std::string> identifiers; // the columns that go beside exported codes
    double black = 0; // these two are of picture files, as shares of their range. Equal where they are not known.
    double white = 0;
    std::optional<int> backdrop; // the grey that filled the transparent parts of picture files
    std::optional<int> paper;    // the grey that tightly cropped glyphs were laid on
    Look look;
    bool brightensDimArrays = true; // an array of pixels is scaled from the smallest range that it fits
    bool groupsCopies = false;      // copies of a sample stay on one side of the split
    EmptyRows emptyRows = EmptyRows::LeftOut;

    [[nodiscard]] bool hasImages() const { return features.empty(); }   // or else rows of a table
    [[nodiscard]] bool hasClasses() const { return quantiles.empty(); } // or else a number
    [[nodiscard]] bool has(Needs needs) const {
        const bool suitsInput = isMet(needs, Needs::Images, hasImages()) && isMet(needs, Needs::Rows, !hasImages());
        const bool suitsTarget =
            isMet(needs, Needs::Classes, hasClasses()) && isMet(needs, Needs::Number, !hasClasses());
        return suitsInput && suitsTarget;
    }

    // The target as a column, whose categories are the classes, if it has any.
    [[nodiscard]] Field targetField() const {
        Field field = target;
        field.categories = hasClasses() ? classNames : std::vector<std::string>();
        return field;
    }

    [[nodiscard]] int classCount() const { return static_cast<int>(classNames.size()); }
    [[nodiscard]] int targetSize() const { return hasClasses() ? classCount() : 1; }   // D's outputs
    [[nodiscard]] int trainCountOfAClass() const { return trainCount / targetSize(); } // on average

    bool operator==(const DataInfo&) const = default;
};

} // namespace disenib
