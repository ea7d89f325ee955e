#include "ui/live/ClassSlider.h"

#include "ui/words/Formats.h"
#include "ui/panels/Theme.h"
#include "widgets/frames/Card.h"
#include "widgets/values/ValueSlider.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QToolButton>

namespace disenib {
namespace {

// It needs little more width than its text, so that ten fit in a narrow box.
struct ClassButton : QToolButton {
    [[nodiscard]] QSize sizeHint() const override {
        constexpr int padding = 6;
        return {fontMetrics().horizontalAdvance(text()) + padding, QToolButton::sizeHint().height()};
    }
};

} // namespace

ClassSlider::ClassSlider(LatentEditor& editor)
    : m_editor(editor), m_buttons(new QHBoxLayout(new QWidget)), m_slider(new ValueSlider(tColour)) {
    m_slider->setObjectName("classSlider");
    m_slider->setAccessibleName(tr("Class"));
    m_buttons->parentWidget()->setObjectName("classButtons");
    m_buttons->setContentsMargins({});
    m_buttons->setSpacing(2);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_buttons->parentWidget());
    column->addWidget(m_slider);

    m_glide.setStartValue(0.0F);
    m_glide.setEndValue(1.0F);
    m_glide.setDuration(700);
    m_glide.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        m_editor.setClasses(between(m_glideEnds[0], m_glideEnds[1], share.toFloat()));
    });
    connect(m_slider, &ValueSlider::moved, this, &ClassSlider::slideTo);
    connect(&editor, &LatentEditor::cleared, this, &ClassSlider::makeButtons);
    connect(&editor, &LatentEditor::changed, this, &ClassSlider::showPlace);
}

void ClassSlider::makeButtons() {
    m_glide.stop();
    qDeleteAll(m_buttons->parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    const Run& run = *m_editor.selection().run;
    m_range = run.data.hasClasses() ? std::nullopt : std::optional(axisAlong(run.gallery.numbers, {1}));
    m_slider->setHistogram(m_range ? QList<double>(m_range->histogram.begin(), m_range->histogram.end())
                                   : QList<double>());
    m_slider->setMinimumHeight(m_range ? 2 * fontMetrics().height() : 0);
    m_slider->setAccessibleName(m_range ? columnName(run.data.target.name) : tr("Class"));
    m_slider->setToolTip(plainTip(
        m_range ? tr("The number that R gets, in the target's own units. t moves with it.")
                : tr("t moves from one class's centre to the next. The slider is evenly spaced: R gets the same blend "
                     "of the two classes, where the decoder would jump from one to the other.")));
    if (m_range) {
        m_slider->setStops(0);
        QLabel* value = plainLabel();
        value->setObjectName("targetValue");
        value->setStyleSheet(headingStyleOf("t"));
        m_buttons->addWidget(captionLabel(formatCell(run.data.target, m_range->low)));
        m_buttons->addWidget(value, 1, Qt::AlignHCenter);
        m_buttons->addWidget(captionLabel(formatCell(run.data.target, m_range->high)));
        return;
    }
    const QStringList names = classNames(run.data);
    const bool fits = names.size() <= 12 &&
                      std::ranges::all_of(names, [&](const QString& name) { return name.size() <= 36 / names.size(); });
    m_slider->setStops(static_cast<int>(names.size()));
    if (!fits) {
        auto* list = new QComboBox;
        list->setObjectName("glideTo");
        list->setAccessibleName(tr("Glide to a class"));
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        list->addItems(names);
        m_buttons->addWidget(list);
        connect(list, &QComboBox::activated, this, &ClassSlider::glideTo);
    }
    for (int label = 0; fits && label < names.size(); ++label) {
        auto* button = new ClassButton;
        button->setText(QString(names[label]).replace('&', "&&"));
        button->setToolTip(plainTip(tr("Glide t to the centre of class %1.").arg(names[label])));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        m_buttons->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, label] { glideTo(label); });
    }
}

void ClassSlider::glideTo(int label) {
    if (const Selection& selection = m_editor.selection(); selection.representation) {
        m_glide.stop();
        m_glideEnds = {selection.codes.y, unitVector(selection.representation->classCount, label)};
        m_glide.start();
    }
}

void ClassSlider::slideTo(double place) {
    m_glide.stop();
    if (m_range) {
        return m_editor.setClasses({static_cast<float>(place)});
    }
    Vector shares(m_editor.selection().codes.y.size());
    for (std::size_t label = 0; label < shares.size(); ++label) {
        shares[label] = static_cast<float>(std::max(0.0, 1 - std::abs(place - static_cast<double>(label))));
    }
    m_editor.setClasses(shares);
}

void ClassSlider::showPlace() {
    const Selection& selection = m_editor.selection();
    if (const QList<float> y(selection.codes.y.begin(), selection.codes.y.end()); !y.empty() && m_range) {
        m_slider->display(m_range->low, m_range->high, y.first(), selection.own.y.front());
        findChild<QLabel*>("targetValue")->setText(formatCell(selection.run->data.target, y.first()));
    } else if (!y.empty()) {
        const int label = placeOfLargest(selection.codes.y);
        m_slider->display(0, static_cast<double>(y.size() - 1),
                          static_cast<float>(label) + y.value(label + 1) - y.value(label - 1),
                          placeOfLargest(selection.own.y));
        if (auto* list = findChild<QComboBox*>()) {
            list->setCurrentIndex(label);
        }
    }
}

} // namespace disenib
