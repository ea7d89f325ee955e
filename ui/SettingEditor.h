#pragma once

#include "model/live/Session.h"

#include <QDoubleSpinBox>

namespace disenib {

// The form's field for one row of the settings table, kept in step with the session.
class SettingEditor : public QDoubleSpinBox {
    Q_OBJECT

public:
    SettingEditor(Session& session, const Setting& setting);

    [[nodiscard]] QString textFromValue(double value) const override;
    void stepBy(int steps) override;
};

} // namespace disenib
