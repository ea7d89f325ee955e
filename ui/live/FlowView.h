#pragma once

#include "model/live/AppState.h"

#include <QWidget>

namespace disenib {

// The model from left to right: the source, the two encoders, the two codes, the decoder, R, and what R draws.
class FlowView : public QWidget {
    Q_OBJECT

public:
    explicit FlowView(AppState& state);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* makeInput();
    QWidget* makeReading();
    QWidget* makeOutput();
    [[nodiscard]] double outputEdge() const;

    AppState& m_state;
    // The wires are drawn between these.
    QWidget* m_input = nullptr;
    QWidget* m_output = nullptr;
    PerCode<QWidget*> m_encoders{};
    PerCode<QWidget*> m_boxes{};
    QWidget* m_decoder = nullptr;
    QWidget* m_reconstructor = nullptr;
};

} // namespace disenib
