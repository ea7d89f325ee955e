#include "ui/shared/PreviewPanel.h"

#include "model/data/Pictures.h"
#include "ui/shared/Controls.h"
#include "ui/shared/Formats.h"
#include "ui/shared/RowGrids.h"
#include "ui/shared/Theme.h"
#include "ui/shared/ViewUpdater.h"
#include "widgets/BarChart.h"
#include "widgets/PullView.h"

#include <QGridLayout>

namespace disenib {
namespace {

struct Preview {
    ImageGrid source;
    ImageGrid reconstruction;
    QStringList names;
    QList<double> shares;
    ValueGrid row;
    QString number;
};

Preview makePreview(const Selection& selection) {
    const DataInfo& info = selection.run->data;
    Preview preview{{picturesOf(selection.source.pixels, 168)}};
    if (!info.hasImages()) {
        preview.row = redrawnRow(selection);
    } else if (selection.representation->canDraw()) {
        preview.reconstruction.images = picturesOf(selection.representation->draw({selection.codes}), 336);
    }
    if (info.hasClasses()) {
        preview.names = classNames(info);
        preview.shares = {selection.codes.y.begin(), selection.codes.y.end()};
    } else {
        const QString truth =
            selection.source.index < 0
                ? "–"
                : formatCell(info.target, selection.run->gallery.numbers.values<float>()[selection.source.index]);
        preview.number =
            PreviewPanel::tr("%1\ntrue: %2\nfrom t: %3")
                .arg(columnName(info.target.name), truth, formatCell(info.target, selection.codes.y.front()));
    }
    return preview;
}

} // namespace

PreviewPanel::PreviewPanel(LatentEditor& editor, Kind kind) {
    auto* source = new ImageGridView(32);
    auto* reconstruction = new PullView;
    auto* bars = new BarChart(tColour);
    auto* row = new ValueTable(sColour);
    QLabel* number = plainLabel();
    number->setAlignment(Qt::AlignCenter);
    QToolButton* pick = toolButton({}, tr("Choose another held-out sample as the source."));
    pick->setObjectName("choices");
    const auto name = [](QWidget* view, const char* key, const QString& words) {
        view->setObjectName(key);
        view->setAccessibleName(words);
    };
    name(source, "source", tr("source"));
    name(reconstruction, "reconstruction", tr("redrawn from t and s"));
    name(bars, "classBars", tr("class"));
    name(row, "redrawnRow", tr("redrawn from t and s"));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(1);
    const bool isLarge = kind == Kind::Large;
    QLabel* arrow = captionLabel("→");
    grid->addWidget(source, 0, 0);
    grid->addWidget(pick, 1, 0, Qt::AlignHCenter);
    grid->addWidget(arrow, 0, 1);
    grid->addWidget(reconstruction, 0, 2, isLarge ? 3 : 1, 1);
    QLabel* caption = captionLabel(isLarge ? tr("redrawn: pull a stroke") : tr("redrawn"));

    grid->addWidget(number, 2, 0, 2, 1);
    grid->addWidget(caption, isLarge ? 3 : 1, 2, Qt::AlignHCenter);
    grid->addWidget(bars, 2, 0, isLarge ? 2 : 1, isLarge ? 1 : 3);
    const auto arrange = [=](const DataInfo& info) {
        std::ranges::for_each(QList<QWidget*>{source, arrow, reconstruction, caption},
                              [&](QWidget* part) { part->setVisible(info.hasImages()); });
        row->setVisible(!info.hasImages());
        bars->setVisible(isLarge && info.hasClasses());
        number->setVisible(isLarge && !info.hasClasses());
        pick->setText(info.hasImages() ? tr("Pick an image") : tr("Next row"));
        grid->removeWidget(row);
        isLarge ? grid->addWidget(row, 0, 1, 4, 2) : grid->addWidget(row, 0, 0, 1, 3);
        grid->setColumnStretch(0, info.hasImages() ? 1 : 0);
        grid->setColumnStretch(2, isLarge ? 2 : 1);
        grid->setRowStretch(0, 5);
        grid->setRowStretch(2, isLarge ? 4 : 0);
    };
    arrange({});
    connect(&editor, &LatentEditor::cleared, this, [arrange, &editor] { arrange(editor.selection().run->data); });

    const auto choose = [&editor, pick] {
        chooseImage(editor, pick, pick->mapToGlobal(pick->rect().bottomLeft()),
                    [&editor](const Sample& sample) { editor.setSource(sample); });
    };
    connect(reconstruction, &PullView::grabbed, &editor, &LatentEditor::grab);
    connect(reconstruction, &PullView::pulled, &editor, [&editor](QPointF from, QPointF to) {
        const auto placeOf = [](QPointF point) {
            return std::array{static_cast<float>(point.x()), static_cast<float>(point.y())};
        };
        editor.pull({placeOf(from), placeOf(to)});
    });
    source->makeChoosable();
    connect(source, &ImageGridView::chosen, this, choose);
    connect(pick, &QToolButton::clicked, this, choose);
    connect(&editor, &LatentEditor::changed, this, [=, &editor] {
        const RepresentationPtr& now = editor.selection().representation;
        reconstruction->setPlaceholder(now && !now->canDraw() ? tr("A baseline has no s to draw from.") : QString());
    });
    ViewUpdater::attach(this, editor, Follows::EachMove, makePreview, [=](const Preview& preview) {
        source->setGrid(preview.source);
        reconstruction->setGrid(preview.reconstruction);
        bars->setBars(preview.names, preview.shares);
        row->setGrid(preview.row);
        number->setText(preview.number);
    });
}

} // namespace disenib
