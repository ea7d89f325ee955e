#include "model/live/RunSet.h"

#include "model/run/Run.h"
#include "model/storage/Messages.h"
#include "model/training/Sweep.h"

#include <QFileInfo>

// Trains sweeps and twins in the background, and keeps the summaries of runs.

namespace disenib {
namespace {

// Far apart first, so that the curve's shape shows early.
constexpr std::array sweptBetas{0.01, 0.5, 0.1, 0.001, 0.8, 0.03, 0.25, 0.003};

// Whether `known` has a finished run of these settings on this data, with any number of threads.
bool isTrainedAlready(Settings settings, const Dataset& data, const std::vector<RunSummary>& known) {
    for (const RunSummary& summary : known) {
        settings.threads = summary.settings().threads;
        if (summary.metrics && summary.config.plan == Plan(settings) && summary.fingerprint == data.info.fingerprint) {
            return true;
        }
    }
    return false;
}

// Twins are of use only as a whole set.
bool areCompleteTwins(const RunsByWay& twins) {
    for (const auto& [way, run] : twins) {
        if (!run->metrics) {
            return false;
        }
    }
    return twins.size() >= 2;
}

} // namespace

RunSet::RunSet(Session& session, const Document& document) : m_session(session), m_document(document) {
    for (JobQueue* jobs : {&m_trainer, &m_reader}) {
        connect(jobs, &JobQueue::changed, this, &RunSet::changed);
        connect(jobs, &JobQueue::failed, this, &RunSet::failed);
    }
    connect(&m_trainer, &JobQueue::failed, this, &RunSet::cancel);
    connect(&session, &Session::runChanged, this, [this] {
        if (m_includesOpenRun) {
            emit changed();
        }
    });
}

bool RunSet::hasOpenModel() const {
    return m_session.run() && m_session.run()->state;
}

RunSummary RunSet::openSummary() const {
    RunSummary summary = summaryOf(*m_session.run(), QFileInfo(m_document.path()).completeBaseName());
    summary.isRecorded = m_document.isRecorded();
    return summary;
}

std::vector<RunSummary> RunSet::summaries() const {
    std::vector<RunSummary> all;
    if (m_includesOpenRun && hasOpenModel()) {
        all.push_back(openSummary());
    }
    all.insert(all.end(), m_kept.begin(), m_kept.end());
    all.insert(all.end(), m_inTraining.begin(), m_inTraining.end());
    return all;
}

std::optional<double> RunSet::secondsLeft() const {
    constexpr double leastShareToJudgeBy = 0.03;
    const double done = progress().value_or(0);
    if (done < leastShareToJudgeBy) {
        return std::nullopt;
    }
    const double secondsSoFar = static_cast<double>(m_sinceStart.elapsed()) / 1000;
    return secondsSoFar * (1 - done) / done;
}

void RunSet::sweep(const std::string& baseline) {
    std::vector<Settings> plans{m_session.settingsFor("disenib")};
    for (const double beta : sweptBetas) {
        Settings settings = m_session.settingsFor(baseline);
        settings.beta = beta;
        plans.push_back(settings);
    }
    if (const DatasetPtr& data = m_session.data()) {
        const std::vector<RunSummary> known = summaries();
        std::erase_if(plans, [&](const Settings& plan) { return isTrainedAlready(plan, *data, known); });
    }
    if (plans.empty()) {
        emit failed(tr("Every run of that sweep is here already. Change the seed for more."));
        return;
    }
    train(plans, false);
}

void RunSet::trainTwins() {
    std::vector<Settings> plans;
    for (const Way way : waysFor(m_session.settings(), m_session.run()->data)) {
        Settings twin = m_session.settingsFor("disenib");
        twin.way = way;
        if (twin.independenceWeight == 0) {
            twin.independenceWeight = m_session.preset().independenceWeight;
        }
        plans.push_back(twin);
    }
    train(plans, true);
}

void RunSet::train(const std::vector<Settings>& plans, bool areTwins) {
    if (!m_session.data()) {
        emit m_session.dataNeeded();
        return;
    }
    stop();
    m_twins.clear();
    m_sinceStart.start();
    const Engine& engine = m_session.engine();
    m_trainer.submit([this, &engine, plans, areTwins, data = m_session.data()](const JobQueue::Job& job) {
        RunsByPlan runs;
        QString problem;
        Sweep sweep{plans};
        sweep.recorded = [&](int index, const Run& run) {
            runs[index] = std::make_shared<const Run>(smallCopy(run));
            job.publish([this, runs, areTwins] { showTraining(runs, areTwins); });
        };
        sweep.failed = [&](int /*index*/, const std::exception& failure) { problem = shown(failure); };
        sweep.train(engine, *data, job.progress);
        return [this, runs, areTwins, problem] {
            showTraining(runs, areTwins);
            cancel(); // moves the finished runs to the kept ones
            if (!problem.isEmpty()) {
                emit failed(tr("A run failed, and is left out. %1").arg(problem));
            }
        };
    });
}

void RunSet::showTraining(const RunsByPlan& runs, bool areTwins) {
    m_inTraining.clear();
    m_twins.clear();
    for (const auto& [index, run] : runs) {
        m_inTraining.push_back(summaryOf(*run, run->plan.initial().method.c_str()));
        if (areTwins) {
            m_twins[wayOf(run->plan.initial())] = run;
        }
    }
    emit changed();
}

void RunSet::stop() {
    m_trainer.cancel();
    for (const RunSummary& summary : m_inTraining) {
        if (summary.metrics) {
            m_kept.push_back(summary);
        }
    }
    m_inTraining.clear();
    if (!areCompleteTwins(m_twins)) {
        m_twins.clear();
    }
}

void RunSet::cancel() {
    stop();
    emit changed();
}

void RunSet::open(const QStringList& paths) {
    for (const QString& path : paths) {
        m_reader.submit([this, path](const JobQueue::Job& job) {
            const std::vector<RunSummary> read = readSummaries(path, job.progress);
            return [this, read] { keep(read); };
        });
    }
}

void RunSet::keep(const std::vector<RunSummary>& summaries) {
    if (std::ssize(m_kept) + std::ssize(summaries) > maxSummaries) {
        emit failed(tr("Up to %1 runs can be compared at once.").arg(maxSummaries));
        return;
    }
    m_kept.insert(m_kept.end(), summaries.begin(), summaries.end());
}

void RunSet::includeOpenRun(bool included) {
    m_includesOpenRun = included;
    emit changed();
}

void RunSet::keepOpenRun() {
    if (hasOpenModel()) {
        m_kept.push_back(openSummary());
        emit changed();
    }
}

void RunSet::remove(const Group& group) {
    const auto isMember = [&](const RunSummary& summary) { return differInSeedAlone(group.first(), summary); };
    std::erase_if(m_kept, isMember);
    if (hasOpenModel() && isMember(openSummary())) {
        m_includesOpenRun = false;
    }
    emit changed();
}

void RunSet::clear() {
    stop();
    m_reader.cancel();
    m_kept.clear();
    m_twins.clear();
    emit changed();
}

} // namespace disenib
