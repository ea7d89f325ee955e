#pragma once

#include "model/analysis/Pull.h"
#include "model/core/Random.h"
#include "model/data/pictures/Pictures.h"
#include "model/live/Selection.h"
#include "model/live/Session.h"

#include <QDeadlineTimer>

// The state of the sliders, the maps and the picked images.

namespace disenib {

// The viewed model, the images that the user has picked, and the steering of the source's codes.
// It lives on the GUI thread. Workers analyse each new state, prepare pictures, and work out pulls.
class LatentEditor : public QObject {
    Q_OBJECT

public:
    explicit LatentEditor(Session& session);

    [[nodiscard]] Session& session() const { return m_session; }
    // Its representation is null, and its codes are empty, until there are weights.
    [[nodiscard]] const Selection& selection() const { return m_selection; }

    void choose(const std::function<void(Choices&)>& edit);
    void setSource(const Sample& source);
    // Makes a drawing or photo the source. `load` runs on a worker, and may throw Error.
    void usePicture(const std::function<QImage()>& load, const std::function<void(const QImage&)>& accepted,
                    const JobQueue::OnError& refused);
    void dropPicture();     // one that is still being prepared
    void withdrawPicture(); // goes back to the last held-out source
    void setCode(const std::string& code, const Vector& value);
    void setClasses(const Vector& shares); // steers t and y together, as Representation::blended() does
    void grab();                           // starts a pull at the picture, from the codes as they are
    void pull(const Pull& pull);
    void undoPull();
    [[nodiscard]] bool canUndoPull() const { return !m_beforePulls.empty(); }
    void reset();
    void randomise();
    void drawSwapRows();
    // Tells the model which class the source's digit at this place is.
    void correct(int part, int label);
    // If the next run has the same images and layers, the pictures and maps pass over to it without being cleared, and
    // each slider stays where it is.
    void keepViewForNextRun() { m_keepsView = true; }

signals:
    void cleared(); // another run is open, and nothing of the last may be shown
    void changed();
    void heldOutSourcePicked();
    void failed(const QString& message);

private:
    void clear();
    void follow();
    void analyseViewedState();
    void show(const RepresentationPtr& representation);
    void carrySteeringOver(const Representation& next);
    void encodeSource();
    void applySteering();
    void dropSteering();
    Sample randomSample();

    Session& m_session;
    StatePtr m_requested; // the last one that was sent to be analysed
    bool m_keepsView = false;
    bool m_showsEarlierRun = false; // until the kept view is replaced
    QDeadlineTimer m_nextAnalysis;  // during training
    Selection m_selection;
    Sample m_heldOutSource;
    PerCode<Vector> m_offsets;         // from the source's codes, so that steering survives training
    Vector m_classes;                  // empty unless setClasses() steered t last
    std::vector<Vector> m_beforePulls; // the offsets of s
    std::shared_ptr<KnownPlanes> m_planes = std::make_shared<KnownPlanes>();
    Random m_random{1, Stream::Measure};
    JobQueue m_analyser;
    JobQueue m_preparer;
    JobQueue m_puller;
};

} // namespace disenib
