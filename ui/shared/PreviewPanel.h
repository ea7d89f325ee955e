#pragma once

#include "model/live/LatentEditor.h"

#include <QWidget>

namespace disenib {

// The source, its reconstruction from the steered codes, and the class bars.
class PreviewPanel : public QWidget {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t {
        Row,
        Column,
        OwnPicture, // a row that shows the source pixel by pixel, and only if it is the user's
    };

    PreviewPanel(LatentEditor& editor, Kind kind);
};

} // namespace disenib
