#include "model/core/Reliability.h"
#include "model/live/Opening.h"
#include "ui/claims/ClaimPanels.h"
#include "ui/claims/ClaimView.h"
#include "ui/controls/Controls.h"
#include "ui/panels/ComparisonCharts.h"
#include "ui/panels/Panel.h"
#include "ui/saving/FilePickers.h"

// The claim that the I(S;T) term keeps the class out of s, shown on runs that differ only in their way.

namespace disenib {
namespace {

QString judgeDisentangling(const Run& run) {
    const QString credit = shown(creditOf(run.plan.initial()));
    if (!run.metrics) {
        return QObject::tr("Training %1: step %2 of %3.")
            .arg(credit, formatCount(run.step()), formatCount(run.plan.lastStep()));
    }
    const Metrics& figures = *run.metrics;
    for (const auto figure : {&Metrics::iSTAudit, &Metrics::swapAccuracy}) {
        if (const std::optional<Text> reason = whyUnknown(figures, figure)) {
            return QObject::tr("With %1: %2").arg(credit, shown(*reason));
        }
    }
    if (const std::optional<Text> reason = whyNoVerdict(figures)) {
        return verdictText(Verdict::None, QObject::tr("With %1: %2").arg(credit, shown(*reason)));
    }
    if (drawsNothing(figures)) { // an empty s leaks nothing, and every swap works
        return verdictText(Verdict::None, QObject::tr("With %1, s holds no style.").arg(credit));
    }
    const double leak = std::max(figures.iSTAudit, figures.noiselessLeak);
    const bool mayLeakMore = whyAtLeast(figures, &Metrics::iSTAudit).has_value();
    const QString pattern = mayLeakMore ? QObject::tr("With %1, s leaks at least %2: so few samples hide the rest.")
                                        : QObject::tr("With %1, s leaks %2.");
    QString evidence = pattern.arg(credit, formatInformation(leak));
    if (!run.data.hasClasses()) {
        return evidence;
    }
    constexpr double leastShareOfSwaps = 0.95;
    const Verdict ofLeak = verdictIfAtMost(leak / figures.hY, {.holds = 0.05, .inPart = 0.4});
    if (figures.swapAccuracy <= leastShareOfSwaps || ofLeak == Verdict::Fails) {
        return verdictText(Verdict::Fails, evidence);
    }
    return verdictText(mayLeakMore ? Verdict::None : ofLeak, evidence);
}

// The run without the term makes no claim, so it has a line only while it trains.
QString judgeTwins(const RunsByWay& twins) {
    QStringList verdicts;
    for (const auto& [way, run] : twins) {
        if (way != Way::NotAtAll || !run->metrics) {
            verdicts << judgeDisentangling(*run);
        }
    }
    return verdicts.join('\n');
}

// A recording lacks its gallery, and gets it from `data` if that is its data. It runs on a worker.
ImageGrid swapGridsOfTwins(const Engine& engine, const RunsByWay& twins, DatasetPtr data) {
    std::vector<Run> runs;
    for (const auto& [way, run] : twins) {
        if (run->lacksGallery()) {
            data = dataOf(*run, data);
            runs.push_back(withGallery(*run, *data));
        } else {
            runs.push_back(*run);
        }
    }
    return twinsImages(engine, runs);
}

// The card owns it.
class TwinsClaim : public QObject {
public:
    TwinsClaim(Card* card, AppState& state)
        : QObject(card), m_runs(state.runs), m_grids(addGridView(card, "twinGrids")), m_view(card, m_grids) {
        m_grids->setPlaceholder(QObject::tr("Drawing the swaps…"));
        m_view.button->setToolTip(plainTip(QObject::tr("Train DisenIB from one seed, once in each way.")));
        connect(m_view.button, &QToolButton::clicked, &m_runs, &RunSet::trainTwins);
        connect(&m_runs, &RunSet::changed, this, [this] { m_view.button->setEnabled(!m_runs.progress()); });
        connect(&m_jobs, &JobQueue::failed, &state, &AppState::showProblem);
        constexpr int millisecondsBetweenRedraws = 100;
        redrawOn(&m_runs, &RunSet::changed, card, millisecondsBetweenRedraws, [this] { redraw(); });
    }

    [[nodiscard]] QWidget* grids() const { return m_grids; }

private:
    void redraw() {
        const bool isRecorded = m_runs.twins().empty();
        const RunsByWay& twins = isRecorded ? recordedWays() : m_runs.twins();
        if (twins == m_shown) {
            return;
        }
        m_shown = twins;
        m_view.stamp->setText(isRecorded ? QObject::tr("Recorded runs") : QObject::tr("Your twins"));
        m_view.finding->setText(judgeTwins(twins));
        const Session& session = m_runs.session();
        m_jobs.submitLatest(
            [this, &engine = session.engine(), twins, data = session.data()](const JobQueue::Job& /*job*/) {
                const ImageGrid grid = swapGridsOfTwins(engine, twins, data);
                return [this, grid] { m_grids->setGrid(grid); };
            });
    }

    RunSet& m_runs;
    ImageGridView* m_grids;
    ClaimView m_view;
    RunsByWay m_shown;
    JobQueue m_jobs;
};

QWidget* buildTwins(Card* card, const PanelContext& context) {
    const auto* claim = new TwinsClaim(card, context.state);
    return claim->grids();
}

} // namespace

Panel twinsPanel() {
    return {.name = "twins",
            .title = translatable("Claims", "Disentangling"),
            .hint = translatable("Claims", "The I(S;T) term keeps the class out of s."),
            .explanation = translatable(
                "Claims",
                "These runs share their first weights, their images and their noise. Any "
                "difference between them is the work of the way in which I(S;T) is lowered. With 95% of the swaps "
                "working, it holds if s, also without its noise, leaks under 5% of the class, and in part under 40%."),
            .formula = "−I(T;Y) − I(X;S,Y) + λ·I(S;T),  λ > 0 | λ = 0",
            .build = buildTwins};
}

} // namespace disenib
