#include "model/data/Datasets.h"
#include "model/exports/Exports.h"
#include "model/exports/Onnx.h"
#include "ui/saving/FilePickers.h"
#include "ui/saving/Saving.h"
#include "ui/saving/WebPage.h"
#include "ui/shell/menus/Menus.h"
#include "ui/words/Formats.h"

// Builds File > Export, and starts each export in the background.

namespace disenib {
namespace {

// It encodes data that the user picks with the open run.
class CodesMenu : public QMenu {
public:
    CodesMenu(AppState& state, QWidget* window) : QMenu(QObject::tr("&Codes of New Data"), window), m_state(state) {
        m_tellsTarget = addSwitch("codesWithTarget", QObject::tr("Add &t and the Prediction, Which Tell the Target"));
        m_isNoiseless = addSwitch("codesWithoutNoise", QObject::tr("Leave Off the &Noise That Was Audited"));
        addSeparator();
        const QStringList formats{"csv", "npz"};
        for (const QString& format : formats) {
            QAction* action = addAction(QObject::tr("From a File, as %1…").arg(format));
            action->setObjectName("fileCodes." + format);
            connect(action, &QAction::triggered, this,
                    [this, format] { pickFileToOpen(parentWidget(), pickerTitle(), {"data"}, encoderTo(format)); });
        }
        for (const QString& format : formats) {
            QAction* action = addAction(QObject::tr("From a Folder, as %1…").arg(format));
            action->setObjectName("folderCodes." + format);
            connect(action, &QAction::triggered, this,
                    [this, format] { pickFolder(parentWidget(), pickerTitle(), "data", encoderTo(format)); });
        }
    }

private:
    static QString pickerTitle() { return QObject::tr("The data to encode"); }

    QAction* addSwitch(const char* name, const QString& text) {
        QAction* action = addAction(text);
        action->setObjectName(name);
        action->setCheckable(true);
        return action;
    }

    std::function<void(const QString&)> encoderTo(const QString& format) {
        return [this, format](const QString& location) { encode(location, format); };
    }

    void encode(const QString& location, const QString& format) {
        const RunPtr run = m_state.session.run();
        QStringList codes;
        if (m_tellsTarget->isChecked()) {
            codes = run->plan.initial().has(Needs::S) ? codeNames : codeNames.mid(1); // the first is s
        }
        const CodeChoices choices{codes, !m_isNoiseless->isChecked()};
        // Both give more away, so each export has to ask for them again.
        m_tellsTarget->setChecked(false);
        m_isNoiseless->setChecked(false);
        const Engine& engine = m_state.session.engine();
        const auto write = [&engine, run, location, choices](const QString& path, const Progress& progress) {
            const auto inputs = loadInputsFor(*run, location, stage(progress, 0, 0.5));
            exportCodes(path, engine, *run, inputs, choices, stage(progress, 0.5, 1));
        };
        saveFile(parentWidget(), m_state, "codes", format, write, location);
    }

    AppState& m_state;
    QAction* m_tellsTarget;
    QAction* m_isNoiseless;
};

void saveMetricsOfOpenRun(AppState& state, QWidget* window) {
    const RunPtr run = state.session.run();
    saveFile(window, state, "metrics", "csv",
             [run](const QString& path, const Progress&) { exportMetrics(path, *run); });
}

void saveLatentsOfOpenRun(AppState& state, QWidget* window) {
    const RunPtr run = state.session.run();
    const DatasetPtr data = state.session.data();
    if (!data) {
        emit state.session.dataNeeded();
        return;
    }
    const Engine& engine = state.session.engine();
    saveFile(window, state, "latents", "npz", [&engine, run, data](const QString& path, const Progress& progress) {
        exportLatents(path, engine, *run, *data, progress);
    });
}

void saveOnnxOfOpenRun(AppState& state, QWidget* window) {
    const auto write = [run = state.session.run()](const QString& path, const Progress&) { exportOnnx(path, *run); };
    pickFolder(window, QObject::tr("The folder for the ONNX files"), "exports",
               [&state, write](const QString& folder) { saveInBackground(state, folder, onnxFilesIn(folder), write); });
}

bool hasReplay(const Selection& selection) {
    return selection.representation && selection.representation->canDraw() && selection.run->data.has(Needs::Images) &&
           !selection.run->snapshots.empty();
}

} // namespace

QMenu* makeExportMenu(AppState& state, QWidget* window) {
    auto* menu = new QMenu(QObject::tr("E&xport"), window);
    menu->setObjectName("exportMenu");
    menu->setToolTipsVisible(true);
    menu->addAction(QObject::tr("&Metrics as CSV…"), window, [&state, window] { saveMetricsOfOpenRun(state, window); });
    menu->addAction(QObject::tr("&Latents as npz…"), window, [&state, window] { saveLatentsOfOpenRun(state, window); });
    menu->addMenu(new CodesMenu(state, window));
    QAction* onnx = menu->addAction(QObject::tr("The Model as &ONNX…"), window,
                                    [&state, window] { saveOnnxOfOpenRun(state, window); });
    onnx->setObjectName("onnx");
    QAction* replay = menu->addAction(QObject::tr("Training &Replay as GIF…"), window,
                                      [&state, window] { saveFigure(window, state, replayFigure(), "gif"); });
    replay->setToolTip(QObject::tr(
        "The swap grid at each moment of the timeline. A recorded run, a small copy or a baseline has none."));

    QObject::connect(menu, &QMenu::aboutToShow, window, [&state, menu, replay] {
        const Selection& now = state.editor.selection();
        for (QAction* action : menu->actions()) {
            action->setEnabled(now.representation != nullptr);
        }
        replay->setEnabled(hasReplay(now));
    });
    return menu;
}

} // namespace disenib
