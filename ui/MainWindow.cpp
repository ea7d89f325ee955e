#include "ui/MainWindow.h"

#include "model/data/Datasets.h"
#include "model/runs/Messages.h"
#include "model/runs/RunFile.h"
#include "ui/HandwritingPage.h"
#include "ui/LivePage.h"
#include "ui/MessageArea.h"

namespace disenib {

MainWindow::MainWindow(const Engine& engine, const QString& recoveryFolder) : m_desk(engine, recoveryFolder) {
    m_preferences.apply(screen()->size(), devicePixelRatio());
    build();
    setAcceptDrops(true);
    setWindowIcon(QIcon(":/package/disenib.svg"));
    const QSize room = screen()->availableSize();
    resize(QSize(1280, 720).expandedTo(0.8 * room));
    if (!restoreGeometry(QSettings().value("window/geometry").toByteArray()) &&
        (width() >= room.width() || height() >= room.height())) {
        setWindowState(Qt::WindowMaximized);
    }
    setWindowState(windowState() & ~Qt::WindowFullScreen);
}

// The panels refer to the desks, so they go first.
MainWindow::~MainWindow() {
    delete takeCentralWidget();
}

void MainWindow::tearDown() {
    if (!m_tutor) {
        m_page = m_workspace->pages().currentIndex();
    }
    if (!m_tutor && !m_preferences.projector) {
        QSettings().setValue("window/columns", m_workspace->pages().live()->saveState());
    }
    delete takeCentralWidget();
}

void MainWindow::build() {
    m_workspace = new Workspace(shownDesk(), m_tutor.get(), m_preferences);
    if (!m_tutor) {
        m_workspace->pages().tabs()->setCurrentIndex(m_page);
    }
    if (!m_tutor && !m_preferences.projector) {
        m_workspace->pages().live()->restoreState(QSettings().value("window/columns").toByteArray());
    }
    setCentralWidget(m_workspace);
    connect(m_workspace, &Workspace::preferencesChosen, this, &MainWindow::setPreferences);
    connect(m_workspace, &Workspace::lessonChosen, this, &MainWindow::openLesson);
    connect(m_workspace, &Workspace::lessonFinished, this, [this] {
        const qsizetype index = builtInLessons().indexOf(m_lessonPath);
        openLesson(index < 0 ? QString() : builtInLessons().value(index + 1));
    });
    connect(&shownDesk().document, &Document::changed, m_workspace, [this] { showTitle(); });
    shownDesk().announce();
    m_workspace->setFocus();
}

// A write calls back into the workspace when it ends.
void MainWindow::whenIdle(const std::function<void()>& action) {
    QTimer::singleShot(1, this, [this, action] {
        shownDesk().document.isSaving() || m_workspace->exporter().isWriting() ? whenIdle(action) : action();
    });
}

void MainWindow::setPreferences(const Preferences& preferences) {
    whenIdle([this, preferences] {
        const LessonTargets targets = m_workspace->lessonTargets();
        tearDown();
        if (std::exchange(m_preferences, preferences).projector != preferences.projector) {
            setWindowState(preferences.projector ? windowState() | Qt::WindowFullScreen
                                                 : windowState() & ~Qt::WindowFullScreen);
        }
        preferences.save();
        preferences.apply(screen()->size(), devicePixelRatio());
        if (m_tutor && builtInLessons().contains(m_lessonPath)) {
            m_tutor->reword(readLesson(m_lessonPath, targets));
        }
        build();
    });
}

void MainWindow::openLesson(const QString& path) {
    whenIdle([this, path] {
        try {
            auto tutor = path.isEmpty() ? nullptr
                                        : std::make_unique<Tutor>(m_desk.session.engine(),
                                                                  readLesson(path, m_workspace->lessonTargets()));
            m_desk.session.pause(); // the lesson needs the cores
            tearDown();
            m_tutor = std::move(tutor);
            m_lessonPath = path;
            build();
        } catch (const Error& error) {
            m_workspace->messages().showProblem(shown(error));
        }
    });
}

void MainWindow::start(const QString& location) {
    const bool isData = !location.isEmpty() && (isDataName(location) || !looksLikeRun(location));
    const auto fallBack = [this, location, isData] {
        if (!m_desk.session.run()) {
            m_desk.document.open(recordedRunPath);
            if (isData) { // the preview offers the choices, or the download
                m_workspace->files().data().preview(location);
            }
        }
    };
    if (!location.isEmpty()) {
        connect(&m_desk.document, &Document::failed, this, fallBack, Qt::SingleShotConnection);
    }
    isData ? m_desk.document.openData(location)
           : m_workspace->files().open(location.isEmpty() ? recordedRunPath : location);
}

void MainWindow::showTitle() {
    const Document& document = shownDesk().document;
    QString name = m_tutor ? m_tutor->lesson().title : QFileInfo(document.path()).fileName();
    if (name.isEmpty()) {
        name = document.isRecorded() ? tr("Recorded run") : tr("Untitled run");
    }
    setWindowTitle(tr("%1[*] – DisenIB Explorer").arg(name.replace("[*]", "[*][*]")));
    setWindowModified(m_desk.document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const auto closeSoon = [this] { whenIdle([this] { close(); }); };
    const bool mustAsk = m_desk.document.hasUnsavedWork() && !m_mayClose;
    event->ignore();
    if (shownDesk().document.isSaving() || m_workspace->exporter().isWriting()) {
        closeSoon(); // the outcome decides whether there is anything to ask
    } else if (mustAsk && m_tutor) {
        openLesson({});
        closeSoon();
    } else if (mustAsk) {
        m_workspace->files().confirmDiscard([this, closeSoon] {
            m_mayClose = true;
            closeSoon();
        });
    } else {
        QSettings settings;
        settings.setValue("window/geometry", saveGeometry());
        if (!m_tutor && !m_preferences.projector) {
            settings.setValue("window/columns", m_workspace->pages().live()->saveState());
        }
        event->accept();
    }
}

// Only a Space that no control has used arrives here.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat()) {
        m_workspace->findChild<QAbstractButton*>("train")->click();
    } else {
        QMainWindow::keyPressEvent(event);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile() || event->mimeData()->hasImage()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    const QString path = event->mimeData()->urls().value(0).toLocalFile();
    if (path.endsWith(".yaml") || path.endsWith(".yml")) {
        openLesson(path);
    } else if (!m_workspace->pages().handwriting()->usePicture(*event->mimeData())) {
        m_workspace->files().open(path);
    }
}

} // namespace disenib
