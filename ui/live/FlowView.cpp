#include "ui/live/FlowView.h"

#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/kinds/Displays.h"
#include "ui/live/CodeBox.h"
#include "ui/live/NetworkButton.h"
#include "ui/pictures/SourcePad.h"
#include "ui/pictures/SourceViews.h"
#include "ui/words/Wording.h"
#include "widgets/pictures/ImageGridView.h"

#include <QPainter>

// The model as a flow from left to right.
namespace disenib {
namespace {

enum FlowColumn : std::uint8_t {
    InputColumn,
    ForkGap,
    EncoderColumn,
    EntryGap,
    BoxColumn,
    ExitGap,
    JoinColumn,
    OutputGap,
    OutputColumn
};

QLabel* centredCaption(const QString& text = {}) {
    QLabel* label = captionLabel(text);
    label->setAlignment(Qt::AlignCenter);
    return label;
}

// Under the source, its true target. An image of a class shows that by itself.
void showTrueTarget(QLabel* note, const Selection& selection) {
    constexpr int longest = 20;
    const RunPtr& run = selection.run;
    const bool isShown = run && !run->data.has(Needs::ImageClasses) && selection.source.index >= 0;
    note->setVisible(isShown);
    if (isShown) {
        const QString truth = targetDisplayOf(run->data).describeTruth(run->data, run->gallery, selection.source.index);
        note->setText(FlowView::tr("true: %1").arg(truth.left(longest)));
    }
}

// What R is given for the target. The tooltip has it in full.
void showDecoderReading(QLabel* label, const Selection& selection) {
    QString reading;
    if (!selection.codes.y.empty()) {
        reading = targetDisplayOf(selection.run->data).describeReading(selection.run->data, selection.codes.y);
    }
    QStringList lines = reading.split('\n');
    lines.first() = label->fontMetrics().elidedText(lines.first(), Qt::ElideRight, label->width());
    label->setText(reading.isEmpty() ? QString() : FlowView::tr("reads %1").arg(lines.join('\n')));
    label->setToolTip(plainTip(reading));
}

// A picture between its captions, in the middle of its room. Unless it is square, it takes all of the height.
class PictureColumn : public QWidget {
public:
    PictureColumn(const QList<QWidget*>& parts, QWidget* picture) : m_picture(picture) {
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->setSpacing(2);
        layout->addStretch(1);
        for (QWidget* part : parts) {
            layout->addWidget(part, part == picture ? 1000 : 0);
        }
        layout->addStretch(1);
    }

