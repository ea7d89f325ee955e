#pragma once

#include "model/live/LatentEditor.h"
#include "model/measuring/Evaluation.h"

// The measurements of the Claims page.

namespace disenib {

// A slow measurement of a model, with what it was measured on. It lives on the GUI thread.
class Measurement : public QObject {
    Q_OBJECT

public:
    // A page starts one by itself, and takes a recording's stored results. The user's is always measured afresh.
    enum class Cause : std::uint8_t { Page, User };

    // What the work may read, on its thread.
    struct Subject {
        Cause cause;
        RunPtr run;
        StatePtr state;
        DatasetPtr data; // null if it was not found
        Samples heldOut;
        Protocol protocol;
        bool onAllImages;

        [[nodiscard]] Metrics figures() const { return run->figuresOf(state); }
    };

    struct Result {
        std::optional<Metrics> information;
        std::vector<Robustness> attacks;
        std::optional<Detection> detection;
        std::optional<Generalisation> generalisation;
        std::map<std::string, std::map<int, double>> onFewSamples; // test accuracy, by method, then by their number
    };

    using Work = std::function<void(const Subject&, const Model&, const std::function<void(const Result&)>& publish,
                                    const Progress&)>;

    // `prepare` is called on the GUI thread for each start.
    Measurement(LatentEditor& editor, std::function<Work()> prepare);

    [[nodiscard]] const Result& result() const { return m_result; }
    [[nodiscard]] const QString& problem() const { return m_problem; }
    [[nodiscard]] const std::optional<Subject>& subject() const { return m_subject; }
    [[nodiscard]] JobQueue& jobs() { return m_jobs; }

    void start(Cause cause = Cause::User);
    // Starts if nothing is measured, if the run has come to rest on another model, or if the protocol or the samples
    // have changed.
    void startIfStale();

signals:
    void changed(); // the result or the problem

private:
    void reset(const std::optional<Subject>& subject);
    void setResult(const Result& result);

    LatentEditor& m_editor;
    std::function<Work()> m_prepare;
    std::optional<Subject> m_subject;
    Result m_result;
    QString m_problem;
    JobQueue m_jobs;
};

inline constexpr int stepsOnFewSamples = 600;

struct Measurements {
    explicit Measurements(LatentEditor& editor);

    QString outlierData; // a location, or empty for noise
    Measurement compression;
    Measurement attacks;
    Measurement outliers;
    Measurement generalisation; // with short runs on few samples, of DisenIB and of the open baseline or else VIB
};

} // namespace disenib
