#include "model/live/Measurements.h"

#include "model/data/Datasets.h"
#include "model/live/Recordings.h"
#include "model/measuring/Results.h"
#include "model/storage/Messages.h"
#include "model/training/Sweep.h"

// Measures compression, attacks, outliers and generalisation in the background.

namespace disenib {
namespace {

using Subject = Measurement::Subject;
using Publish = std::function<void(const Measurement::Result&)>;

// What a recording brings along, if that is what was asked for. Otherwise null.
const Results* storedResults(const Subject& subject) {
    const bool isUsual = subject.protocol == Protocol::Standard && !subject.onAllImages;
    return subject.cause == Measurement::Cause::Page && isUsual ? subject.run->results.get() : nullptr;
}

void measureCompression(const Subject& subject, const Model& model, const Publish& publish, const Progress& progress) {
    const Run& run = *subject.run;
    const bool isKnown = run.metrics && subject.state == run.state && subject.protocol == Protocol::Standard;
    publish({.information = isKnown ? *run.metrics : model.information(subject.heldOut, subject.protocol, progress)});
}

void measureAttacks(const Subject& subject, const Model& model, const Publish& publish, const Progress& progress) {
    if (const Results* stored = storedResults(subject)) {
        publish({.attacks = stored->attacks});
        return;
    }
    Measurement::Result result;
    for (const double epsilon : attackStrengths) {
        const double done = static_cast<double>(result.attacks.size()) / attackStrengths.size();
        result.attacks.push_back(robustnessOf(model, subject.heldOut, epsilon, subject.protocol, 1,
                                              stage(progress, done, done + 1.0 / attackStrengths.size())));
        publish(result);
    }
}

// `location` is that of the outliers, or empty for noise.
void measureOutliers(const QString& location, const Subject& subject, const Model& model, const Publish& publish,
                     const Progress& progress) {
    const Results* stored = storedResults(subject);
    if (stored != nullptr && location.isEmpty()) {
        publish({.detection = stored->noiseDetection});
        return;
    }
    constexpr double shareForLoading = 0.3;
    const Array& own = subject.heldOut.inputs;
    Array outliers;
    if (location.isEmpty()) {
        outliers = noiseImages(own.shape(), subject.protocol);
    } else {
        const Dataset data = loadDataset(location, {}, stage(progress, 0, shareForLoading));
        outliers = outliersFrom(data, subject.heldOut.inputShape());
    }
    publish({.detection = detectOutliers(model, own, outliers, subject.protocol, stage(progress, shareForLoading, 1))});
}

std::vector<Settings> runsOnFewSamples(const Session& session) {
    const Settings& open = session.settings();
    const std::string baseline = open.has(Needs::S) ? "vib" : open.method;
    std::vector<Settings> runs;
    for (const std::string& method : {std::string("disenib"), baseline}) {
        for (const int count : {100, 300, 1000}) {
            Settings run = session.settingsFor(method);
            run.trainImages = count;
            run.steps = std::min(run.steps, stepsOnFewSamples);
            runs.push_back(run);
        }
    }
    return runs;
}

// Those of the baseline, and of DisenIB in this way.
void addRecordedRunsOnFewSamples(Measurement::Result& result, Way way) {
    for (const RunSummary& run : readSummaries(recordedFewPath)) {
        const Settings& settings = run.settings();
        if (!settings.has(Needs::S) || wayOf(settings) == way) {
            result.onFewSamples[settings.method][settings.trainImages] = run.latest().accuracy;
        }
    }
}

// It trains `shortRuns` only when the user has asked.
void measureGeneralisation(const Engine& engine, const std::vector<Settings>& shortRuns, const Subject& subject,
                           const Model& model, const Publish& publish, const Progress& progress) {
    if (!subject.data) {
        throw Error(translatable("Claims", "This needs the run's training images, which were not found."));
    }
    constexpr double shareForOwnRun = 0.1;
    const Run& own = *subject.run;
    const Dataset& data = *subject.data;
    Measurement::Result result;
    if (subject.cause == Measurement::Cause::Page && own.results) {
        result.generalisation = own.results->generalisation;
        if (own.data.location == defaultData) {
            addRecordedRunsOnFewSamples(result, wayOf(own.plan.initial()));
        }
    } else {
        result.generalisation = generalisationOf(model, own, data, stage(progress, 0, shareForOwnRun));
    }
    publish(result);

    Sweep sweep{.measures = false};
    if (subject.cause == Measurement::Cause::User) {
        sweep.settings = shortRuns;
    }
    sweep.recorded = [&](int index, const Run& run) {
        if (run.isFinished()) {
            const Generalisation fits = generalisationOf(*engine.model(run, *run.state), run, data);
            result.onFewSamples[shortRuns[index].method][fits.trainCount] = fits.test.accuracy;
            publish(result);
        }
    };
    sweep.failed = [](int /*index*/, const std::exception& failure) {
        throw Error(Text{"", "%1"}.arg(shown(failure)));
    };
    sweep.train(engine, data, stage(progress, shareForOwnRun, 1));
}

Measurement::Work generalisationWork(const Session& session) {
    return std::bind_front(measureGeneralisation, std::cref(session.engine()), runsOnFewSamples(session));
}

} // namespace

Measurement::Measurement(LatentEditor& editor, std::function<Work()> prepare)
    : m_editor(editor), m_prepare(std::move(prepare)) {
    connect(&editor.session(), &Session::runReplaced, this, [this] { reset(std::nullopt); });
    connect(&m_jobs, &JobQueue::failed, this, [this](const QString& problem) {
        m_problem = problem;
        emit changed();
    });
}

void Measurement::reset(const std::optional<Subject>& subject) {
    m_jobs.cancel();
    m_subject = subject;
    m_result = {};
    m_problem.clear();
    emit changed();
}

void Measurement::start(Cause cause) {
    const Selection& now = m_editor.selection();
    if (!now.representation) {
        return;
    }
    const DatasetPtr& data = m_editor.session().data();
    const Subject subject{.cause = cause,
                          .run = now.run,
                          .state = now.representation->state,
                          .data = data,
                          .heldOut = now.onAllImages && data ? data->test : now.run->liveSample(),
                          .protocol = now.attack.protocol,
                          .onAllImages = now.onAllImages};
    reset(subject);
    m_jobs.submit([this, work = m_prepare(), subject, &engine = m_editor.session().engine()](const JobQueue::Job& job) {
        JobQueue::Reply latest;
        const auto publish = [&](const Result& result) {
            latest = [this, result] { setResult(result); };
            job.publish(latest);
        };
        work(subject, *engine.model(*subject.run, *subject.state), publish, job.progress);
        return latest;
    });
}

void Measurement::setResult(const Result& result) {
    m_result = result;
    emit changed();
}

void Measurement::startIfStale() {
    const Selection& now = m_editor.selection();
    if (!now.representation) {
        return;
    }
    if (!m_subject) {
        start(Cause::Page);
        return;
    }
    const StatePtr& state = now.representation->state;
    const bool isAtRest = !m_editor.session().isBusy() && state == m_editor.session().viewedState();
    const bool isOfOtherModel = m_subject->state != state || m_subject->run->metrics != now.run->metrics;
    if (isAtRest && isOfOtherModel) {
        start(Cause::Page);
    } else if (m_subject->protocol != now.attack.protocol || m_subject->onAllImages != now.onAllImages) {
        start(m_subject->cause);
    }
}

Measurements::Measurements(LatentEditor& editor)
    : compression(editor, [] { return measureCompression; }), attacks(editor, [] { return measureAttacks; }),
      outliers(editor, [this] { return std::bind_front(measureOutliers, outlierData); }),
      generalisation(editor, [&editor] { return generalisationWork(editor.session()); }) {}

} // namespace disenib