    void setSquare(bool isSquare) {
        m_isSquare = isSquare;
        m_picture->setMaximumHeight(isSquare ? width() : QWIDGETSIZE_MAX);
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { setSquare(m_isSquare); }

private:
    QWidget* m_picture;
    bool m_isSquare = true;
};

double arrowHeadOf(const QPainter& painter) {
    return 0.6 * painter.fontMetrics().height();
}

// A wire along these corners, with an arrow at its end.
void paintWire(QPainter& painter, const QPolygonF& corners, const QColor& colour) {
    constexpr double barbAngle = 150; // degrees from the wire
    const double head = arrowHeadOf(painter);
    const QPointF tip = corners.last();

    // The line ends inside the arrow's head, so that it does not blunt the tip.
    QLineF lastLeg(corners[corners.size() - 2], tip);
    lastLeg.setLength(std::max(lastLeg.length() - head / 2, 0.1));
    QPolygonF shaft = corners;
    shaft.last() = lastLeg.p2();
    painter.setPen(QPen(colour, head / 3, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(shaft);

    const QPointF leftBarb = tip + QLineF::fromPolar(head, lastLeg.angle() + barbAngle).p2();
    const QPointF rightBarb = tip + QLineF::fromPolar(head, lastLeg.angle() - barbAngle).p2();
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{tip, leftBarb, rightBarb});
}

} // namespace

FlowView::FlowView(AppState& state) : m_state(state), m_grid(new QGridLayout(this)) {
    using enum NetworkButton::Part;
    const Session& session = state.session;
    m_encoders = {new NetworkButton(session, EncoderOfT), new NetworkButton(session, EncoderOfS)};
    m_boxes = {new CodeBox(state.editor, "t"), new CodeBox(state.editor, "s")};
    m_decoder = new NetworkButton(session, Decoder);
    m_reconstructor = new NetworkButton(session, Reconstructor);

    // The rows are t, what keeps the codes apart, and s. Tab goes through the parts in the order of these lines.
    m_grid->setContentsMargins({});
    m_grid->setHorizontalSpacing(0);
    m_grid->setVerticalSpacing(2);
    m_grid->addWidget(makeInput(), 0, InputColumn, 3, 1);
    m_grid->addWidget(m_encoders.t, 0, EncoderColumn);
    m_grid->addWidget(m_boxes.t, 0, BoxColumn);
    m_grid->addWidget(optionalInLessons(new NetworkButton(session, Separator)), 1, BoxColumn, Qt::AlignCenter);
    m_grid->addWidget(m_encoders.s, 2, EncoderColumn);
    m_grid->addWidget(m_boxes.s, 2, BoxColumn);
    m_grid->addWidget(makeReading(), 0, JoinColumn);
    m_grid->addWidget(m_reconstructor, 0, JoinColumn, 3, 1, Qt::AlignCenter);
    m_grid->addWidget(makeOutput(), 0, OutputColumn, 3, 1);
    const int line = fontMetrics().height();
    m_grid->setColumnMinimumWidth(ForkGap, 3 * line / 2);
    m_grid->setColumnMinimumWidth(EntryGap, line);
    m_grid->setColumnMinimumWidth(ExitGap, line / 4);
    m_grid->setColumnMinimumWidth(OutputGap, line / 4);
    m_grid->setRowStretch(0, 1);
    m_grid->setRowStretch(2, 1);
    m_grid->setColumnStretch(BoxColumn, 20);
    shareWidthFor(DataInfo());
    connect(&state.editor, &LatentEditor::cleared, this, [this] {
        shareWidthFor(m_state.editor.selection().run->data);
        update();
    });
}

void FlowView::shareWidthFor(const DataInfo& info) {
    const InputDisplay::FlowLayout shares = inputDisplayOf(info).flowLayout();
    m_grid->setColumnStretch(InputColumn, shares.inputStretch);
    m_grid->setColumnStretch(OutputColumn, shares.outputStretch);
}

QWidget* FlowView::makeInput() {
    LatentEditor& editor = m_state.editor;
    QLabel* heading = centredCaption();
    const Wording title = translatable("Live", "an image");
    followWording(editor.session(), heading, title, [heading](const QString& text) { heading->setText(text); });

    auto* pad = new SourcePad(m_state);
    pad->setObjectName("livePad");
    pad->setInvitation(tr("Draw here"));
    m_sourcePictures = new QStackedWidget;
    m_sourcePictures->addWidget(makeSourcePicture(editor));
    m_sourcePictures->addWidget(pad);
    showOnlyFor(Needs::Images, editor, m_sourcePictures);

    QLabel* note = centredCaption();
    connect(&editor, &LatentEditor::changed, note, [note, &editor] { showTrueTarget(note, editor.selection()); });

    m_sourceButtons = optionalInLessons(makeSourceButtons());
    connectPad(pad);
    return new PictureColumn({heading, m_sourcePictures, note, m_sourceButtons}, m_sourcePictures);
}

QWidget* FlowView::makeSourceButtons() {
    m_draw = toolButton({}, tr("Draw an image of your own."));
    m_draw->setObjectName("draw");
    showOnlyFor(Needs::ImageClasses, m_state.editor, m_draw);
    auto* buttons = new QWidget;
    buttons->setObjectName("sourceButtons");
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addStretch();
    row->addWidget(makePickButton(m_state.editor));
    row->addWidget(m_draw);
    row->addStretch();
    return buttons;
}

// The pad takes the picture's place from the first drawing until a held-out image is picked.
void FlowView::connectPad(SourcePad* pad) {
    showPad(!pad->isEmpty());
    connect(m_draw, &QToolButton::clicked, pad, [this, pad] {
        pad->clear();
        showPad(true);
    });
    connect(&m_state, &AppState::padChanged, pad, [this, pad] { showPad(!pad->isEmpty() || pad->isVisible()); });
    connect(&m_state.editor, &LatentEditor::heldOutSourcePicked, pad, [this] { showPad(false); });
    connect(pad, &SourcePad::judged, pad, [pad](const QString& refusal) { pad->setToolTip(plainTip(refusal)); });
}

void FlowView::showPad(bool isShown) {
    m_sourcePictures->setCurrentIndex(isShown ? 1 : 0);
    m_draw->setText(isShown ? tr("Clear") : tr("Draw"));
}

// The decoder, with what it reads above it.
QWidget* FlowView::makeReading() {
    QLabel* reading = plainLabel();
    reading->setObjectName("classReading");
    reading->setStyleSheet(headingStyleOf("t"));
    reading->setAlignment(Qt::AlignHCenter | Qt::AlignBottom);
    reading->setWordWrap(true);
    reading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* column = new QWidget;
    column->setFixedWidth(4 * fontMetrics().height());
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(stackOf({{optionalInLessons(reading), 1}}), 1);
    layout->addWidget(m_decoder, 0, Qt::AlignHCenter);
    layout->addStretch(1);
    connect(&m_state.editor, &LatentEditor::cleared, reading, &QLabel::clear);
    connect(&m_state.editor, &LatentEditor::changed, reading,
            [this, reading] { showDecoderReading(reading, m_state.editor.selection()); });
    return column;
}

QWidget* FlowView::makeOutput() {
    m_output = makeRedrawnView(m_state.editor);
    QLabel* caption = centredCaption();
    caption->setWordWrap(true);
    auto* gauge = new TermGauge(TermGauge::Kind::Redrawn);
    gauge->follow(m_state.session);
    showOnlyFor(Needs::ImageClasses, m_state.editor, gauge);
    auto* column = new PictureColumn({m_output, caption, optionalInLessons(gauge)}, m_output);
    connect(&m_state.editor, &LatentEditor::cleared, caption, [this, caption, column] {
        const Run& run = *m_state.editor.selection().run;
        const InputDisplay& display = inputDisplayOf(run.data);
        caption->setText(run.data.look.isPainted
                             ? shown(translatable("Live", "drawn again from t and s"))
                             : wordsFor(run.data, translatable("Live", "drawn again: pull a stroke")));
        caption->setVisible(run.has(Needs::S));
        column->setSquare(display.flowLayout().isOutputSquare);
    });
    return column;
}

// A picture is square, so it may not reach the edge of its room.
double FlowView::outputEdge() const {
    const auto* picture = m_output->findChild<ImageGridView*>();
    const int margin = picture->isVisible() ? picture->cellRect(0).left() : 0;
    return areaOf(m_output).left() + margin;
}

QRectF FlowView::areaOf(const QWidget* part) const {
    return {part->mapTo(this, QPoint()), part->size()};
}

bool FlowView::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) { // the parts move, and the wires with them
        update();
    }
    return QWidget::event(event);
}

// From the source, through the code's encoder. The two wires leave the source side by side.
void FlowView::paintWireIntoBox(QPainter& painter, const std::string& code, const QColor& colour) const {
    const QRectF source = areaOf(m_sourcePictures->isHidden() ? m_sourceButtons : m_sourcePictures);
    const QRectF encoder = areaOf(m_encoders[code]);
    const double halfWire = arrowHeadOf(painter) / 6;
    const double endY = encoder.center().y();
    const double startY = source.center().y() + (endY < source.center().y() ? -halfWire : halfWire);
    const double forkX = (source.right() + encoder.left()) / 2;
    const double endX = areaOf(m_boxes[code]).left();
    paintWire(painter, {{source.right(), startY}, {forkX, startY}, {forkX, endY}, {endX, endY}}, colour);
}

void FlowView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    // A baseline has no s and no R, so the wires to them are grey.
    const bool draws = m_reconstructor->isEnabled();
    const QColor unused = withAlpha(neutralColour, 0.4F);
    const QColor colourOfS = draws ? sColour : unused;
    paintWireIntoBox(painter, "s", colourOfS);
    paintWireIntoBox(painter, "t", tColour);

    const QRectF decoder = areaOf(m_decoder);
    const QRectF reconstructor = areaOf(m_reconstructor);
    const double exitX = areaOf(m_boxes.t).right();
    const double joinX = decoder.center().x();
    const double levelOfT = decoder.center().y();
    const double levelOfS = areaOf(m_encoders.s).center().y();
    const double levelOfR = reconstructor.center().y();
    paintWire(painter, {{exitX, levelOfT}, {decoder.left(), levelOfT}}, tColour);
    paintWire(painter, {{joinX, decoder.bottom()}, {joinX, reconstructor.top()}}, draws ? tColour : unused);
    paintWire(painter, {{exitX, levelOfS}, {joinX, levelOfS}, {joinX, reconstructor.bottom()}}, colourOfS);
    paintWire(painter, {{reconstructor.right(), levelOfR}, {outputEdge(), levelOfR}}, colourOfS);
}

} // namespace disenib
