#include "ui/live/SettingEditor.h"

#include "model/presets/Presets.h"
#include "model/storage/Messages.h"
#include "widgets/frames/Card.h"
#include "widgets/frames/Explanation.h"

// The widgets of one setting.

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
            static const QRegularExpression decimalMark("[.,。]");
            text.replace(decimalMark, locale().decimalPoint());
        }
        return QDoubleSpinBox::validate(text, position);
    }
    // From the minimum, which is often no round number, the arrows go to round numbers again.
    void stepBy(int steps) override {
        const bool isAtStart = value() == minimum() && minimum() < singleStep() && steps > 0;
        if (isAtStart) {
            setValue(steps * singleStep());
        } else {
            QDoubleSpinBox::stepBy(steps);
        }
    }
};

void enableIfChangeable(QWidget* editor, const Session& session, const Setting& setting) {
    if (!isSettingUsed(session, setting)) {
        editor->setEnabled(false);
        editor->setToolTip(plainTip(QObject::tr("This method, or this kind of data, does not use it.")));
        return;
    }
    const std::optional<Text> whyFixed = session.whyFixed(setting);
    editor->setEnabled(!whyFixed);
    editor->setToolTip(plainTip(shown(whyFixed.value_or(setting.help))));
}

// Keeps the editor's `property` and the session's setting equal.
template <typename Widget, typename Signal>
QWidget* bindToSetting(Widget* editor, const char* property, Signal edited, Session& session, const Setting& setting) {
    editor->setObjectName(QString::fromStdString(setting.key));
    editor->setAccessibleName(shown(setting.label));
    const auto lastValue = std::make_shared<double>(qQNaN());
    const auto follow = [=, &session, &setting] {
        enableIfChangeable(editor, session, setting);
        // Only a real change is shown, or each record of training would overwrite what is being typed.
        const double value = setting.get(session.settings());
        if (value != *lastValue) {
            *lastValue = value;
            const QSignalBlocker quiet(editor);
            editor->setProperty(property, value);
        }
    };
    follow();
    QObject::connect(&session, &Session::runChanged, editor, follow);
    QObject::connect(&session, &Session::settingsChanged, editor, follow);
    QObject::connect(editor, edited, &session,
                     [=, &session, &setting] { session.setSetting(setting, editor->property(property).toDouble()); });
    return editor;
}

void explainSetting(QWidget* anchor, const Setting& setting) {
    const Text words = translatable("Settings", "%1 On the command line it is %2, from %3 to %4.")
                           .arg(shown(setting.help))
                           .arg(setting.key)
                           .arg(setting.text(setting.minimum))
                           .arg(setting.text(setting.maximum));
    showExplanation(anchor, shown(words), QString::fromStdString(setting.formula));
}

} // namespace

bool isSettingUsed(const Session& session, const Setting& setting) {
    const bool suitsData = !session.run() || session.run()->data.has(setting.needs);
    return session.settings().has(setting.needs) && suitsData;
}

QWidget* makeSettingEditor(Session& session, const Setting& setting) {
    if (setting.isSwitch()) {
        return bindToSetting(new QCheckBox, "checked", &QCheckBox::toggled, session, setting);
    }
    if (setting.choices.empty()) {
        return bindToSetting(new NumberBox(setting), "value", &QDoubleSpinBox::valueChanged, session, setting);
    }
    auto* box = new QComboBox;
    for (const Setting::Choice& choice : setting.choices) {
        box->addItem(shown(choice.label));
    }
    return bindToSetting(box, "currentIndex", &QComboBox::currentIndexChanged, session, setting);
}

QWidget* makeSettingLabel(const Setting& setting) {
    QToolButton* button = toolButton(shown(setting.label), shown(setting.help));
    button->setAutoRaise(true);
    button->setCursor(Qt::WhatsThisCursor);
    QObject::connect(button, &QToolButton::clicked, button, [button, &setting] { explainSetting(button, setting); });
    return button;
}

} // namespace disenib
