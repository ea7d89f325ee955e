#include "ui/saving/Saving.h"

#include "model/live/OutputRule.h"
#include "model/storage/Output.h"
#include "ui/saving/FilePickers.h"

// Writes the user's exports in the background.

namespace disenib {

namespace {

void writeExportBytes(const QString& path, const QByteArray& bytes) {
    writeAtomically(path, [&](const Sink& write) { write(bytes); });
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

} // namespace disenib
