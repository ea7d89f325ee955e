#include "ui/claims/MeasuredClaim.h"
#include "model/core/Reliability.h"
#include "model/storage/Messages.h"
#include "ui/words/Formats.h"

// Keeps a claim's card in step with its measurement.

namespace disenib {
namespace {

// The card owns it.
class MeasuredClaim : public QObject {
public:
    MeasuredClaim(Card* card, AppState& state, Measurement& measurement, QString activity, ShowResult show,
                  QWidget* option)
        : QObject(card), m_card(card), m_state(state), m_measurement(measurement), m_activity(std::move(activity)),
          m_show(std::move(show)), m_view(card, m_plot) {
        m_plot->setObjectName(card->key() + "Plot");
        m_progress->setFixedWidth(40);
        if (option != nullptr) {
            m_view.addOption(option);
        }
        m_view.addOption(m_progress);
        showProgress();
        showResult();
        connect(&measurement.jobs(), &JobQueue::changed, this, &MeasuredClaim::showProgress);
        connect(&measurement, &Measurement::changed, this, &MeasuredClaim::showResult);
        connect(m_view.button, &QToolButton::clicked, this, &MeasuredClaim::measureOrCancel);
        connect(&state.editor, &LatentEditor::changed, this, &MeasuredClaim::followRun);
        connect(&state.session, &Session::viewChanged, this, &MeasuredClaim::followRun);
        connect(&state.session, &Session::activityChanged, this, &MeasuredClaim::followRun);
        onShow(card, [this] { followRun(); });
    }

    [[nodiscard]] ChartPlot* plot() const { return m_plot; }

private:
    // What the page has started by itself cannot be cancelled.
    [[nodiscard]] bool isCancellable() const {
        const std::optional<Measurement::Subject>& subject = m_measurement.subject();
        return m_measurement.jobs().isBusy() && subject && subject->cause == Measurement::Cause::User;
    }

    void measureOrCancel() {
        if (isCancellable()) {
            m_measurement.jobs().cancel();
        } else {
            m_measurement.start();
        }
    }

    void followRun() {
        if (m_card->isVisible()) {
            m_measurement.startIfStale();
        }
    }

    void showProgress() {
        const JobQueue& jobs = m_measurement.jobs();
        m_plot->setPlaceholder(jobs.isBusy() ? m_activity : QObject::tr("Press Measure to see this."));
        m_progress->setVisible(jobs.isBusy());
        m_progress->setValue(qRound(jobs.progress().value_or(0) * m_progress->maximum()));
        m_view.button->setText(isCancellable() ? QObject::tr("Cancel") : QObject::tr("Measure"));
    }

    [[nodiscard]] QString stampOf(const Measurement::Subject& subject) const {
        const int step = subject.state->step;
        const QString credit = shown(creditOf(subject.run->plan.at(step)));
        if (m_state.document.isRecorded()) {
            return QObject::tr("Recorded run: %1").arg(credit);
        }
        return QObject::tr("The open run at step %1: %2").arg(formatCount(step), credit);
    }

    void showResult() {
        const std::optional<Measurement::Subject>& subject = m_measurement.subject();
        m_plot->setChart({});
        m_view.finding->setText(m_measurement.problem());
        m_view.stamp->clear();
        if (!subject) {
            return;
        }
        const QString stamp = stampOf(*subject);
        m_view.stamp->setText(stamp);
        m_plot->setAccessibleName(
            QObject::tr("%1: %2, %3").arg(m_card->accessibleName(), stamp, protocolName(subject->protocol)));
        if (!m_measurement.problem().isEmpty()) {
            return;
        }
        m_show(m_view, *m_plot, *subject, m_measurement.result());
        if (subject->run->hasInventedGallery) {
            m_view.say(Verdict::None, QObject::tr("The samples of this copy are made up."));
        } else if (const std::optional<Text> reason = whyNoVerdict(subject->figures())) {
            m_view.say(Verdict::None, shown(*reason));
        }
    }

    Card* m_card;
    AppState& m_state;
    Measurement& m_measurement;
    QString m_activity;
    ShowResult m_show;
    ChartPlot* m_plot = new ChartPlot;
    QProgressBar* m_progress = slimProgressBar();
    ClaimView m_view;
};

} // namespace

ChartPlot* addMeasuredClaim(Card* card, AppState& state, Measurement& measurement, const QString& activity,
                            const ShowResult& show, QWidget* option) {
    const auto* claim = new MeasuredClaim(card, state, measurement, activity, show, option);
    return claim->plot();
}

} // namespace disenib
