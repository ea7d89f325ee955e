#include "ui/audit/AuditPanels.h"
#include "ui/controls/Theme.h"
#include "ui/words/Formats.h"

#include <QPushButton>

// The chosen cell in sentences, and the button that takes its column out.

namespace disenib {
namespace {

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
    QStringList sentences;
    sentences << amount.arg(auditedCodeTitle(code), formatInformation(finding->nats), column, intervalOf(*finding));
    sentences << QObject::tr("A linear probe reads %1.").arg(formatNumber(inUnits(finding->linearNats)));
    if (std::isnan(finding->r2)) {
        sentences << QObject::tr("All there is to know is %1.").arg(formatNumber(inUnits(finding->entropy)));
    }
    if (!std::isnan(finding->balancedAccuracy)) {
        sentences << QObject::tr("The balanced accuracy is %1.").arg(formatPercent(finding->balancedAccuracy));
    }
    if (!std::isnan(finding->auc)) {
        sentences << QObject::tr("The AUC is %1.").arg(formatNumber(finding->auc));
    }
    sentences << QObject::tr("Scored on %1 held-out rows.").arg(formatCount(finding->testCount));
    return sentences.join(' ').simplified();
}

QString tipOfTakeOut(bool isEnabled) {
    if (!isEnabled) {
        return QObject::tr("It needs a finished audit.");
    }
    return QObject::tr("Train DisenIB with this column as y, and add its s to the matrix. That becomes the open run.");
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
        takeOut->setToolTip(plainTip(tipOfTakeOut(takeOut->isEnabled())));
    });
    return nullptr;
}

} // namespace

Panel auditFindingPanel() {
    return {.name = "audit-finding",
            .title = translatable("Audit", "The chosen cell"),
            .explanation = translatable("Audit", "Take this out trains DisenIB on the same data, with this column as "
                                                 "y. Its s is the data with that column taken out, and "
                                                 "joins the matrix. The other columns show what that has cost."),
            .build = buildFinding};
}

} // namespace disenib
