#include "ui/shell/menus/ExportMenu.h"

#include "model/data/Datasets.h"
#include "model/exports/Exports.h"
#include "model/exports/Onnx.h"
#include "ui/saving/FilePickers.h"
#include "ui/words/Formats.h"
#include "ui/saving/Saving.h"
#include "ui/saving/WebPage.h"

#include <QCheckBox>
#include <QMenu>
#include <QMessageBox>

namespace disenib {
namespace {

QMenu* makeCodesMenu(AppState& state, QWidget* window) {
    auto* menu = new QMenu(QObject::tr("&Codes of New Data"), window);
    const auto addChoice = [menu](const char* name, const QString& text) {
        QAction* choice = menu->addAction(text);
        choice->setObjectName(name);
        choice->setCheckable(true);
        return choice;
    };
    QAction* tellsTarget =
        addChoice("codesWithTarget", QObject::tr("Add &t and the Prediction, Which Tell the Target"));
    QAction* isNoiseless = addChoice("codesWithoutNoise", QObject::tr("Leave Off the &Noise That Was Audited"));
    menu->addSeparator();
    for (const bool isFolder : {false, true}) {
        for (const QString format : {"csv", "npz"}) {
            const auto encode = [=, &state](const QString& location) {
                const RunPtr run = state.session.run();
                const CodeChoices choices{
                    tellsTarget->isChecked() ? codeNames.mid(run->plan.initial().has(Needs::S) ? 0 : 1) : QStringList(),
                    !isNoiseless->isChecked()};
                tellsTarget->setChecked(false); // each export asks for more afresh
                isNoiseless->setChecked(false);
                saveFile(window, state, "codes", format,
                         [=, &engine = state.session.engine()](const QString& path, const Progress& progress) {
                             exportCodes(path, engine, *run, loadInputsFor(*run, location, stage(progress, 0, 0.5)),
                                         choices, stage(progress, 0.5, 1));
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
    return menu;
}

void askAndShare(AppState& state, QWidget* window) {
    const WebPage page = pageOfOpenRun(state);
    askForSamples(window, page.run, QObject::tr("Share as a web page"),
                  QObject::tr("One file that runs this model in a browser, offline. It holds the trained weights, and "
                              "the names and ranges of the classes and columns."),
                  std::min(page.run.gallery.count(), WebPage::sampleCount), [=, &state](bool holdsSamples) {
                      saveFile(window, state, "disenib", "html",
                               [=, &engine = state.session.engine()](const QString& path, const Progress&) {
                                   WebPage{page.run, page.twins, holdsSamples}.write(path, engine);
                               });
                  });
}

} // namespace

void askForSamples(QWidget* window, const Run& run, const QString& title, const QString& text, int count,
                   const std::function<void(bool)>& save) {
    auto* question = new QMessageBox(QMessageBox::NoIcon, title, text, QMessageBox::Save | QMessageBox::Cancel, window);
    question->setObjectName("shareQuestion");
    question->setAttribute(Qt::WA_DeleteOnClose);
    question->setCheckBox(new QCheckBox((run.data.hasImages() ? QObject::tr("Include %1 of the held-out images")
                                                              : QObject::tr("Include %1 of the held-out rows"))
                                            .arg(formatCount(count))));
    question->checkBox()->setChecked(isPublic(run.data) && !run.hasInventedGallery);
    question->checkBox()->setEnabled(!run.hasInventedGallery);
    QObject::connect(question, &QMessageBox::finished, window, [=](int answer) {
        if (answer == QMessageBox::Save) {
            save(question->checkBox()->isChecked());
        }
    });
    question->open();
}

WebPage pageOfOpenRun(const AppState& state) {
    WebPage page{*state.session.run()};
    for (const auto& [way, stored] : state.document.isRecorded() ? recordedWays() : state.runs.twins()) {
        Run other = *stored;
        other.gallery = page.run.gallery;
        if (isTwinOf(other, page.run)) {
            page.twins[way] = other;
        }
    }
    return page;
}

QAction* makeShareAction(AppState& state, QWidget* window) {
    QAction* action = makePageAction(state, window, QObject::tr("Share as a &Web Page…"),
                                     [&state, window] { askAndShare(state, window); });
    action->setObjectName("share");
    return action;
}

QAction* makePageAction(AppState& state, QWidget* window, const QString& text, const std::function<void()>& act) {
    auto* action = new QAction(text, window);
    action->setEnabled(false);
    QObject::connect(action, &QAction::triggered, window, act);
    QObject::connect(&state.editor, &LatentEditor::changed, action, [&state, action] {
        const RepresentationPtr& now = state.editor.selection().representation;
        action->setEnabled(now && now->canDraw());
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
                               (action != replay || (now.representation->canDraw() && now.run->data.hasImages() &&
                                                     !now.run->snapshots.empty())));
        }
    });
    return menu;
}

} // namespace disenib
