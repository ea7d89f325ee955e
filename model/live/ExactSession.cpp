#include "model/live/ExactSession.h"

#include "model/data/formats/text/JointReader.h"
#include "model/exact/Bottleneck.h"
#include "model/exact/Optimum.h"

// Decides where each search starts, and replays its path.
namespace disenib {
namespace {

constexpr int millisecondsToConverge = 1000;
constexpr int millisecondsToCarryOn = 200; // it has to keep up with a slider

std::vector<ExactFrame> framesOf(const World& world, const Optimum& optimum) {
    constexpr std::size_t mostFrames = 40;
    const std::size_t count = std::min(optimum.path.size(), mostFrames);
    std::vector<ExactFrame> frames;
    for (std::size_t index = 0; index + 1 < count; ++index) {
        frames.push_back(frameOf(world, optimum.path[index * optimum.path.size() / count]));
    }
    frames.push_back(frameOf(world, optimum.path.back()));
    return frames;
}

} // namespace

ExactSession::ExactSession() {
    constexpr int millisecondsAFrame = 25;
    m_player.setInterval(millisecondsAFrame);
    connect(&m_player, &QTimer::timeout, this, &ExactSession::advance);
    for (const JobQueue* queue : {&m_first, &m_others}) {
        connect(queue, &JobQueue::failed, this, &ExactSession::failed);
        connect(queue, &JobQueue::changed, this, [this, queue] {
            if (!queue->isBusy()) {
                emit changed();
            }
        });
    }
}

void ExactSession::choose(const std::function<void(ExactProblem&)>& change) {
    const ExactProblem before = m_problem;
    change(m_problem);
    if (m_problem == before) {
        return;
    }
    if (m_problem.world.table != before.world.table) { // the frames are of other pictures
        m_problem.world.editedLabels.clear();
        m_problem.world.overlap = 0;
        m_player.stop();
        m_frames.clear();
        m_playedCount = 0;
        m_curve.clear();
        m_worldOfCurve.reset();
    }
    ExactObjective atOldBeta = m_problem.objective;
    atOldBeta.beta = before.objective.beta;
    solve(m_optimum && atOldBeta == before.objective && m_problem.world.table == before.world.table);
    emit problemChanged();
    emit changed();
}

void ExactSession::startAgain() {
    ++m_seed;
    solve(false);
    emit changed();
}

void ExactSession::startIfIdle() {
    if (!m_optimum && !isBusy()) {
        solve(false);
    }
}

void ExactSession::openTable(const QString& path) {
    m_others.submit([this, path](const JobQueue::Job&) {
        return [this, table = readJointTable(path)] {
            choose([&](ExactProblem& problem) { problem.world = {.table = table}; });
        };
    });
}

std::optional<StartTally> ExactSession::starts() const {
    return m_optimum && !isBusy() ? std::optional(m_optimum->starts) : std::nullopt;
}

void ExactSession::solve(bool carriesOn) {
    m_others.cancel();
    if (!carriesOn) {
        m_first.cancel();
        m_optimum.reset();
    }
    const bool needsCurve = m_worldOfCurve != m_problem.world;
    m_first.submitLatest([this, problem = m_problem, last = m_optimum, seed = m_seed, needsCurve,
                          oldCurve = m_curve](const JobQueue::Job& job) {
        const World world(problem.world);
        const std::vector<CurvePoint> curve = needsCurve ? bottleneckCurve(world, job.progress) : oldCurve;
        const auto optimum =
            std::make_shared<const Optimum>(last ? carriedOn(world, problem.objective, last->path.back(), job.progress)
                                                 : findOptimum(world, problem.objective, seed, {}, job.progress));
        return [=, this, frames = framesOf(world, *optimum)] {
            m_optimum = optimum;
            m_curve = curve;
            m_worldOfCurve = problem.world;
            if (last && problem == m_problem) {
                tryOtherStarts();
            }
            play(frames, last ? millisecondsToCarryOn : millisecondsToConverge);
        };
    });
}

void ExactSession::tryOtherStarts() {
    m_others.submit([this, problem = m_problem, carried = m_optimum, seed = m_seed](const JobQueue::Job& job) {
        const World world(problem.world);
        const auto best =
            std::make_shared<const Optimum>(findOptimum(world, problem.objective, seed, *carried, job.progress));
        const bool isBetter = lossOf(problem.objective, best->figures) < lossOf(problem.objective, carried->figures);
        return [=, this, last = frameOf(world, best->path.back())] {
            m_optimum = best;
            if (isBetter) {
                play({last}, millisecondsToCarryOn);
            }
        };
    });
}

void ExactSession::play(std::vector<ExactFrame> frames, int milliseconds) {
    m_frames = std::move(frames);
    m_playedCount = 0;
    m_milliseconds = milliseconds;
    m_clock.start();
    m_player.start();
    advance();
}

void ExactSession::advance() {
    const auto due = static_cast<std::size_t>(m_clock.elapsed()) * m_frames.size() / m_milliseconds;
    const std::size_t count = std::min(due + 1, m_frames.size());
    if (count == m_frames.size()) {
        m_player.stop();
    }
    if (std::exchange(m_playedCount, count) != count) {
        emit changed();
    }
}

} // namespace disenib
