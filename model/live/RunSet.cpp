#include "model/live/RunSet.h"

#include "model/runs/Messages.h"
#include "model/training/Sweep.h"

#include <QFileInfo>

namespace disenib {
namespace {

// Far apart first, so that the curve's shape shows early.
constexpr std::array sweptBetas{0.01, 0.5, 0.1, 0.001, 0.8, 0.03, 0.25, 0.003};

} // namespace

RunSet::RunSet(Session& session, const Document& document) : m_session(session), m_document(document) {
    for (JobQueue* jobs : {&m_trainer, &m_reader}) {
        connect(jobs, &JobQueue::changed, this, &RunSet::changed);
        connect(jobs, &JobQueue::failed, this, &RunSet::failed);
    }
    connect(&m_trainer, &JobQueue::failed, this, &RunSet::cancel);
    connect(&session, &Session::runChanged, this, [this, last = std::weak_ptr<const Run>()]() mutable {
        if (std::exchange(last, m_session.run()).lock() != m_session.run() && m_includesOpenRun) {
            emit changed();
        }
    });
}

RunSummary RunSet::openSummary() const {
    RunSummary summary = summaryOf(*m_session.run(), QFileInfo(m_document.path()).completeBaseName());
    summary.isRecorded = m_document.isRecorded();
    return summary;
}

std::vector<RunSummary> RunSet::summaries() const {
    std::vector<RunSummary> all;
    if (const RunPtr& run = m_session.run(); m_includesOpenRun && run && run->state) {
        all.push_back(openSummary());
    }
    all.insert(all.end(), m_kept.begin(), m_kept.end());
    all.insert(all.end(), m_inTraining.begin(), m_inTraining.end());
    return all;
}

std::optional<double> RunSet::secondsLeft() const {
    const double done = progress().value_or(0);
    return done < 0.03 ? std::nullopt
                       : std::optional(static_cast<double>(m_sinceStart.elapsed()) / 1000 * (1 - done) / done);
}

void RunSet::sweep(const std::string& baseline) {
    std::vector<Settings> plans{m_session.settingsFor("disenib")};
    for (const double beta : sweptBetas) {
        plans.emplace_back(m_session.settingsFor(baseline)).beta = beta;
    }
    // A second sweep need not train what is there.
    std::erase_if(plans, [&, known = summaries()](Settings plan) {
        return std::ranges::any_of(known, [&](const RunSummary& summary) {
            plan.threads = summary.settings().threads;
            return summary.metrics && summary.config.plan == Plan(plan) && m_session.data() &&
                   summary.fingerprint == m_session.data()->info.fingerprint;
        });
    });
    if (plans.empty()) {
        emit failed(tr("Every run of that sweep is here already. Change the seed for more."));
        return;
    }
    train(plans, false);
}

void RunSet::trainTwins() {
    std::vector<Settings> plans;
    for (const Way way : waysFor(m_session.settings(), m_session.run()->data)) {
        plans.push_back(withWay(m_session.settingsFor("disenib"), way, m_session.preset().independenceWeight));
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
    const auto show = [this, areTwins](const std::map<int, RunPtr>& runs) {
        m_inTraining.clear();
        m_twins.clear();
        for (const auto& [index, run] : runs) {
            m_inTraining.push_back(summaryOf(*run, run->plan.initial().method.c_str()));
            if (areTwins) {
                m_twins[wayOf(run->plan.initial())] = run;
            }
        }

        emit changed();
    };
    m_sinceStart.start();
    m_trainer.submit([this, show, plans, data = m_session.data()](const JobQueue::Job& job) {
        std::map<int, RunPtr> runs;
        QString problem;
        Sweep sweep{plans};
        sweep.recorded = [&](int index, const Run& run) {
            runs[index] = std::make_shared<const Run>(smallCopy(run));
            job.publish([=] { show(runs); });
        };
        sweep.failed = [&](int /*index*/, const std::exception& failure) { problem = shown(failure); };
        sweep.train(m_session.engine(), *data, job.progress);
        return [this, show, runs, problem] {
            show(runs);
            cancel();
            if (!problem.isEmpty()) {
                emit failed(tr("A run failed, and is left out. %1").arg(problem));
            }
        };
    });
}

void RunSet::stop() {
    m_trainer.cancel();

    std::ranges::copy_if(std::exchange(m_inTraining, {}), std::back_inserter(m_kept),
                         [](const RunSummary& summary) { return summary.metrics.has_value(); });
    if (m_twins.size() < 2 ||
        !std::ranges::all_of(m_twins, [](const auto& entry) { return entry.second->metrics.has_value(); })) {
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
            return [this, read = readSummaries(path, job.progress)] {
                if (std::ssize(m_kept) + std::ssize(read) > maxSummaries) {
                    emit failed(tr("Up to %1 runs can be compared at once.").arg(maxSummaries));
                } else {
                    m_kept.insert(m_kept.end(), read.begin(), read.end());
                }
            };
        });
    }
}

void RunSet::includeOpenRun(bool included) {
    m_includesOpenRun = included;
    emit changed();
}

void RunSet::keepOpenRun() {
    if (const RunPtr& run = m_session.run(); run && run->state) {
        m_kept.push_back(openSummary());
        emit changed();
    }
}

void RunSet::remove(const Group& group) {
    const auto isMember = [&](const RunSummary& summary) { return differInSeedAlone(group.first(), summary); };
    std::erase_if(m_kept, isMember);
    if (const RunPtr& run = m_session.run(); run && run->state && isMember(openSummary())) {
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
