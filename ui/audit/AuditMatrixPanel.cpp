#include "model/storage/AuditReport.h"
#include "ui/audit/AuditPanels.h"
#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/saving/Saving.h"
#include "widgets/frames/Banner.h"
#include "widgets/plots/MatrixPlot.h"

// The matrix of what each code holds of each column.

namespace disenib {
namespace {

QString probeScoreOf(const Finding& finding) {
    if (std::isnan(finding.r2)) {
        return QObject::tr("%1, chance %2").arg(formatPercent(finding.accuracy), formatPercent(finding.chanceAccuracy));
    }
    return QObject::tr("R² %1").arg(formatNumber(finding.r2));
}

// How much of the column is read, from 0 to 1. A number has no entropy, so it gets the R² of a Gaussian with these
// nats.
double shareOfColumnRead(const Finding& finding) {
    if (std::isnan(finding.entropy)) {
        return 1 - std::exp(-2 * finding.nats);
    }
    return finding.nats / std::max(finding.entropy, 1e-9);
}

// Darker as more of the column is read.
MatrixPlot::Cell matrixCellAt(const AuditSession& audits, QPoint place) {
    const QColor unmeasured = withAlpha(Qt::gray, 0.08F);
    const Finding* finding = audits.findingAt(place);
    if (finding == nullptr) {
        const bool isPending = audits.fieldAt(place) >= 0 && audits.progress();
        return {isPending ? QObject::tr("probes are learning…") : QString(), unmeasured};
    }
    if (std::isnan(finding->nats)) {
        return {QObject::tr("too few rows"), unmeasured};
    }
    if (!finding->isFound()) {
        return {QObject::tr("not found") + '\n' + probeScoreOf(*finding), withAlpha(Qt::gray, 0.14F)};
    }
    const QStringList lines{"≥ " + formatNumber(inUnits(finding->nats)), intervalOf(*finding), probeScoreOf(*finding)};
    const float opacity = 0.12F + 0.6F * static_cast<float>(shareOfColumnRead(*finding));
    return {lines.join('\n'), withAlpha(sColour, opacity)};
}

void showMatrix(MatrixPlot& plot, const AuditSession& audits) {
    QStringList columns;
    for (const std::string& name : audits.columns()) {
        columns << columnName(name);
    }
    const auto rowCount = static_cast<int>(audits.audit().size());
    QStringList codes;
    QList<QList<MatrixPlot::Cell>> cells(rowCount);
    for (int row = 0; row < rowCount; ++row) {
        codes << auditedCodeTitle(*audits.audit()[row].code);
        for (int column = 0; column < columns.size(); ++column) {
            cells[row] << matrixCellAt(audits, {column, row});
        }
    }
    constexpr int linesForHeadings = 4;
    constexpr int mostLinesInRow = 7;
    plot.setCells(columns, codes, cells);
    plot.setHidden(cells.empty());
    plot.setMaximumHeight(plot.fontMetrics().height() * (linesForHeadings + mostLinesInRow * rowCount));
    plot.setMarked(cells.empty() ? std::nullopt : std::optional(audits.cell()));
}

// It is hidden while the matrix is of the model that the rest of the window shows.
void showStaleness(Banner& banner, const AuditSession& audits) {
    if (audits.audit().empty() || audits.isOfViewedModel()) {
        banner.hide();
    } else if (audits.hasTakenOut()) {
        banner.say(
            QObject::tr("The open run is the one that took a column out. Only its row, the last, is of that run."));
    } else if (audits.isOfRun()) {
        banner.say(QObject::tr("These figures are of an earlier model, not of the open run as it is now."));
    } else {
        banner.say(QObject::tr("These figures are of a file, not of the open run."));
    }
}

void showAuditWarnings(QLabel& label, const AuditMatrix& audit) {
    constexpr int mostLines = 3; // the tooltip has them all
    QStringList lines;
    for (const Text& warning : warningsOf(audit)) {
        lines << "⚠ " + shown(warning);
    }
    label.setText(lines.mid(0, mostLines).join('\n') + (lines.size() > mostLines ? " …" : ""));
    label.setToolTip(plainTip(lines.join('\n')));
    label.setHidden(lines.empty());
}

QString hintOfMatrix(const AuditSession& audits) {
    if (!audits.audit().empty()) {
        return QObject::tr("In %1, at least, with a 95% interval. Finding nothing proves nothing. Click a cell.")
            .arg(unitName());
    }
    return audits.progress() ? QObject::tr("Reading the rows…")
                             : QObject::tr("Drop a file of vectors here, or audit the open run.");
}

QWidget* buildMatrix(Card* card, const PanelContext& context) {
    AppState& state = context.state;
    auto* plot = new MatrixPlot;
    QLabel* warnings = captionLabel();
    plot->setObjectName("auditMatrix");
    plot->setAccessibleName(withUnit(QObject::tr("What probes read, at least")));
    warnings->setObjectName("auditWarnings");
    warnings->setWordWrap(true);
    auto* staleness = new Banner;
    staleness->setObjectName("auditStaleness");
    card->body()->addWidget(staleness);
    card->body()->addWidget(plot, 1);
    card->body()->addWidget(warnings);
    card->body()->addStretch();
    QMenu* menu = addSaveMenu(card, state, {}, plot);
    menu->addAction(QObject::tr("Save as CSV…"), card,
                    [card, &state] { saveBytes(card, state, "audit", "csv", toCsv(state.audits.audit())); });
    menu->addAction(QObject::tr("Save as Markdown…"), card,
                    [card, &state] { saveBytes(card, state, "audit", "md", toMarkdown(state.audits.audit())); });
    QObject::connect(plot, &MatrixPlot::chosen, &state.audits, &AuditSession::choose);
    constexpr int millisecondsBetweenRedraws = 30;
    redrawOn(&state.audits, &AuditSession::changed, card, millisecondsBetweenRedraws, [=, &audits = state.audits] {
        showMatrix(*plot, audits);
        showStaleness(*staleness, audits);
        showAuditWarnings(*warnings, audits.audit());
        card->setHint(hintOfMatrix(audits));
    });
    return nullptr;
}

} // namespace

Panel auditMatrixPanel() {
    return {.name = "audit-matrix",
            .title = translatable("Audit", "What each code holds"),
            .explanation = translatable(
                "Audit", "Rows are codes, and columns are what is looked for in them. Several probes learn "
                         "each column from each code. The best "
                         "is chosen on other rows, and scored on yet others. A cell is grey where chance "
                         "would explain its score. An audit is no "
                         "proof of fairness or privacy: a stronger probe, or more rows, may find more."),
            .formula = "I(Z;A) ≥ H(A) + mean log P(a|z)",
            .build = buildMatrix};
}

} // namespace disenib
