#include "model/live/Lab.h"

#include "model/core/Study.h"

#include <QFileInfo>

namespace disenib {
namespace {

// Far apart first, so that the curve's shape shows early.
constexpr std::array sweptBetas{0.01, 0.5, 0.1, 0.001, 0.8, 0.03, 0.25, 0.003};

} // namespace

Lab::Lab(Session& session, const Document& document) : m_session(session), m_document(document) {
    connect(&session, &Session::changed, this, [this, last = std::weak_ptr<const Run>()]() mutable {
        if (std::exchange(last, m_session.run()).lock() != m_session.run() && m_includesOpenRun) {
            emit changed();
        }
    });
}

Trial Lab::openTrial() const {
    Trial trial = trialOf(*m_session.run(), QFileInfo(m_document.path()).completeBaseName());
    trial.isRecorded = m_document.isRecorded();
    return trial;
}

std::vector<Trial> Lab::trials() const {
    std::vector<Trial> all;
    if (const RunPtr& run = m_session.run(); m_includesOpenRun && run && run->state) {
        all.push_back(openTrial());
    }
    all.insert(all.end(), m_kept.begin(), m_kept.end());
    all.insert(all.end(), m_inTraining.begin(), m_inTraining.end());
    return all;
}

std::optional<double> Lab::secondsLeft() const {
    if (!m_progress || *m_progress < 0.03) {
        return std::nullopt;
    }
    return static_cast<double>(m_sinceStart.elapsed()) / 1000 * (1 - *m_progress) / *m_progress;
}

void Lab::sweep(Method baseline) {
    std::vector<Settings> plans{m_session.settingsFor(Method::DisenIb)};
    for (const double beta : sweptBetas) {
        plans.emplace_back(m_session.settingsFor(baseline)).beta = beta;
    }
    // A second sweep need not train what is there.
    std::erase_if(plans, [&, known = trials()](Settings plan) {
        return std::ranges::any_of(known, [&](const Trial& trial) {
            plan.threads = trial.settings().threads;
            return trial.figures && trial.config.plan == Plan(plan) && m_session.data() &&
                   trial.fingerprint == m_session.data()->info.fingerprint;
        });
    });
    if (plans.empty()) {
        emit failed(tr("Every run of that sweep is here already. Change the seed for more."));
        return;
    }
    train(plans, false);
}

void Lab::trainTwins() {
    Settings on = m_session.settingsFor(Method::DisenIb);
    Settings off = on;
    off.independenceWeight = 0;
    if (on == off) {
        on.independenceWeight = m_session.preset().independenceWeight;
    }
    train({on, off}, true);
}

void Lab::train(std::vector<Settings> plans, bool areTwins) {
    if (!m_session.data()) {
        emit m_session.dataNeeded();
        return;
    }
    stop();
    m_twins.clear();
    const auto show = [this, areTwins](const std::map<int, RunPtr>& runs, double done) {
        m_inTraining.clear();
        m_twins.clear();
        for (const auto& [index, run] : runs) {
            m_inTraining.push_back(trialOf(*run, infoOf(run->plan.initial().method).name.c_str()));
            if (areTwins && runs.size() == 2) {
                m_twins.push_back(run);
            }
        }
        m_progress = done;
        emit changed();
    };
    m_trainer.submit(
        [this, show, plans = std::move(plans), data = m_session.data()](const Worker::Job& job) {
            std::map<int, RunPtr> runs;
            double done = 0;
            const auto report = [&](int index, const Run& run) {
                runs[index] = std::make_shared<const Run>(run);
                job.reply([=] { show(runs, done); });
            };
            trainAll(m_session.engine(), plans, *data, true, report,
                     [&, check = job.progress()](double fraction) { check(done = fraction); });
            job.reply([this, show, runs] {
                show(runs, 1);
                if (!std::ranges::all_of(m_inTraining, [](const Trial& trial) { return trial.figures.has_value(); })) {
                    emit failed(tr("A run's loss stopped being finite, so it is left out. Lower the learning rate."));
                }
                cancel();
            });
        },
        [this](const QString& problem) {
            cancel();
            emit failed(problem);
        });
    m_sinceStart.start();
    m_progress = 0;
    emit changed();
}

void Lab::stop() {
    m_trainer.cancel();
    m_progress.reset();
    std::ranges::copy_if(std::exchange(m_inTraining, {}), std::back_inserter(m_kept),
                         [](const Trial& trial) { return trial.figures.has_value(); });
    if (!std::ranges::all_of(m_twins, [](const RunPtr& run) { return run->figures.has_value(); })) {
        m_twins.clear();
    }
}

void Lab::cancel() {
    stop();
    emit changed();
}

void Lab::open(const QStringList& paths) {
    for (const QString& path : paths) {
        ++m_readsInFlight;
        m_reader.submit(
            [this, path](const Worker::Job& job) {
                job.reply([this, read = readTrials(path, job.progress())] {
                    --m_readsInFlight;
                    if (std::ssize(m_kept) + std::ssize(read) > maxTrials) {
                        emit failed(tr("Up to %1 runs can be compared at once.").arg(maxTrials));
                        return;
                    }
                    m_kept.insert(m_kept.end(), read.begin(), read.end());
                    emit changed();
                });
            },
            [this](const QString& problem) {
                --m_readsInFlight;
                emit failed(problem);
            });
    }
}

void Lab::includeOpenRun(bool included) {
    m_includesOpenRun = included;
    emit changed();
}

void Lab::keepOpenRun() {
    if (const RunPtr& run = m_session.run(); run && run->state) {
        m_kept.push_back(openTrial());
        emit changed();
    }
}

void Lab::remove(const Group& group) {
    const auto isMember = [&](const Trial& trial) { return differInSeedAlone(group.first(), trial); };
    std::erase_if(m_kept, isMember);
    if (const RunPtr& run = m_session.run(); run && run->state && isMember(openTrial())) {
        m_includesOpenRun = false;
    }
    emit changed();
}

void Lab::clear() {
    stop();
    m_reader.cancel();
    m_readsInFlight = 0;
    m_kept.clear();
    m_twins.clear();
    emit changed();
}

} // namespace disenib
