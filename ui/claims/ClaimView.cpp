#include "ui/claims/ClaimView.h"

#include "model/runs/Messages.h"
#include "ui/panels/Controls.h"
#include "ui/words/Formats.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QToolButton>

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
    const std::array patterns{QObject::tr("✓ It holds. %1"), QObject::tr("≈ In part. %1"),
                              QObject::tr("✗ Not here. %1")};
    return patterns.at(static_cast<std::size_t>(verdict)).arg(evidence);
}

void ClaimView::say(Verdict verdict, const QString& evidence) const {
    finding->setText(verdictText(verdict, evidence));
}

void ClaimView::addOption(QWidget* control) const {
    footer->insertWidget(1, control);
}

Verdict verdictOf(double value, double holds, double inPart) {
    return value >= holds ? Verdict::Holds : value >= inPart ? Verdict::InPart : Verdict::Fails;
}

ChartPlot* addMeasuredClaim(Card* card, AppState& state, Measurement& measurement, const QString& activity,
                            const ShowResult& show, QWidget* option) {
    auto* plot = new ChartPlot;
    plot->setObjectName(card->key() + "Plot");
    const ClaimView view(card, plot);
    QProgressBar* progress = slimProgressBar();
    progress->setFixedWidth(40);
    if (option != nullptr) {
        view.addOption(option);
    }
    view.addOption(progress);

    JobQueue& jobs = measurement.jobs();
    const auto isCancellable = [&] {
        return jobs.isBusy() &&
               measurement.subject().value_or(Measurement::Subject()).cause == Measurement::Cause::User;
    };
    const auto showProgress = [=, &jobs] {
        plot->setPlaceholder(jobs.isBusy() ? activity : QObject::tr("Press Measure to see this."));
        progress->setVisible(jobs.isBusy());
        progress->setValue(qRound(jobs.progress().value_or(0) * progress->maximum()));
        view.button->setText(isCancellable() ? QObject::tr("Cancel") : QObject::tr("Measure"));
    };
    const auto showResult = [=, &state, &measurement] {
        const auto& subject = measurement.subject();
        plot->setChart({});
        view.finding->setText(measurement.problem());
        view.stamp->clear();
        if (subject) {
            const QString credit = shown(creditOf(subject->run->plan.at(subject->state->step)));
            view.stamp->setText(
                state.document.isRecorded()
                    ? QObject::tr("Recorded run: %1").arg(credit)
                    : QObject::tr("The open run at step %1: %2").arg(formatCount(subject->state->step), credit));
            plot->setAccessibleName(
                QObject::tr("%1: %2, %3")
                    .arg(card->accessibleName(), view.stamp->text(), protocolName(subject->protocol)));
        }
        if (subject && measurement.problem().isEmpty()) {
            show(view, *plot, *subject, measurement.result());
        }
    };
    const auto follow = [card, &measurement] {
        if (card->isVisible()) {
            measurement.startIfStale();
        }
    };
    showProgress();
    showResult();
    QObject::connect(&jobs, &JobQueue::changed, card, showProgress);
    QObject::connect(&measurement, &Measurement::changed, card, showResult);
    QObject::connect(view.button, &QToolButton::clicked, card,
                     [=, &measurement] { isCancellable() ? measurement.jobs().cancel() : measurement.start(); });
    QObject::connect(&state.editor, &LatentEditor::changed, card, follow);
    QObject::connect(&state.session, &Session::viewChanged, card, follow);
    QObject::connect(&state.session, &Session::activityChanged, card, follow);
    onShow(card, follow);
    return plot;
}

} // namespace disenib
