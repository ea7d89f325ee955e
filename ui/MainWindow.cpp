#include "ui/MainWindow.h"

#include "ui/FiguresCard.h"
#include "ui/MessageArea.h"
#include "ui/ModelCard.h"
#include "ui/PlotsPanel.h"
#include "ui/Summary.h"
#include "ui/SwapCard.h"
#include "ui/TimelineBar.h"
#include "ui/TransportBar.h"
#include "ui/TryItCard.h"

#include <QCloseEvent>
#include <QFileInfo>
#include <QMenuBar>
#include <QMessageBox>
#include <QMimeData>
#include <QSettings>
#include <QSplitter>

namespace disenib {
namespace {

constexpr int spacing = 6;

QWidget* stack(QWidget* upper, int upperStretch, QWidget* lower, int lowerStretch) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(spacing);
    layout->addWidget(upper, upperStretch);
    layout->addWidget(lower, lowerStretch);
    return column;
}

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
        line->setText(figures ? summarise(*figures) : QString());
    });
    return line;
}

} // namespace

MainWindow::MainWindow(const Engine& engine, const QString& recoveryFolder)
    : m_session(engine), m_document(m_session, recoveryFolder), m_workbench(m_session),
      m_files(m_session, m_document, this) {
    auto* transport = new TransportBar(m_session, m_document, m_files.dataMenu());
    auto* messages = new MessageArea(m_session, m_document, m_files);
    auto* timeline = new TimelineBar(m_session);
    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->setContentsMargins(8, 4, 8, 4);
    layout->setSpacing(spacing);
    layout->addWidget(transport);
    layout->addLayout(messages);
    layout->addWidget(makeLivePage(), 1);
    layout->addWidget(timeline);
    layout->addWidget(makeStatusLine(m_session));

    menuBar()->addMenu(m_files.fileMenu());
    menuBar()->addMenu(m_files.dataMenu());
    menuBar()->addMenu(tr("&Training"))->addActions(transport->commands());
    menuBar()->addMenu(tr("&Help"))->addAction(tr("&About"), this, &MainWindow::showAbout);

    connect(transport, &TransportBar::restartRequested, this, &MainWindow::restart);
    connect(timeline, &TimelineBar::forkRequested, this,
            [this] { m_files.confirmDiscard([this] { m_session.fork(); }); });
    connect(&m_workbench, &Workbench::failed, messages, &MessageArea::showProblem);
    connect(&m_document, &Document::changed, this, &MainWindow::showTitle);
    showTitle();
    setAcceptDrops(true);
    transport->findChild<QWidget*>("train")->setFocus();

    const QSettings settings;
    resize(1280, 720);
    restoreGeometry(settings.value("window/geometry").toByteArray());
    m_columns->restoreState(settings.value("window/columns").toByteArray());
}

// The panels refer to the members, so they go first.
MainWindow::~MainWindow() {
    delete takeCentralWidget();
}

QWidget* MainWindow::makeLivePage() {
    auto* model = new ModelCard(m_session);
    connect(model, &ModelCard::restartRequested, this, &MainWindow::restart);
    m_columns = new QSplitter;
    m_columns->setChildrenCollapsible(false);
    m_columns->setHandleWidth(spacing);
    m_columns->addWidget(stack(model, 1, new FiguresCard(m_session), 0));
    m_columns->addWidget(new PlotsPanel(m_session));
    m_columns->addWidget(stack(new TryItCard(m_session, m_workbench), 1, new SwapCard(m_session, m_workbench), 1));
    m_columns->setStretchFactor(1, 1);
    m_columns->setStretchFactor(2, 1);
    m_columns->setSizes({260, 450, 545});
    return m_columns;
}

void MainWindow::start(const QString& location) {
    if (!location.isEmpty()) {
        const auto fallBack = [this] {
            if (!m_session.run()) {
                m_document.open(recordedRunPath);
            }
        };
        connect(&m_document, &Document::failed, this, fallBack, Qt::SingleShotConnection);
    }
    m_files.open(location.isEmpty() ? recordedRunPath : location);
}

void MainWindow::restart() {
    m_files.confirmDiscard([this] { m_session.restart(); });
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
           "Bottleneck”, AAAI 2021.</p><p>The digits: MNIST, by Y. LeCun, C. Cortes and C. Burges, CC BY-SA 3.0.</p>"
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
    } else if (m_document.hasUnsavedWork() && !m_mayClose) {
        event->ignore();
        m_files.confirmDiscard([this, closeSoon] {
            m_mayClose = true;
            closeSoon();
        });
    } else {
        QSettings settings;
        settings.setValue("window/geometry", saveGeometry());
        settings.setValue("window/columns", m_columns->saveState());
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (event->mimeData()->urls().value(0).isLocalFile()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    m_files.open(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace disenib
