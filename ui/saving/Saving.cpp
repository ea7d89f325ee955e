#include "ui/saving/Saving.h"

#include "model/runs/Output.h"
#include "ui/saving/FilePickers.h"

namespace disenib {

void saveInBackground(AppState& state, const QString& path,
                      const std::function<void(const QString&, const Progress&)>& write) {
    state.showNotice(QObject::tr("Saving \"%1\"…").arg(path));
    state.exports.submit([=, &state](const JobQueue::Job& job) {
        write(path, job.progress);
        return [=, &state] { state.showNotice(QObject::tr("Saved \"%1\".").arg(path)); };
    });
}

void saveFile(QWidget* parent, AppState& state, const QString& name, const QString& format,
              const std::function<void(const QString&, const Progress&)>& write) {
    const QString kind = format.toUpper();
    const auto start = [=, &state](const QString& path) {
        if (QFileInfo(path).suffix().compare(format, Qt::CaseInsensitive) != 0) {
            state.showProblem(
                QObject::tr("Nothing was saved: the name of a %1 file must end in .%2.").arg(kind, format));
            return;
        }
        saveInBackground(state, path, write);
    };
    pickFileToWrite(parent, QObject::tr("Save as %1").arg(kind),
                    {"exports", QObject::tr("%1 files").arg(kind), {format}}, name + '.' + format, start);
}

void saveBytes(QWidget* parent, AppState& state, const QString& name, const QString& format, const QByteArray& bytes) {
    if (bytes.isEmpty()) {
        state.showProblem(QObject::tr("There is nothing to save yet."));
        return;
    }
    saveFile(parent, state, name, format, [bytes](const QString& path, const Progress&) {
        writeAtomically(path, [&](const Sink& write) { write(bytes); });
    });
}

void saveFigure(QWidget* parent, AppState& state, const Figure& figure, const QString& format) {
    const Selection selection = state.editor.selection();
    if (!selection.representation) {
        saveBytes(parent, state, figure.name, format, {});
        return;
    }
    saveFile(parent, state, figure.name, format,
             [=, &engine = state.session.engine()](const QString& path, const Progress& progress) {
                 const QByteArray bytes = figure.render(format, engine, selection, progress);
                 writeAtomically(path, [&](const Sink& write) { write(bytes); });
             });
}

} // namespace disenib
