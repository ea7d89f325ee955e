#include "ui/shell/MainWindow.h"

#include "model/data/Datasets.h"
#include "model/storage/Messages.h"
#include "model/storage/RunFile.h"
#include "ui/handwriting/PictureInput.h"
#include "ui/shell/Application.h"

// Builds the window's content anew for each lesson or change of preferences, and handles closing and drops.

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
    restorePlace();
}

// The panels refer to the states, so they go first.
MainWindow::~MainWindow() {
    delete takeCentralWidget();
}

void MainWindow::restorePlace() {
    constexpr QSize leastSize(1280, 720);
    constexpr double shareOfScreen = 0.8;
    const QSize room = screen()->availableSize();
    resize(leastSize.expandedTo(shareOfScreen * room));
    const bool wasRestored = restoreGeometry(QSettings().value("window/geometry").toByteArray());
    if (!wasRestored && (width() >= room.width() || height() >= room.height())) {
        setWindowState(Qt::WindowMaximized);
    }
    setWindowState(windowState() & ~Qt::WindowFullScreen); // projector mode is not remembered
}

void MainWindow::build() {
    m_content = new WindowContent(shownState(), m_player.get(), m_pageServer, m_preferences);
    setCentralWidget(m_content);

    const auto queuedOnce =
        Qt::ConnectionType(Qt::QueuedConnection | Qt::UniqueConnection); // the state outlasts a build
    connect(&shownState().document, &Document::changed, this, &MainWindow::runIdleActions, queuedOnce);
    connect(&shownState().exports, &JobQueue::changed, this, &MainWindow::runIdleActions, queuedOnce);
    connect(m_content, &WindowContent::preferencesChosen, this, &MainWindow::setPreferences);
    connect(m_content, &WindowContent::lessonChosen, this, &MainWindow::openLesson);
    connect(m_content, &WindowContent::lessonFinished, this, &MainWindow::openNextLesson);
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
        const std::function<void()> action = m_idleActions.takeFirst();
        action();
    }
}

void MainWindow::setPreferences(const Preferences& preferences) {
    whenIdle([this, preferences] { rebuildWith(preferences); });
}

void MainWindow::rebuildWith(const Preferences& preferences) {
    const LessonTargets targets = m_content->lessonTargets();
    delete takeCentralWidget();
    if (preferences.projector != m_preferences.projector) {
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, preferences.projector));
    }
    m_preferences = preferences;
    preferences.save();
    preferences.apply(screen()->size(), devicePixelRatio());
    if (m_player && builtInLessons().contains(m_lessonPath)) {
        m_player->reword(readLesson(m_lessonPath, targets));
    }
    build();
}

void MainWindow::openLesson(const QString& path) {
    const auto open = [this, path] { whenIdle([this, path] { rebuildForLesson(path); }); };
    if (m_player) {
        m_player->confirmDiscard(open);
    } else {
        open();
    }
}

void MainWindow::rebuildForLesson(const QString& path) {
    try {
        std::unique_ptr<LessonPlayer> player;
        if (!path.isEmpty()) {
            player =
                std::make_unique<LessonPlayer>(m_state.session.engine(), readLesson(path, m_content->lessonTargets()));
        }
        m_state.session.pause(); // the lesson needs the cores
        delete takeCentralWidget();
        m_player = std::move(player);
        m_lessonPath = path;
        build();
    } catch (const Error& error) {
        shownState().showProblem(shown(error));
    }
}

// The talk, the last lesson and a user's own lead back to the user's run.
void MainWindow::openNextLesson() {
    const QStringList paths = builtInLessons();
    const qsizetype index = paths.indexOf(m_lessonPath);
    const bool isNumbered = index >= 1;
    openLesson(isNumbered ? paths.value(index + 1) : QString());
}

void MainWindow::start(const QString& location) {
    if (location.isEmpty()) {
        m_content->files().open(recordedRunPath);
        return;
    }
    const bool isData = isDataName(location) || !looksLikeRun(location);
    const auto fallBack = [this, location, isData] {
        if (!m_state.session.run()) {
            m_state.document.open(recordedRunPath);
            if (isData) { // the preview says what is wrong, and offers the choices or the download
                m_state.showProblem({});
                m_content->files().data().preview(location);
            }
        }
    };
    connect(&m_state.document, &Document::failed, this, fallBack, Qt::SingleShotConnection);
    if (isData) {
        m_state.document.openData(location);
    } else {
        m_content->files().open(location);
    }
}

void MainWindow::showTitle() {
    const Document& document = shownState().document;
    QString name = m_player ? m_player->lesson().title : QFileInfo(document.path()).fileName();
    if (name.isEmpty()) {
        name = document.isRecorded() ? tr("Recorded run") : tr("Untitled run");
    }
    name.replace("[*]", "[*][*]"); // a single one is Qt's place for the mark of unsaved work
    setWindowTitle(tr("%1[*] – DisenIB Explorer").arg(name));
    setWindowModified(m_state.document.isModified() || (m_player && m_player->hasUsersWork()));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const auto closeSoon = [this] { whenIdle([this] { close(); }); };
    const bool mustAsk = m_state.document.hasUnsavedWork() && !m_mayClose;
    event->ignore();
    if (isWriting()) {
        closeSoon(); // the outcome decides whether there is anything to ask
    } else if (m_player && (mustAsk || m_player->hasUsersWork())) {
        m_player->confirmDiscard([this, closeSoon] {
            whenIdle([this] { rebuildForLesson({}); });
            closeSoon();
        });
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
    if (event->key() == Qt::Key_Space && !event->isAutoRepeat() && !m_player &&
        m_content->findChild<PageStack*>()->showsRun()) {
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
    } else if (!m_content->findChild<PageStack*>()->showsRun() && QFileInfo(path).isFile() && !looksLikeRun(path)) {
        shownState().exact.openTable(path);
    } else if (!m_content->findChild<PictureInput*>()->usePicture(*event->mimeData())) {
        m_content->files().open(path, true);
    }
}

} // namespace disenib
