#include "ui/saving/SaveMenu.h"

#include "widgets/pictures/ImageGridView.h"

namespace disenib {
namespace {

// Null for a view that shows nothing.
QImage imageOf(QWidget* view) {
    if (const auto* pictures = qobject_cast<ImageGridView*>(view)) {
        return pictures->grid().images.empty() ? QImage() : pictures->grid().toImage({}, slideWidth);
    }
    if (auto* plot = qobject_cast<Plot*>(view)) {
        return plot->toImage();
    }
    const int scale = slideWidth / view->width() + 1;
    QImage image(view->size() * scale, QImage::Format_RGB32);
    image.fill(view->palette().color(QPalette::Base));
    image.setDevicePixelRatio(scale);
    view->render(&image, {}, {}, QWidget::DrawChildren);
    image.setDevicePixelRatio(1);
    return image;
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
    auto* plot = qobject_cast<Plot*>(view);
    const QStringList asShown = plot != nullptr ? QStringList{"png", "svg", "pdf"} : QStringList{"png"};
    QStringList formats = asShown + figure.formats();
    formats.removeDuplicates();
    for (const QString& format : formats) {
        const QString text =
            format == "gif" ? QObject::tr("Save as animated GIF…") : QObject::tr("Save as %1…").arg(format.toUpper());
        menu->addAction(text, card, [=, &state] {
            if (!asShown.contains(format)) {
                saveFigure(card, state, figure, format);
            } else {
                saveBytes(card, state, card->key(), format,
                          plot != nullptr ? renderPlot(*plot, format) : toPng(imageOf(view)));
            }
        });
    }
    menu->addAction(QObject::tr("Copy"), card, [view, &state] {
        const QImage image = imageOf(view);
        image.isNull() ? state.showProblem(QObject::tr("There is nothing to copy yet."))
                       : QGuiApplication::clipboard()->setImage(image);
    });
    return menu;
}

} // namespace disenib
