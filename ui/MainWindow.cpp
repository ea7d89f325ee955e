#include "ui/MainWindow.h"

#include "model/data/Datasets.h"
#include "model/runs/RunFile.h"
#include "ui/ComparePage.h"
#include "ui/Controls.h"
#include "ui/EvaluatePage.h"
#include "ui/ExperimentsPage.h"
#include "ui/HandwritingPage.h"
#include "ui/LatentsPage.h"
#include "ui/LivePage.h"
#include "ui/MessageArea.h"
#include "ui/Summary.h"
#include "ui/Theme.h"
#include "ui/TimelineBar.h"
#include "ui/TransportBar.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QStackedWidget>
#include <QTabBar>

namespace disenib {
namespace {

QLabel* makeStatusLine(const Session& session) {
    QLabel* line = plainLabel();
    line->setObjectName("statusLine");
    line->setAlignment(Qt::AlignCenter);
    line->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QFont font = line->font();
    font.setPointSizeF(font.pointSizeF() * 1.2);
    line->setFont(font);
    QObject::connect(&session, &Session::changed, line, [&session, line] {
        const std::optional<ViewedFigures> figures = viewedFigures(session);
        line->setText(figures ? summarise(*figures, session.run()->data.holdsDigits) : QString());
    });
    return line;
}

} // namespace

MainWindow::MainWindow(const Engine& engine, const QString& recoveryFolder)
    : m_session(engine), m_document(m_session, recoveryFolder), m_workbench(m_session), m_lab(m_session),
      m_exporter(m_workbench, this), m_files(m_session, m_document, m_exporter.menu(), this),
      m_live(new LivePage(m_workbench, m_exporter)), m_handwriting(new HandwritingPage(m_workbench, m_exporter)) {
    auto* viewMenu = new QMenu(tr("&View"), this);
    auto* transport = new TransportBar(m_session, m_document, m_files.data().menu());
    auto* messages = new MessageArea(m_session, m_document, m_files);
    auto* timeline = new TimelineBar(m_session);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(8, 4, 8, 4);
    layout->setSpacing(cardSpacing);
    layout->addWidget(transport);
    layout->addLayout(messages);
    layout->addWidget(makePages(viewMenu), 1);
    layout->addWidget(timeline);
    layout->addWidget(makeStatusLine(m_session));

    menuBar()->addMenu(m_files.fileMenu());
    menuBar()->addMenu(tr("&Edit"))->addActions(m_handwriting->commands());
    menuBar()->addMenu(viewMenu);
    menuBar()->addMenu(m_files.data().menu());
    menuBar()->addMenu(tr("&Training"))->addActions(transport->commands());
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About"), this, &MainWindow::showAbout);

    connect(transport, &TransportBar::restartRequested, this, &MainWindow::restart);
    connect(timeline, &TimelineBar::forkRequested, this,
            [this] { m_files.confirmDiscard([this] { m_session.fork(); }); });
    connect(m_live, &LivePage::restartRequested, this, &MainWindow::restart);
    connect(m_handwriting, &HandwritingPage::failed, messages, &MessageArea::showProblem);
    connect(&m_exporter, &Exporter::failed, messages, &MessageArea::showProblem);
    connect(&m_exporter, &Exporter::noticed, messages, &MessageArea::showNotice);
    connect(&m_workbench, &Workbench::failed, messages, &MessageArea::showProblem);
    connect(&m_lab, &Lab::failed, messages, &MessageArea::showProblem);
    connect(&m_document, &Document::changed, this, &MainWindow::showTitle);
    showTitle();
    setAcceptDrops(true);
    transport->findChild<QWidget*>("train")->setFocus();

    const QSettings settings;
    resize(1280, 720);
    restoreGeometry(settings.value("window/geometry").toByteArray());
    m_live->restoreState(settings.value("window/columns").toByteArray());
}

// The panels refer to the members, so they go first.
MainWindow::~MainWindow() {
    delete takeCentralWidget();
}

QWidget* MainWindow::makePages(QMenu* viewMenu) {
    auto* pages = new QStackedWidget;
    auto* tabs = new QTabBar;
    const auto add = [&](QWidget* page, const QString& title) {
        const int index = pages->addWidget(page);
        tabs->addTab(title);
        return viewMenu->addAction(title, Qt::CTRL | Qt::Key(Qt::Key_1 + index), tabs,
                                   [=] { tabs->setCurrentIndex(index); });
    };
    add(m_live, tr("Live"));
    add(new LatentsPage(m_workbench, m_exporter), tr("Latents"));
    QAction* own = add(m_handwriting, {});
    followWording(m_session, own, tr("Your handwriting"), tr("Your picture"),
                  [this, own, tabs, index = tabs->count() - 1](const QString& title) {
                      own->setText(title);
                      tabs->setTabText(index, title);
                      tabs->adjustSize();
                      menuBar()->setCornerWidget(tabs);
                  });
    add(new ExperimentsPage(m_workbench, m_exporter), tr("Experiments"));
    add(new ComparePage(m_lab, m_exporter), tr("Compare"));
    add(new EvaluatePage(m_workbench, m_exporter), tr("Evaluate"));
    tabs->setObjectName("pages");
    tabs->setDrawBase(false);
    tabs->setUsesScrollButtons(false);
    tabs->setStyleSheet(
        QString("QTabBar { font-weight: 600 } QTabBar::tab { padding: 3px 16px; border-bottom: 3px solid transparent }"
                " QTabBar::tab:hover, QTabBar::tab:focus { background: palette(base) }"
                " QTabBar::tab:selected { color: %1; border-color: %1 }")
            .arg(tColour.name()));
    connect(tabs, &QTabBar::currentChanged, pages, &QStackedWidget::setCurrentIndex);
    menuBar()->setNativeMenuBar(false); // a desktop's own menu bar would drop the tabs
    menuBar()->setCornerWidget(tabs);
    return pages;
}

void MainWindow::start(const QString& location) {
    const bool isData = !location.isEmpty() && (isDataName(location) || !looksLikeRun(location));
    const auto fallBack = [this, location, isData] {
        if (!m_session.run()) {
            m_document.open(recordedRunPath);
            if (isData) {
                m_files.data().preview(location);
            } // which offers the choices, or the download
        }
    };
    if (!location.isEmpty()) {
        connect(&m_document, &Document::failed, this, fallBack, Qt::SingleShotConnection);
    }
    isData ? m_document.openData(location) : m_files.open(location.isEmpty() ? recordedRunPath : location);
}

void MainWindow::restart(const Settings& settings) {
    m_files.confirmDiscard([this, settings] { m_session.restartWith(settings); });
}

void MainWindow::showTitle() {
    QString name = QFileInfo(m_document.path()).fileName().replace("[*]", "[*][*]");
    if (name.isEmpty()) {
        name = m_document.isRecorded() ? tr("Recorded run") : tr("Untitled run");
    }
    setWindowTitle(tr("%1[*] – DisenIB Explorer").arg(name));
    setWindowModified(m_document.isModified());
}

void MainWindow::showAbout() {
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, tr("About DisenIB Explorer"),
        tr("<h3>DisenIB Explorer %1</h3><p>The method: Z. Pan, L. Niu, J. Zhang and L. Zhang, “Disentangled "
           "Information "
           "Bottleneck”, AAAI 2021.</p><p>The digits: MNIST, by Y. LeCun, C. Cortes and C. Burges, CC BY-SA 3.0. "
           "Fashion-MNIST is by Zalando Research, under the MIT licence.</p>"
           "<p>Built with Qt, LibTorch, QCustomPlot and OpenCV. Free software under the GNU GPL, version 3 or "
           "later.</p>")
            .arg(DISENIB_VERSION),
        QMessageBox::Close, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const auto closeSoon = [this] { QTimer::singleShot(0, this, &QWidget::close); };
    if (m_document.isSaving()) { // its outcome decides whether there is anything to ask
        event->ignore();
        connect(&m_document, &Document::changed, this, closeSoon, Qt::SingleShotConnection);
    } else if (m_exporter.isWriting()) {
        event->ignore();
        connect(&m_exporter, &Exporter::finished, this, closeSoon, Qt::SingleShotConnection);
    } else if (m_document.hasUnsavedWork() && !m_mayClose) {
        event->ignore();
        m_files.confirmDiscard([this, closeSoon] {
            m_mayClose = true;
            closeSoon();
        });
    } else {
        QSettings settings;
        settings.setValue("window/geometry", saveGeometry());
        settings.setValue("window/columns", m_live->saveState());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile() || event->mimeData()->hasImage()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (!m_handwriting->usePicture(*event->mimeData())) {
        m_files.open(event->mimeData()->urls().value(0).toLocalFile());
    }
}

} // namespace disenib
