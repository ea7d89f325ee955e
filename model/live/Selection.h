#pragma once

#include "model/analysis/PictureReader.h"
#include "model/analysis/Projection.h"
#include "model/data/pictures/Pictures.h"

#include <QList>
#include <QRectF>

// What the user has picked, as values that a worker may read.

namespace disenib {

// One image or row to encode.
struct Sample {
    Array pixels;   // one row of Samples::inputs
    int index = -1; // in the gallery, or -1 for the user's own
    Array parts;    // of the user's own: all of its digits, of which `pixels` is the first

    QList<QRectF> boxes;     // where they lie in the user's picture, in shares of its sides
    Corrections corrections; // of those that the model misread
    bool isTurned = false;   // the writing was not upright

    // Of the first few of a class, the one that is most like the others. Such an image shows the sliders' work best.
    static Sample ordinary(const Samples& gallery, int label);
    static Sample of(const Samples& gallery, int index) { return {gallery.subset(std::array{index}).inputs, index}; }
    // `model` tells which way up the writing is. It may be null.
    static Sample ofPicture(const PreparedPicture& picture, const Model* model);

    [[nodiscard]] bool isHeldOut() const { return index >= 0; }
    bool operator==(const Sample&) const = default;
};

enum class Colouring : std::uint8_t { Class, Mistake, Slant, StrokeWidth, Factor };

Needs needsOf(Colouring colouring);

// What the user has picked. It outlasts a run.
struct Choices {
    Sample source;
    Sample partner; // for swaps and morphs
    std::vector<Sample> swapRows;
    std::string text = "2027"; // to write in the source's style
    bool showsTruth = false;   // in the swap grid
    bool isPlaying = false;    // the animation of characters, in its place
    int styleSeed = 0;
    bool allSliders = false;
    bool rawAxes = false;
    // The principal plane of t often puts two clusters in one place.
    PerCode<Projection::Choice> projections{{Projection::Kind::Separating}, {Projection::Kind::Separating}};
    Colouring colouring = Colouring::Class;
    int factor = 0; // for Colouring::Factor
    bool thumbnails = false;
    int firstClass = 0; // of those that the grids show
    int classesAtOnce = 10;
    Attack attack{Attack::Kind::Pgd, 0.1}; // its protocol is that of the whole Claims page
    bool onAllImages = false;

    std::optional<std::pair<int, int>> confusionCell; // predicted and true class
    int mistakePage = 0;

    // The colourings in their order, and then one for each factor.
    [[nodiscard]] int colouringIndex() const {
        return static_cast<int>(colouring) + (colouring == Colouring::Factor ? factor : 0);
    }
    void colourBy(int index);
    // Resets what belongs to one data set, and keeps the rest.
    void pickFrom(const Samples& gallery);
    bool operator==(const Choices&) const = default;
};

// All that a picture is made from, as a value that any thread may read.
struct Selection : Choices {
    std::shared_ptr<const Run> run;
    RepresentationPtr representation;
    Latent own;      // the source's codes
    Latent codes;    // the same, as steered
    DatasetPtr data; // null where it was not found

    [[nodiscard]] const std::vector<Axis>& axes(const std::string& code) const {
        const Code& found = representation->codes.at(code);
        return rawAxes ? found.rawAxes : found.axes;
    }
    [[nodiscard]] Metrics figures() const; // of the representation's moment: the full ones, where there are any
    [[nodiscard]] std::vector<int> shownClasses() const;
    // The codes of `sample`, or of the first of its digits.
    [[nodiscard]] Latent encoded(const Sample& sample) const;

    // The steered s that each of `labels` is drawn with in the source's hand. A class that the user wrote gets its own
    // s. The others get the mean pose of what they wrote, since little else carries over from one class to another.
    [[nodiscard]] std::vector<Vector> handFor(const std::vector<int>& labels) const;
    // The codes with the slider on `axis` at `value`.
    [[nodiscard]] Latent steered(const std::string& code, const Axis& axis, float value) const;
};

// What the window first shows of `run`.
Selection firstSelection(const Engine& engine, const Run& run);

} // namespace disenib
