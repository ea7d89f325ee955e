#include "ui/shell/MainWindow.h"

#include "model/data/Datasets.h"
#include "model/runs/Messages.h"
#include "model/runs/RunFile.h"
#include "ui/handwriting/PictureInput.h"
#include "ui/shell/Application.h"

namespace disenib {

MainWindow::MainWindow(const Engine& engine, const QString& recoveryFolder) : m_state(engine, recoveryFolder) {
    m_preferences.apply(screen()->size(), devicePixelRatio());
    build();
    if (const auto* application = qobject_cast<Application*>(qApp)) {
        connect(application, &Application::failed, this,
                [this](const QString& message) { shownState().showProblem(message); });
    }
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

// The panels refer to the states, so they go first.
MainWindow::~MainWindow() {
    delete takeCentralWidget();
}

void MainWindow::build() {
    m_content = new WindowContent(shownState(), m_player.get(), m_pageServer, m_preferences);
    setCentralWidget(m_content);

    connect(&shownState().document, &Document::changed, this, &MainWindow::runIdleActions,
            Qt::ConnectionType(Qt::QueuedConnection | Qt::UniqueConnection));
    connect(&shownState().exports, &JobQueue::changed, this, &MainWindow::runIdleActions,
            Qt::ConnectionType(Qt::QueuedConnection | Qt::UniqueConnection));
    connect(m_content, &WindowContent::preferencesChosen, this, &MainWindow::setPreferences);
    connect(m_content, &WindowContent::lessonChosen, this, &MainWindow::openLesson);
    connect(m_content, &WindowContent::lessonFinished, this, [this] {
        const qsizetype index = builtInLessons().indexOf(m_lessonPath);
        openLesson(index < 1 ? QString() : builtInLessons().value(index + 1));
    });
    connect(&shownState().document, &Document::changed, m_content, [this] { showTitle(); });
    shownState().announce();
    m_content->setFocus();
}

// A save calls back into the content when it ends, and an export must not be cut short.
void MainWindow::whenIdle(const std::function<void()>& action) {
    m_idleActions << action;
    QMetaObject::invokeMethod(this, &MainWindow::runIdleActions, Qt::QueuedConnection);
}

void MainWindow::runIdleActions() {
    while (!m_idleActions.empty() && !isWriting()) {
        m_idleActions.takeFirst()();
    }
}

void MainWindow::setPreferences(const Preferences& preferences) {
    whenIdle([this, preferences] {
        const LessonTargets targets = m_content->lessonTargets();
        delete takeCentralWidget();
        if (std::exchange(m_preferences, preferences).projector != preferences.projector) {
            setWindowState(preferences.projector ? windowState() | Qt::WindowFullScreen
                                                 : windowState() & ~Qt::WindowFullScreen);
        }
        preferences.save();
        preferences.apply(screen()->size(), devicePixelRatio());
        if (m_player && builtInLessons().contains(m_lessonPath)) {
            m_player->reword(readLesson(m_lessonPath, targets));
        }
        build();
    });
}

void MainWindow::openLesson(const QString& path) {
    whenIdle([this, path] {
        try {
            auto player = path.isEmpty() ? nullptr
                                         : std::make_unique<LessonPlayer>(m_state.session.engine(),
                                                                          readLesson(path, m_content->lessonTargets()));
            m_state.session.pause(); // the lesson needs the cores
            delete takeCentralWidget();
            m_player = std::move(player);
            m_lessonPath = path;
            build();
        } catch (const Error& error) {
            shownState().showProblem(shown(error));
        }
    });
}

void MainWindow::start(const QString& location) {
    const bool isData = !location.isEmpty() && (isDataName(location) || !looksLikeRun(location));
    const auto fallBack = [this, location, isData] {
        if (!m_state.session.run()) {
            m_state.document.open(recordedRunPath);
            if (isData) { // the preview offers the choices, or the download
                m_content->files().data().preview(location);
            }
        }
    };
    if (!location.isEmpty()) {
        connect(&m_state.document, &Document::failed, this, fallBack, Qt::SingleShotConnection);
    }
    isData ? m_state.document.openData(location)
           : m_content->files().open(location.isEmpty() ? recordedRunPath : location);
}

void MainWindow::showTitle() {
    const Document& document = shownState().document;
    QString name = m_player ? m_player->lesson().title : QFileInfo(document.path()).fileName();
    if (name.isEmpty()) {
        name = document.isRecorded() ? tr("Recorded run") : tr("Untitled run");
    }
    setWindowTitle(tr("%1[*] – DisenIB Explorer").arg(name.replace("[*]", "[*][*]")));
    setWindowModified(m_state.document.isModified());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const auto closeSoon = [this] { whenIdle([this] { close(); }); };
    const bool mustAsk = m_state.document.hasUnsavedWork() && !m_mayClose;
    event->ignore();
    if (isWriting()) {
        closeSoon(); // the outcome decides whether there is anything to ask
    } else if (mustAsk && m_player) {
        openLesson({});
        closeSoon();
    } else if (mustAsk) {
        m_content->files().confirmDiscard([this, closeSoon] {
            m_mayClose = true;
            closeSoon();
        });
    } else {
        QSettings().setValue("window/geometry", saveGeometry());
        m_state.document.discardAutosave();
        event->accept();
    }
}

// Only a Space that no control has used arrives here.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat() && !m_player) {
        m_content->findChild<QAbstractButton*>("train")->click();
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
    } else if (!m_content->findChild<PictureInput*>()->usePicture(*event->mimeData())) {
        m_content->files().open(path, true);
    }
}

} // namespace disenib
