#pragma once

#include "model/live/LatentEditor.h"
#include "ui/kinds/AxisNames.h"
#include "ui/words/Wording.h"

#include <QWidget>

// How the window shows one kind of input. The kinds are in images/ and rows/.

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

    // The form of `wording` that is meant for this kind, or an empty text.
    [[nodiscard]] virtual Text formOf(const Wording& wording) const = 0;
    [[nodiscard]] virtual QString attributeName(const Field& attribute) const = 0;
    // The name for what t holds beyond the target.
    [[nodiscard]] virtual QString nameOfRestInT() const = 0;
    [[nodiscard]] virtual QString redrawnCaption() const = 0;
    // Lines that describe a sample's input, where no picture does.
    [[nodiscard]] virtual QStringList describeInput(const DataInfo& data, const Samples& samples, int index) const = 0;
    // Names the principal direction of s at `index` after what it changes. It may add to the names that are `taken`.
    virtual void nameDirection(NamedAxis& axis, const Selection& selection, int index, QStringList& taken) const = 0;

    // What an exported page tells of the samples that it holds. %1 is their number.
    [[nodiscard]] virtual Text samplesDisclosure() const = 0;
    // Of one sample. It is empty where a sample is no picture.
    [[nodiscard]] virtual Shape pictureShape(const Samples& samples) const = 0;

    [[nodiscard]] virtual FlowLayout flowLayout() const = 0;
    // A view of what R makes of the steered codes, which keeps itself up to date while it is visible.
    [[nodiscard]] virtual QWidget* makeRedrawnView(LatentEditor& editor) const = 0;
    // Lets the user pick a held-out sample. If that takes a pop-up, it opens at `place` on the screen.
    virtual void chooseSample(LatentEditor& editor, QWidget* parent, QPoint place, const UseSample& use) const = 0;
};

const InputDisplay& inputDisplayOf(const DataInfo& data);
std::vector<const InputDisplay*> allInputDisplays();

} // namespace disenib
