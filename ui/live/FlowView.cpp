#include "ui/live/FlowView.h"

#include "ui/live/CodeBox.h"
#include "ui/live/NetworkButton.h"
#include "ui/panels/Controls.h"
#include "ui/pictures/SourcePad.h"
#include "ui/pictures/SourceViews.h"
#include "ui/panels/Theme.h"
#include "widgets/pictures/ImageGridView.h"

#include <QPainter>
#include <QStackedWidget>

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

// What R is given for the class or the number.
QString readingOf(const Selection& selection) {
    constexpr float sureShare = 0.9F;
    const DataInfo& data = selection.run->data;
    const Vector& y = selection.codes.y;
    if (!data.hasClasses()) {
        return formatCell(data.target, y.front());
    }
    const int label = placeOfLargest(y);
    const QString name = classNames(data)[label];
    return y[label] >= sureShare ? name
                                 : name + '\n' + QLocale().toString(qRound(100 * y[label])) + QLocale().percent();
}

// A picture between its captions, in the middle of its room. A table takes all of the height.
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

// A wire along these corners, with an arrow at its end.
void paintWire(QPainter& painter, const QPolygonF& corners, const QColor& colour, double head) {
    QLineF last(corners[corners.size() - 2], corners.last());
    const QPointF tip = last.p2();
    last.setLength(std::max(last.length() - head / 2, 0.1));
    QPolygonF shaft = corners;
    shaft.last() = last.p2();
    painter.setPen(QPen(colour, head / 3, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin));
    painter.drawPolyline(shaft);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF{tip, tip + QLineF::fromPolar(head, last.angle() + 150).p2(),
                                  tip + QLineF::fromPolar(head, last.angle() - 150).p2()});
}

} // namespace

FlowView::FlowView(AppState& state) : m_state(state) {
    using enum NetworkButton::Part;
    const Session& session = state.session;
    m_encoders = {new NetworkButton(session, EncoderOfT), new NetworkButton(session, EncoderOfS)};
    m_boxes = {new CodeBox(state.editor, "t"), new CodeBox(state.editor, "s")};
    m_decoder = new NetworkButton(session, Decoder);
    m_reconstructor = new NetworkButton(session, Reconstructor);

    // The rows are t, what keeps the codes apart, and s. Tab goes through the parts in the order of these lines.
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(0);
    grid->setVerticalSpacing(2);
    grid->addWidget(makeInput(), 0, InputColumn, 3, 1);
    grid->addWidget(m_encoders.t, 0, EncoderColumn);
    grid->addWidget(m_boxes.t, 0, BoxColumn);
    grid->addWidget(optionalInLessons(new NetworkButton(session, Separator)), 1, BoxColumn, Qt::AlignCenter);
    grid->addWidget(m_encoders.s, 2, EncoderColumn);
    grid->addWidget(m_boxes.s, 2, BoxColumn);
    grid->addWidget(makeReading(), 0, JoinColumn);
    grid->addWidget(m_reconstructor, 0, JoinColumn, 3, 1, Qt::AlignCenter);
    grid->addWidget(makeOutput(), 0, OutputColumn, 3, 1);
    const int line = fontMetrics().height();
    grid->setColumnMinimumWidth(ForkGap, 3 * line / 2);
    grid->setColumnMinimumWidth(EntryGap, line);
    grid->setColumnMinimumWidth(ExitGap, line / 4);
    grid->setColumnMinimumWidth(OutputGap, line / 4);
    grid->setRowStretch(0, 1);
    grid->setRowStretch(2, 1);
    grid->setColumnStretch(BoxColumn, 20);
    const auto shareWidth = [grid](bool hasImages) {
        grid->setColumnStretch(InputColumn, hasImages ? 5 : 0);
        grid->setColumnStretch(OutputColumn, hasImages ? 10 : 14);
    };
    shareWidth(true);
    connect(&state.editor, &LatentEditor::cleared, this, [this, shareWidth] {
        shareWidth(m_state.editor.selection().run->data.hasImages());
        update();
    });
}

