#include "ui/saving/SaveMenu.h"

#include "widgets/pictures/ImageGridView.h"

// A card's Save menu.

namespace disenib {
namespace {

// Any widget, enlarged to at least the width of a slide.
QImage enlargedGrab(QWidget* view) {
    const int scale = slideWidth / view->width() + 1;
    QImage image(view->size() * scale, QImage::Format_RGB32);
    image.fill(view->palette().color(QPalette::Base));
    image.setDevicePixelRatio(scale);
    view->render(&image, {}, {}, QWidget::DrawChildren);
    image.setDevicePixelRatio(1);
    return image;
}

// Null for a view that shows nothing.
QImage imageOfView(QWidget* view) {
    if (const auto* pictures = qobject_cast<ImageGridView*>(view)) {
        const ImageGrid& grid = pictures->grid();
        return grid.images.empty() ? QImage() : grid.toImage({}, slideWidth);
    }
    if (auto* plot = qobject_cast<Plot*>(view)) {
        return plot->toImage();
    }
    return enlargedGrab(view);
}

QStringList formatsOfView(QWidget* view) {
    if (qobject_cast<Plot*>(view) != nullptr) {
        return {"png", "svg", "pdf"};
    }
    return {"png"};
}

QByteArray renderView(QWidget* view, const QString& format) {
    if (auto* plot = qobject_cast<Plot*>(view)) {
        return renderPlot(*plot, format);
    }
    return toPng(imageOfView(view));
}

void copyView(QWidget* view, AppState& state) {
    const QImage image = imageOfView(view);
    if (image.isNull()) {
        state.showProblem(QObject::tr("There is nothing to copy yet."));
    } else {
        QGuiApplication::clipboard()->setImage(image);
    }
}

QString saveEntryOf(const QString& format) {
    if (format == "gif") {
        return QObject::tr("Save as animated GIF…");
    }
    return QObject::tr("Save as %1…").arg(format.toUpper());
}

} // namespace

QMenu* addSaveMenu(Card* card) {
    QToolButton* button = card->addQuietButton(QObject::tr("Save"), QObject::tr("Save or copy this figure."));
    auto* menu = new QMenu(button);
    menu->setObjectName(card->key() + "Menu");
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return menu;
}

QMenu* addSaveMenu(Card* card, AppState& state, const Figure& figure, QWidget* view) {
    QMenu* menu = addSaveMenu(card);
    const QStringList viewFormats = formatsOfView(view);
    for (const QString& format : viewFormats) {
        menu->addAction(saveEntryOf(format), card,
                        [=, &state] { saveBytes(card, state, card->key(), format, renderView(view, format)); });
    }
    for (const QString& format : figure.formats()) {
        if (!viewFormats.contains(format)) {
            menu->addAction(saveEntryOf(format), card, [=, &state] { saveFigure(card, state, figure, format); });
        }
    }
    menu->addAction(QObject::tr("Copy"), card, [view, &state] { copyView(view, state); });
    return menu;
}

} // namespace disenib
