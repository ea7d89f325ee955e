#include "ui/live/AxisSliders.h"

#include "model/data/Pictures.h"
#include "model/runs/Messages.h"
#include "ui/words/Formats.h"
#include "ui/panels/Theme.h"
#include "ui/panels/ViewUpdater.h"

#include <QInputDialog>

namespace disenib {
namespace {

constexpr int longestName = 60;

bool differVisibly(std::span<const uchar> a, std::span<const uchar> b) {
    return !std::ranges::equal(a, b, [](int x, int y) { return std::abs(x - y) < 8; });
}

} // namespace

AxisSliders::AxisSliders(LatentEditor& editor, const std::string& code)
    : SliderBank(colourOf(code)), m_editor(editor), m_code(code) {
    setNameWidth(fontMetrics().horizontalAdvance(shown(translatable("Axes", "direction %1").arg(10))));
    connect(this, &SliderBank::moved, this, [this](int index, double value) {
        m_editor.setCode(m_code,
                         m_shown.axes[index].moved(m_editor.selection().codes[m_code], static_cast<float>(value)));
    });
    connect(this, &SliderBank::renameRequested, this, &AxisSliders::askForName);
    connect(&editor, &LatentEditor::changed, this, &AxisSliders::showValues);
    ViewUpdater::attach(
        this, editor, Follows::Steering, [code](const Selection& selection) { return describe(selection, code); },
        [this](const Content& described) {
            m_shown = described;
            setEntries(described.entries);
            showValues();
        });
}

AxisSliders::Content AxisSliders::describe(const Selection& selection, const std::string& code) {
    if (!selection.representation->codes.contains(code) || (code == "t" && !selection.rawAxes)) {
        return {};
    }
    Content content{namedAxes(selection, code)};
    content.axes.resize(selection.allSliders ? content.axes.size() : unfoldedCount(content.axes));
    std::vector<Latent> ends;
    for (const Axis& axis : content.axes) {
        ends.insert(ends.end(), {selection.steered(code, axis, axis.low), selection.steered(code, axis, axis.high)});
    }
    const Array pixels = selection.representation->canDraw() ? selection.representation->draw(ends) : Array();
    const QList<QImage> pictures = picturesOf(pixels, 56);
    for (int index = 0; index < std::ssize(content.axes); ++index) {
        const NamedAxis& axis = content.axes[index];
        const bool works = code == "t" || pictures.empty() ||
                           differVisibly(pixels.row<uchar>(2 * index), pixels.row<uchar>(2 * index + 1));
        const bool renamable = code == "s" && !selection.rawAxes;
        QStringList help{axis.evidence};
        if (!works) {
            help << tr("It is switched off because its two ends give the same picture.");
        } else if (renamable) {
            help << tr("Double-click its name to rename it.");
        }
        content.entries.append({axis.name,
                                help.join('\n'),
                                axis.low,
                                axis.high,
                                {axis.histogram.begin(), axis.histogram.end()},
                                pictures.value(2 * index),
                                pictures.value(2 * index + 1),
                                works,
                                renamable});
    }
    return content;
}

void AxisSliders::showValues() {
    const Selection& selection = m_editor.selection();
    for (int index = 0; selection.representation && index < std::ssize(m_shown.axes); ++index) {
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
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, direction = m_shown.axes[index].direction](const QString& name) {
                m_editor.session().renameDirection(direction, name.simplified().left(longestName));
            });
    dialog->open();
}

} // namespace disenib
