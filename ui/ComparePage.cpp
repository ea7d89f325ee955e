#include "ui/ComparePage.h"

#include "model/runs/Messages.h"
#include "model/runs/RunFile.h"
#include "ui/ComparisonCharts.h"
#include "ui/FilePickers.h"
#include "ui/Theme.h"
#include "ui/TwinsCard.h"

namespace disenib {
namespace {

constexpr std::array curveFigures{&Metrics::iTY, &Metrics::iXT, &Metrics::accuracy, &Metrics::iSTAudit,
                                  &Metrics::reconstructionMse};

QPushButton* pushButton(const char* name, const QString& text, const QString& tip) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setToolTip(plainTip(tip));
    return button;
}

} // namespace

ComparePage::ComparePage(Lab& lab, Exporter& exporter) : m_lab(lab) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(cardSpacing);
    column->addLayout(makeCommands());
    column->addWidget(stackOf({{makePlane(exporter), 5}, {makeCurves(exporter), 4}, {new TwinsCard(lab, exporter), 4}},
                              Qt::Horizontal),
                      2);
    column->addWidget(makeTable(exporter), 1);

    m_redraw.setSingleShot(true);
    m_redraw.setInterval(300);
    connect(&m_redraw, &QTimer::timeout, this, &ComparePage::redraw);
    connect(&lab, &Lab::changed, this, [this] {
        if (isVisible() && !m_redraw.isActive()) {
            m_redraw.start();
        }
    });
}

QLayout* ComparePage::makeCommands() {
    auto* baseline = new QComboBox;
    baseline->setObjectName("baseline");
    baseline->setAccessibleName(tr("The baseline to sweep"));
    baseline->setToolTip(baseline->accessibleName());
    for (const MethodInfo& method : methodTable()) {
        if (method.penalty != Penalty::None) {
            baseline->addItem(shown(method.label), static_cast<int>(method.method));
        }
    }
    QPushButton* sweep = pushButton(
        "sweep", tr("Sweep β"),
        tr("Train this baseline at eight values of β, and DisenIB once, with the current data and settings."));
    QPushButton* twins =
        pushButton("twins", tr("Train twins"), tr("Train DisenIB twice from one seed, with Independence on and off."));
    QPushButton* open = pushButton("addRuns", tr("Add runs…"), tr("Add saved runs, or the summary of a sweep."));
    QPushButton* cancel = pushButton("cancelLab", tr("Cancel"), tr("Stop training. Finished runs stay."));
    QProgressBar* progress = slimProgressBar();
    QLabel* left = plainLabel();
    auto* row = new QHBoxLayout;
    for (QWidget* widget : QList<QWidget*>{sweep, baseline, twins, open}) {
        row->addWidget(widget);
    }
    row->addWidget(progress, 1);
    row->addWidget(left);
    row->addWidget(cancel);
    row->addStretch();

    connect(sweep, &QPushButton::clicked, this,
            [this, baseline] { m_lab.sweep(Method(baseline->currentData().toInt())); });
    connect(twins, &QPushButton::clicked, this, [this] {
        m_lab.trainTwins();
        m_figure->setCurrentIndex(
            static_cast<int>(std::ranges::find(curveFigures, &Metrics::iSTAudit) - curveFigures.begin()));
    });
    connect(open, &QPushButton::clicked, this, [this] {
        pickFilesToOpen(this, tr("Add runs"),
                        {"runs", tr("Runs and sweep summaries"), {QString(runSuffix).mid(1), "json"}},
                        [this](const QStringList& paths) { m_lab.open(paths); });
    });
    connect(cancel, &QPushButton::clicked, &m_lab, &Lab::cancel);
    const auto refresh = [=, this] {
        const std::optional<double> done = m_lab.progress();
        const std::optional<double> seconds = m_lab.secondsLeft();
        progress->setValue(qRound(done.value_or(0) * progress->maximum()));
        left->setText(seconds ? tr("%1 left").arg(clockTime(*seconds)) : tr("Training…"));
        std::ranges::for_each(QList<QWidget*>{progress, left, cancel}, [&](QWidget* part) { part->setHidden(!done); });
        std::ranges::for_each(QList{sweep, twins}, [&](QWidget* button) { button->setEnabled(!done); });
    };
    connect(&m_lab, &Lab::changed, progress, refresh);
    QTimer::singleShot(0, progress, refresh); // once the widgets have a parent
    return row;
}

Card* ComparePage::makePlane(Exporter& exporter) {
    auto* card = new Card(tr("Information plane"), tr("Best is the corner. Faint lines are the paths of training."));
    m_plane->setObjectName("plane");
    m_plane->setAccessibleName(tr("Information plane, standard protocol"));
    m_endsOnly->setToolTip(plainTip(tr("Show only the part where the runs end.")));
    card->addToHeader(m_endsOnly);
    card->body()->addWidget(m_plane, 1);
    exporter.offerView(card, "information-plane", m_plane);
    connect(m_endsOnly, &QCheckBox::toggled, m_plane, &Plot::resetZoom);
    connect(m_endsOnly, &QCheckBox::toggled, this, &ComparePage::redraw);
    return card;
}

