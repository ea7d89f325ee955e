#include "ui/live/CodeBox.h"

#include "model/measuring/Warnings.h"
#include "ui/live/AxisSliders.h"
#include "ui/live/ClassSlider.h"
#include "ui/maps/CodeMap.h"
#include "ui/panels/Controls.h"
#include "ui/words/Glossary.h"
#include "ui/panels/Theme.h"
#include "ui/panels/ViewedMetrics.h"
#include "widgets/values/Gauge.h"

#include <QScrollArea>

namespace disenib {
namespace {

Wording meaningOf(const std::string& code) {
    if (code == "t") {
        return Wording(translatable("Live", "which class"))
            .forDigits(translatable("Live", "which digit"))
            .forRows({"", "%1"})
            .forNumber({"", "%1"});
    }
    return Wording(translatable("Live", "the style"))
        .forDigits(translatable("Live", "how it is written"))
        .forRows(translatable("Live", "the rest of the row"));
}

Wording gaugeNameOf(const std::string& code) {
    if (code == "t") {
        return Wording(translatable("Live", "style left in t")).forRows(translatable("Live", "the rest left in t"));
    }
    return Wording(translatable("Live", "class left in s"))
        .forDigits(translatable("Live", "digit left in s"))
        .forRows(translatable("Live", "%1 left in s"))
        .forNumber(translatable("Live", "%1 left in s"));
}

struct GaugeReading {
    double share = NAN;
    QString value;
    QString tip;
};

GaugeReading styleReading(const ViewedMetrics& viewed) {
    constexpr double fullNats = 5; // about as much as the estimate can show
    const Metrics& now = viewed.metrics;
    if (!viewed.settings.has(Needs::NoisyT)) {
        return {1, CodeBox::tr("no limit"), CodeBox::tr("Without noise, nothing limits what t holds.")};
    }
    const double nats = styleLeftInT(now.iXT, now.iTY);
    const QString bound = nearCeiling(now.iXT, now.iXTCeiling) ? "≥ " : "";
    return {nats / fullNats, bound + formatInformation(nats), CodeBox::tr("I(X;T) less I(T;Y).")};
}

GaugeReading leakReading(const ViewedMetrics& viewed) {
    const Metrics& now = viewed.metrics;
    if (const std::optional<Text> reason = whyUnknown(now, &Metrics::iSTAudit)) {
        return {NAN, CodeBox::tr("unknown"), shown(*reason)};
    }
    const double nats = std::max(now.noiselessLeak, 0.0);
    const double full = std::isnan(now.hY) ? 1 : now.hY; // a number has no entropy
    const bool isFinal = viewed.quality == ViewedMetrics::Quality::Full;
    return {nats / full, std::isnan(nats) ? "…" : formatInformation(nats),
            isFinal ? CodeBox::tr("At least this much, by the full audit.")
                    : CodeBox::tr("A quick estimate, which finds only a part.")};
}

// How well t predicts, in a few words.
QString scoreOfT(const Metrics& now) {
    constexpr double unevenShare = 0.75; // of the commonest class
    if (!std::isnan(now.r2)) {
        return CodeBox::tr("R² %1").arg(formatNumber(std::max(now.r2, 0.0)));
    }
    if (now.chanceAccuracy > unevenShare && !std::isnan(now.balancedAccuracy)) {
        return CodeBox::tr("%1 right, balanced").arg(formatPercent(now.balancedAccuracy));
    }
    return std::isnan(now.accuracy) ? QString() : CodeBox::tr("%1 right").arg(formatPercent(now.accuracy));
}

// The Latents page's choices of plane and colour are not this map's.
Selection withPlainMap(Selection selection) {
    selection.projections = Choices().projections;
    selection.colouring = Colouring::Class;
    selection.thumbnails = false;
    return selection;
}

// It is as tall as its sliders, up to a fifth of the window, and scrolls past that.
struct SliderArea : QScrollArea {
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) {
            constexpr int namedSliders = 3;
            const int row = SliderBank::rowHeight();
            const int mostRows = std::max(namedSliders, window()->height() / (5 * row));
            setMinimumSize(7 * row, std::clamp(widget()->minimumSizeHint().height(), 2 * row, mostRows * row));
        }
        return QScrollArea::eventFilter(watched, event);
    }
};

} // namespace

CodeBox::CodeBox(LatentEditor& editor, const std::string& code) : m_editor(editor), m_code(code) {
    setObjectName(QString::fromStdString(code) + "Box");
    m_grid->setContentsMargins(6, 4, 8, 4);
    m_grid->setVerticalSpacing(1);
    arrange();
    m_map->installEventFilter(this);
    m_sliders->installEventFilter(this);
    connect(&editor, &LatentEditor::changed, this, [this] {
        if (const RepresentationPtr& now = m_editor.selection().representation) {
            const bool exists = now->codes.contains(m_code);
            for (const QWidget* wrapper : {m_map, m_sliders, m_gauge}) {
                wrapper->layout()->itemAt(0)->widget()->setVisible(exists);
            }
            m_numbers->setVisible(!exists || (m_map->isHidden() && m_sliders->isHidden()));
        }
    });
}

