#include "ui/live/CodeBox.h"

#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/controls/ViewedMetrics.h"
#include "ui/live/AxisSliders.h"
#include "ui/live/ClassSlider.h"
#include "ui/panels/CodeMap.h"

#include <QScrollArea>

// The box of one code on the Live page.

namespace disenib {
namespace {

Wording meaningOf(const std::string& code) {
    if (code == "t") {
        return Wording(translatable("Live", "which class"), translatable("Live", "which digit"),
                       translatable("Live", "which character"));
    }
    return Wording(translatable("Live", "the style"), translatable("Live", "how it is written"),
                   translatable("Live", "the pose"));
}

// The first numbers of a code, in a few lines.
QString numbersOfCode(const Vector& code) {
    constexpr std::size_t mostShown = 20;
    constexpr std::size_t inALine = 5;
    QString text;
    for (std::size_t index = 0; index < std::min(code.size(), mostShown); ++index) {
        const bool endsLine = (index + 1) % inALine == 0;
        text += formatNumber(code[index], 1).replace('-', "−");
        text += endsLine ? "\n" : "     ";
    }
    return text.trimmed();
}

// It is as tall as its sliders, up to a fifth of the window, and scrolls past that.
struct SliderArea : QScrollArea {
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
            constexpr int namedSliders = 3;
            const int row = SliderBank::rowHeight();
            const int mostRows = std::max(namedSliders, window()->height() / (5 * row));
            const int wantedHeight = widget()->minimumSizeHint().height();
            setMinimumSize(7 * row, std::clamp(wantedHeight, 2 * row, mostRows * row));
        }
        return QScrollArea::eventFilter(watched, event);
    }
};

} // namespace

CodeBox::CodeBox(LatentEditor& editor, const std::string& code) : m_editor(editor), m_code(code) {
    setObjectName(QString::fromStdString(code) + "Box");
    m_grid->setContentsMargins(6, 4, 8, 4);
    m_grid->setVerticalSpacing(1);
    m_numbers->setWordWrap(true);
    m_numbers->setAlignment(Qt::AlignCenter);
    m_numbers->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_numbers->hide();
    arrange();
    m_map->installEventFilter(this);
    m_sliders->installEventFilter(this);
    connect(&editor, &LatentEditor::changed, this, &CodeBox::followEditor);
}

void CodeBox::followEditor() {
    const Selection& selection = m_editor.selection();
    if (!selection.representation) {
        return;
    }
    const Vector& code = selection.codes[m_code];
    m_numbers->setText(code.empty() ? shown(whyNoS(selection.run->plan.initial().method)) : numbersOfCode(code));
    m_runHasCode = selection.representation->codes.contains(m_code);
    showParts();
}

// A lesson hides the wrappers, and a run without the code hides what is in them. The numbers fill an empty box.
void CodeBox::showParts() {
    for (const QWidget* wrapper : {m_map, m_sliders, m_gauge}) {
        controlIn(wrapper)->setVisible(m_runHasCode);
    }
    const bool lessonHidesBoth = m_map->isHidden() && m_sliders->isHidden();
    m_numbers->setVisible(!m_runHasCode || lessonHidesBoth);
}

// A lesson has shown or hidden the map or the sliders.
bool CodeBox::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
        showParts();
        arrange();
    }
    return false;
}

void CodeBox::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

// The rows are the heading, two for the map and the sliders, and the gauge.
void CodeBox::arrange() {
    constexpr int linesOfWideBox = 28;
    constexpr int linesOfTallBox = 12;
    const bool isWide = width() > linesOfWideBox * fontMetrics().height();
    const bool isTall = height() > linesOfTallBox * fontMetrics().height();
    const bool isMapBeside = !m_map->isHidden() && !m_sliders->isHidden() && (isWide || !isTall);
    if (isMapBeside && isWide) {
        place(m_map, 0, 0, 4, 1);
        place(m_heading, 0, 1, 1, 1);
        place(m_sliders, 1, 1, 2, 1);
        place(m_gauge, 3, 1, 1, 1);
    } else if (isMapBeside) { // in a narrow box, the gauge needs the whole width
        place(m_map, 0, 0, 3, 1);
        place(m_heading, 0, 1, 1, 1);
        place(m_sliders, 1, 1, 2, 1);
        place(m_gauge, 3, 0, 1, 2);
    } else {
        place(m_heading, 0, 0, 1, 2);
        place(m_map, 1, 0, 1, 2);
        place(m_sliders, m_map->isHidden() ? 1 : 2, 0, 1, 2);
        place(m_gauge, 3, 0, 1, 2);
    }
    place(m_numbers, 1, 0, 1, 2);
    m_grid->setRowStretch(1, 1);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 2);
}

