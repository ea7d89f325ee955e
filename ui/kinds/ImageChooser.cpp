#include "ui/kinds/ImageChooser.h"

#include "model/core/Sampling.h"
#include "model/data/pictures/Pictures.h"
#include "widgets/frames/Card.h"

#include <QWidgetAction>

// The pop-up in which the user picks a held-out image.

namespace disenib {

ImageChooser::ImageChooser(LatentEditor& editor, QWidget* parent, UseSample use)
    : QMenu(parent), m_gallery(editor.selection().run->gallery), m_order(browsingOrder(m_gallery)),
      m_use(std::move(use)), m_grid(new ImageGridView(36)) {
    setAttribute(Qt::WA_DeleteOnClose);
    m_grid->setObjectName("chooser");
    m_grid->makeChoosable();

    auto* card = new Card(QObject::tr("Pick a held-out image"));
    card->body()->addWidget(m_grid);
    showPage();
    QToolButton* source = card->addButton(QObject::tr("The source"),
                                          QObject::tr("The image that the sliders steer, which may be your own."));
    QToolButton* others = card->addButton(QObject::tr("Others"), {});
    auto* holder = new QWidgetAction(this);
    holder->setDefaultWidget(card);
    addAction(holder);

    connect(source, &QToolButton::clicked, this, [this, sample = editor.selection().source] { pick(sample); });
    connect(others, &QToolButton::clicked, this, [this] { turnPage(); });
    connect(m_grid, &ImageGridView::chosen, this, [this](int cell) { pick(Sample::of(m_gallery, m_order.at(cell))); });
    connect(&editor, &LatentEditor::cleared, this, &QMenu::close);
}

void ImageChooser::openAt(QPoint place) {
    popup(place);
    m_grid->setFocus();
}

int ImageChooser::pageLength() const {
    return std::min(rows * columns, static_cast<int>(m_order.size()));
}

void ImageChooser::showPage() {
    constexpr int side = 56;
    const Samples page = m_gallery.subset(std::span(m_order).first(pageLength()));
    m_grid->setGrid({.images = picturesOf(page.inputs, side), .columns = columns});
}

void ImageChooser::turnPage() {
    std::ranges::rotate(m_order, m_order.begin() + pageLength());
    showPage();
}

void ImageChooser::pick(const Sample& sample) {
    close();
    m_use(sample);
}

} // namespace disenib
