#pragma once

#include "model/live/LatentEditor.h"
#include "widgets/pictures/ImageGridView.h"

#include <QTimer>

// The animation in which game characters copy one another.

namespace disenib {

// Walks the source's character through its pictures, in the order of the data. The other characters copy each picture
// from its s alone. It plays while it is visible.
class CharacterAnimation : public ImageGridView {
    Q_OBJECT

public:
    explicit CharacterAnimation(LatentEditor& editor);

    struct Film {
        RepresentationPtr representation;
        Array pictures;             // the leader's real ones
        Array s;                    // of each picture
        int leader = 0;             // the source's class
        std::vector<int> followers; // the classes that copy it
        QStringList labels;
        int start = 0; // the source's place among the pictures
    };

private:
    void showNextFrame();

    Film m_film;
    int m_frame = 0;
    QTimer m_timer;
    JobQueue m_painter;
};

} // namespace disenib
