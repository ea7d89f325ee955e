#include "model/live/Workbench.h"

namespace disenib {
namespace {

constexpr int swapRowCount = 5;

} // namespace

Workbench::Workbench(Session& session) : m_session(session) {
    connect(&session, &Session::runReplaced, this, &Workbench::clear);
    connect(&session, &Session::changed, this, &Workbench::follow);
}

Vector Workbench::sourceCode(Code code) const {
    return m_scene->codeOf(code, m_source);
}

Vector Workbench::code(Code code) const {
    Vector value = sourceCode(code);
    for (std::size_t i = 0; i < m_offsets[code].size(); ++i) {
        value[i] += m_offsets[code][i];
        if (code == Code::T) {
            value[i] = std::clamp(value[i], -m_scene->tBound, m_scene->tBound);
        }
    }
    return value;
}

void Workbench::setSource(int image) {
    m_source = image;
    reset();
}

void Workbench::setCode(Code code, const Vector& value) {
    m_offsets[code] = sourceCode(code);
    std::ranges::transform(value, m_offsets[code], m_offsets[code].begin(), std::minus());
    requestPreview();
}

void Workbench::reset() {
    m_offsets = {};
    requestPreview();
}

// Codes of real images, because a point drawn one dimension at a time mostly lies where no image does.
void Workbench::randomise() {
    if (m_scene) {
        for (const Code code : bothCodes) {
            setCode(code, m_scene->codeOf(code, m_random.below(m_scene->gallery.count())));
        }
    }
}

void Workbench::setTemperature(double temperature) {
    m_temperature = temperature;
    requestPreview();
}

void Workbench::drawSwapRows() {
    if (!m_session.run()) {
        return;
    }
    m_swapRows = m_random.permutation(m_session.run()->gallery.count());
    m_swapRows.resize(std::min<std::size_t>(m_swapRows.size(), swapRowCount));
    requestScene();
}

void Workbench::clear() {
    m_analyst.cancel();
    m_decoder.cancel();
    m_requested.reset();
    m_scene.reset();
    m_preview = {};
    m_swapGrid = {};
    m_offsets = {};
    const Run& run = *m_session.run();
    const std::string gallery = run.data.fingerprint + std::to_string(run.gallery.count());
    if (std::exchange(m_fingerprint, gallery) != gallery) {
        m_source = browsingOrder(run.gallery).at(std::min(2, run.gallery.count() - 1));
        drawSwapRows();
    }
    emit sceneChanged();
    emit previewChanged();
}

void Workbench::follow() {
    if (m_session.viewedState() != m_requested) {
        requestScene();
    }
}

void Workbench::requestScene() {
    m_requested = m_session.viewedState();
    if (!m_requested) {
        return;
    }
    m_analyst.submitLatest(
        [this, &engine = m_session.engine(), run = m_session.run(), state = m_requested,
         rows = m_swapRows](const Worker::Job& job) {
            const auto scene = std::make_shared<const Scene>(analyse(engine, *run, state));
            std::vector<Vector> styles(rows.size());
            std::ranges::transform(rows, styles.begin(), [&](int row) { return scene->codeOf(Code::S, row); });
            job.reply([this, scene, grid = SwapGrid{scene->gallery.subset(rows), scene->inEveryClass(styles)}] {
                m_scene = scene;
                m_swapGrid = grid;
                emit sceneChanged();
                requestPreview();
            });
        },
        reportFailure());
}

void Workbench::requestPreview() {
    if (!m_scene) {
        return;
    }
    m_decoder.submitLatest(
        [this, scene = m_scene, t = code(Code::T), s = code(Code::S),
         temperature = m_temperature](const Worker::Job& job) {
            const Array p = scene->model->classify(stacked({t}), temperature);
            job.reply([this, preview = Preview{scene, p, scene->model->reconstruct(stacked({s}), p)}] {
                m_preview = preview;
                emit previewChanged();
            });
        },
        reportFailure());
    emit codesChanged();
}

Worker::OnError Workbench::reportFailure() {
    return [this](const QString& problem) { emit failed(problem); };
}

} // namespace disenib
