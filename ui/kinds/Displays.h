#pragma once

#include "model/live/LatentEditor.h"
#include "ui/kinds/AxisNames.h"
#include "ui/words/Wording.h"

#include <QWidget>

class QBoxLayout;

// How the window shows an input and a target. The program has images and classes, and a plug-in may add others.
namespace disenib {

using UseSample = std::function<void(const Sample&)>;

// It has no state, so any thread may call the functions that touch no widget.
class InputDisplay {
public:
    // How the Live page shares its width between the input and what R draws.
    struct FlowLayout {
        int inputStretch = 0;
        int outputStretch = 0;
        bool isOutputSquare = false;
    };

    virtual ~InputDisplay() = default;

    // Lines that describe a sample's input, where no picture does.
    [[nodiscard]] virtual QStringList describeInput(const DataInfo& data, const Samples& samples, int index) const = 0;
    // Names the principal direction of s at `index` after what it changes. It may add to the names that are `taken`.
    virtual void nameDirection(NamedAxis& axis, const Selection& selection, int index, QStringList& taken) const = 0;

    [[nodiscard]] virtual FlowLayout flowLayout() const = 0;
    // A view of what R makes of the steered codes, which keeps itself up to date while it is visible.
    [[nodiscard]] virtual QWidget* makeRedrawnView(LatentEditor& editor) const = 0;
    // Lets the user pick a held-out sample. If that takes a pop-up, it opens at `place` on the screen.
    virtual void chooseSample(LatentEditor& editor, QWidget* parent, QPoint place, const UseSample& use) const = 0;
};

const InputDisplay& inputDisplayOf(const DataInfo& data);
inline ExtensionPoint<const InputDisplay> inputDisplays; // beside that of images

// That of the editor's run, if it has one.
void chooseSample(LatentEditor& editor, QWidget* parent, QPoint place, const UseSample& use);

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
inline ExtensionPoint<const TargetDisplay> targetDisplays; // beside that of classes

} // namespace disenib
