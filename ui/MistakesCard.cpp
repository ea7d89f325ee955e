#include "ui/MistakesCard.h"

#include "ui/Refresher.h"
#include "ui/Theme.h"
#include "widgets/ImageGrid.h"

namespace disenib {
namespace {

constexpr int mistakeColumns = 8;
constexpr int mistakesAtOnce = 3 * mistakeColumns;

} // namespace

MistakesCard::MistakesCard(Workbench& workbench, Exporter& exporter)
    : Card(tr("Mistakes"), tr("Click a cell to see its images, and an image to make it A.")),
      m_matrix(new ConfusionPlot), m_caption(plainLabel()),
      m_more(toolButton(tr("More"), tr("Show the next of these images."))), m_grid(new ImageGrid) {
    m_matrix->setObjectName("confusion");
    m_grid->setObjectName("cellImages");
    m_grid->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_grid->setAccessibleName(tr("The chosen images"));
    m_grid->makeChoosable();
    m_caption->setObjectName("cellCaption");
    m_caption->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_caption->setMinimumHeight(m_more->sizeHint().height());
    auto* row = new QHBoxLayout;
    row->addWidget(m_caption, 1);
    row->addWidget(m_more);
    body()->addWidget(m_matrix, 5);
    body()->addLayout(row);
    body()->addWidget(m_grid, 2);
    exporter.offer(this, "confusion", m_matrix);

    connect(m_matrix, &MatrixPlot::chosen, this, [this](QPoint cell) {
        m_cell = m_cell == cell ? std::nullopt : std::optional(cell);
        m_firstImage = 0;
        showImages();
    });
    connect(m_more, &QToolButton::clicked, this, [this] {
        m_firstImage += mistakesAtOnce;
        showImages();
    });
    connect(m_grid, &ImageGrid::chosen, this, [this, &workbench](int index) {
        if (index < std::ssize(m_images)) {
            workbench.setSource(Sample::of(m_shown.scene->gallery, m_images[index]));
        }
    });
    Refresher::attach(
        this, workbench, Follows::Choices, [](const Selection& selection) { return selection; },
        [this](const Selection& selection) {
            m_shown = selection;
            m_cell = selection.scene ? m_cell : std::nullopt;
            m_matrix->setSelection(selection);
            showImages();
        });
}

void MistakesCard::showImages() {
    m_matrix->setMarked(m_cell);
    m_images.clear();
    m_grid->setSheet({});
    m_caption->clear();
    if (!m_shown.scene) {
        return;
    }
    const Scene& scene = *m_shown.scene;
    std::vector<int> all;
    for (int image = 0; image < scene.gallery.count(); ++image) {
        const QPoint cell(scene.predictions[image], scene.gallery.label(image));
        if (m_cell ? cell == *m_cell : cell.x() != cell.y()) {
            all.push_back(image);
        }
    }
    const auto count = static_cast<int>(all.size());
    const QStringList names = classNames(m_shown.run->data);
    m_caption->setText(
        m_cell ? tr("%1 read as %2: %3").arg(names[m_cell->y()], names[m_cell->x()], formatCount(count))
               : tr("All mistakes: %1 of %2 images").arg(formatCount(count), formatCount(scene.gallery.count())));
    m_more->setVisible(count > mistakesAtOnce);
    m_firstImage = m_firstImage < count ? m_firstImage : 0;
    m_images.assign(all.begin() + m_firstImage, all.begin() + std::min(count, m_firstImage + mistakesAtOnce));
    if (!m_images.empty()) {
        m_grid->setSheet({.images = picturesOf(scene.gallery.subset(m_images).pixels, 56),
                          .columns = mistakeColumns,
                          .leastRows = mistakesAtOnce / mistakeColumns});
        m_grid->setMarked(static_cast<int>(std::ranges::find(m_images, m_shown.source.index) - m_images.begin()));
    }
}

} // namespace disenib
