#include "ui/shell/menus/FileCommands.h"

#include "model/data/Datasets.h"
#include "model/storage/RunFile.h"
#include "ui/saving/FilePickers.h"
#include "ui/shell/menus/Menus.h"
#include "ui/shell/menus/Sharing.h"
#include "ui/words/Formats.h"

#include <QAbstractButton>
#include <QFileInfo>
#include <QMessageBox>
#include <QSettings>

// Opens and saves runs through file dialogs, and asks before work is discarded.
namespace disenib {
namespace {

constexpr int recentLimit = 8;

FileKind runFiles() {
    return {"runs", FileCommands::tr("DisenIB runs"), {QString(runSuffix).mid(1)}};
}

} // namespace

FileCommands::FileCommands(Session& session, Document& document, const QList<QAction*>& exports, QWidget* window)
    : m_session(session), m_document(document), m_window(window), m_fileMenu(new QMenu(tr("&File"), window)),
      m_data(session, document, window), m_recent(new QMenu(tr("Open &Recent"), window)) {
    const auto openPicked = [this](const QString& location) { open(location); };
    m_fileMenu->addAction(tr("&Open…"), QKeySequence::Open, this,
                          [=, this] { pickFileToOpen(m_window, tr("Open a run"), runFiles(), openPicked); });
    m_fileMenu->addMenu(m_recent);
    m_fileMenu->addAction(tr("Open the R&ecorded Run"), this, [this] { open(recordedRunPath); });
    m_fileMenu->addSeparator();
    const QList<QAction*> saving{
        m_fileMenu->addAction(tr("&Save"), QKeySequence::Save, this, [this] { save({}); }),
        m_fileMenu->addAction(tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, [this] { saveAs({}); }),
        m_fileMenu->addAction(tr("Save a Small &Copy…"), this, &FileCommands::askForSmallCopy)};
    m_fileMenu->addActions(exports);
    m_fileMenu->addSeparator();
    m_fileMenu->addAction(tr("&Quit"), Qt::CTRL | Qt::Key_Q, window, [window] { window->window()->close(); });

    const auto refresh = [saving, &session] {
        for (QAction* action : saving) {
            action->setEnabled(session.run() && session.run()->state);
        }
    };
    refresh();
    connect(&session, &Session::runChanged, this, refresh);
    connect(&m_data, &DataCommands::chosen, this, &FileCommands::startOn);
    connect(&document, &Document::usedFile, this, &FileCommands::remember);
    connect(m_recent, &QMenu::aboutToShow, this, &FileCommands::fillRecent);
}

void FileCommands::open(const QString& location, bool wasDropped) {
    if (!isDataName(location) && looksLikeRun(location)) {
        confirmDiscard([this, location] { m_document.open(QFileInfo(location).absoluteFilePath()); });
    } else {
        m_data.preview(location, {}, wasDropped);
    }
}

void FileCommands::startOn(const DatasetPtr& data) {
    confirmDiscard([this, data] {
        m_document.cancelLoading();
        m_session.startOn(data);
    });
}

void FileCommands::confirmDiscard(const std::function<void()>& proceed) {
    if (!m_document.hasUnsavedWork()) {
        proceed();
        return;
    }
    if (m_window->findChild<QMessageBox*>("discardQuestion") != nullptr) {
        return;
    }
    auto* question = new QMessageBox(QMessageBox::Question, tr("Unsaved run"), tr("Save this run first?"),
                                     QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, m_window);
    question->setObjectName("discardQuestion");
    question->setInformativeText(tr("What was trained or measured since the last save is lost otherwise."));
    question->button(QMessageBox::Discard)->setText(tr("&Discard"));
    question->setAttribute(Qt::WA_DeleteOnClose);
    connect(question, &QMessageBox::finished, this, [this, question, proceed](int answer) {
        question->setObjectName({}); // it is deleted later, and must not hold up the next question
        if (answer == QMessageBox::Save) {
            save(proceed);
        } else if (answer == QMessageBox::Discard) {
            proceed();
        }
    });
    question->open();
}

void FileCommands::save(const std::function<void()>& then) {
    if (m_document.path().isEmpty()) {
        saveAs(then);
    } else {
        m_document.save(m_document.path(), then);
    }
}

void FileCommands::saveAs(const std::function<void()>& then) {
    // A desktop's own dialog takes no other text than its title and the name of the kind of file.
    FileKind kind = runFiles();
    QString title = tr("Save the run");
    if (!m_session.run()->hasInventedGallery) {
        title = tr("Save the run, with %1 samples of its data").arg(formatCount(m_session.run()->gallery.count()));
        kind.description = tr("Full runs, which hold samples of the data");
    }
    pickFileToWrite(m_window, title, kind, {}, [this, then](const QString& path) { m_document.save(path, then); });
}

void FileCommands::askForSmallCopy() {
    const Run& run = *m_session.run();
    const QString text = tr("The model and its curves, with the names and ranges of the classes and columns. It "
                            "cannot be trained further.");
    askForSamples(m_window, run, tr("Save a small copy"), text, run.gallery.count(),
                  [this](bool holdsSamples) { saveSmallCopy(holdsSamples); });
}

void FileCommands::saveSmallCopy(bool holdsSamples) {
    pickFileToWrite(m_window, tr("Save a small copy"), runFiles(), {},
                    [this, holdsSamples](const QString& path) { m_document.saveSmallCopy(path, holdsSamples); });
}

void FileCommands::remember(const QString& path) {
    QSettings settings;
    QStringList paths = QStringList(path) + settings.value("recent").toStringList();
    paths.removeDuplicates();
    settings.setValue("recent", paths.mid(0, recentLimit));
}

void FileCommands::fillRecent() {
    m_recent->clear();
    for (const QString& path : QSettings().value("recent").toStringList()) {
        m_recent->addAction(QString(path).replace('&', "&&"), this, [this, path] { open(path); });
    }
    if (m_recent->isEmpty()) {
        m_recent->addAction(tr("No runs yet"))->setEnabled(false);
    }
}

} // namespace disenib
