#include "ui/Exporter.h"

#include "model/runs/Exports.h"
#include "model/runs/Messages.h"
#include "model/runs/Output.h"
#include "ui/Controls.h"
#include "ui/Explanations.h"
#include "ui/FilePickers.h"
#include "widgets/ImageGrid.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace disenib {
namespace {

// Empty for a view that shows nothing.
QImage imageOf(QWidget* view) {
    if (const auto* grid = qobject_cast<ImageGrid*>(view)) {
        return grid->sheet().images.empty() ? QImage() : grid->sheet().toImage();
    }
    return static_cast<Plot*>(view)->toImage();
}

} // namespace

Exporter::Exporter(Workbench& workbench, QWidget* window)
    : m_workbench(workbench), m_window(window), m_menu(new QMenu(tr("E&xport"), window)) {
    m_menu->setObjectName("exportMenu");
    m_menu->addAction(tr("&Metrics as CSV…"), this, [this] {
        save("metrics", "csv",
             [run = m_workbench.session().run()](const QString& path, const Progress&) { exportMetrics(path, *run); });
    });
    m_menu->addAction(tr("&Latents as npz…"), this, &Exporter::saveLatents);
    QAction* replay = m_menu->addAction(tr("Training &Replay as GIF…"), this,
                                        [this] { saveFigure(findFigure("replay"), "gif", nullptr); });
    replay->setToolTip(
        tr("The swap grid at each moment of the timeline. A recorded run, a small copy or a baseline has none."));
    m_menu->setToolTipsVisible(true);
    connect(m_menu, &QMenu::aboutToShow, this, [this, replay] {
        const Selection& selection = m_workbench.selection();
        for (QAction* action : m_menu->actions()) {
            action->setEnabled(selection.scene &&
                               (action != replay || (selection.scene->hasS() && !selection.run->snapshots.empty())));
        }
    });
}

QMenu* Exporter::addSaveMenu(Card* card, const QString& name) {
    QToolButton* button = card->addButton(tr("Save"), tr("Save or copy this figure."));
    button->setProperty("isDetail", true);
    explain(card, name);
    auto* choices = new QMenu(button);
    choices->setObjectName(name + "Menu");
    button->setMenu(choices);
    button->setPopupMode(QToolButton::InstantPopup);
    return choices;
}

void Exporter::offer(Card* card, const QString& figureName, QWidget* view) {
    const Figure& figure = findFigure(figureName);
    QMenu* choices = addSaveMenu(card, figureName);
    for (const QString& format : figure.formats()) {
        const QString text = format == "gif" ? tr("Save as animated GIF…") : tr("Save as %1…").arg(format.toUpper());
        choices->addAction(text, this, [this, &figure, format, view] { saveFigure(figure, format, view); });
    }
    addCopy(choices, view);
    if (figure.needsS) {
        requireS(m_workbench, card);
    }
}

void Exporter::offerView(Card* card, const QString& name, QWidget* view) {
    QMenu* choices = addSaveMenu(card, name);
    auto* plot = qobject_cast<Plot*>(view);
    for (const QString& format : plot != nullptr ? QStringList{"png", "svg", "pdf"} : QStringList{"png"}) {
        choices->addAction(tr("Save as %1…").arg(format.toUpper()), this, [=, this] {
            saveBytes(name, format, plot != nullptr ? renderPlot(*plot, format) : toPng(imageOf(view)));
        });
    }
    addCopy(choices, view);
}

void Exporter::offerText(Card* card, const QString& name, const QList<TextFormat>& formats) {
    QMenu* choices = addSaveMenu(card, name);
    for (const TextFormat& format : formats) {
        choices->addAction(format.command, this, [=, this] { saveBytes(name, format.suffix, format.make()); });
    }
}

void Exporter::saveBytes(const QString& name, const QString& format, const QByteArray& bytes) {
    if (bytes.isEmpty()) {
        emit failed(tr("There is nothing to save yet."));
        return;
    }
    save(name, format, [bytes](const QString& path, const Progress&) {
        writeAtomically(path, [&](const Sink& write) { write(bytes); });
    });
}

void Exporter::addCopy(QMenu* menu, QWidget* view) {
    menu->addAction(tr("Copy"), this, [this, view] {
        if (const QImage image = imageOf(view); image.isNull()) {
            emit failed(tr("There is nothing to copy yet."));
        } else {
            QGuiApplication::clipboard()->setImage(image);
        }
    });
}

void Exporter::saveFigure(const Figure& figure, const QString& format, QWidget* view) {
    // Training goes on behind the dialog, so the figure is fixed first.
    const Selection selection = m_workbench.selection();
    if (!selection.scene) {
        emit failed(tr("There is nothing to save yet."));
        return;
    }
    const QByteArray drawn = figure.isPlotIn(format) ? renderPlot(*static_cast<Plot*>(view), format) : QByteArray();
    save(figure.name, format,
         [=, &figure, &engine = m_workbench.session().engine()](const QString& path, const Progress& progress) {
             const QByteArray bytes = drawn.isEmpty() ? figure.render(format, engine, selection, progress) : drawn;
             writeAtomically(path, [&](const Sink& write) { write(bytes); });
         });
}

void Exporter::saveLatents() {
    Session& session = m_workbench.session();
    if (!session.data()) {
        emit session.dataNeeded();
        return;
    }
    save("latents", "npz",
         [&engine = session.engine(), run = session.run(), data = session.data()](
             const QString& path, const Progress& progress) { exportLatents(path, engine, *run, *data, progress); });
}

void Exporter::save(const QString& name, const QString& format,
                    const std::function<void(const QString&, const Progress&)>& write) {
    const FileKind kind{"exports", tr("%1 files").arg(format.toUpper()), {format}};
    pickFileToWrite(
        m_window, tr("Save as %1").arg(format.toUpper()), kind, name + '.' + format, [=, this](const QString& path) {
            const auto finish = [this](auto announce, const QString& message) {
                --m_writesInFlight;
                emit(this->*announce)(message);
                emit finished();
            };
            ++m_writesInFlight;
            if (QFileInfo(path).suffix().compare(format, Qt::CaseInsensitive) != 0) {
                finish(&Exporter::failed,
                       tr("Nothing was saved: the name of a %1 file must end in .%2.").arg(format.toUpper(), format));
                return;
            }
            emit noticed(tr("Saving \"%1\"…").arg(path));
            m_writer.submit(
                [=](const Worker::Job& job) {
                    write(path, job.progress());
                    job.reply([=] { finish(&Exporter::noticed, tr("Saved \"%1\".").arg(path)); });
                },
                [=](const QString& problem) { finish(&Exporter::failed, problem); });
        });
}

} // namespace disenib
