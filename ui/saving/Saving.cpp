#include "ui/saving/Saving.h"

#include "model/live/OutputRule.h"
#include "model/storage/Output.h"
#include "ui/saving/FilePickers.h"
#include "widgets/pictures/ImageGridView.h"

// Writes the user's exports in the background.
namespace disenib {
namespace {

void writeExportBytes(const QString& path, const QByteArray& bytes) {
    writeAtomically(path, [&](const Sink& write) { write(bytes); });
}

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

void saveInBackground(AppState& state, const QString& path, const QStringList& files, const WriteExport& write,
                      const QString& input) {
    QStringList inputs{input};
    if (state.session.run()) {
        inputs << QString::fromStdString(state.session.run()->data.location);
    }
    state.showNotice(QObject::tr("Saving \"%1\"…").arg(path));
    state.exports.submit([=, &state](const JobQueue::Job& job) {
        std::vector<std::shared_ptr<void>> locks;
        for (const QString& file : files) {
            locks.push_back(claimOutput(file, OutputKind::Export, inputs));
        }
        write(path, job.progress);
        return [=, &state] { state.showNotice(QObject::tr("Saved \"%1\".").arg(path)); };
    });
}

void saveFile(QWidget* parent, AppState& state, const QString& name, const QString& format, const WriteExport& write,
              const QString& input) {
    const QString kind = format.toUpper();
    const auto start = [=, &state](const QString& path) {
        if (QFileInfo(path).suffix().compare(format, Qt::CaseInsensitive) != 0) {
            state.showProblem(
                QObject::tr("Nothing was saved: the name of a %1 file must end in .%2.").arg(kind, format));
            return;
        }
        saveInBackground(state, path, {path}, write, input);
    };
    const FileKind files{
        .folderKey = "exports", .description = QObject::tr("%1 files").arg(kind), .suffixes = {format}};
    pickFileToWrite(parent, QObject::tr("Save as %1").arg(kind), files, name + '.' + format, start);
}

void saveBytes(QWidget* parent, AppState& state, const QString& name, const QString& format, const QByteArray& bytes) {
    if (bytes.isEmpty()) {
        state.showProblem(QObject::tr("There is nothing to save yet."));
        return;
    }
    saveFile(parent, state, name, format,
             [bytes](const QString& path, const Progress&) { writeExportBytes(path, bytes); });
}

void saveFigure(QWidget* parent, AppState& state, const Figure& figure, const QString& format) {
    const Selection selection = state.editor.selection();
    if (!selection.representation) {
        state.showProblem(QObject::tr("There is nothing to save yet."));
        return;
    }
    const Engine& engine = state.session.engine();
    saveFile(parent, state, figure.name, format, [=, &engine](const QString& path, const Progress& progress) {
        writeExportBytes(path, figure.render(format, engine, selection, progress));
    });
}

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
