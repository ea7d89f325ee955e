#include "ui/claims/ClaimPanels.h"
#include "ui/controls/Controls.h"
#include "ui/panels/ComparisonCharts.h"
#include "ui/panels/Panel.h"
#include "ui/saving/Saving.h"

// The table of the compared runs.

namespace disenib {
namespace {

// In the drawer it shows the columns that fit. Filling the window shows them all.
struct ComparisonTable : QTableWidget {
    void updateGeometries() override {
        int used = 0;
        for (int column = 0; column < columnCount(); ++column) {
            used += widths.value(column);
            const bool isLeftOut = column > 0 && used > viewport()->width() && !card->isFilling();
            if (isLeftOut != isColumnHidden(column)) {
                setColumnHidden(column, isLeftOut);
            }
        }
        QTableWidget::updateGeometries();
    }
    const Card* card = nullptr;
    QList<int> widths; // of the columns, which a hidden one does not tell
};

ComparisonTable* makeComparisonTable(const Card* card) {
    const int line = card->fontMetrics().height();
    auto* table = new ComparisonTable;
    table->card = card;
    table->setObjectName("comparison");
    table->setAccessibleName(card->accessibleName());
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setTabKeyNavigation(false);
    table->setFrameShape(QFrame::NoFrame);
    table->setShowGrid(false);
    table->setAlternatingRowColors(true);
    table->setMinimumHeight(3 * line);
    table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored); // its size hint would squash the plots
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(1);
    table->verticalHeader()->setDefaultSectionSize(line + 4);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    return table;
}

void fillTable(ComparisonTable* table, const Comparison& comparison) {
    table->widths.clear();
    const QList<QStringList> rows = comparison.table(table->locale(), inUnits(1), unitName());
    const QList<QColor> colours = groupColours(comparison);
    table->setRowCount(static_cast<int>(rows.size()) - 1);
    table->setColumnCount(static_cast<int>(rows.first().size()));
    table->setHorizontalHeaderLabels(rows.first());
    QList<int> widths;
    for (int column = 0; column < table->columnCount(); ++column) {
        for (int row = 0; row < table->rowCount(); ++row) {
            auto* item = new QTableWidgetItem(rows[row + 1][column]);
            item->setData(Qt::DecorationRole, column == 0 ? colours[row] : QVariant());
            table->setItem(row, column, item);
        }
        table->showColumn(column);
        table->resizeColumnToContents(column);
        table->setColumnWidth(column, table->columnWidth(column) + table->fontMetrics().height());
        widths << table->columnWidth(column);
    }
    table->widths = widths;
    table->updateGeometries();
}

QString hintOfComparison(const Comparison& comparison) {
    if (comparison.mixesData) {
        return QObject::tr(
            "⚠ These runs are on different data, so their figures do not compare. The corner is the first run's.");
    }
    return QObject::tr("Standard protocol. ⤢ shows all columns.");
}

void addComparisonSaveMenu(Card* card, AppState& state, const std::shared_ptr<const Comparison>& comparison) {
    QMenu* menu = addSaveMenu(card);
    menu->addAction(QObject::tr("Save as CSV…"), card,
                    [=, &state] { saveBytes(card, state, card->key(), "csv", comparison->toCsv()); });
    menu->addAction(QObject::tr("Save as Markdown…"), card,
                    [=, &state] { saveBytes(card, state, card->key(), "md", comparison->toMarkdown()); });
    menu->addAction(QObject::tr("Save as a summary that opens here…"), card, [card, &state] {
        const QJsonDocument summary(sweepSummary(state.runs.summaries()));
        saveBytes(card, state, card->key(), "json", summary.toJson(QJsonDocument::Compact));
    });
}

QWidget* buildComparison(Card* card, const PanelContext& context) {
    AppState& state = context.state;
    RunSet& runs = state.runs;
    const auto comparison = std::make_shared<Comparison>(); // as the table shows it
    ComparisonTable* table = makeComparisonTable(card);
    auto* own = new QCheckBox(QObject::tr("The open run"));
    own->setObjectName("includeOpenRun");
    own->setToolTip(plainTip(QObject::tr("Include the run of the Live page, as it trains.")));
    auto* commands = new QHBoxLayout;
    commands->addWidget(own, 1);
    card->body()->addWidget(table, 1);
    QToolButton* keep = toolButton(QObject::tr("Keep it"),
                                   QObject::tr("Keep the open run here as it is now, to compare with the next."));
    QToolButton* remove =
        toolButton(QObject::tr("Remove"), QObject::tr("Take the selected rows out. No file is deleted."));
    QToolButton* clear =
        toolButton(QObject::tr("Clear"), QObject::tr("Take all but the open run out. No file is deleted."));
    commands->addWidget(keep);
    commands->addWidget(remove);
    commands->addWidget(clear);
    card->body()->addLayout(commands);
    keep->setObjectName("keepRun");
    remove->setEnabled(false);
    addComparisonSaveMenu(card, state, comparison);

    QObject::connect(own, &QCheckBox::clicked, &runs, &RunSet::includeOpenRun);
    QObject::connect(&runs, &RunSet::changed, own, [&runs, own] { own->setChecked(runs.includesOpenRun()); });
    QObject::connect(keep, &QToolButton::clicked, &runs, &RunSet::keepOpenRun);
    QObject::connect(clear, &QToolButton::clicked, &runs, &RunSet::clear);
    QObject::connect(table, &QTableWidget::itemSelectionChanged, remove,
                     [=] { remove->setEnabled(table->selectionModel()->hasSelection()); });
    QObject::connect(remove, &QToolButton::clicked, card, [=, &runs] {
        for (const QModelIndex& index : table->selectionModel()->selectedRows()) {
            runs.remove(comparison->groups.at(index.row()));
        }
        table->clearSelection();
    });
    constexpr int millisecondsBetweenRedraws = 300;
    redrawOn(&runs, &RunSet::changed, card, millisecondsBetweenRedraws, [=, &runs] {
        *comparison = Comparison(runs.summaries());
        fillTable(table, *comparison);
        card->setHint(hintOfComparison(*comparison));
    });
    return nullptr;
}

} // namespace

Panel comparisonPanel() {
    return {.name = "comparison",
            .title = translatable("Claims", "Compared runs"),
            .explanation = translatable(
                "Claims", "The final figures of each compared run, and the settings in which the runs differ."),
            .build = buildComparison};
}

} // namespace disenib
