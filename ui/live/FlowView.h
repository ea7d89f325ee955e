#pragma once

#include "model/live/AppState.h"

#include <QGridLayout>
#include <QStackedWidget>
#include <QToolButton>

// The model as a flow from left to right.

namespace disenib {

class SourcePad;

// Wires join the source, the two encoders, the two codes, the decoder, R, and what R draws.
class FlowView : public QWidget {
    Q_OBJECT

public:
    explicit FlowView(AppState& state);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    QWidget* makeInput();
    QWidget* makeSourceButtons();
    void connectPad(SourcePad* pad);
    void showPad(bool isShown);
    QWidget* makeReading();
    QWidget* makeOutput();
    void shareWidthFor(const DataInfo& info);

    [[nodiscard]] QRectF areaOf(const QWidget* part) const;
    [[nodiscard]] double outputEdge() const;
    void paintWireIntoBox(QPainter& painter, const std::string& code, const QColor& colour) const;

    AppState& m_state;
    QGridLayout* m_grid;
    QToolButton* m_draw = nullptr;

    // The wires are drawn between these.
    QStackedWidget* m_sourcePictures = nullptr; // the held-out image, and the pad
    QWidget* m_sourceButtons = nullptr;         // where the wires start if there is no picture
    QWidget* m_output = nullptr;
    PerCode<QWidget*> m_encoders{};
    PerCode<QWidget*> m_boxes{};
    QWidget* m_decoder = nullptr;
    QWidget* m_reconstructor = nullptr;
};

} // namespace disenib
