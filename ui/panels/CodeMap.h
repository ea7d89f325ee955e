#pragma once

#include "model/live/LatentEditor.h"
#include "ui/kinds/PointColours.h"
#include "widgets/plots/ScatterPlot.h"

// The map of a code.

namespace disenib {

// Held-out samples at their places in t or in s.
class CodeMap : public ScatterPlot {
    Q_OBJECT

public:
    struct Content {
        Selection selection;
        Projection projection;
        std::shared_ptr<const Traits> traits; // of the gallery, once a colouring has needed them
    };

    // The slow part, for any thread. The result is aligned with `previous`.
    static Content compute(const Selection& selection, const std::string& code, const Content& previous);

    explicit CodeMap(const std::string& code);

    // Keeps it up to date. A click on a point then picks the source, and dragging the ring steers the code.
    void follow(LatentEditor& editor, const std::function<Selection(Selection)>& adjusted = std::identity());

    void showNoise() { m_showsNoise = true; } // as a ring round each class
    void setContent(const Content& content);
    [[nodiscard]] const Content& content() const { return m_content; }

    [[nodiscard]] QPointF placeOf(const Vector& code) const;

signals:
    void sampleChosen(const disenib::Sample& sample);

private:
    void showMarker(const Selection& selection);
    void steerTo(LatentEditor& editor, QPointF place) const;
    void showComputed(const Content& content);
    [[nodiscard]] const Samples& gallery() const { return m_content.selection.representation->gallery; }
    [[nodiscard]] PointColours pointColours() const;
    [[nodiscard]] QSizeF noiseInPlane() const;
    [[nodiscard]] QString axisTitle(int axis) const;
    [[nodiscard]] QImage pictureOf(int point) const;
    [[nodiscard]] QString captionOf(int point) const;

    std::string m_code;
    Content m_content;
    bool m_showsNoise = false;
};

// Without the Latents page's choices of plane and colour.
Selection withPlainMap(Selection selection);

} // namespace disenib
