#include "ui/claims/ClaimView.h"

#include "model/storage/Messages.h"
#include "ui/controls/Controls.h"
#include "ui/words/Formats.h"

#include <QBoxLayout>
#include <QToolButton>

// Lays out a claim's card, and words its verdict.

namespace disenib {

ClaimView::ClaimView(Card* card, QWidget* picture)
    : button(toolButton(QObject::tr("Measure"),
                        QObject::tr("Measure this afresh, on the open run or with its data and settings."))),
      footer(new QHBoxLayout) {
    finding->setObjectName(card->key() + "Finding");
    finding->setProperty("explains", true);
    finding->setWordWrap(true);
    button->setObjectName(card->key() + "Button");
    stamp->setObjectName(card->key() + "Stamp");
    stamp->setForegroundRole(QPalette::PlaceholderText);
    stamp->setWordWrap(true);
    footer->addWidget(stamp, 3);
    footer->addWidget(optionalInLessons(button));
    card->body()->addWidget(picture, 1);
    card->body()->addWidget(finding);
    card->body()->addLayout(footer);
}

QString verdictText(Verdict verdict, const QString& evidence) {
    switch (verdict) {
    case Verdict::Holds:
        return QObject::tr("✓ It holds. %1").arg(evidence);
    case Verdict::InPart:
        return QObject::tr("≈ In part. %1").arg(evidence);
    case Verdict::None:
        return QObject::tr("No verdict. %1").arg(evidence);
    case Verdict::Fails:
        break;
    }
    return QObject::tr("✗ Not here. %1").arg(evidence);
}

void ClaimView::say(Verdict verdict, const QString& evidence) const {
    finding->setText(verdictText(verdict, evidence));
}

void ClaimView::addOption(QWidget* control) const {
    footer->insertWidget(1, control);
}

Verdict verdictIfAtLeast(double value, const Thresholds& least) {
    if (value >= least.holds) {
        return Verdict::Holds;
    }
    return value >= least.inPart ? Verdict::InPart : Verdict::Fails;
}

Verdict verdictIfAtMost(double value, const Thresholds& most) {
    return verdictIfAtLeast(-value, {.holds = -most.holds, .inPart = -most.inPart});
}

} // namespace disenib
