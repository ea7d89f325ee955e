#include "widgets/frames/Explanation.h"

#include "widgets/frames/Card.h"

#include <QRegularExpression>
#include <QScreen>

// The pop-up that explains a panel or a term.

namespace disenib {
namespace {

// A pop-up takes all of the program's clicks and keys, so it must close itself. A QLabel never would.
class ExplanationPopup : public QFrame {
public:
    ExplanationPopup(const QString& html, QWidget* parent) : QFrame(parent, Qt::Popup) {
        constexpr int widthInLines = 22;
        setObjectName("explanation");
        setAttribute(Qt::WA_DeleteOnClose);
        setAttribute(Qt::WA_NoMouseReplay); // or a click on the same ? would open it again
        setFrameShape(QFrame::Box);
        auto* label = new QLabel(html);
        label->setWordWrap(true);
        label->setAttribute(Qt::WA_TransparentForMouseEvents);
        auto* column = new QVBoxLayout(this);
        column->addWidget(label);
        const int width = widthInLines * fontMetrics().height();
        setFixedSize(width, heightForWidth(width));
    }

protected:
    void mousePressEvent(QMouseEvent* /*event*/) override { close(); }
    void keyPressEvent(QKeyEvent* /*event*/) override { close(); }
};

// The card that holds `anchor`, in the screen's coordinates. It is `anchor` itself where there is no card, or where the
// card is so wide that no side of it is near.
QRect areaToAvoid(const QWidget* anchor) {
    const QWidget* panel = anchor;
    while (panel != nullptr && qobject_cast<const Card*>(panel) == nullptr) {
        panel = panel->parentWidget();
    }
    const bool isNarrow = panel != nullptr && 3 * panel->width() < 2 * panel->window()->width();
    const QWidget* avoided = isNarrow ? panel : anchor;
    return {avoided->mapToGlobal(QPoint()), avoided->size()};
}

// Of the four sides of `avoided`, the one where a pop-up on the screen covers least of it.
QPoint cornerBeside(const QRect& avoided, QSize size, const QRect& screen) {
    const QPoint below = avoided.bottomLeft() + QPoint(0, 1);
    const QPoint above = avoided.topLeft() - QPoint(0, size.height());
    const QPoint toTheRight = avoided.topRight() + QPoint(1, 0);
    const QPoint toTheLeft = avoided.topLeft() - QPoint(size.width(), 0);

    QPoint best;
    int leastCovered = std::numeric_limits<int>::max();
    for (const QPoint wanted : {below, above, toTheRight, toTheLeft}) {
        const QPoint onScreen(std::max(screen.left(), std::min(wanted.x(), screen.right() - size.width())),
                              std::max(screen.top(), std::min(wanted.y(), screen.bottom() - size.height())));
        const QRect overlap = avoided.intersected(QRect(onScreen, size));
        const int covered = overlap.width() * overlap.height();
        if (covered < leastCovered) {
            leastCovered = covered;
            best = onScreen;
        }
    }
    return best;
}

// In a formula, x_i and x_{ij} stand for subscripts.
QString formulaAsHtml(const QString& formula) {
    static const QRegularExpression subscript("_(?:\\{([^}]*)\\}|(\\w′?))");
    return formula.toHtmlEscaped().replace(subscript, "<sub>\\1\\2</sub>").replace('\n', "<br>");
}

} // namespace

void showExplanation(QWidget* anchor, const QString& words, const QString& formula, const QString& title) {
    QString html;
    if (!title.isEmpty()) {
        html += "<p><b>" + title.toHtmlEscaped() + "</b></p>";
    }
    html += "<p>" + words.toHtmlEscaped().replace("\n", "</p><p>") + "</p>";
    if (!formula.isEmpty()) {
        html += "<p align='center'><big>" + formulaAsHtml(formula) + "</big></p>";
    }
    auto* popup = new ExplanationPopup(html, anchor);
    popup->move(cornerBeside(areaToAvoid(anchor), popup->size(), anchor->screen()->availableGeometry()));
    popup->show();
}

} // namespace disenib
