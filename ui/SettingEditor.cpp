#include "ui/SettingEditor.h"

#include "model/runs/Messages.h"
#include "widgets/Card.h"

namespace disenib {

SettingEditor::SettingEditor(Session& session, const Setting& setting) {
    setObjectName(QString::fromStdString(setting.key));
    setAccessibleName(shown(setting.label));
    setDecimals(setting.isInteger() ? 0 : 6);
    setRange(setting.minimum, setting.maximum);
    setSingleStep(setting.increment);
    setKeyboardTracking(false); // half-typed numbers must not reach training
    setAlignment(Qt::AlignRight);
    setFixedWidth(fontMetrics().horizontalAdvance("0.000000") + 22);

    // Only a real change is shown, or each record would overwrite what is being typed.
    auto follow = [this, &session, &setting, last = qQNaN()]() mutable {
        const bool isUsed = session.settings().has(setting.needs);
        setEnabled(isUsed);
        setToolTip(plainTip(isUsed ? shown(setting.help) : tr("This method does not use it.")));
        if (const double now = setting.get(session.settings()); std::exchange(last, now) != now) {
            const QSignalBlocker quiet(this);
            setValue(now);
        }
    };
    follow();
    connect(&session, &Session::changed, this, follow);
    connect(this, &QDoubleSpinBox::valueChanged, &session,
            [&session, &setting](double value) { session.setSetting(setting, value); });
}

QString SettingEditor::textFromValue(double value) const {
    return locale().toString(value, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
}

// From the minimum, which is often no round number, the arrows find round numbers again.
void SettingEditor::stepBy(int steps) {
    if (value() == minimum() && minimum() < singleStep() && steps > 0) {
        setValue(steps * singleStep());
    } else {
        QDoubleSpinBox::stepBy(steps);
    }
}

} // namespace disenib
