#include "ui/live/CodeSliders.h"

#include "model/data/Pictures.h"
#include "ui/shared/AxisNames.h"
#include "ui/shared/Controls.h"
#include "ui/shared/Theme.h"
#include "ui/shared/ViewUpdater.h"
#include "widgets/Card.h"

#include <QComboBox>
#include <QInputDialog>
#include <QScrollArea>

namespace disenib {
namespace {

constexpr int visibleSliders = 6;
constexpr int longestName = 60;

bool differVisibly(std::span<const uchar> a, std::span<const uchar> b) {
    return !std::ranges::equal(a, b, [](int x, int y) { return std::abs(x - y) < 8; });
}

} // namespace

CodeSliders::CodeSliders(LatentEditor& editor, const std::string& code)
    : m_editor(editor), m_code(code), m_bank(new SliderBank(colourOf(code))), m_classButtons(new QWidget) {
    setObjectName(code == "t" ? "tSliders" : "sSliders");
    QLabel* heading = plainLabel();
    followWording(editor.session(), heading,
                  code == "t" ? translatable("Live", "t: which digit") : translatable("Live", "s: how it is written"),
                  code == "t" ? translatable("Live", "t: which class") : translatable("Live", "s: the style"),
                  [heading](const QString& text) { heading->setText(text); });
    heading->setStyleSheet(headingStyleOf(code));
    heading->setFixedHeight(fontMetrics().height() + 5);
    auto* scroll = new QScrollArea;
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(3);
    column->addWidget(m_bank);
    column->addWidget(m_classButtons);
    column->addStretch();
    scroll->setWidget(content);
    scroll->setWidgetResizable(true);
    scroll->setFrameShape(QFrame::NoFrame);
    scroll->setBackgroundRole(QPalette::Base);
    scroll->setFocusPolicy(Qt::NoFocus);
    scroll->setFixedHeight(visibleSliders * SliderBank::rowHeight());
    scroll->setMinimumWidth(6 * SliderBank::rowHeight()); // a name, two pictures and a slider
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(heading, 0, 0);
    grid->addWidget(scroll, 1, 0, 1, 2);

    if (code == "s") {
        QCheckBox* raw = makeSwitch(editor, tr("Raw dimensions"),
                                    tr("One slider for each dimension, instead of the directions that matter most."),
                                    &Choices::rawAxes);
        raw->setObjectName("rawAxes");
        raw->setProperty("isDetail", true);
        grid->addWidget(raw, 0, 1, Qt::AlignRight);
        QLabel* absent = captionLabel();
        absent->setWordWrap(true);
        column->insertWidget(0, absent);
        connect(&editor, &LatentEditor::changed, this, [&editor, absent, raw] {
            const Selection& now = editor.selection();
            const bool lacksS = now.representation && !now.representation->can(Ability::Draw);
            absent->setText(lacksS ? shown(whyNoS(now.run->plan.initial().method)) : QString());
            absent->setVisible(lacksS);
            raw->setDisabled(lacksS);
        });
    } else {
        auto* buttons = new QGridLayout(m_classButtons);
        buttons->setContentsMargins({});
        buttons->setSpacing(2);
        connect(&editor, &LatentEditor::cleared, this, &CodeSliders::makeClassButtons);
    }
    m_glide.setStartValue(0.0F);
    m_glide.setEndValue(1.0F);
    m_glide.setDuration(500);
    m_glide.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&m_glide, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        m_editor.setCode("t", between(m_glideEnds[0], m_glideEnds[1], share.toFloat()));
    });
    connect(m_bank, &SliderBank::moved, this, &CodeSliders::steer);
    connect(m_bank, &SliderBank::renameRequested, this, &CodeSliders::askForName);
    connect(&editor, &LatentEditor::changed, this, &CodeSliders::showValues);
    ViewUpdater::attach(
        this, editor, Follows::Steering, [code](const Selection& selection) { return describe(selection, code); },
        [this](const Content& described) {
            m_shown = described;
            const bool isNamed = m_code == "s" || (!described.axes.empty() && described.axes.front().pole);
            m_bank->setNameWidth(
                fontMetrics().horizontalAdvance(m_code == "s" ? traitName(Trait::StrokeWidth, {.holdsDigits = true})
                                                : isNamed     ? "0000000"
                                                              : "t00"));
            m_bank->setEntries(described.entries);
            showValues();
        });
}

