#include "ui/live/AxisSliders.h"

#include "model/data/pictures/Pictures.h"
#include "model/storage/Messages.h"
#include "ui/controls/Theme.h"
#include "ui/controls/ViewUpdater.h"
#include "ui/words/Formats.h"

#include <QInputDialog>

// The sliders along a code's axes.

namespace disenib {
namespace {

bool differVisibly(std::span<const uchar> a, std::span<const uchar> b) {
    const auto looksSame = [](int x, int y) {
        constexpr int leastVisibleStep = 8; // of 255
        return std::abs(x - y) < leastVisibleStep;
    };
    return !std::ranges::equal(a, b, looksSame);
}

} // namespace

AxisSliders::AxisSliders(LatentEditor& editor, const std::string& code)
    : SliderBank(colourOf(code)), m_editor(editor), m_code(code) {
    const QString wideName = shown(translatable("Axes", "direction %1").arg(10));
    setNameWidth(fontMetrics().horizontalAdvance(wideName));
    connect(this, &SliderBank::moved, this, &AxisSliders::steer);
    connect(this, &SliderBank::renameRequested, this, &AxisSliders::askForName);
    connect(&editor, &LatentEditor::changed, this, &AxisSliders::showValues);
    const auto describeCode = [code](const Selection& selection) { return describe(selection, code); };
    ViewUpdater::attach(this, editor, Follows::Steering, describeCode, [this](const Content& content) {
        m_shown = content;
        setEntries(content.entries);
        showValues();
    });
}

AxisSliders::Content AxisSliders::describe(const Selection& selection, const std::string& code) {
    constexpr int side = 56;
    if (!selection.representation->codes.contains(code) || (code == "t" && !selection.rawAxes)) {
        return {};
    }
    Content content{.axes = namedAxes(selection, code)};
    if (!selection.allSliders) {
        content.axes.resize(unfoldedCount(content.axes));
    }

    std::vector<Latent> ends; // the low end of each axis, and then its high end
    for (const Axis& axis : content.axes) {
        ends.push_back(selection.steered(code, axis, axis.low));
        ends.push_back(selection.steered(code, axis, axis.high));
    }
    const Array pixels = selection.representation->canDraw() ? selection.representation->draw(ends) : Array();
    const QList<QImage> pictures = picturesOf(pixels, side);

    for (int index = 0; index < std::ssize(content.axes); ++index) {
        const NamedAxis& axis = content.axes[index];
        const int low = 2 * index;
        const int high = low + 1;
        Entry entry{.name = axis.name,
                    .help = axis.evidence,
                    .low = axis.low,
                    .high = axis.high,
                    .histogram = QList<double>(axis.histogram.begin(), axis.histogram.end()),
                    .lowPicture = pictures.value(low),
                    .highPicture = pictures.value(high),
                    .renamable = code == "s" && !selection.rawAxes};
        if (code == "s" && !pictures.empty() && !differVisibly(pixels.row<uchar>(low), pixels.row<uchar>(high))) {
            entry.enabled = false;
            entry.help += '\n' + tr("It is switched off because its two ends give the same picture.");
        } else if (entry.renamable) {
            entry.help += '\n' + tr("Double-click its name to rename it.");
        }
        content.entries << entry;
    }
    return content;
}

void AxisSliders::steer(int index, double value) {
    const Vector& code = m_editor.selection().codes[m_code];
    m_editor.setCode(m_code, m_shown.axes[index].moved(code, static_cast<float>(value)));
}

void AxisSliders::showValues() {
    const Selection& selection = m_editor.selection();
    if (!selection.representation) {
        return;
    }
    for (int index = 0; index < std::ssize(m_shown.axes); ++index) {
        const Vector& direction = m_shown.axes[index].direction;
        setValue(index, dot(selection.codes[m_code], direction), dot(selection.own[m_code], direction));
    }
}

void AxisSliders::askForName(int index) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename the direction"));
    dialog->setLabelText(tr("The name is saved with the run. An empty one brings back the measured name."));
    dialog->setTextValue(m_shown.entries[index].name);
    connect(&m_editor, &LatentEditor::cleared, dialog, &QDialog::reject);
    const Vector direction = m_shown.axes[index].direction;
    connect(dialog, &QInputDialog::textValueSelected, this, [this, direction](const QString& name) {
        constexpr int longestName = 60;
        m_editor.session().renameDirection(direction, name.simplified().left(longestName));
    });
    dialog->open();
}

} // namespace disenib
