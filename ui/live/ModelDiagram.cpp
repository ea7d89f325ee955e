#include "ui/live/ModelDiagram.h"

#include "ui/shared/Theme.h"
#include "widgets/Card.h"
#include "widgets/Explanation.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

namespace disenib {
namespace {

constexpr QPoint criticPlace(2, 1);

} // namespace

ModelDiagram::ModelDiagram()
    : m_blocks{{{0, 1}, "x", {}, neutralColour, false, tr("The image."), "x ∈ [0, 1]ⁿ"},
               {{1, 0},
                "E",
                "t",
                tColour,
                true,
                tr("The encoder of t. Noise on its output limits what t can carry."),
                "t = E_t(x) + σ_t·N(0, 1)"},
               {{2, 0}, "t", {}, tColour, false, tr("The code for the class."), "I(X;T) → I(T;Y) → H(Y)"},
               {{3, 0},
                "D",
                {},
                tColour,
                true,
                tr("The decoder. It predicts the class from t alone."),
                "min −mean log D(y|t)"},
               {{4, 0},
                "y",
                {},
                neutralColour,
                false,
                tr("The class. R trains on the true label; Try it gives R the prediction."),
                "H(Y) = −Σ p(y)·log p(y)"},
               {criticPlace,
                "W",
                {},
                criticColour,
                true,
                tr("The critic. It tries to tell whether an s and a t come from one image, and the encoders try to "
                   "stop it."),
                "W(s, t) ≈ log [p(s, t) / (p(s)·p(t))]"},
               {{1, 2}, "E", "s", sColour, true, tr("The encoder of s."), "s = E_s(x) + σ_s·N(0, 1)"},
               {{2, 2}, "s", {}, sColour, false, tr("The code for the style: all but the class."), "I(S;T) → 0"},
               {{3, 2},
                "R",
                {},
                sColour,
                true,
                tr("The reconstructor. It draws the image from s and the class."),
                "min Σ (R(s, y) − x)²"},
               {{4, 2}, "x′", {}, neutralColour, false, tr("The reconstruction."), "x′ = R(s, y)"}} {
    setProperty("isLineArt", true);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::WhatsThisCursor);
    setMinimumSize(190, 7 * fontMetrics().height());
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    setAccessibleName(tr("Diagram of the model"));
}

void ModelDiagram::setParts(bool hasS, bool independence) {
    if (std::tie(m_hasS, m_independence) != std::tie(hasS, independence)) {
        m_hasS = hasS;
        m_independence = independence;
        update();
    }
}

QRectF ModelDiagram::boxAt(QPoint place) const {
    const double side = std::min(width() / 7.6, height() / 4.3);
    const double rowPitch = std::min((height() - side - 12) / 2, 2.2 * side);
    return {1 + place.x() * (width() - side - 2) / 4, (height() - side) / 2 + (place.y() - 1) * rowPitch, side, side};
}

void ModelDiagram::drawArrow(QPainter& painter, QPoint from, QPoint to) const {
    QLineF line(boxAt(from).center(), boxAt(to).center());
    const bool slanted = from.x() != to.x() && from.y() != to.y();
    const double clearance = boxAt(from).width() / 2 + 1;
    line = {line.pointAt(clearance / line.length()), line.pointAt(1 - clearance * (slanted ? 1.2 : 1) / line.length())};
    painter.drawLine(line);
    for (const int turn : {150, -150}) {
        painter.drawLine(QLineF::fromPolar(4.5, line.angle() + turn).translated(line.p2()));
    }
}

void ModelDiagram::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double sOpacity = m_hasS ? 1 : 0.12;
    const double criticOpacity = m_hasS && !m_independence ? 0.3 : sOpacity;
    painter.setPen(QPen(mutedText(palette()), 1.2));
    for (const int row : {0, 2}) {
        painter.setOpacity(row == 0 ? 1 : sOpacity);
        drawArrow(painter, {0, 1}, {1, row});
        for (int column = 1; column < 4; ++column) {
            drawArrow(painter, {column, row}, {column + 1, row});
        }
        painter.setOpacity(criticOpacity);
        drawArrow(painter, {2, row}, criticPlace);
    }
    painter.setOpacity(sOpacity);
    drawArrow(painter, {4, 0}, {3, 2});

    for (const Block& block : m_blocks) {
        const QRectF box = boxAt(block.place);
        QColor fill = block.colour;
        fill.setAlphaF(block.isNetwork ? 1.0F : 0.14F);
        painter.setOpacity(block.place == criticPlace ? criticOpacity : block.place.y() == 2 ? sOpacity : 1);
        painter.setPen(hasFocus() && &block == &m_blocks[m_focused] ? QPen(palette().text(), 3)
                                                                    : QPen(block.colour, 1.4));
        painter.setBrush(fill);
        const double radius = box.width() * (block.isNetwork ? 0.18 : 0.5);
        painter.drawRoundedRect(box, radius, radius);

        QFont lettering = font();
        lettering.setWeight(QFont::DemiBold);
        lettering.setPixelSize(qRound(box.height() * 0.52));
        painter.setFont(lettering);
        painter.setPen(block.isNetwork ? Qt::white : palette().color(QPalette::Text));
        painter.drawText(box.translated(block.subscript.isEmpty() ? 0 : -0.1 * box.width(), 0), Qt::AlignCenter,
                         block.symbol);
        lettering.setPixelSize(qRound(box.height() * 0.4));
        painter.setFont(lettering);
        painter.drawText(box.translated(0.2 * box.width(), 0.14 * box.height()), Qt::AlignCenter, block.subscript);
    }
}

void ModelDiagram::mousePressEvent(QMouseEvent* event) {
    for (const Block& block : m_blocks) {
        if (boxAt(block.place).contains(event->position())) {
            showExplanation(this, block.help, block.formula);
        }
    }
}

void ModelDiagram::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<QPoint> step = arrowStep(event->key())) {
        m_focused = (m_focused + step->x() + step->y() + m_blocks.size()) % m_blocks.size();
        update();
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        showExplanation(this, m_blocks[m_focused].help, m_blocks[m_focused].formula);
    } else {
        QWidget::keyPressEvent(event);
    }
}

bool ModelDiagram::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip) {
        const auto* help = static_cast<QHelpEvent*>(event);
        for (const Block& block : m_blocks) {
            if (const QRect box = boxAt(block.place).toRect(); box.contains(help->pos())) {
                QToolTip::showText(help->globalPos(), plainTip(block.help), this, box);
                return true;
            }
        }
    }
    return QWidget::event(event);
}

} // namespace disenib
