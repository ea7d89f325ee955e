#include "ui/evaluate/MeasurementView.h"

#include "ui/shared/Controls.h"

namespace disenib {

MeasurementView::MeasurementView(Card* card, AppState& state, Measurement& measurement,
                                 const std::function<void(const MeasurementView&, const Measurement::Result&)>& show) {
    QLabel* stamp = captionLabel();
    QProgressBar* progress = slimProgressBar();
    QToolButton* button = card->addButton({}, {});
    plot->setObjectName(card->key() + "Plot");
    finding->setObjectName(card->key() + "Finding");
    button->setObjectName(card->key() + "Button");
    finding->setWordWrap(true);
    stamp->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* footer = new QHBoxLayout;
    footer->addWidget(stamp, 3);
    footer->addWidget(progress, 1);
    card->body()->addWidget(plot, 1);
    card->body()->addWidget(finding);
    card->body()->addLayout(footer);

    JobQueue& jobs = measurement.jobs();
    const auto showProgress = [=, &jobs] {
        progress->setVisible(jobs.isBusy());
        progress->setValue(qRound(jobs.progress().value_or(0) * progress->maximum()));
        button->setText(jobs.isBusy() ? QObject::tr("Cancel") : QObject::tr("Measure"));
        button->setToolTip(jobs.isBusy() ? QObject::tr("Stop measuring.")
                                         : QObject::tr("Measure the model as it is now."));
    };
    const auto showResult = [=, view = *this, &measurement] {
        const auto& subject = measurement.subject();
        stamp->setText(subject ? QObject::tr("%1, step %2")
                                     .arg(protocolName(subject->protocol),
                                          formatCount(subject->selection.representation->state->step))
                               : QString());
        view.plot->setAccessibleName(QObject::tr("%1: %2").arg(card->accessibleName(), stamp->text()));
        view.plot->setChart({});
        view.finding->setText(measurement.problem());
        if (measurement.problem().isEmpty()) {
            show(view, measurement.result());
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
    QObject::connect(button, &QToolButton::clicked, card, [&] { jobs.isBusy() ? jobs.cancel() : measurement.start(); });
    QObject::connect(&state.editor, &LatentEditor::changed, card, follow);
    QObject::connect(&state.session, &Session::changed, card, follow);
    onShow(card, follow);
}

} // namespace disenib
