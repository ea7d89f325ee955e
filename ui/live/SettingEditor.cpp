#include "ui/live/SettingEditor.h"

#include "model/presets/Presets.h"
#include "model/runs/Messages.h"
#include "widgets/frames/Card.h"
#include "widgets/frames/Explanation.h"

namespace disenib {
namespace {

struct NumberBox : QDoubleSpinBox {
    explicit NumberBox(const Setting& setting) {
        setDecimals(setting.isInteger() ? 0 : 6);
        setRange(setting.minimum, setting.maximum);
        setSingleStep(setting.increment);
        setKeyboardTracking(false); // half-typed numbers must not reach training
        setAlignment(Qt::AlignRight);
        setFixedWidth(fontMetrics().horizontalAdvance("0.000000") + 22);
    }
    [[nodiscard]] QString textFromValue(double number) const override {
        return locale().toString(number, 'f', QLocale::FloatingPointShortest).remove(locale().groupSeparator());
    }
    // No setting with decimals reaches a thousand, so a point and a comma are both the decimal mark, in any locale.
    QValidator::State validate(QString& text, int& position) const override {
        if (decimals() > 0) {
            text.replace(QRegularExpression("[.,。]"), locale().decimalPoint());
        }
        return QDoubleSpinBox::validate(text, position);
    }
    // From the minimum, which is often no round number, the arrows go to round numbers again.
    void stepBy(int steps) override {
        const bool isAtStart = value() == minimum() && minimum() < singleStep() && steps > 0;
        isAtStart ? setValue(steps * singleStep()) : QDoubleSpinBox::stepBy(steps);
    }
};

template <typename Widget, typename Signal>
QWidget* bound(Widget* editor, const char* property, Signal edited, Session& session, const Setting& setting) {
    editor->setObjectName(QString::fromStdString(setting.key));
    editor->setAccessibleName(shown(setting.label));
    // Only a real change is shown, or each record would overwrite what is being typed.
    const auto follow = [=, &session, &setting, last = std::make_shared<double>(qQNaN())] {
        const bool isUsed =
            session.settings().has(setting.needs) && (!session.run() || session.run()->data.has(setting.needs));
        const std::optional<Text> whyFixed = session.whyFixed(setting);
        editor->setEnabled(isUsed && !whyFixed);
        editor->setToolTip(plainTip(isUsed ? shown(whyFixed.value_or(setting.help))
                                           : QObject::tr("This method, or this kind of data, does not use it.")));
        if (const double now = setting.get(session.settings()); std::exchange(*last, now) != now) {
            const QSignalBlocker quiet(editor);
            editor->setProperty(property, now);
        }
    };
    follow();
    QObject::connect(&session, &Session::runChanged, editor, follow);
    QObject::connect(&session, &Session::settingsChanged, editor, follow);
    QObject::connect(editor, edited, &session,
                     [=, &session, &setting] { session.setSetting(setting, editor->property(property).toDouble()); });
    return editor;
}

} // namespace

QWidget* makeSettingEditor(Session& session, const Setting& setting) {
    if (setting.isSwitch()) {
        return bound(new QCheckBox, "checked", &QCheckBox::toggled, session, setting);
    }
    if (setting.choices.empty()) {
        return bound(new NumberBox(setting), "value", &QDoubleSpinBox::valueChanged, session, setting);
    }
    auto* box = new QComboBox;
    for (const Setting::Choice& choice : setting.choices) {
        box->addItem(shown(choice.label));
    }
    return bound(box, "currentIndex", &QComboBox::currentIndexChanged, session, setting);
}

QWidget* makeSettingLabel(const Setting& setting) {
    QToolButton* button = toolButton(shown(setting.label), shown(setting.help));
    button->setAutoRaise(true);
    button->setCursor(Qt::WhatsThisCursor);
    QObject::connect(button, &QToolButton::clicked, button, [button, &setting] {
        const Text range = translatable("Settings", "%1 On the command line it is %2, from %3 to %4.");
        showExplanation(button,
                        shown(range.arg(shown(setting.help))
                                  .arg(setting.key)
                                  .arg(setting.text(setting.minimum))
                                  .arg(setting.text(setting.maximum))),
                        QString::fromStdString(setting.formula));
    });
    return button;
}

} // namespace disenib