QWidget* FlowView::makeInput() {
    LatentEditor& editor = m_state.editor;
    QLabel* heading = centredCaption();
    followWording(editor.session(), heading,
                  Wording(translatable("Live", "an image")).forRows(translatable("Live", "a row")),
                  [heading](const QString& text) { heading->setText(text); });
    auto* pad = new SourcePad(m_state);
    pad->setObjectName("livePad");
    pad->setInvitation(tr("Draw here"));
    auto* pictures = new QStackedWidget;
    pictures->addWidget(makeSourcePicture(editor));
    pictures->addWidget(pad);
    QToolButton* draw = toolButton({}, tr("Draw an image of your own."));
    draw->setObjectName("draw");
    QLabel* note = centredCaption();
    auto* buttons = new QWidget;
    buttons->setObjectName("sourceButtons");
    auto* row = new QHBoxLayout(buttons);
    row->setContentsMargins({});
    row->setSpacing(2);
    row->addStretch();
    row->addWidget(makePickButton(editor));
    row->addWidget(draw);
    row->addStretch();

    const auto showPad = [=](bool isShown) {
        pictures->setCurrentIndex(isShown ? 1 : 0);
        draw->setText(isShown ? tr("Clear") : tr("Draw"));
    };
    showPad(!pad->isEmpty());
    connect(draw, &QToolButton::clicked, pad, [=] {
        pad->clear();
        showPad(true);
    });
    connect(&m_state, &AppState::padChanged, pad, [=] { showPad(!pad->isEmpty() || pad->isVisible()); });
    connect(&editor, &LatentEditor::heldOutSourcePicked, pad, [=] { showPad(false); });
    connect(pad, &SourcePad::judged, pad, [pad](const QString& refusal) { pad->setToolTip(plainTip(refusal)); });
    connect(&editor, &LatentEditor::changed, note, [=, &editor] {
        const Selection& now = editor.selection();
        const bool hasTruth = now.run && !now.run->data.has(Needs::ImageClasses) && now.source.index >= 0;
        note->setVisible(hasTruth);
        if (hasTruth) {
            const DataInfo& info = now.run->data;
            const QString truth =
                info.hasClasses() ? classNames(info)[now.run->gallery.label(now.source.index)]
                                  : formatCell(info.target, now.run->gallery.numbers.values<float>()[now.source.index]);
            note->setText(tr("true: %1").arg(truth.left(20)));
        }
    });
    connect(&editor, &LatentEditor::cleared, this, [=, this] {
        const DataInfo& info = m_state.editor.selection().run->data;
        pictures->setVisible(info.hasImages());
        draw->setVisible(info.has(Needs::ImageClasses));
        m_input = info.hasImages() ? static_cast<QWidget*>(pictures) : buttons->parentWidget();
    });
    m_input = pictures;
    return new PictureColumn({heading, pictures, note, optionalInLessons(buttons)}, pictures);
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
    connect(&m_state.editor, &LatentEditor::changed, reading, [this, reading] {
        const Selection& now = m_state.editor.selection();
        const QString whole = now.codes.y.empty() ? QString() : readingOf(now);
        QStringList lines = whole.split('\n');
        lines.first() = reading->fontMetrics().elidedText(lines.first(), Qt::ElideRight, reading->width());
        reading->setText(whole.isEmpty() ? QString() : tr("reads %1").arg(lines.join('\n')));
        reading->setToolTip(plainTip(whole));
    });
    return column;
}

QWidget* FlowView::makeOutput() {
    m_output = makeRedrawnView(m_state.editor);
    QLabel* caption = centredCaption();
    caption->setWordWrap(true);
    auto* column = new PictureColumn({m_output, caption}, m_output);
    connect(&m_state.editor, &LatentEditor::cleared, caption, [this, caption, column] {
        const Run& run = *m_state.editor.selection().run;
        caption->setText(run.data.hasImages() ? tr("drawn again: pull a stroke") : tr("drawn again from t and s"));
        caption->setVisible(run.has(Needs::S));
        column->setSquare(run.data.hasImages());
    });
    return column;
}

// A picture is square, so it may not reach the edge of its room.
double FlowView::outputEdge() const {
    const auto* picture = m_output->findChild<ImageGridView*>();
    return m_output->mapTo(this, QPoint()).x() + (picture->isVisible() ? picture->cellRect(0).left() : 0);
}

bool FlowView::event(QEvent* event) {
    if (event->type() == QEvent::LayoutRequest) { // the parts move, and the wires with them
        update();
    }
    return QWidget::event(event);
}

void FlowView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto areaOf = [this](const QWidget* part) { return QRectF(part->mapTo(this, QPoint()), part->size()); };
    const double head = 0.6 * fontMetrics().height();
    const QRectF input = areaOf(m_input);
    const QRectF decoder = areaOf(m_decoder);
    const QRectF reconstructor = areaOf(m_reconstructor);
    const QColor ofS = m_reconstructor->isEnabled() ? sColour : withAlpha(neutralColour, 0.4F);

    for (const char* code : {"s", "t"}) {
        const QColor colour = code == std::string("t") ? tColour : ofS;
        const QRectF encoder = areaOf(m_encoders[code]);
        const double y = encoder.center().y();
        const double fork = (input.right() + encoder.left()) / 2;
        const double start = input.center().y() + (y < input.center().y() ? -head : head) / 6;
        paintWire(painter, {{input.right(), start}, {fork, start}, {fork, y}, {areaOf(m_boxes[code]).left(), y}},
                  colour, head);
    }
    const double x = decoder.center().x();
    const double y = reconstructor.center().y();
    const double levelOfT = decoder.center().y();
    const double levelOfS = areaOf(m_encoders.s).center().y();
    const double exit = areaOf(m_boxes.t).right();
    paintWire(painter, {{exit, levelOfT}, {decoder.left(), levelOfT}}, tColour, head);
    paintWire(painter, {{x, decoder.bottom()}, {x, reconstructor.top()}}, m_reconstructor->isEnabled() ? tColour : ofS,
              head);
    paintWire(painter, {{exit, levelOfS}, {x, levelOfS}, {x, reconstructor.bottom()}}, ofS, head);
    paintWire(painter, {{reconstructor.right(), y}, {outputEdge(), y}}, ofS, head);
}

} // namespace disenib
