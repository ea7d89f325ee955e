#include "ui/shell/ExportMenu.h"

#include "model/runs/Exports.h"
#include "ui/shared/Saving.h"

namespace disenib {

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
    QAction* replay = menu->addAction(QObject::tr("Training &Replay as GIF…"), window,
                                      [&state, window] { saveFigure(window, state, replayFigure(), "gif"); });
    replay->setToolTip(QObject::tr(
        "The swap grid at each moment of the timeline. A recorded run, a small copy or a baseline has none."));
    QObject::connect(menu, &QMenu::aboutToShow, window, [&state, menu, replay] {
        const Selection& now = state.editor.selection();
        for (QAction* action : menu->actions()) {
            action->setEnabled(now.representation && (action != replay || (now.representation->can(Ability::Draw) &&
                                                                           !now.run->snapshots.empty())));
        }
    });
    return menu;
}

} // namespace disenib