void CodeBox::place(QWidget* part, int row, int column, int rows, int columns) {
    m_grid->removeWidget(part);
    m_grid->addWidget(part, row, column, rows, columns);
}

QWidget* CodeBox::makeMap() {
    auto* map = new CodeMap(m_code);
    map->setObjectName(QString::fromStdString(m_code) + "Map");
    map->makeBare();
    map->showNoise();
    map->setMinimumSize(4 * fontMetrics().height(), 4 * fontMetrics().height());
    map->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    map->follow(m_editor, withPlainMap);
    return map;
}

QWidget* CodeBox::makeHeading() {
    QLabel* letter = plainLabel(QString::fromStdString(m_code));
    QLabel* meaning = plainLabel();
    letter->setStyleSheet(headingStyleOf(m_code));
    meaning->setStyleSheet(headingStyleOf(m_code));
    meaning->setObjectName(QString::fromStdString(m_code) + "Meaning");
    meaning->setProperty("explains", true);
    followWording(m_editor.session(), meaning, meaningOf(m_code),
                  [meaning](const QString& text) { meaning->setText(": " + text); });
    auto* heading = new QWidget;
    auto* row = new QHBoxLayout(heading);
    row->setContentsMargins({});
    row->setSpacing(0);
    row->addWidget(letter);
    row->addWidget(optionalInLessons(meaning));
    row->addStretch(1);
    if (m_code == "t") {
        row->addSpacing(cardSpacing);
        row->addWidget(makeGauge(TermGauge::Kind::Accuracy), 6);
    } else {
        addSliderSwitches(row);
    }
    return heading;
}

QWidget* CodeBox::makeGauge(TermGauge::Kind kind) {
    auto* gauge = new TermGauge(kind);
    gauge->follow(m_editor.session());
    if (kind == TermGauge::Kind::Accuracy) { // the heading beside it says what it is
        gauge->hideName();
    }
    return optionalInLessons(gauge);
}

void CodeBox::addSliderSwitches(QBoxLayout* row) {
    QCheckBox* raw =
        makeSwitch(m_editor, tr("Raw"), tr("One slider for each dimension of t and of s, with no even spacing."),
                   &Choices::rawAxes);
    QCheckBox* all =
        makeSwitch(m_editor, tr("More"), tr("Also show the directions that have no name."), &Choices::allSliders);
    raw->setObjectName("rawAxes");
    all->setObjectName("allSliders");
    row->addWidget(raw);
    row->addWidget(optionalInLessons(all));
    connect(&m_editor, &LatentEditor::cleared, all,
            [this, all] { all->setVisible(m_editor.selection().run->has(Needs::S)); });
    connect(&m_editor, &LatentEditor::changed, raw,
            [this, raw] { raw->setVisible(m_editor.selection().allSliders || m_editor.selection().rawAxes); });
}

QWidget* CodeBox::makeSliders() {
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addStretch();
    if (m_code == "t") {
        column->addWidget(new ClassSlider(m_editor));
    }
    column->addWidget(new AxisSliders(m_editor, m_code));
    column->addStretch();
    auto* area = new SliderArea;
    area->setObjectName(QString::fromStdString(m_code) + "Sliders");
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setBackgroundRole(QPalette::Base);
    area->setFocusPolicy(Qt::NoFocus);
    area->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    area->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return area;
}

void CodeBox::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colourOf(m_code), 2));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
}

} // namespace disenib