CodeSliders::Content CodeSliders::describe(const Selection& selection, const std::string& code) {
    if (!selection.representation->codes.contains(code)) {
        return {};
    }
    Content content{selection.axes(code)};
    std::vector<PerCode<Vector>> ends;
    for (const Axis& axis : content.axes) {
        for (const float value : {axis.low, axis.high}) {
            ends.push_back(selection.steered(code, axis, value));
        }
    }
    const Array pixels = selection.representation->can(Ability::Draw)
                             ? selection.representation->draw(ends, selection.temperature())
                             : Array();
    const QList<QImage> pictures = picturesOf(pixels, 28);
    for (int index = 0; index < std::ssize(content.axes); ++index) {
        const Axis& axis = content.axes[index];
        const auto [name, evidence] = nameAxis(selection, code, index);
        const bool works = code == "t" || differVisibly(pixels.row<uchar>(2 * index), pixels.row<uchar>(2 * index + 1));
        const bool renamable = code == "s" && !selection.rawAxes;
        QStringList help{evidence};
        if (!works) {
            help << tr("It is switched off because its two ends give the same picture.");
        } else if (renamable) {
            help << tr("Double-click its name to rename it.");
        }
        content.entries.append({name,
                                help.join('\n'),
                                axis.low,
                                axis.high,
                                {axis.histogram.begin(), axis.histogram.end()},
                                pictures.value(2 * index),
                                pictures.value(2 * index + 1),
                                works,
                                renamable});
    }
    return content;
}

void CodeSliders::showValues() {
    const Selection& selection = m_editor.selection();
    for (int index = 0; selection.representation && index < std::ssize(m_shown.axes); ++index) {
        const Vector& direction = m_shown.axes[index].direction;
        m_bank->setValue(index, dot(selection.codes[m_code], direction), dot(selection.own[m_code], direction));
    }
}

void CodeSliders::steer(int index, double value) {
    m_glide.stop();
    m_editor.setCode(m_code,
                     m_editor.selection().steered(m_code, m_shown.axes[index], static_cast<float>(value))[m_code]);
}

void CodeSliders::askForName(int index) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename the direction"));
    dialog->setLabelText(tr("The name is saved with the run. An empty one brings back the measured name."));
    dialog->setTextValue(m_shown.entries[index].name);
    connect(&m_editor, &LatentEditor::cleared, dialog, &QDialog::reject);
    connect(dialog, &QInputDialog::textValueSelected, this,
            [this, direction = m_shown.axes[index].direction](const QString& name) {
                m_editor.session().renameDirection(direction, name.simplified().left(longestName));
            });
    dialog->open();
}

void CodeSliders::makeClassButtons() {
    constexpr int columns = 5;
    m_glide.stop();
    qDeleteAll(m_classButtons->findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
    const QStringList names = classNames(m_editor.selection().run->data);
    const bool fits =
        names.size() <= 2 * columns && std::ranges::all_of(names, [](const QString& name) { return name.size() <= 3; });
    static_cast<QBoxLayout*>(m_bank->parentWidget()->layout())->insertWidget(fits ? 1 : 0, m_classButtons);
    if (!fits) {
        auto* list = new QComboBox;
        list->setObjectName("glideTo");
        list->setPlaceholderText(tr("Glide to a class"));
        list->setAccessibleName(list->placeholderText());
        list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        list->addItems(names);
        static_cast<QGridLayout*>(m_classButtons->layout())->addWidget(list, 0, 0, 1, columns);
        connect(list, &QComboBox::activated, this, [this, list](int label) {
            glideTo(label);
            list->setCurrentIndex(-1);
        });
    }
    for (int label = 0; fits && label < names.size(); ++label) {
        auto* button = new QToolButton;
        button->setText(QString(names[label]).replace('&', "&&"));
        button->setToolTip(plainTip(tr("Glide t to the centre of class %1.").arg(names[label])));
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        button->setFocusPolicy(Qt::TabFocus);
        button->setFixedHeight(SliderBank::rowHeight() - 3);
        static_cast<QGridLayout*>(m_classButtons->layout())->addWidget(button, label / columns, label % columns);
        connect(button, &QToolButton::clicked, this, [this, label] { glideTo(label); });
    }
}

void CodeSliders::glideTo(int label) {
    if (const Selection& selection = m_editor.selection(); selection.representation) {
        m_glide.stop();
        m_glideEnds = {selection.codes.t, selection.representation->centres[label]};
        m_glide.start();
    }
}

} // namespace disenib
