#include "model/live/Measurements.h"

#include "model/core/Sweep.h"
#include "model/data/Datasets.h"
#include "model/runs/Messages.h"

namespace disenib {
namespace {

using Publish = std::function<void(const Measurement::Result&)>;

void measureAttacks(const Measurement::Subject& subject, const Publish& publish, const Progress& progress) {
    constexpr std::array epsilons{0.0, 0.05, 0.1, 0.15, 0.2, 0.3};
    Measurement::Result result;
    for (const double epsilon : epsilons) {
        const double done = static_cast<double>(result.attacks.size()) / epsilons.size();
        result.attacks.push_back(robustnessOf(*subject.selection.representation->model, subject.heldOut, epsilon,
                                              subject.protocol, 1,
                                              stage(progress, done, done + 1.0 / epsilons.size())));
        publish(result);
    }
}

Measurement::Work outliersWork(const QString& location) {
    return [location](const Measurement::Subject& subject, const Publish& publish, const Progress& progress) {
        const Array& own = subject.heldOut.inputs;
        const Array outliers = location.isEmpty() ? noiseImages(own.shape(), subject.protocol)
                                                  : outliersFrom(loadDataset(location, {}, stage(progress, 0, 0.3)),
                                                                 subject.heldOut.inputShape());
        const Detection found =
            detectOutliers(*subject.selection.representation->model, own, outliers, stage(progress, 0.3, 1));
        publish({.detection = found});
    };
}

Measurement::Work generalisationWork(const Engine& engine, const std::vector<Settings>& shortRuns = {}) {
    return [&engine, shortRuns](const Measurement::Subject& subject, const Publish& publish, const Progress& progress) {
        if (!subject.data) {
            throw Error(translatable("Evaluate", "This needs the run's training images, which were not found."));
        }
        const double ownShare = shortRuns.empty() ? 1 : 0.1;
        Measurement::Result result;
        result.generalisation = generalisationOf(*subject.selection.representation->model, *subject.selection.run,
                                                 *subject.data, stage(progress, 0, ownShare));
        publish(result);
        Sweep sweep{.settings = shortRuns, .measures = false};
        sweep.recorded = [&](int index, const Run& run) {
            if (run.isFinished()) {
                const Generalisation fits = generalisationOf(*engine.model(run, *run.state), run, *subject.data);
                result.onFewSamples[shortRuns[index].method][fits.trainCount] = fits;
                publish(result);
            }
        };
        sweep.failed = [](int /*index*/, const std::exception& failure) {
            throw Error(Text{"", "%1"}.arg(shown(failure)));
        };
        sweep.train(engine, *subject.data, stage(progress, ownShare, 1));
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

void Measurement::startWith(const Work& work) {
    const Selection& now = m_editor.selection();
    if (!now.representation) {
        return;
    }
    const DatasetPtr& all = m_editor.session().data();
    const Subject subject{now, all, now.onAllImages && all ? all->test : now.run->liveSample(), now.attack.protocol};
    reset(subject);
    m_jobs.submit([this, work, subject](const JobQueue::Job& job) {
        JobQueue::Reply latest;
        const auto publish = [&](const Result& result) {
            job.publish(latest = [this, result] {
                m_result = result;
                emit changed();
            });
        };
        work(subject, publish, job.progress);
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
    if (!m_subject || m_subject->protocol != now.attack.protocol ||
        m_subject->selection.onAllImages != now.onAllImages ||
        (rests && m_subject->selection.representation->state != state)) {
        start();
    }
}

Measurements::Measurements(LatentEditor& editor)
    : attacks(editor, [] { return measureAttacks; }), outliers(editor, [this] { return outliersWork(outlierData); }),
      generalisation(editor, [&editor] { return generalisationWork(editor.session().engine()); }) {}

void Measurements::trainOnFewSamples(const Session& session) {
    const Settings& open = session.settings();
    std::vector<Settings> runs;
    for (const std::string& method : {std::string("disenib"), open.has(Needs::S) ? std::string("vib") : open.method}) {
        for (const int count : {100, 300, 1000}) {
            Settings& run = runs.emplace_back(session.settingsFor(method));
            run.trainImages = count;
            run.steps = std::min(run.steps, stepsOnFewSamples);
        }
    }
    generalisation.startWith(generalisationWork(session.engine(), runs));
}

} // namespace disenib
