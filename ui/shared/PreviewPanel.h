#pragma once

#include "model/live/LatentEditor.h"

#include <QWidget>

namespace disenib {

// The source, its reconstruction from the steered codes, and the class bars. A click on the source picks another.
class PreviewPanel : public QWidget {
    Q_OBJECT
public:
    enum class Kind : std::uint8_t {
        Large, // the reconstruction, with the rest small beside it
        Row,
    };

    PreviewPanel(LatentEditor& editor, Kind kind);
};

} // namespace disenib
