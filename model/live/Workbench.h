#pragma once

#include "model/core/Random.h"
#include "model/live/Scene.h"
#include "model/live/Session.h"

namespace disenib {

// What the viewed model makes of the steered codes.
struct Preview {
    ScenePtr scene;
    Array probabilities;  // F32 [1, classes], at the display temperature
    Array reconstruction; // U8 [1, height, width, channels]: R(s, those probabilities)
};

struct SwapGrid {
    ImageSet sources;
    Array images; // a row of classes for each source
};

// The source image and the user's steering of its codes. It lives on the GUI thread. One worker analyses
// each new state and another decodes, so a slider never waits for an analysis.
class Workbench : public QObject {
    Q_OBJECT

public:
    explicit Workbench(Session& session);

    [[nodiscard]] const ScenePtr& scene() const { return m_scene; } // null until there are weights
    [[nodiscard]] const Preview& preview() const { return m_preview; }
    [[nodiscard]] const SwapGrid& swapGrid() const { return m_swapGrid; }
    [[nodiscard]] int source() const { return m_source; } // an index into the gallery
    // The source's own code, and the steered one. Both need a scene.
    [[nodiscard]] Vector sourceCode(Code code) const;
    [[nodiscard]] Vector code(Code code) const;

    void setSource(int image);
    void setCode(Code code, const Vector& value);
    void reset();
    void randomise();
    void setTemperature(double temperature);
    void drawSwapRows();

signals:
    void sceneChanged();
    void codesChanged();
    void previewChanged();
    void failed(const QString& message);

private:
    void clear();
    void follow();
    void requestScene();
    void requestPreview();
    [[nodiscard]] Worker::OnError reportFailure();

    Session& m_session;
    StatePtr m_requested;
    ScenePtr m_scene;
    Preview m_preview;
    SwapGrid m_swapGrid;
    std::string m_fingerprint; // of the data that the indices below belong to
    int m_source = 0;
    std::vector<int> m_swapRows;
    PerCode<Vector> m_offsets; // from the source's codes, so that steering survives training
    double m_temperature = 1;
    Random m_random{1, Stream::Measure};
    Worker m_analyst;
    Worker m_decoder;
};

} // namespace disenib
