#include "model/audit/report/AuditReport.h"
#include "ui/panels/Controls.h"
#include "ui/saving/FilePickers.h"
#include "ui/panels/Panel.h"
#include "ui/saving/SaveMenu.h"
#include "ui/panels/Theme.h"
#include "widgets/frames/Banner.h"
#include "widgets/plots/MatrixPlot.h"

namespace disenib {

Panel auditMapPanel();

namespace {

QString codeName(const std::string& name) {
    return name == "input"         ? QObject::tr("input")
           : name == "s_noiseless" ? QObject::tr("s, noiseless")
                                   : QString::fromStdString(name);
}

QString intervalOf(const Finding& finding) {
    return formatNumber(inUnits(finding.natsLow)) + "–" + formatNumber(inUnits(finding.natsHigh));
}

// Darker as more of the column is read.
MatrixPlot::Cell cellOf(const Finding* finding, bool isPending) {
    if (finding == nullptr || std::isnan(finding->nats)) {
        return {finding != nullptr ? QObject::tr("too few rows")
                : isPending        ? QObject::tr("probes are learning…")
                                   : QString(),
                withAlpha(Qt::gray, 0.08F)};
    }
    const QString score =
        std::isnan(finding->r2)
            ? QObject::tr("%1, chance %2").arg(formatPercent(finding->accuracy), formatPercent(finding->chanceAccuracy))
            : QObject::tr("R² %1").arg(formatNumber(finding->r2));
    const double share = std::isnan(finding->entropy) ? 1 - std::exp(-2 * finding->nats)
                                                      : finding->nats / std::max(finding->entropy, 1e-9);
    return {(finding->isFound() ? "≥ " + formatNumber(inUnits(finding->nats)) + '\n' + intervalOf(*finding)
                                : QObject::tr("not found")) +
                '\n' + score,
            finding->isFound() ? withAlpha(sColour, 0.12F + 0.6F * static_cast<float>(share))
                               : withAlpha(Qt::gray, 0.14F)};
}

void showMatrix(MatrixPlot& plot, const AuditSession& audits) {
    QStringList columns;
    std::ranges::for_each(audits.columns(), [&](const std::string& name) { columns << columnName(name); });
    QStringList codes;
    QList<QList<MatrixPlot::Cell>> cells;
    for (const AuditRow& row : audits.audit()) {
        QList<MatrixPlot::Cell>& own = cells.emplaceBack();
        for (QPoint cell(0, static_cast<int>(codes.size())); cell.x() < columns.size(); ++cell.rx()) {
            own << cellOf(audits.findingAt(cell), audits.fieldAt(cell) >= 0 && audits.progress());
        }
        codes << codeName(row.code->name);
    }
    plot.setCells(columns, codes, cells);
    plot.setHidden(cells.empty());
    plot.setMaximumHeight(plot.fontMetrics().height() * (4 + 7 * static_cast<int>(codes.size())));
    plot.setMarked(cells.empty() ? std::nullopt : std::optional(audits.cell()));
}

// Empty while the matrix is of the model that the status line speaks of.
QString whyNotTheOpenRun(const AuditSession& audits) {
    if (audits.audit().empty() || audits.isOfViewedModel()) {
        return {};
    }
    return audits.hasTakenOut()
               ? QObject::tr("The open run is the one that took a column out. Only its row, the last, is of that run.")
           : audits.isOfRun() ? QObject::tr("These figures are of an earlier model, not of the open run as it is now.")
                              : QObject::tr("These figures are of a file, not of the open run.");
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
    redrawOn(&state.audits, &AuditSession::changed, card, 30, [=, &state] {
        showMatrix(*plot, state.audits);
        const QString whyNot = whyNotTheOpenRun(state.audits);
        whyNot.isEmpty() ? staleness->hide() : staleness->say(whyNot);
        QStringList lines;
        std::ranges::for_each(warningsOf(state.audits.audit()), [&](const Text& text) { lines << "⚠ " + shown(text); });
        warnings->setText(lines.mid(0, 3).join('\n') + (lines.size() > 3 ? " …" : ""));
        warnings->setToolTip(plainTip(lines.join('\n')));
        warnings->setHidden(lines.empty());
        if (state.audits.audit().empty() && state.audits.progress()) {
            card->setHint(QObject::tr("Reading the rows…"));
            return;
        }
        card->setHint(
            state.audits.audit().empty()
                ? QObject::tr("Drop a file of vectors here, or audit the open run.")
                : QObject::tr("In %1, at least, with a 95% interval. Finding nothing proves nothing. Click a cell.")
                      .arg(unitName()));
    });
    return nullptr;
}

QString describeFinding(const AuditSession& audits) {
    const Finding* finding = audits.findingAt(audits.cell());
    if (finding == nullptr || std::isnan(finding->nats)) {
        return {};
    }
    const AuditedCode& code = *audits.audit()[audits.cell().y()].code;
    const QString column = columnName(code.fields[audits.fieldAt(audits.cell())].name);
    const QString amount = finding->isFound()
                               ? QObject::tr("%1 holds at least %2 about %3 (%4).")
                               : QObject::tr("In %1, no probe finds more about %3 than chance would explain (%2; %4).");
    return QStringList{amount.arg(codeName(code.name), formatInformation(finding->nats), column, intervalOf(*finding)),
                       QObject::tr("A linear probe reads %1.").arg(formatNumber(inUnits(finding->linearNats))),
                       std::isnan(finding->r2)
                           ? QObject::tr("All there is to know is %1.").arg(formatNumber(inUnits(finding->entropy)))
                           : QString(),
                       std::isnan(finding->balancedAccuracy)
                           ? QString()
                           : QObject::tr("The balanced accuracy is %1.").arg(formatPercent(finding->balancedAccuracy)),
                       std::isnan(finding->auc) ? QString()
                                                : QObject::tr("The AUC is %1.").arg(formatNumber(finding->auc)),
                       QObject::tr("Scored on %1 held-out rows.").arg(formatCount(finding->testCount))}
        .join(' ')
        .simplified();
}

QWidget* buildFinding(Card* card, const PanelContext& context) {
    AuditSession& audits = context.state.audits;
    QLabel* sentence = plainLabel();
    auto* takeOut = new QPushButton(QObject::tr("Take this out"));
    sentence->setObjectName("auditFinding");
    sentence->setWordWrap(true);
    sentence->setAlignment(Qt::AlignTop);
    sentence->setMinimumHeight(3 * sentence->fontMetrics().lineSpacing());
    takeOut->setObjectName("takeOut");
    takeOut->setStyleSheet(primaryButtonStyle());
    card->addToHeader(takeOut);
    card->body()->addWidget(sentence, 1);
    QObject::connect(takeOut, &QPushButton::clicked, card,
                     [&] { context.confirmDiscard([&audits] { audits.takeOut(); }); });
    QObject::connect(&audits, &AuditSession::changed, card, [=, &audits] {
        sentence->setText(describeFinding(audits));
        takeOut->setEnabled(!audits.progress() && audits.fieldAt(audits.cell()) >= 0);
        takeOut->setToolTip(plainTip(
            takeOut->isEnabled()
                ? QObject::tr(
                      "Train DisenIB with this column as y, and add its s to the matrix. That becomes the open run.")
                : QObject::tr("It needs a finished audit.")));
    });
    return nullptr;
}

QLayout* makeAuditToolbar(const PanelContext& context) {
    AppState& state = context.state;
    AuditSession& audits = state.audits;
    QToolButton* open = toolButton(QObject::tr("Open vectors…"), QObject::tr("Audit a file of vectors or a table."));
    QToolButton* ofRun = toolButton(QObject::tr("Audit the open run"),
                                    QObject::tr("Audit the inputs and the codes of the run as it is now."));
    QToolButton* columns = toolButton(QObject::tr("Columns…"),
                                      QObject::tr("Choose which columns are the vector, and which are looked for."));
    QToolButton* cancel = toolButton(QObject::tr("Cancel"), {});
    QProgressBar* progress = slimProgressBar();
    QLabel* subject = new ElidedLabel;
    ofRun->setObjectName("auditRun");
    cancel->setObjectName("cancelAudit");
    auto* row = new QHBoxLayout;
    for (QWidget* part : QList<QWidget*>{open, ofRun, columns, subject, progress, cancel}) {
        row->addWidget(part, part == subject ? 2 : part == progress ? 1 : 0);
    }
    QObject::connect(open, &QToolButton::clicked, open, [open, &audits] {
        pickFileToOpen(open, QObject::tr("Open vectors"), {"data"},
                       [&audits](const QString& path) { audits.auditData(path, {}); });
    });
    QObject::connect(ofRun, &QToolButton::clicked, &audits, &AuditSession::auditRun);
    QObject::connect(columns, &QToolButton::clicked, columns,
                     [&] { context.previewData(audits.location(), audits.options()); });
    QObject::connect(cancel, &QToolButton::clicked, &audits, &AuditSession::cancel);
    QObject::connect(&audits, &AuditSession::changed, subject, [=, &state, &audits] {
        const QString name = QFileInfo(audits.location()).fileName();
        subject->setText(
            !audits.columnBeingTakenOut().empty()
                ? QObject::tr("Training, to take %1 out of %2…").arg(columnName(audits.columnBeingTakenOut()), name)
            : audits.isOfViewedModel() && state.document.isRecorded()
                ? QObject::tr("Recorded results of a run on %1").arg(name)
            : audits.isOfRun() ? QObject::tr("A run on %1").arg(name)
                               : name);
        columns->setHidden(name.isEmpty());
        progress->setValue(qRound(audits.progress().value_or(0) * progress->maximum()));
        progress->setHidden(!audits.progress());
        cancel->setHidden(!audits.progress());
    });
    // The page follows the open run by itself, unless that would slow training or discard what the user asked for.
    const auto followRun = [&state, &audits] {
        const bool follows = audits.location().isEmpty() || (audits.isOfRun() && !audits.hasTakenOut());
        if (follows && !audits.isOfViewedModel() && state.session.data() && !state.session.isBusy() &&
            state.session.run()->step() > 0) {
            audits.auditRun();
        }
    };
    redrawOn(&state.session, &Session::viewChanged, subject, 300, followRun);
    redrawOn(&state.session, &Session::activityChanged, subject, 300, followRun);
    return row;
}

} // namespace

Page auditPage() {
    const Panel matrix{.name = "audit-matrix",
                       .title = translatable("Audit", "What each code holds"),
                       .explanation = translatable(
                           "Audit", "Rows are codes, and columns are what is looked for in them. Several probes learn "
                                    "each column from each code. The best "
                                    "is chosen on other rows, and scored on yet others. A cell is grey where chance "
                                    "would explain its score. An audit is no "
                                    "proof of fairness or privacy: a stronger probe, or more rows, may find more."),
                       .formula = "I(Z;A) ≥ H(A) + mean log P(a|z)",
                       .build = buildMatrix};
    const Panel finding{.name = "audit-finding",
                        .title = translatable("Audit", "The chosen cell"),
                        .explanation =
                            translatable("Audit", "Take this out trains DisenIB on the same data, with this column as "
                                                  "y. Its s is the data with that column taken out, and "
                                                  "joins the matrix. The other columns show what that has cost."),
                        .build = buildFinding};
    return {.name = "audit",
            .title = translatable("Pages", "Audit"),
            .toolbar = makeAuditToolbar,
            .groups = {{1, {{matrix, 1}, {finding, 0}}}, {auditMapPanel(), 1}}};
}

} // namespace disenib
