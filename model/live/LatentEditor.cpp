#include "model/live/LatentEditor.h"

namespace disenib {
namespace {

bool looksAlike(const Run& a, const Run& b) {
    return a.has(Needs::S) && b.has(Needs::S) && a.gallery == b.gallery && a.data.classNames == b.data.classNames &&
           a.architecture->encoder() == b.architecture->encoder();
}

// The offset that is as many deviations along each axis of `to` as `offset` is along those of `from`.
Vector carriedOver(const Vector& offset, const std::vector<Axis>& from, const std::vector<Axis>& to) {
    Vector carried(offset.size());
    for (std::size_t index = 0; index < from.size() && !offset.empty(); ++index) {
        const float deviations = dot(offset, from[index].direction) / std::max(from[index].deviation, 1e-6F);
        carried = plus(carried, deviations * to[index].deviation, to[index].direction);
    }
    return carried;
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
    m_heldOutSource = source.index >= 0 ? source : m_heldOutSource;
    dropSteering();
    encodeSource();
    if (source.index >= 0) {
        emit heldOutSourcePicked();
    }
}

void LatentEditor::usePicture(const std::function<QImage()>& load, const std::function<void(const QImage&)>& accepted,
                              const JobQueue::OnError& refused) {
    if (!m_selection.run) {
        return;
    }
    m_preparer.submitLatest(
        [this, load, accepted, run = m_selection.run,
         representation = m_selection.representation](const JobQueue::Job& /*job*/) {
            const QImage picture = load();
            const Sample sample = Sample::ofPicture(prepared(picture, run->gallery, run->data),
                                                    representation ? representation->model.get() : nullptr);
            return [this, accepted, picture, sample] {
                accepted(picture);
                setSource(sample);
            };
        },
        refused);
}

void LatentEditor::dropPicture() {
    m_preparer.cancel();
}

void LatentEditor::withdrawPicture() {
    if (m_selection.run && m_selection.source.index < 0) {
        m_selection.source = m_heldOutSource;
        dropSteering();
        encodeSource();
    }
}

void LatentEditor::setCode(const std::string& code, const Vector& value) {
    if (m_selection.representation && value.size() == m_selection.own[code].size()) {
        m_offsets[code] = plus(value, -1, m_selection.own[code]);
        m_classes.resize(code == "t" ? 0 : m_classes.size());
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
    const RepresentationPtr& representation = m_selection.representation;
    if (!canUndoPull() || !representation || !representation->canDraw()) {
        return;
    }
    Latent start = m_selection.codes;
    start.s = m_beforePulls.back().empty() ? m_selection.own.s : plus(m_selection.own.s, 1, m_beforePulls.back());
    m_puller.submitLatest([=, this, representation = representation](const JobQueue::Job& /*job*/) {
        return [this, style = pulledStyle(*representation, start, pull)] { setCode("s", style); };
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
    choose([this](Choices& choices) { std::ranges::generate(choices.swapRows, [this] { return randomSample(); }); });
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
    m_showsEarlierRun =
        std::exchange(m_keepsView, false) && m_selection.representation && looksAlike(*m_selection.run, *run);
    if (m_showsEarlierRun) {
        m_selection.run = run;
        return;
    }
    dropSteering();
    Choices choices = m_selection;
    if (!m_selection.run || m_selection.run->gallery != run->gallery ||
        m_selection.run->data.classNames != run->data.classNames) {
        dropPicture();
        choices.pickFrom(run->gallery);
        m_heldOutSource = choices.source;
    }
    m_selection = {choices, run};
    emit cleared();
    if (choices.source.index >= 0) {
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
    // A new representation redraws every picture, with the cores that training needs.
    if (m_requested && m_session.isTraining() && m_session.isLive() && !m_nextAnalysis.hasExpired()) {
        return;
    }
    if (const StatePtr state = m_session.viewedState(); std::exchange(m_requested, state) != state && state) {
        const bool changesFast = 3 * state->step < m_selection.run->plan.lastStep();
        m_nextAnalysis.setRemainingTime(changesFast ? 600 : 1200);
        m_analyser.submitLatest([this, &engine = m_session.engine(), run = m_selection.run, state,
                                 previous = m_selection.representation](const JobQueue::Job& /*job*/) {
            return [this, representation = analyse(engine, *run, state, previous)] { show(representation); };
        });
    }
}

void LatentEditor::show(const RepresentationPtr& representation) {
    if (std::exchange(m_showsEarlierRun, false)) { // its codes have other scales
        m_puller.cancel();
        m_beforePulls.clear();
        m_offsets.s = carriedOver(m_offsets.s, m_selection.representation->codes.at("s").axes,
                                  representation->codes.at("s").axes);
        if (!std::exchange(m_offsets.t, {}).empty() && m_classes.empty()) {
            m_classes = m_selection.codes.y;
        }
    }
    m_selection.representation = representation;
    encodeSource();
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
            pair[code] = m_offsets[code].empty() ? pair[code] : plus(pair[code], 1, m_offsets[code]);
        }
        m_selection.codes =
            m_classes.empty() ? representation->decoded(pair) : representation->blended(pair.s, m_classes);
    }
    emit changed();
}

} // namespace disenib