// A lesson has shown or hidden the map or the sliders.
bool CodeBox::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::ShowToParent || event->type() == QEvent::HideToParent) {
        m_numbers->setVisible(m_map->isHidden() && m_sliders->isHidden());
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
    const auto put = [this](QWidget* part, int row, int column, int rows, int columns) {
        m_grid->removeWidget(part);
        m_grid->addWidget(part, row, column, rows, columns);
    };
    if (isMapBeside) { // in a narrow box, the gauge needs the whole width
        put(m_map, 0, 0, isWide ? 4 : 3, 1);
        put(m_heading, 0, 1, 1, 1);
        put(m_sliders, 1, 1, 2, 1);
        put(m_gauge, 3, isWide ? 1 : 0, 1, isWide ? 1 : 2);
    } else {
        put(m_heading, 0, 0, 1, 2);
        put(m_map, 1, 0, 1, 2);
        put(m_sliders, m_map->isHidden() ? 1 : 2, 0, 1, 2);
        put(m_gauge, 3, 0, 1, 2);
    }
    put(m_numbers, 1, 0, 1, 2);
    m_grid->setRowStretch(1, 1);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 2);
}

// The code itself, or why the run has none.
QLabel* CodeBox::makeNumbers() {
    static constexpr std::size_t mostShown = 20;
    static constexpr int inALine = 5;
    QLabel* label = plainLabel();
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignCenter);
    label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    label->hide();
    connect(&m_editor, &LatentEditor::changed, label, [this, label] {
        const Selection& now = m_editor.selection();
        if (!now.representation) {
            return;
        }
        const Vector& code = now.codes[m_code];
        QStringList numbers;
        for (const float value : std::span(code).first(std::min(code.size(), mostShown))) {
            const bool endsLine = (numbers.size() + 1) % inALine == 0;
            numbers << formatNumber(value, 1).replace('-', "−") + (endsLine ? "\n" : "     ");
        }
        label->setText(code.empty() ? shown(whyNoS(now.run->plan.initial().method)) : numbers.join("").trimmed());
    });
    return label;
}

QWidget* CodeBox::makeMap() {
    auto* map = new CodeMap(m_code);
    map->setObjectName(QString::fromStdString(m_code) + "Map");
    map->makeBare();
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
    row->addStretch();
    if (m_code == "t") {
        QLabel* score = captionLabel();
        score->setObjectName("accuracy");
        score->setProperty("explains", true);
        score->setToolTip(plainTip(tr("How well t alone predicts the target, on held-out samples.")));
        connect(&m_editor.session(), &Session::viewChanged, score, [this, score] {
            score->setText(scoreOfT(viewedMetrics(m_editor.session()).value_or(ViewedMetrics()).metrics));
        });
        row->addWidget(optionalInLessons(score));
        return heading;
    }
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
    return heading;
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

QWidget* CodeBox::makeGauge() {
    auto* name = new TermLabel;
    auto* bar = new Gauge(colourOf(m_code));
    auto* value = new TermLabel;
    followWording(m_editor.session(), name, gaugeNameOf(m_code),
                  [this, name](const QString& text) { name->setTerm(text, m_code == "t" ? "style" : "leak"); });
    QFont bold = font();
    bold.setWeight(QFont::DemiBold);
    value->setFont(bold);
    value->setColour(colourOf(m_code));
    value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    value->setMinimumWidth(QFontMetrics(bold).horizontalAdvance("≥ " + formatInformation(0)));
    value->setObjectName(m_code == "t" ? "styleValue" : "leakValue");
    QWidget* row = stackOf({{name, 0}, {bar, 1}, {value, 0}}, Qt::Horizontal);
    row->setObjectName(m_code == "t" ? "styleGauge" : "leakGauge");
    row->setProperty("explains", true);
    connect(&m_editor.session(), &Session::viewChanged, row, [=, this] {
        GaugeReading reading;
        if (const std::optional<ViewedMetrics> viewed = viewedMetrics(m_editor.session())) {
            reading = m_code == "t" ? styleReading(*viewed) : leakReading(*viewed);
        }
        bar->setShare(reading.share);
        value->setWords(reading.value);
        row->setToolTip(plainTip(reading.tip));
    });
    return row;
}

void CodeBox::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colourOf(m_code), 2));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
}

} // namespace disenib
