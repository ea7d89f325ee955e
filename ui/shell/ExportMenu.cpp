#include "ui/shell/ExportMenu.h"

#include "model/data/Datasets.h"
#include "model/runs/Exports.h"
#include "model/runs/Onnx.h"
#include "ui/shared/FilePickers.h"
#include "ui/shared/Saving.h"
#include "ui/shared/WebPage.h"

#include <QCheckBox>
#include <QMenu>
#include <QMessageBox>

namespace disenib {
namespace {

QMenu* makeCodesMenu(AppState& state, QWidget* window) {
    auto* menu = new QMenu(QObject::tr("&Codes of New Data"), window);
    auto* noisy = new QAction(QObject::tr("With Their &Noise, as Audited"), menu);
    noisy->setCheckable(true);
    for (const bool isFolder : {false, true}) {
        for (const QString format : {"csv", "npz"}) {
            const auto encode = [=, &state](const QString& location) {
                saveFile(window, state, "codes", format,
                         [=, &engine = state.session.engine(), run = state.session.run(),
                          samples = noisy->isChecked()](const QString& path, const Progress& progress) {
                             exportCodes(
                                 path, engine, *run, loadInputsFor(*run, location, stage(progress, 0, 0.5)).train,
                                 samples ? std::optional(secretNoise()) : std::nullopt, stage(progress, 0.5, 1));
                         });
            };
            menu->addAction(
                    (isFolder ? QObject::tr("From a Folder, as %1…") : QObject::tr("From a File, as %1…")).arg(format),
                    window,
                    [=] {
                        const QString title = QObject::tr("The data to encode");
                        isFolder ? pickFolder(window, title, "data", encode)
                                 : pickFileToOpen(window, title, {"data"}, encode);
                    })
                ->setObjectName((isFolder ? "folderCodes." : "fileCodes.") + format);
        }
    }
    menu->addSeparator();
    menu->addAction(noisy);
    return menu;
}

// With the twin that was trained beside it, or recorded beside it. Where the twin is what is open, they change places.
WebPage pageOfOpenRun(const AppState& state) {
    WebPage page{*state.session.run()};
    for (const RunPtr& other : state.document.isRecorded() ? recordedTwins() : state.runs.twins()) {
        if (isTwinOf(*other, page.run)) {
            page.twin = *other;
        } else if (!page.twin && isTwinOf(page.run, *other)) {
            page.twin = std::exchange(page.run, *other);
        }
    }
    return page;
}

void askAndShare(AppState& state, QWidget* window) {
    const auto page = std::make_shared<WebPage>(pageOfOpenRun(state));
    auto* question = new QMessageBox(QMessageBox::NoIcon, QObject::tr("Share as a web page"),
                                     QObject::tr("One file that runs this model in any browser, offline."),
                                     QMessageBox::Save | QMessageBox::Cancel, window);
    question->setObjectName("shareQuestion");
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setInformativeText(page->disclosure());
    question->setCheckBox(new QCheckBox(QObject::tr("Leave my images or rows out")));
    ImageGrid pictures{picturesOf(page->run.gallery.inputs.pick(page->samples()), 28), 4};
    if (!pictures.images.empty()) {
        question->setIconPixmap(QPixmap::fromImage(pictures.toImage()).scaledToWidth(150, Qt::SmoothTransformation));
    }
    QObject::connect(question->checkBox(), &QCheckBox::toggled, question, [=](bool leavesOut) {
        page->holdsSamples = !leavesOut;
        question->setInformativeText(page->disclosure());
    });
    QObject::connect(question, &QMessageBox::finished, window, [=, &state](int answer) {
        if (answer == QMessageBox::Save) {
            saveFile(window, state, "disenib", "html",
                     [page, &engine = state.session.engine()](const QString& path, const Progress&) {
                         page->write(path, engine);
                     });
        }
    });
    question->open();
}

} // namespace

QAction* makeShareAction(AppState& state, QWidget* window) {
    auto* action = new QAction(QObject::tr("Share as a &Web Page…"), window);
    action->setObjectName("share");
    action->setEnabled(false);
    QObject::connect(action, &QAction::triggered, window, [&state, window] { askAndShare(state, window); });
    QObject::connect(&state.editor, &LatentEditor::changed, action, [&state, action] {
        const RepresentationPtr& now = state.editor.selection().representation;
        action->setEnabled(now && now->can(Ability::Draw));
    });
    return action;
}

QMenu* makeExportMenu(AppState& state, QWidget* window) {
    Session& session = state.session;
    auto* menu = new QMenu(QObject::tr("E&xport"), window);
    menu->setObjectName("exportMenu");
    menu->setToolTipsVisible(true);
    menu->addAction(QObject::tr("&Metrics as CSV…"), window, [&, window] {
        saveFile(window, state, "metrics", "csv",
                 [run = session.run()](const QString& path, const Progress&) { exportMetrics(path, *run); });
    });
    menu->addAction(QObject::tr("&Latents as npz…"), window, [&, window] {
        const auto write = [&engine = session.engine(), run = session.run(),
                            data = session.data()](const QString& path, const Progress& progress) {
            exportLatents(path, engine, *run, *data, progress);
        };
        session.data() ? saveFile(window, state, "latents", "npz", write) : emit session.dataNeeded();
    });
    menu->addMenu(makeCodesMenu(state, window));
    menu->addAction(QObject::tr("The Model as &ONNX…"), window,
                    [&, window] {
                        pickFolder(window, QObject::tr("The folder for the ONNX files"), "exports",
                                   [&state, run = session.run()](const QString& folder) {
                                       saveInBackground(state, folder, [run](const QString& path, const Progress&) {
                                           exportOnnx(path, *run);
                                       });
                                   });
                    })
        ->setObjectName("onnx");
    QAction* replay = menu->addAction(QObject::tr("Training &Replay as GIF…"), window,
                                      [&state, window] { saveFigure(window, state, replayFigure(), "gif"); });
    replay->setToolTip(QObject::tr(
        "The swap grid at each moment of the timeline. A recorded run, a small copy or a baseline has none."));

    QObject::connect(menu, &QMenu::aboutToShow, window, [&state, menu, replay] {
        const Selection& now = state.editor.selection();
        for (QAction* action : menu->actions()) {
            action->setEnabled(now.representation &&
                               (action != replay || (now.representation->can(Ability::Draw) &&
                                                     now.run->data.hasImages() && !now.run->snapshots.empty())));
        }
    });
    return menu;
}

} // namespace disenib
