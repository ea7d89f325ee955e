#pragma once

#include "ui/kinds/Displays.h"
#include "widgets/pictures/ImageGridView.h"

#include <QMenu>

// The pop-up in which the user picks a held-out image.

namespace disenib {

// It offers the gallery a page at a time, and the source. It deletes itself as it closes.
class ImageChooser : public QMenu {
public:
    ImageChooser(LatentEditor& editor, QWidget* parent, UseSample use);

    void openAt(QPoint place); // on the screen

private:
    [[nodiscard]] int pageLength() const;
    void showPage();
    void turnPage();
    void pick(const Sample& sample);

    static constexpr int columns = 10;
    static constexpr int rows = 5;

    Samples m_gallery;
    std::vector<int> m_order; // of the gallery, with the shown page first
    UseSample m_use;
    ImageGridView* m_grid;
};

} // namespace disenib
