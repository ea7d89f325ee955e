#pragma once

#include "model/live/Session.h"

#include <QAbstractButton>

// A network in the Live page's flow.

namespace disenib {

// One of the model's networks. A click tells its name, its layers and its term of the objective.
class NetworkButton : public QAbstractButton {
    Q_OBJECT

public:
    // The separator is whatever keeps t and s apart in the run's way.
    enum class Part : std::uint8_t { EncoderOfT, EncoderOfS, Decoder, Reconstructor, Separator };

    NetworkButton(const Session& session, Part part);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void explain();

    const Session& m_session;
    Part m_part;
    bool m_isLeftOut = false; // the separator, in a run that does not keep the codes apart
};

} // namespace disenib
