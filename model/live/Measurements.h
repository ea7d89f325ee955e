#pragma once

#include "model/core/Evaluation.h"
#include "model/live/LatentEditor.h"

namespace disenib {

// A slow measurement of the viewed model, with what it was measured on. It lives on the GUI thread.
class Measurement : public QObject {
    Q_OBJECT

public:
    // What the work may read, on its thread.
    struct Subject {
        Selection selection;
        DatasetPtr data; // null if it was not found
        Samples heldOut;
        Protocol protocol;
    };
    struct Result {
        std::vector<Robustness> attacks;
        std::optional<Detection> detection;
        std::optional<Generalisation> generalisation;
        std::map<std::string, std::map<int, Generalisation>> onFewSamples; // by method, then by their number
    };
    using Work =
        std::function<void(const Subject&, const std::function<void(const Result&)>& publish, const Progress&)>;

    // `prepare` is called on the GUI thread for each start.
    Measurement(LatentEditor& editor, std::function<Work()> prepare);

    [[nodiscard]] const Result& result() const { return m_result; }
    [[nodiscard]] const QString& problem() const { return m_problem; }
    [[nodiscard]] const std::optional<Subject>& subject() const { return m_subject; }
    [[nodiscard]] JobQueue& jobs() { return m_jobs; }

    void start() { startWith(m_prepare()); }
    void startWith(const Work& work);
    // Starts if the protocol or the samples have changed, or if training rests at another state.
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

    // Adds short runs on few samples, of DisenIB and of the open baseline or else VIB, to `generalisation`.
    void trainOnFewSamples(const Session& session);

    QString outlierData; // a location, or empty for noise
    Measurement attacks;
    Measurement outliers;
    Measurement generalisation;
};

} // namespace disenib
