#include "ui/kinds/ClassSteering.h"

#include "ui/words/Formats.h"
#include "widgets/parts/Labels.h"
#include "widgets/values/ValueSlider.h"

#include <QCoreApplication>
#include <QToolButton>

// Steers t among the classes.

namespace disenib {
namespace {

// It needs little more width than its text, so that ten fit in a narrow box.
struct ClassButton : QToolButton {
    [[nodiscard]] QSize sizeHint() const override {
        constexpr int padding = 6;
        return {fontMetrics().horizontalAdvance(text()) + padding, QToolButton::sizeHint().height()};
    }
};

bool namesFitOnButtons(const QStringList& names) {
    constexpr int mostButtons = 12;
    constexpr int charactersInRow = 36;
    for (const QString& name : names) {
        if (name.size() > charactersInRow / names.size()) {
            return false;
        }
    }
    return names.size() <= mostButtons;
}

} // namespace

ClassSteering::ClassSteering(LatentEditor& editor, ValueSlider* slider, QBoxLayout* row)
    : m_editor(editor), m_slider(slider) {
    const QStringList names = classNames(editor.selection().run->data);
    slider->setHistogram({});
    slider->setMinimumHeight(0);
    slider->setStops(static_cast<int>(names.size()));
    slider->setAccessibleName(QCoreApplication::translate("disenib::ClassSlider", "Class"));
    slider->setToolTip(plainTip(QCoreApplication::translate(
        "disenib::ClassSlider", "t moves from one class's centre to the next. The slider is evenly spaced: R gets the "
                                "same blend of the two classes, where the decoder would jump from one to the other.")));
    if (namesFitOnButtons(names)) {
        addButtons(row, names);
    } else {
        addList(row, names);
    }

    constexpr int glideMilliseconds = 700;
    m_glide.setStartValue(0.0F);
    m_glide.setEndValue(1.0F);
    m_glide.setDuration(glideMilliseconds);
    m_glide.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&m_glide, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& share) { m_editor.setClasses(between(m_glideStart, m_glideEnd, share.toFloat())); });
}

void ClassSteering::addButtons(QBoxLayout* row, const QStringList& names) {
    const QString tip = QCoreApplication::translate("disenib::ClassSlider", "Glide t to the centre of class %1.");
    for (int label = 0; label < names.size(); ++label) {
        auto* button = new ClassButton;
        button->setText(QString(names[label]).replace('&', "&&"));
        button->setToolTip(plainTip(tip.arg(names[label])));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, label] { glideTo(label); });
    }
}

void ClassSteering::addList(QBoxLayout* row, const QStringList& names) {
    m_list = new QComboBox;
    m_list->setObjectName("glideTo");
    m_list->setAccessibleName(QCoreApplication::translate("disenib::ClassSlider", "Glide to a class"));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_list->addItems(names);
    row->addWidget(m_list);
    connect(m_list, &QComboBox::activated, this, [this](int label) { glideTo(label); });
}

void ClassSteering::glideTo(int label) {
    const Selection& selection = m_editor.selection();
    if (!selection.representation) {
        return;
    }
    m_glide.stop();
    m_glideStart = selection.codes.y;
    m_glideEnd = unitVector(selection.representation->classCount, label);
    m_glide.start();
}

// A place between two classes is a blend of both.
void ClassSteering::slideTo(double place) {
    m_glide.stop();
    Vector shares(m_editor.selection().codes.y.size());
    for (std::size_t label = 0; label < shares.size(); ++label) {
        const double distance = std::abs(place - static_cast<double>(label));
        shares[label] = static_cast<float>(std::max(0.0, 1 - distance));
    }
    m_editor.setClasses(shares);
}

// The handle stands at the largest class, drawn towards each neighbour by that one's share.
void ClassSteering::showPlace(const Selection& selection) {
    const Vector& shares = selection.codes.y;
    const int lastLabel = static_cast<int>(shares.size()) - 1;
    const int label = placeOfLargest(shares);
    const float shareOfNext = label < lastLabel ? shares[label + 1] : 0;
    const float shareOfPrevious = label > 0 ? shares[label - 1] : 0;
    const float place = static_cast<float>(label) + shareOfNext - shareOfPrevious;
    m_slider->display(0, lastLabel, place, placeOfLargest(selection.own.y));
    if (m_list != nullptr) {
        m_list->setCurrentIndex(label);
    }
}

} // namespace disenib
