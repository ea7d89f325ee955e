#include "ui/kinds/Displays.h"

#include "ui/controls/Theme.h"
#include "ui/kinds/PointColours.h"
#include "widgets/parts/Labels.h"
#include "widgets/values/ValueSlider.h"

// How the window shows a target that is a number.

namespace disenib {
namespace {

// The slider is in the target's own units. Above it stand its two ends and the steered value.
class NumberSteering : public TargetSteering {
public:
    NumberSteering(LatentEditor& editor, ValueSlider* slider, QBoxLayout* row, Axis range)
        : m_editor(editor), m_slider(slider), m_range(std::move(range)) {
        const Field& target = editor.selection().run->data.target;
        slider->setHistogram(QList<double>(m_range.histogram.begin(), m_range.histogram.end()));
        slider->setMinimumHeight(2 * slider->fontMetrics().height());
        slider->setStops(0);
        slider->setAccessibleName(columnName(target.name));
        slider->setToolTip(plainTip(QCoreApplication::translate(
            "disenib::ClassSlider", "The number that R gets, in the target's own units. t moves with it.")));
        m_value->setObjectName("targetValue");
        m_value->setStyleSheet(headingStyleOf("t"));
        row->addWidget(captionLabel(formatCell(target, m_range.low)));
        row->addWidget(m_value, 1, Qt::AlignHCenter);
        row->addWidget(captionLabel(formatCell(target, m_range.high)));
    }

    void slideTo(double place) override { m_editor.setClasses({static_cast<float>(place)}); }

    void showPlace(const Selection& selection) override {
        const float value = selection.codes.y.front();
        m_slider->display(m_range.low, m_range.high, value, selection.own.y.front());
        m_value->setText(formatCell(selection.run->data.target, value));
    }

private:
    LatentEditor& m_editor;
    ValueSlider* m_slider;
    Axis m_range;
    QLabel* m_value = plainLabel();
};

class NumberDisplay : public TargetDisplay {
public:
    [[nodiscard]] QString describeTruth(const DataInfo& data, const Samples& samples, int index) const override {
        return formatCell(data.target, valueOf(samples, index));
    }

    [[nodiscard]] QString describePoint(const Selection& selection, int index) const override {
        return describeTruth(selection.run->data, selection.representation->gallery, index);
    }

    [[nodiscard]] QString describeReading(const DataInfo& data, const Vector& y) const override {
        return formatCell(data.target, y.front());
    }

    [[nodiscard]] float valueOf(const Samples& samples, int index) const override {
        return samples.numbers.values<float>()[index];
    }

    [[nodiscard]] Axis rangeOf(const Samples& samples) const override { return axisAlong(samples.numbers, {1}); }

    // A number has no entropy to scale to.
    [[nodiscard]] double informationScale(const Samples& /*samples*/) const override { return 1; }

    // From the lowest quantile to the highest.
    [[nodiscard]] Traversal traversalOf(const Selection& selection) const override {
        return {.from = selection.representation->targetOf(0), .toLabel = selection.representation->classCount - 1};
    }

    [[nodiscard]] PointColours colourPoints(const Selection& selection, std::span<const int> indices,
                                            const QList<QPointF>& /*places*/) const override {
        return coloursOf(selection.run->data.target, selection.representation->gallery.numbers.values<float>(),
                         indices);
    }

    [[nodiscard]] std::unique_ptr<TargetSteering> makeSteering(LatentEditor& editor, ValueSlider* slider,
                                                               QBoxLayout* row) const override {
        return std::make_unique<NumberSteering>(editor, slider, row, rangeOf(editor.selection().run->gallery));
    }
};

const NumberDisplay numberDisplay;
const bool showsNumbers = targetDisplays.add(Needs::Number, &numberDisplay);

} // namespace
} // namespace disenib