Card* ComparePage::makeCurves(Exporter& exporter) {
    auto* card = new Card(tr("Curves"), tr("Live estimates. A band spans the seeds."));
    m_curves->setObjectName("curves");
    m_curves->setAccessibleName(tr("Runs over training"));
    m_figure->setAccessibleName(tr("The figure to plot"));
    m_figure->addItems({tr("I(T;Y)"), tr("I(X;T)"), tr("Accuracy"), tr("I(S;T), audit"), tr("Error a pixel")});
    card->addToHeader(m_figure);
    card->body()->addWidget(m_curves, 1);
    exporter.offerView(card, "curves", m_curves);
    connect(m_figure, &QComboBox::currentIndexChanged, this, &ComparePage::redraw);
    return card;
}

Card* ComparePage::makeTable(Exporter& exporter) {
    m_tableCard = new Card(tr("Figures and settings"));
    auto* own = new QCheckBox(tr("The open run"));
    own->setObjectName("includeOpenRun");
    own->setToolTip(plainTip(tr("Include the run of the Live page, as it trains.")));
    own->setChecked(m_lab.includesOpenRun());
    m_tableCard->addToHeader(own);
    QToolButton* keep =
        m_tableCard->addButton(tr("Keep it"), tr("Keep the open run here as it is now, to compare with the next."));
    QToolButton* remove = m_tableCard->addButton(tr("Remove"), tr("Take the selected rows out. No file is deleted."));
    QToolButton* clear = m_tableCard->addButton(tr("Clear"), tr("Take all but the open run out. No file is deleted."));
    keep->setObjectName("keepRun");
    remove->setEnabled(false);
    exporter.offerText(m_tableCard, "comparison",
                       {{"csv", tr("Save as CSV…"), [this] { return m_comparison.toCsv(); }},
                        {"md", tr("Save as Markdown…"), [this] { return m_comparison.toMarkdown(); }},
                        {"json", tr("Save as a summary that opens here…"),
                         [this] { return QJsonDocument(summaryOf(m_lab.trials())).toJson(QJsonDocument::Compact); }}});
    m_table->setObjectName("comparison");
    m_table->setAccessibleName(m_tableCard->accessibleName());
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setTabKeyNavigation(false);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setShowGrid(false);
    m_table->setAlternatingRowColors(true);
    m_table->setMinimumHeight(3 * fontMetrics().height());
    m_table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // its wish would squash the plots
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(1);
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 4);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    m_tableCard->body()->addWidget(m_table, 1);

    connect(own, &QCheckBox::clicked, &m_lab, &Lab::includeOpenRun);
    connect(&m_lab, &Lab::changed, own, [this, own] { own->setChecked(m_lab.includesOpenRun()); });
    connect(keep, &QToolButton::clicked, &m_lab, &Lab::keepOpenRun);
    connect(clear, &QToolButton::clicked, &m_lab, &Lab::clear);
    connect(m_table, &QTableWidget::itemSelectionChanged, remove,
            [this, remove] { remove->setEnabled(m_table->selectionModel()->hasSelection()); });
    connect(remove, &QToolButton::clicked, this, [this] {
        for (const QModelIndex& index : m_table->selectionModel()->selectedRows()) {
            m_lab.remove(m_comparison.groups.at(index.row()));
        }
        m_table->clearSelection();
    });
    return m_tableCard;
}

void ComparePage::showEvent(QShowEvent* /*event*/) {
    redraw();
}

void ComparePage::redraw() {
    m_comparison = Comparison(m_lab.trials());
    m_plane->setChart(informationPlane(m_comparison, m_endsOnly->isChecked()));
    m_curves->setChart(
        trainingCurves(m_comparison, curveFigures.at(m_figure->currentIndex()), m_figure->currentText()));
    fillTable();
}

void ComparePage::fillTable() {
    const QList<QStringList> rows = m_comparison.table(locale(), inUnits(1), unitName());
    const QList<QColor> colours = groupColours(m_comparison);
    m_table->setRowCount(static_cast<int>(rows.size()) - 1);
    m_table->setColumnCount(static_cast<int>(rows.first().size()));
    m_table->setHorizontalHeaderLabels(rows.first());
    for (int row = 0; row < m_table->rowCount(); ++row) {
        for (int column = 0; column < m_table->columnCount(); ++column) {
            auto* item = new QTableWidgetItem(rows[row + 1][column]);
            item->setData(Qt::DecorationRole, column == 0 ? colours[row] : QVariant());
            m_table->setItem(row, column, item);
        }
    }
    m_table->resizeColumnsToContents();
    for (int column = 0; column < m_table->columnCount(); ++column) {
        m_table->setColumnWidth(column, m_table->columnWidth(column) + fontMetrics().height());
    }
    m_tableCard->setHint(
        m_comparison.mixesData
            ? tr("⚠ These runs are on different data, so their figures do not compare. The corner is the first run's.")
            : tr("Standard protocol. Runs that differ in their seed alone share a row: the mean, and its range."));
}

} // namespace disenib
