#pragma once

#include "model/live/LatentEditor.h"
#include "model/measuring/Evaluation.h"

namespace disenib {

// A slow measurement of a model, with what it was measured on. It is of the recorded run until the user asks for one of
// the viewed model. It lives on the GUI thread.
class Measurement : public QObject {
    Q_OBJECT
public:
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
    // Starts if nothing is measured, or the protocol or the samples have changed. In a lesson it follows the run.
    void startIfStale();

signals:
    void changed(); // the result or the problem

private:
    void reset(const std::optional<Subject>& subject);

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
