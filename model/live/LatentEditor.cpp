#include "model/live/LatentEditor.h"

// Analyses the viewed model, and applies the user's steering to the source's codes.

namespace disenib {
namespace {

bool hasSameSamples(const Run& a, const Run& b) {
    return a.gallery == b.gallery && a.data.classNames == b.data.classNames;
}

// Whether the pictures and maps of one run can stay on the screen until those of the other are ready.
bool looksAlike(const Run& a, const Run& b) {
    return hasSameSamples(a, b) && a.architecture->encoder() == b.architecture->encoder();
}

// The offset that is as many deviations along each axis of `to` as `offset` is along those of `from`.
Vector carriedOver(const Vector& offset, const std::vector<Axis>& from, const std::vector<Axis>& to) {
    if (offset.empty()) {
        return {};
    }
    constexpr float leastDeviation = 1e-6F; // of an axis that the model does not use
    Vector carried(offset.size());
    for (std::size_t index = 0; index < from.size(); ++index) {
        const float deviations = dot(offset, from[index].direction) / std::max(from[index].deviation, leastDeviation);
        carried = plus(carried, deviations * to[index].deviation, to[index].direction);
    }
    return carried;
}

// An empty offset is none.
Vector withOffset(const Vector& code, const Vector& offset) {
    return offset.empty() ? code : plus(code, 1, offset);
}

// A new representation redraws every picture, with the cores that training needs. So training gets one only now and
// then, and more often in its first third, where the model changes fast.
std::chrono::milliseconds pauseAfterAnalysing(int step, int lastStep) {
    const bool changesFast = 3 * step < lastStep;
    return std::chrono::milliseconds(changesFast ? 600 : 1200);
}

} // namespace

LatentEditor::LatentEditor(Session& session) : m_session(session) {
    connect(&session, &Session::runReplaced, this, &LatentEditor::clear);
    connect(&session, &Session::runChanged, this, &LatentEditor::follow);
    connect(&session, &Session::viewChanged, this, &LatentEditor::follow);
    connect(&session, &Session::activityChanged, this, &LatentEditor::follow);
    connect(&m_analyser, &JobQueue::failed, this, &LatentEditor::failed);
}

void LatentEditor::choose(const std::function<void(Choices&)>& edit) {
    edit(m_selection);
    emit changed();
}

void LatentEditor::setSource(const Sample& source) {
    m_selection.source = source;
    if (source.isHeldOut()) {
        m_heldOutSource = source;
    }
    dropSteering();
    encodeSource();
    if (source.isHeldOut()) {
        emit heldOutSourcePicked();
    }
}

void LatentEditor::usePicture(const std::function<QImage()>& load, const std::function<void(const QImage&)>& accepted,
                              const JobQueue::OnError& refused) {
    if (!m_selection.run) {
        return;
    }
    const RunPtr run = m_selection.run;
    const RepresentationPtr representation = m_selection.representation;
    const auto prepare = [this, load, accepted, run, representation](const JobQueue::Job& /*job*/) {
        const QImage picture = load();
        const Model* model = representation ? representation->model.get() : nullptr;
        const Sample sample = Sample::ofPicture(preparePicture(picture, run->gallery, run->data), model);
        return [this, accepted, picture, sample] {
            accepted(picture);
            setSource(sample);
        };
    };
    m_preparer.submitLatest(prepare, refused);
}

void LatentEditor::dropPicture() {
    m_preparer.cancel();
}

void LatentEditor::withdrawPicture() {
    if (m_selection.run && !m_selection.source.isHeldOut()) {
        m_selection.source = m_heldOutSource;
        dropSteering();
        encodeSource();
    }
}

void LatentEditor::setCode(const std::string& code, const Vector& value) {
    if (m_selection.representation && value.size() == m_selection.own[code].size()) {
        m_offsets[code] = plus(value, -1, m_selection.own[code]);
        if (code == "t") {
            m_classes.clear();
        }
        applySteering();
    }
}

void LatentEditor::setClasses(const Vector& shares) {
    if (m_selection.representation && shares.size() == m_selection.own.y.size()) {
        m_classes = shares;
        applySteering();
    }
}

void LatentEditor::grab() {
    m_beforePulls.push_back(m_offsets.s);
}

void LatentEditor::pull(const Pull& pull) {
    const RepresentationPtr representation = m_selection.representation;
    if (!canUndoPull() || !representation || !representation->canDraw()) {
        return;
    }
    Latent start = m_selection.codes;
    start.s = withOffset(m_selection.own.s, m_beforePulls.back());
    m_puller.submitLatest([this, representation, start, pull](const JobQueue::Job& /*job*/) {
        const Vector style = pulledStyle(*representation, start, pull);
        return [this, style] { setCode("s", style); };
    });
}

void LatentEditor::undoPull() {
    if (canUndoPull()) {
        m_puller.cancel();
        m_offsets.s = m_beforePulls.back();
        m_beforePulls.pop_back();
        applySteering();
    }
}

void LatentEditor::dropSteering() {
    m_puller.cancel();
    m_beforePulls.clear();
    m_offsets = {};
    m_classes.clear();
}

void LatentEditor::reset() {
    dropSteering();
    applySteering();
}

// Codes of real images, because a point drawn one dimension at a time mostly lies where no image does.
void LatentEditor::randomise() {
    if (const RepresentationPtr representation = m_selection.representation) {
        for (const auto& [name, code] : representation->codes) {
            setCode(name, rowOf(code.values, randomSample().index));
        }
    }
}

void LatentEditor::drawSwapRows() {
    for (Sample& row : m_selection.swapRows) {
        row = randomSample();
    }
    emit changed();
}

void LatentEditor::correct(int part, int label) {
    Sample source = m_selection.source;
    source.corrections[part] = label;
    setSource(source);
}

Sample LatentEditor::randomSample() {
    return Sample::of(m_selection.run->gallery, m_random.below(m_selection.run->gallery.count()));
}

void LatentEditor::clear() {
    m_analyser.cancel();
    m_requested.reset();
    const RunPtr& run = m_session.run();
    m_showsEarlierRun = m_keepsView && m_selection.representation && looksAlike(*m_selection.run, *run);
    m_keepsView = false;
    if (m_showsEarlierRun) {
        m_selection.run = run;
        return;
    }
    dropSteering();
    Choices choices = m_selection;
    if (!m_selection.run || !hasSameSamples(*m_selection.run, *run)) {
        dropPicture();
        choices.pickFrom(run->gallery);
        m_heldOutSource = choices.source;
    }
    m_selection = {choices, run};
    emit cleared();
    if (choices.source.isHeldOut()) {
        emit heldOutSourcePicked();
    }
}

void LatentEditor::follow() {
    if (!m_session.run()) {
        return;
    }
    const bool isSameView =
        m_selection.run->directionNames == m_session.run()->directionNames && m_selection.data == m_session.data();
    m_selection.run = m_session.run();
    m_selection.data = m_session.data();
    if (!isSameView) {
        emit changed();
    }
    const bool isTooSoon = m_requested && m_session.isTraining() && m_session.isLive() && !m_nextAnalysis.hasExpired();
    if (!isTooSoon) {
        analyseViewedState();
    }
}

void LatentEditor::analyseViewedState() {
    const StatePtr state = m_session.viewedState();
    if (state == m_requested) {
        return;
    }
    m_requested = state;
    if (!state) {
        return;
    }
    const RunPtr run = m_selection.run;
    const RepresentationPtr previous = m_selection.representation;
    m_nextAnalysis.setRemainingTime(pauseAfterAnalysing(state->step, run->plan.lastStep()));
    m_analyser.submitLatest(
        [this, &engine = m_session.engine(), run, state, previous, planes = m_planes](const JobQueue::Job& /*job*/) {
            const RepresentationPtr representation = analyse(engine, *run, state, previous, planes);
            return [this, representation] { show(representation); };
        });
}

void LatentEditor::show(const RepresentationPtr& representation) {
    if (m_showsEarlierRun) {
        m_showsEarlierRun = false;
        carrySteeringOver(*representation);
    }
    m_selection.representation = representation;
    encodeSource();
}

// Another run's codes have other scales. s keeps its sliders' places, and t keeps the classes that it was steered to.
void LatentEditor::carrySteeringOver(const Representation& next) {
    m_puller.cancel();
    m_beforePulls.clear();
    if (next.canDraw()) {
        m_offsets.s = carriedOver(m_offsets.s, m_selection.representation->codes.at("s").axes, next.codes.at("s").axes);
    }
    if (!m_offsets.t.empty() && m_classes.empty()) {
        m_classes = m_selection.codes.y;
    }
    m_offsets.t.clear();
}

// The one use of a model on the GUI thread: the source alone, in about a millisecond.
void LatentEditor::encodeSource() {
    if (m_selection.representation) {
        m_selection.own = m_selection.encoded(m_selection.source);
    }
    applySteering();
}

void LatentEditor::applySteering() {
    if (const RepresentationPtr& representation = m_selection.representation) {
        PerCode<Vector> pair = m_selection.own;
        for (const char* code : bothCodes) {
            pair[code] = withOffset(pair[code], m_offsets[code]);
        }
        m_selection.codes =
            m_classes.empty() ? representation->decoded(pair) : representation->blended(pair.s, m_classes);
    }
    emit changed();
}

} // namespace disenib
