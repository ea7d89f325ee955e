#include "ui/kinds/Displays.h"

#include "model/core/Sampling.h"
#include "model/storage/Messages.h"
#include "ui/controls/Theme.h"
#include "ui/controls/ViewUpdater.h"
#include "ui/tables/RowGrids.h"

// How the window shows inputs that are the rows of a table.

namespace disenib {
namespace {

// Some of the gallery's rows, redrawn with their s moved to `place` on `axis`.
Array rowsDrawnAt(const Representation& representation, const Axis& axis, float place) {
    constexpr int roughCount = 40;
    const Samples& gallery = representation.gallery;
    const int stride = 1 + gallery.count() / roughCount;
    std::vector<Latent> latents;
    for (int row = 0; row < gallery.count(); row += stride) {
        Latent latent;
        latent.s = axis.moved(representation.codeOf("s", row), place);
        latent.y = representation.targetOf(gallery.label(row));
        latents.push_back(latent);
    }
    return representation.draw(latents);
}

// Names an axis after the column that changes most between its two ends, unless an earlier axis has that name.
void nameByColumn(NamedAxis& axis, const Selection& selection, QStringList& taken) {
    constexpr double categoryWeight =
        2.5; // a category's change is a share of the rows, and a number's is in deviations
    constexpr std::size_t mostColumns = 64; // with more, no one column describes a direction
    constexpr int listedColumns = 3;
    constexpr int mostUnfolded = 3;

    const std::vector<Field>& fields = selection.run->data.features;
    const Array atLow = rowsDrawnAt(*selection.representation, axis, axis.low);
    const Array atHigh = rowsDrawnAt(*selection.representation, axis, axis.high);
    const std::vector<double> changes = columnChanges(fields, atLow, atHigh);
    std::vector<double> strengths;
    strengths.reserve(fields.size());
    for (std::size_t column = 0; column < fields.size(); ++column) {
        strengths.push_back(std::abs(changes[column]) * (fields[column].isNumber() ? 1 : categoryWeight));
    }
    const std::vector<std::size_t> order = columnsByMagnitude(strengths);

    QStringList names;
    for (int rank = 0; rank < listedColumns && rank < std::ssize(order); ++rank) {
        names << columnName(fields[order[rank]].name);
    }
    axis.evidence += '\n' + shown(translatable("Axes", "It changes these most: %1.").arg(names.join(", ")));

    const std::size_t strongest = order.front();
    if (fields.size() <= mostColumns && strengths[strongest] > 1 && !taken.contains(names.first())) {
        axis.name = names.first();
        taken << axis.name;
        axis.hasMeaning = taken.size() <= mostUnfolded;
        if (changes[strongest] < 0) {
            axis.reverse();
        }
    }
}

class RowDisplay : public InputDisplay {
public:
    [[nodiscard]] QStringList describeInput(const DataInfo& data, const Samples& samples, int index) const override {
        constexpr std::size_t mostColumns = 6;
        constexpr int longestCell = 30;
        QStringList lines;
        for (std::size_t column = 0; column < std::min(data.features.size(), mostColumns); ++column) {
            const Field& field = data.features[column];
            const QString cell = formatCell(field, samples.inputs.row<float>(index)[column]).left(longestCell);
            lines << QCoreApplication::translate("disenib::CodeMap", "%1: %2").arg(columnName(field.name), cell);
        }
        return lines;
    }

    void nameDirection(NamedAxis& axis, const Selection& selection, int /*index*/, QStringList& taken) const override {
        nameByColumn(axis, selection, taken);
    }

    [[nodiscard]] FlowLayout flowLayout() const override {
        return {.inputStretch = 0, .outputStretch = 14, .isOutputSquare = false};
    }

    // A table of the source beside the redrawn row.
    [[nodiscard]] QWidget* makeRedrawnView(LatentEditor& editor) const override {
        auto* table = new ValueTable(sColour);
        table->setObjectName("redrawnRow");
        ViewUpdater::attach(table, editor, Follows::EachMove, redrawnRow,
                            [table](const ValueGrid& grid) { table->setGrid(grid); });
        return table;
    }

    // Rows are too wide to choose among at a glance, so this takes the one after the source.
    void chooseSample(LatentEditor& editor, QWidget* /*parent*/, QPoint /*place*/,
                      const UseSample& use) const override {
        const Samples& gallery = editor.selection().run->gallery;
        const std::vector<int> order = browsingOrder(gallery);
        const auto sourcePlace = std::ranges::find(order, editor.selection().source.index) - order.begin();
        use(Sample::of(gallery, order[(sourcePlace + 1) % order.size()]));
    }
};

const RowDisplay rowDisplay;
const bool showsRows = inputDisplays.add(Needs::Rows, &rowDisplay);

} // namespace
} // namespace disenib
