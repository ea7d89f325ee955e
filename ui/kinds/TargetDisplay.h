#pragma once

#include "model/live/LatentEditor.h"
#include "ui/words/Wording.h"

class QBoxLayout;

// How the window shows one kind of target. The kinds are in classes/ and number/.

namespace disenib {

class ValueSlider;
struct PointColours;

// Makes a slider, and a row of widgets above it, steer t for one run. GUI thread only.
class TargetSteering {
public:
    virtual ~TargetSteering() = default;

    // The user has moved the slider.
    virtual void slideTo(double place) = 0;
    // Shows the steered target. The selection must have its codes.
    virtual void showPlace(const Selection& selection) = 0;
};

// It has no state, so any thread may call the functions that touch no widget.
class TargetDisplay {
public:
    // The way that a traversal of t takes.
    struct Traversal {
        Vector from; // as Latent::y
        int toLabel = 0;
    };

    virtual ~TargetDisplay() = default;

    // The form of `wording` that is meant for this kind, or an empty text.
    [[nodiscard]] virtual Text formOf(const Wording& wording) const = 0;
    // A sample's true target, as the user reads it.
    [[nodiscard]] virtual QString describeTruth(const DataInfo& data, const Samples& samples, int index) const = 0;
    // The same for a sample of the gallery, with what the model reads instead if that is a mistake.
    [[nodiscard]] virtual QString describePoint(const Selection& selection, int index) const = 0;
    // What R is given, from Latent::y.
    [[nodiscard]] virtual QString describeReading(const DataInfo& data, const Vector& y) const = 0;

    // A sample's target as one number, and the range that a slider for it spans. Classes have no range.
    [[nodiscard]] virtual float valueOf(const Samples& samples, int index) const = 0;
    [[nodiscard]] virtual Axis rangeOf(const Samples& samples) const = 0;
    // The information that plots are scaled to, in nats.
    [[nodiscard]] virtual double informationScale(const Samples& samples) const = 0;
    [[nodiscard]] virtual Traversal traversalOf(const Selection& selection) const = 0;

    // For a map that has these samples of the gallery at these places.
    [[nodiscard]] virtual PointColours colourPoints(const Selection& selection, std::span<const int> indices,
                                                    const QList<QPointF>& places) const = 0;
    // Sets up `slider` for the editor's run, and fills the empty `row`.
    [[nodiscard]] virtual std::unique_ptr<TargetSteering> makeSteering(LatentEditor& editor, ValueSlider* slider,
                                                                       QBoxLayout* row) const = 0;
};

const TargetDisplay& targetDisplayOf(const DataInfo& data);

} // namespace disenib
