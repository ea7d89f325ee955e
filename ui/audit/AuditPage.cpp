#include "ui/audit/AuditPanels.h"
#include "ui/controls/Controls.h"
#include "ui/saving/FilePickers.h"

#include <QFileInfo>

// The layout and the toolbar of the Audit page.

namespace disenib {
namespace {

QString subjectOfAudit(const AppState& state) {
    const AuditSession& audits = state.audits;
    QString name = QFileInfo(audits.location()).fileName();
    if (!audits.columnBeingTakenOut().empty()) {
        return QObject::tr("Training, to take %1 out of %2…").arg(columnName(audits.columnBeingTakenOut()), name);
    }
    if (audits.isOfViewedModel() && state.document.isRecorded()) {
        return QObject::tr("Recorded results of a run on %1").arg(name);
    }
    if (audits.isOfRun()) {
        return QObject::tr("A run on %1").arg(name);
    }
    return name;
}

// The page follows the open run by itself, unless that would slow training or discard what the user asked for.
void auditOpenRunIfStale(AppState& state) {
    AuditSession& audits = state.audits;
    const Session& session = state.session;
    const bool follows = audits.location().isEmpty() || (audits.isOfRun() && !audits.hasTakenOut());
    const bool isReady = session.data() && !session.isBusy() && session.run()->step() > 0;
    if (follows && isReady && !audits.isOfViewedModel()) {
        audits.auditRun();
    }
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
    row->addWidget(open);
    row->addWidget(ofRun);
    row->addWidget(columns);
    row->addWidget(subject, 2);
    row->addWidget(progress, 1);
    row->addWidget(cancel);

    QObject::connect(open, &QToolButton::clicked, open, [open, &audits] {
        pickFileToOpen(open, QObject::tr("Open vectors"), {"data"},
                       [&audits](const QString& path) { audits.auditData(path, {}); });
    });
    QObject::connect(ofRun, &QToolButton::clicked, &audits, &AuditSession::auditRun);
    QObject::connect(columns, &QToolButton::clicked, columns,
                     [&] { context.previewData(audits.location(), audits.options()); });
    QObject::connect(cancel, &QToolButton::clicked, &audits, &AuditSession::cancel);
    QObject::connect(&audits, &AuditSession::changed, subject, [=, &state, &audits] {
        subject->setText(subjectOfAudit(state));
        columns->setHidden(QFileInfo(audits.location()).fileName().isEmpty());
        progress->setValue(qRound(audits.progress().value_or(0) * progress->maximum()));
        progress->setHidden(!audits.progress());
        cancel->setHidden(!audits.progress());
    });
    constexpr int millisecondsToSettle = 300;
    const auto followRun = [&state] { auditOpenRunIfStale(state); };
    redrawOn(&state.session, &Session::viewChanged, subject, millisecondsToSettle, followRun);
    redrawOn(&state.session, &Session::activityChanged, subject, millisecondsToSettle, followRun);
    return row;
}

} // namespace

Page auditPage() {
    return {.name = "audit",
            .title = translatable("Pages", "Audit"),
            .toolbar = makeAuditToolbar,
            .groups = {{1, {{auditMatrixPanel(), 1}, {auditFindingPanel(), 0}}}, {auditMapPanel(), 1}}};
}

} // namespace disenib
