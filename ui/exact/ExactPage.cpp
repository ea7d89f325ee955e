#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/exact/ExactPanels.h"
#include "ui/saving/FilePickers.h"

#include <QButtonGroup>

// The layout and the toolbar of the Exact page.
namespace disenib {
namespace {

QWidget* makeShareSlider(ExactSession& exact, const char* name, const QString& title, const QString& tip,
                         double WorldChoices::*share) {
    const auto get = [share](const ExactProblem& problem) { return problem.world.*share; };
    const auto set = [share](ExactProblem& problem, double value) { problem.world.*share = value; };
    const auto format = [](double value) { return QObject::tr("%1%").arg(formatNumber(100 * value, 0)); };
    return ProblemSlider{name, title, tip, neutralColour, 0, 1, 0.01, get, set, format}.makeFor(exact);
}

QWidget* makeObjectiveSwitch(ExactSession& exact) {
    QButtonGroup* buttons = makeObjectiveButtons("exact");
    auto* whole = qobject_cast<QWidget*>(buttons->parent());
    QObject::connect(buttons, &QButtonGroup::idClicked, &exact, [&exact](int id) {
        exact.choose([id](ExactProblem& problem) { problem.objective.isBottleneck = id == 1; });
    });
    QObject::connect(&exact, &ExactSession::problemChanged, whole, [&exact, buttons] {
        buttons->button(exact.problem().objective.isBottleneck ? 1 : 0)->setChecked(true);
    });
    return whole;
}

QLayout* makeExactToolbar(const PanelContext& context) {
    ExactSession& exact = context.state.exact;
    QWidget* noise = makeShareSlider(exact, "exactNoise", QObject::tr("Random labels"),
                                     QObject::tr("That share of the labels is drawn again, from all of them."),
                                     &WorldChoices::labelNoise);
    QWidget* overlap = makeShareSlider(
        exact, "exactOverlap", QObject::tr("Overlap"),
        QObject::tr("The larger a picture is, the more often it has the next kind's label."), &WorldChoices::overlap);
    QToolButton* open = toolButton(QObject::tr("Your table…"),
                                   QObject::tr("Open a table with a row for each x and a column for each label, or "
                                               "drop one on this page."));
    open->setObjectName("openJoint");
    open->setProperty("isDetail", true);
    QToolButton* reset = toolButton(QObject::tr("Reset"), QObject::tr("Go back to the 24 pictures with clean labels."));
    reset->setObjectName("resetExact");

    auto* row = new QHBoxLayout;
    row->addWidget(optionalInLessons(noise), 4);
    row->addSpacing(2 * cardSpacing);
    row->addWidget(optionalInLessons(overlap), 4);
    row->addSpacing(2 * cardSpacing);
    row->addWidget(optionalInLessons(reset));
    row->addWidget(optionalInLessons(open));
    row->addStretch(1);
    row->addWidget(optionalInLessons(makeObjectiveSwitch(exact)));

    QObject::connect(open, &QToolButton::clicked, open, [open, &exact] {
        pickFileToOpen(open, QObject::tr("Open a joint table"), {"data"},
                       [&exact](const QString& path) { exact.openTable(path); });
    });
    QObject::connect(reset, &QToolButton::clicked, &exact,
                     [&exact] { exact.choose([](ExactProblem& problem) { problem = {}; }); });
    QObject::connect(&exact, &ExactSession::problemChanged, overlap, [=, &exact] {
        overlap->setEnabled(exact.problem().world.table.counts.empty());
        reset->setEnabled(exact.problem() != ExactProblem());
    });
    return row;
}

} // namespace

QWidget* ProblemSlider::makeFor(ExactSession& exact) const {
    auto* slider = new ValueSlider(colour);
    slider->setObjectName(name);
    slider->setAccessibleName(title);
    slider->setMaximum(qRound((high - low) / step));
    slider->setSingleStep(1);
    slider->setPageStep(slider->maximum() / 5);
    QLabel* value = plainLabel();
    value->setMinimumWidth(value->fontMetrics().horizontalAdvance(format(high)));
    QWidget* whole = stackOf({{plainLabel(title), 0}, {slider, 1}, {value, 0}}, Qt::Horizontal);
    whole->setObjectName(name);
    whole->setToolTip(plainTip(tip));
    QObject::connect(slider, &ValueSlider::moved, &exact, [&exact, setter = set](double moved) {
        exact.choose([&](ExactProblem& problem) { setter(problem, moved); });
    });
    QObject::connect(&exact, &ExactSession::problemChanged, whole, [=, &exact, own = *this] {
        slider->display(own.low, own.high, own.get(exact.problem()), own.low);
        value->setText(own.format(own.get(exact.problem())));
    });
    return whole;
}

Page exactPage() {
    return {.name = "exact",
            .title = translatable("Pages", "Exact"),
            .showsRun = false,
            .groupsRun = Qt::Vertical,
            .toolbar = makeExactToolbar,
            .groups = {{worldPanel(), 51},
                       PagePart(49, {{exactPlanePanel(), 9}, {exactFiguresPanel(), 8}, {estimatesPanel(), 9}})}};
}

} // namespace disenib
