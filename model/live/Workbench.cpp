#include "model/live/Workbench.h"

namespace disenib {

Workbench::Workbench(Session& session) : m_session(session) {
    connect(&session, &Session::runReplaced, this, &Workbench::clear);
    connect(&session, &Session::changed, this, &Workbench::follow);
}

void Workbench::choose(const std::function<void(Choices&)>& edit) {
    edit(m_selection);
    emit changed();
}

void Workbench::setSource(const Sample& source) {
    m_selection.source = source;
    m_offsets = {};
    encodeSource();
}

void Workbench::usePicture(const std::function<QImage()>& load, const std::function<void(const QImage&)>& accepted,
                           const Worker::OnError& refused) {
    if (!m_selection.run) {
        return;
    }
    m_preparer.submitLatest(
        [this, load, accepted, run = m_selection.run](const Worker::Job& job) {
            const QImage picture = load();
            job.reply([this, accepted, picture, pixels = prepared(picture, run->gallery, run->data.options.invert)] {
                accepted(picture);
                setSource({pixels});
            });
        },
        refused);
}

void Workbench::dropPicture() {
    m_preparer.cancel();
}

void Workbench::setCode(Code code, const Vector& value) {
    if (m_selection.scene && value.size() == m_selection.own[code].size()) {
        m_offsets[code] = plus(value, -1, m_selection.own[code]);
        applySteering();
    }
}

void Workbench::reset() {
    m_offsets = {};
    applySteering();
}

// Codes of real images, because a point drawn one dimension at a time mostly lies where no image does.
void Workbench::randomise() {
    if (m_selection.scene) {
        for (const Code code : bothCodes) {
            setCode(code, m_selection.scene->codeOf(code, randomSample().index));
        }
    }
}

void Workbench::drawSwapRows() {
    choose([this](Choices& choices) { std::ranges::generate(choices.swapRows, [this] { return randomSample(); }); });
}

Sample Workbench::randomSample() {
    return Sample::of(m_selection.run->gallery, m_random.below(m_selection.run->gallery.count()));
}

void Workbench::clear() {
    m_analyst.cancel();
    m_requested.reset();
    m_offsets = {};
    const RunPtr& run = m_session.run();
    Choices choices = m_selection;
    if (!m_selection.run || m_selection.run->gallery != run->gallery ||
        m_selection.run->data.classNames != run->data.classNames) {
        dropPicture();
        choices.pickFrom(run->gallery);
    }
    m_selection = {choices, run};
    emit cleared();
}

void Workbench::follow() {
    if (!m_session.run()) {
        return;
    }
    if (std::exchange(m_selection.run, m_session.run())->directionNames != m_session.run()->directionNames) {
        emit changed();
    }
    // A new scene redraws every picture, with the cores that training needs.
    if (m_requested && m_session.isTraining() && m_session.isLive() && !m_nextScene.hasExpired()) {
        return;
    }
    if (const StatePtr state = m_session.viewedState(); std::exchange(m_requested, state) != state && state) {
        m_nextScene.setRemainingTime(state->step < 200 ? 300 : 1200);
        m_analyst.submitLatest(
            [this, &engine = m_session.engine(), run = m_selection.run, state,
             previous = m_selection.scene](const Worker::Job& job) {
                job.reply([this, scene = analyse(engine, *run, state, previous)] {
                    m_selection.scene = scene;
                    encodeSource();
                });
            },
            [this](const QString& problem) { emit failed(problem); });
    }
}

// The one use of a model on the GUI thread: a single image, in well under a millisecond.
void Workbench::encodeSource() {
    if (m_selection.scene) {
        m_selection.own = m_selection.scene->encode(m_selection.source.pixels);
    }
    applySteering();
}

void Workbench::applySteering() {
    for (const Code code : bothCodes) {
        const Vector& own = m_selection.own[code];
        m_selection.codes[code] = m_offsets[code].empty() ? own : plus(own, 1, m_offsets[code]);
    }
    for (float& value : m_selection.codes.t) {
        value = std::clamp(value, -m_selection.scene->tBound, m_selection.scene->tBound);
    }
    emit changed();
}

} // namespace disenib
