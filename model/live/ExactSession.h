#pragma once

#include "model/exact/Frames.h"
#include "model/live/JobQueue.h"

#include <QElapsedTimer>
#include <QTimer>

// The state of the Exact page.
namespace disenib {

struct Optimum;

// Solves the user's problem in the background, and plays the codes as they converged. It lives on the GUI thread.
class ExactSession : public QObject {
    Q_OBJECT

public:
    ExactSession();

    [[nodiscard]] const ExactProblem& problem() const { return m_problem; }
    // A change of the labels or of beta carries on from the last optimum. Any other starts afresh.
    void choose(const std::function<void(ExactProblem&)>& change);
    void startAgain();  // from other random codes
    void startIfIdle(); // nothing is solved until someone looks
    void openTable(const QString& path);

    // The frames that have been played, up to the present one. Empty while the first codes are sought.
    [[nodiscard]] std::span<const ExactFrame> played() const { return std::span(m_frames).first(m_playedCount); }
    [[nodiscard]] const std::vector<CurvePoint>& curve() const { return m_curve; }
    // Nothing while the search or its replay goes on.
    [[nodiscard]] std::optional<StartTally> starts() const;
    [[nodiscard]] bool isBusy() const { return m_first.isBusy() || m_others.isBusy() || m_player.isActive(); }

signals:
    void problemChanged();
    void changed(); // all the rest
    void failed(const QString& message);

private:
    void solve(bool carriesOn);
    void tryOtherStarts();
    void play(std::vector<ExactFrame> frames, int milliseconds);
    void advance();

    ExactProblem m_problem;
    int m_seed = 0;
    std::shared_ptr<const Optimum> m_optimum; // null until the first search for this kind of problem ends
    std::vector<CurvePoint> m_curve;
    std::optional<WorldChoices> m_worldOfCurve;

    std::vector<ExactFrame> m_frames;
    std::size_t m_playedCount = 0;
    int m_milliseconds = 0; // that all frames take
    QElapsedTimer m_clock;
    QTimer m_player;

    JobQueue m_first;  // gives the first answer to each change
    JobQueue m_others; // then tries fresh starts against a code that was carried on
};

} // namespace disenib
