#include "model/live/Measurements.h"

#include "model/data/Datasets.h"
#include "model/live/Recordings.h"
#include "model/measuring/Results.h"
#include "model/runs/Messages.h"
#include "model/training/Sweep.h"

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

Measurement::Work outliersWork(const QString& location) {
    return [location](const Subject& subject, const Model& model, const Publish& publish, const Progress& progress) {
        if (const Results* stored = storedResults(subject); stored != nullptr && location.isEmpty()) {
            publish({.detection = stored->noiseDetection});
            return;
        }
        const Array& own = subject.heldOut.inputs;
        const Array outliers = location.isEmpty() ? noiseImages(own.shape(), subject.protocol)
                                                  : outliersFrom(loadDataset(location, {}, stage(progress, 0, 0.3)),
                                                                 subject.heldOut.inputShape());
        publish({.detection = detectOutliers(model, own, outliers, subject.protocol, stage(progress, 0.3, 1))});
    };
}

std::vector<Settings> runsOnFewSamples(const Session& session) {
    const Settings& open = session.settings();
    std::vector<Settings> runs;
    for (const std::string& method : {std::string("disenib"), open.has(Needs::S) ? std::string("vib") : open.method}) {
        for (const int count : {100, 300, 1000}) {
            Settings& run = runs.emplace_back(session.settingsFor(method));
            run.trainImages = count;
            run.steps = std::min(run.steps, stepsOnFewSamples);
        }
    }
    return runs;
}

Measurement::Work generalisationWork(const Engine& engine, const std::vector<Settings>& shortRuns) {
    return [&engine, shortRuns](const Subject& subject, const Model& model, const Publish& publish,
                                const Progress& progress) {
        const Way way = wayOf(subject.run->plan.initial());
        const bool isRecorded = subject.cause == Measurement::Cause::Page && subject.run->results;
        const DatasetPtr& data = subject.data;
        if (!data) {
            throw Error(translatable("Claims", "This needs the run's training images, which were not found."));
        }
        Measurement::Result result;
        result.generalisation = isRecorded ? subject.run->results->generalisation
                                           : generalisationOf(model, *subject.run, *data, stage(progress, 0, 0.1));
        const bool hasRecordedRuns = isRecorded && subject.run->data.location == defaultData;
        for (const RunSummary& run : hasRecordedRuns ? readSummaries(recordedFewPath) : std::vector<RunSummary>()) {
            if (!run.settings().has(Needs::S) || wayOf(run.settings()) == way) {
                result.onFewSamples[run.settings().method][run.settings().trainImages] = run.latest().accuracy;
            }
        }
        publish(result);
        Sweep sweep{.settings = subject.cause == Measurement::Cause::User ? shortRuns : std::vector<Settings>(),
                    .measures = false};
        sweep.recorded = [&](int index, const Run& run) {
            if (run.isFinished()) {
                const Generalisation fits = generalisationOf(*engine.model(run, *run.state), run, *data);
                result.onFewSamples[shortRuns[index].method][fits.trainCount] = fits.test.accuracy;
                publish(result);
            }
        };
        sweep.failed = [](int /*index*/, const std::exception& failure) {
            throw Error(Text{"", "%1"}.arg(shown(failure)));
        };
        sweep.train(engine, *data, stage(progress, 0.1, 1));
    };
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
    const Subject subject{cause,
                          now.run,
                          now.representation->state,
                          data,
                          now.onAllImages && data ? data->test : now.run->liveSample(),
                          now.attack.protocol,
                          now.onAllImages};
    reset(subject);
    m_jobs.submit([this, work = m_prepare(), subject, &engine = m_editor.session().engine()](const JobQueue::Job& job) {
        JobQueue::Reply latest;
        const auto publish = [&](const Result& result) {
            job.publish(latest = [this, result] {
                m_result = result;
                emit changed();
            });
        };
        work(subject, *engine.model(*subject.run, *subject.state), publish, job.progress);
        return latest;
    });
}

void Measurement::startIfStale() {
    const Selection& now = m_editor.selection();
    if (!now.representation) {
        return;
    }
    const StatePtr& state = now.representation->state;
    const bool rests = !m_editor.session().isBusy() && state == m_editor.session().viewedState();
    if (!m_subject || (rests && (m_subject->state != state || m_subject->run->metrics != now.run->metrics))) {
        start(Cause::Page);
    } else if (m_subject->protocol != now.attack.protocol || m_subject->onAllImages != now.onAllImages) {
        start(m_subject->cause);
    }
}

Measurements::Measurements(LatentEditor& editor)
    : compression(editor, [] { return measureCompression; }), attacks(editor, [] { return measureAttacks; }),
      outliers(editor, [this] { return outliersWork(outlierData); }),
      generalisation(editor, [&session = editor.session()] {
          return generalisationWork(session.engine(), runsOnFewSamples(session));
      }) {}

} // namespace disenib
