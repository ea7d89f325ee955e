#include "ui/live/NetworkButton.h"

#include "model/core/Ways.h"
#include "ui/controls/Theme.h"
#include "widgets/frames/Card.h"
#include "widgets/frames/Explanation.h"

#include <QPainter>

// A network in the Live page's flow.

namespace disenib {
namespace {

using Part = NetworkButton::Part;

struct NetworkStory {
    QString name;
    QString job;
    QString term;
    std::string network; // in the run's architecture
};

NetworkStory storyOfSeparator(const Run& run) {
    switch (run.way()) {
    case Way::Critic:
        return {NetworkButton::tr("The critic"),
                NetworkButton::tr("This is the paper's way. The critic tries to tell whether an s and a t come from "
                                  "one input, and both encoders learn to stop it."),
                "+ I(S;T) ≈ mean W(s, t) − mean W(s, t′)", "critic"};
    case Way::Bounds:
        return {NetworkButton::tr("The pull and the class map"),
                NetworkButton::tr(
                    "This is our way. A pull draws t towards the centre of the class C that it reads, and leaves "
                    "misread images alone. A small invertible network moves the styles of all classes onto one cloud."),
                "+ I(S;T) ≤ I(X;T|C) + I(S;C)",
                {}};
    default:
        return {NetworkButton::tr("Nothing keeps t and s apart"),
                NetworkButton::tr("The third term is left out, so s may keep the class, and t may keep the style."),
                "+ 0·I(S;T)",
                {}};
    }
}

// The terms that have a loss which reads this network.
QString termsOfNetwork(const Objective& objective, const char* network) {
    const auto readsIt = [network](const Loss& loss) { return std::ranges::count(loss.networks, network) > 0; };
    QStringList formulas;
    for (const Term& term : objective.terms) {
        if (term.isOn && std::ranges::any_of(term.losses, readsIt)) {
            formulas << term.formula;
        }
    }
    return formulas.join(' ').trimmed();
}

NetworkStory storyOf(Part part, const Run& run, const Objective& objective) {
    switch (part) {
    case Part::EncoderOfT:
        return {
            NetworkButton::tr("The encoder of t"),
            NetworkButton::tr("It turns the input into t. In training t gets noise, which limits what it can carry."),
            termsOfNetwork(objective, Net::encoderT), "encoder_t"};
    case Part::EncoderOfS:
        return {NetworkButton::tr("The encoder of s"),
                NetworkButton::tr("It turns the input into s, which must keep all that is needed to draw it again."),
                termsOfNetwork(objective, Net::encoderS), run.architecture->shownEncoderOfS()};
    case Part::Decoder:
        return {NetworkButton::tr("The decoder"), NetworkButton::tr("It reads the class from t alone."),
                "− I(T;Y) ≤ − H(Y) − mean log D(y|t)", "decoder"};
    case Part::Reconstructor:
        return {NetworkButton::tr("The reconstructor"),
                NetworkButton::tr("It draws the input again from s and a class. In training it gets the true class, "
                                  "and here the one that t gives."),
                "− I(X;S,Y):  mean (R(s, y) − x)²", "reconstructor"};
    default:
        return storyOfSeparator(run);
    }
}

QString describeShape(const Shape& shape) {
    QStringList sides;
    for (const std::int64_t side : shape) {
        sides << QString::number(side);
    }
    return sides.join("×");
}

// The sizes of the layers that lead from the graph's first input, such as "784 → 256 → 9".
QString layersOf(const Graph& graph) {
    QStringList sizes;
    for (const Node& node : graph.nodes()) {
        const bool isLayer = node.operation == Operation::Dense || node.operation == Operation::Convolution;
        const bool isSideBranch = node.name.starts_with(poseLayerName) ||
                                  node.name.starts_with("reconstructor_label") || node.name.starts_with("critic_s") ||
                                  node.name.starts_with("critic_t");
        if (isLayer && !isSideBranch) {
            if (sizes.empty()) {
                sizes << describeShape(graph.nodes()[node.inputs.front()].shape);
            }
            sizes << describeShape(node.shape);
        }
    }
    return sizes.join(" → ");
}

QColor colourOfPart(Part part) {
    if (part == Part::Separator) {
        return criticColour;
    }
    return part == Part::EncoderOfT || part == Part::Decoder ? tColour : sColour;
}

const char* objectNameOf(Part part) {
    switch (part) {
    case Part::EncoderOfT:
        return "encoderOfT";
    case Part::EncoderOfS:
        return "encoderOfS";
    case Part::Decoder:
        return "decoder";
    case Part::Reconstructor:
        return "reconstructor";
    default:
        return "separator";
    }
}

// Columns of 2, 3 and 2 dots, each joined to all of the next.
void paintNeurons(QPainter& painter, const QRectF& box) {
    const auto dotAt = [&](double across, double down) {
        return QPointF(box.left() + box.width() * across, box.top() + box.height() * down);
    };
    const std::array middleDots{dotAt(0.5, 0.24), dotAt(0.5, 0.5), dotAt(0.5, 0.76)};
    const std::array outerDots{dotAt(0.22, 0.36), dotAt(0.22, 0.64), dotAt(0.78, 0.36), dotAt(0.78, 0.64)};
    const double radius = 0.06 * box.width();
    painter.setPen(QPen(withAlpha(Qt::white, 0.7F), 0.8));
    painter.setBrush(Qt::white);
    for (const QPointF middle : middleDots) {
        for (const QPointF outer : outerDots) {
            painter.drawLine(middle, outer);
            painter.drawEllipse(outer, radius, radius);
        }
        painter.drawEllipse(middle, radius, radius);
    }
}

} // namespace

NetworkButton::NetworkButton(const Session& session, Part part) : m_session(session), m_part(part) {
    setObjectName(objectNameOf(part));
    setAccessibleName(tr("A network"));
    setCursor(Qt::WhatsThisCursor);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(&session, &Session::runChanged, this, &NetworkButton::refresh);
    connect(this, &QAbstractButton::clicked, this, &NetworkButton::explain);
}

void NetworkButton::refresh() {
    const RunPtr& run = m_session.run();
    if (!run) {
        return;
    }
    setEnabled(run->has(Needs::S) || m_part == Part::EncoderOfT || m_part == Part::Decoder);
    if (m_part == Part::Separator) {
        setVisible(isEnabled());
        m_isLeftOut = run->way() == Way::NotAtAll;
        setText(m_isLeftOut ? tr("not kept apart") : tr("kept apart"));
    }
    setAccessibleName(storyOf(m_part, *run, m_session.engine().objective(*run)).name);
    setToolTip(plainTip(accessibleName()));
}

void NetworkButton::explain() {
    const RunPtr& run = m_session.run();
    if (!run) {
        return;
    }
    const NetworkStory story = storyOf(m_part, *run, m_session.engine().objective(*run));
    QString words = story.job;
    if (run->architecture->has(story.network)) { // a recording keeps no critic
        QString layers = layersOf(run->architecture->part(story.network));
        if (m_part == Part::EncoderOfS && run->architecture->has(Net::components)) {
            layers.prepend(QString::number(run->gallery.inputSize()) + " → ");
        }
        words += '\n' + tr("Layers: %1").arg(layers);
    }
    showExplanation(this, words + '\n' + tr("Its part of the objective:"), story.term, story.name);
}

QSize NetworkButton::sizeHint() const {
    const int line = fontMetrics().height();
    if (m_part == Part::Separator) {
        return {fontMetrics().horizontalAdvance(text()) + 3 * line, line + 1};
    }
    return {2 * line, 2 * line};
}

void NetworkButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isIdle = !isEnabled() || m_isLeftOut;
    const QColor colour = isIdle ? neutralColour : colourOfPart(m_part);
    const QRectF box = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    painter.setPen(hasFocus() ? QPen(palette().text(), 2) : QPen(Qt::NoPen));
    painter.setBrush(colour.darker(m_part == Part::Separator ? 120 : 100));
    painter.drawRoundedRect(box, 6, 6);
    if (m_part == Part::Separator) {
        painter.setPen(Qt::white);
        painter.drawText(box, Qt::AlignCenter, "↕ " + text());
    } else {
        paintNeurons(painter, box);
    }
}

} // namespace disenib
