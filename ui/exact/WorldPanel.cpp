#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/exact/ExactPanels.h"
#include "ui/words/Glossary.h"
#include "widgets/pictures/TileGrid.h"

#include <QMenu>

// The small world's pictures, coloured by their labels and by their two codes, under the objective.
namespace disenib {
namespace {

QString labelName(const JointTable& table, int label) {
    if (!table.counts.empty()) {
        return columnName(table.columnNames.at(label));
    }
    return QStringList{QObject::tr("triangle"), QObject::tr("square"), QObject::tr("pentagon"), QObject::tr("circle")}
        .at(label);
}

QColor mixOf(const QColor& from, const QColor& to, float share) {
    return QColor::fromRgbF(std::lerp(from.redF(), to.redF(), share), std::lerp(from.greenF(), to.greenF(), share),
                            std::lerp(from.blueF(), to.blueF(), share));
}

QColor colourOfT(const Stripe& stripe) {
    const QColor plain = mixOf(neutralColour, classColour(stripe.value), stripe.strength);
    return mixOf(plain, stripe.shade < 0 ? Qt::white : Qt::black, 0.62F * std::abs(stripe.shade));
}

// The first six are unlike the four labels' colours. The rest go round the hues by the golden angle.
QColor colourOfS(const Stripe& stripe) {
    constexpr std::array<QRgb, worldStyles> first{0x832db6, 0xee6fb5, 0xa96b59, 0xb5b52a, 0x5ccfd6, 0x34406b};
    if (stripe.value < worldStyles) {
        return first.at(stripe.value);
    }
    return QColor::fromHsv(stripe.value * 137 % 360, 110 + 50 * (stripe.value % 3), 215 - 60 * (stripe.value % 2));
}

QColor colourOfLabel(const Stripe& stripe) {
    return classColour(stripe.value);
}

QString tipOfPicture(const JointTable& table, int x, const std::vector<Stripe>& labels) {
    QStringList lines;
    if (!table.counts.empty()) {
        lines << columnName(table.rowNames.at(x));
    }
    for (const Stripe& label : labels) {
        lines << QObject::tr("%1: %2").arg(labelName(table, label.value), formatPercent(label.share));
    }
    return lines.join('\n');
}

// A table that is too large to show its names is sorted by each row's commonest label.
std::vector<int> orderOfPictures(const ExactSession& exact) {
    constexpr std::size_t mostNamedRows = 64;
    if (exact.played().empty()) {
        return {};
    }
    const Stripes& labels = exact.played().back().labels;
    std::vector<int> order(labels.size());
    std::iota(order.begin(), order.end(), 0);
    if (order.size() > mostNamedRows) {
        std::ranges::stable_sort(order, {},
                                 [&](int x) { return std::ranges::max(labels[x], {}, &Stripe::share).value; });
    }
    return order;
}

// Keeps `grid` in step with one part of the present frame.
void followFrames(TileGrid* grid, ExactSession& exact, Stripes ExactFrame::*part, QColor (*colourOf)(const Stripe&)) {
    QObject::connect(&exact, &ExactSession::changed, grid, [=, &exact] {
        constexpr std::array cornersOfKinds{3, 4, 5, 48};
        const WorldChoices& world = exact.problem().world;
        const bool isBuiltIn = world.table.counts.empty();
        QList<Tile> tiles;
        for (const int x : orderOfPictures(exact)) {
            const std::vector<Stripe>& stripes = (exact.played().back().*part)[x];
            Tile& tile = tiles.emplace_back();
            for (const Stripe& stripe : stripes) {
                tile.stripes.append({colourOf(stripe), stripe.share});
            }
            if (isBuiltIn) {
                tile.corners = cornersOfKinds.at(x / worldStyles);
                tile.size = (x % worldStyles) / (worldStyles - 1.0);
            } else {
                tile.name = QString::fromStdString(world.table.rowNames.at(x));
            }
            if (part == &ExactFrame::labels) {
                tile.tip = tipOfPicture(world.table, x, stripes);
                tile.isMarked = world.editedLabels.contains(x);
            }
        }
        grid->setTiles(tiles, isBuiltIn ? worldStyles : 0);
    });
}

void offerLabels(TileGrid* grid, ExactSession& exact, int x) {
    auto* menu = new QMenu(grid);
    menu->setObjectName("labelsMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto add = [&](const QString& text, const std::vector<int>& labels) {
        QPixmap icon(menu->fontMetrics().height() * QSize(1, 1));
        icon.fill(labels.size() == 1 ? classColour(labels.front()) : Qt::transparent);
        menu->addAction(icon, text, &exact, [&exact, x, labels] {
            exact.choose([&](ExactProblem& problem) {
                problem.world.editedLabels[x] = labels;
                std::erase_if(problem.world.editedLabels, [](const auto& edit) { return edit.second.empty(); });
            });
        });
    };
    const int kind = x / worldStyles;
    for (int label = 0; label < worldKinds; ++label) {
        add(QObject::tr("Always %1").arg(labelName({}, label)), {label});
    }
    menu->addSeparator();
    for (int label = 0; label < worldKinds; ++label) {
        if (label != kind) {
            add(QObject::tr("Half %1, half %2").arg(labelName({}, kind), labelName({}, label)), {kind, label});
        }
    }
    add(QObject::tr("Any of the four"), {0, 1, 2, 3});
    menu->addSeparator();
    add(QObject::tr("As the sliders say"), {});
    menu->popup(grid->mapToGlobal(grid->placeOf(x).bottomLeft().toPoint()));
}

// A frame in this colour, with a heading over its parts. The first part takes the spare height.
QWidget* makeWorldBox(const char* name, const QColor& colour, const QString& heading, QWidget* main, QWidget* foot) {
    auto* box = new QFrame;
    box->setObjectName(name);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    box->setStyleSheet(QString("#%1 { border: 2px solid %2; border-radius: 6px }").arg(name, colour.name()));
    auto* title = new ElidedLabel;
    title->setText(heading);
    title->setStyleSheet("font-weight: 600; color: " + colour.name());
    main->setAccessibleName(heading);
    foot->setMinimumHeight(box->fontMetrics().height() + cardSpacing + 2); // so that the three grids are equally tall
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins(8, 4, 8, 2);
    column->setSpacing(2);
    column->addWidget(title);
    column->addWidget(main, 1);
    column->addWidget(foot);
    return box;
}

QLabel* makeFootnote() {
    auto* note = new ElidedLabel;
    note->setForegroundRole(QPalette::PlaceholderText);
    return note;
}

QWidget* makeLabelsBox(ExactSession& exact) {
    auto* grid = new TileGrid(/*hasBars=*/true);
    grid->setObjectName("worldLabels");
    followFrames(grid, exact, &ExactFrame::labels, colourOfLabel);
    QObject::connect(grid, &TileGrid::chosen, &exact, [grid, &exact](int x) { offerLabels(grid, exact, x); });
    QLabel* note = makeFootnote();
    QObject::connect(&exact, &ExactSession::problemChanged, grid, [=, &exact] {
        const JointTable& table = exact.problem().world.table;
        grid->setChoosable(table.counts.empty());
        note->setText(table.counts.empty() ? QObject::tr("Click one to relabel it.")
                                           : QObject::tr("%1 rows, %2 labels")
                                                 .arg(formatCount(static_cast<double>(table.rowNames.size())))
                                                 .arg(table.columnNames.size()));
    });
    return makeWorldBox("labelsBox", neutralColour, QObject::tr("x, and its labels"), grid, note);
}

QWidget* makeBoxOfT(ExactSession& exact) {
    auto* grid = new TileGrid(/*hasBars=*/false);
    grid->setObjectName("worldT");
    followFrames(grid, exact, &ExactFrame::t, colourOfT);
    QLabel* note = makeFootnote();
    note->setProperty("explains", true);
    QObject::connect(&exact, &ExactSession::changed, grid, [note, &exact] {
        const int count = exact.played().empty() ? 0 : exact.played().back().statesOfT;
        note->setText(count == 0   ? QObject::tr("Searching…")
                      : count == 1 ? QObject::tr("t is empty: one state.")
                                   : QObject::tr("t uses %1 states.").arg(formatCount(count)));
    });
    return makeWorldBox("boxOfT", tColour, QObject::tr("t: a state for each"), grid, note);
}

QWidget* makeBoxOfS(ExactSession& exact) {
    auto* grid = new TileGrid(/*hasBars=*/false);
    grid->setObjectName("worldS");
    followFrames(grid, exact, &ExactFrame::s, colourOfS);
    const ProblemSlider states{
        .name = "exactStates",
        .title = QObject::tr("States"),
        .tip = QObject::tr("How many values s can take. Six are enough for the six sizes."),
        .colour = sColour,
        .low = 1,
        .high = worldKinds * worldStyles,
        .step = 1,
        .get = [](const ExactProblem& problem) { return problem.objective.statesOfS; },
        .set = [](ExactProblem& problem, double value) { problem.objective.statesOfS = qRound(value); },
        .format = formatCount};
    return makeWorldBox("boxOfS", sColour, QObject::tr("s: a state for each"), grid, states.makeFor(exact));
}

// The bottleneck has no s, so its price takes that place.
QWidget* makeBoxOfBeta(ExactSession& exact) {
    const ProblemSlider beta{.name = "exactBeta",
                             .title = "β",
                             .tip = QObject::tr("The price of each nat that t keeps of the picture."),
                             .colour = compressionColour,
                             .low = 0,
                             .high = 1,
                             .step = 0.005,
                             .get = [](const ExactProblem& problem) { return problem.objective.beta; },
                             .set = [](ExactProblem& problem, double value) { problem.objective.beta = value; },
                             .format = [](double value) { return formatNumber(value, 3); }};
    QLabel* words = plainLabel(QObject::tr("The ordinary bottleneck has no s. It charges t for all that it keeps, "
                                           "and someone has to choose the price."));
    words->setWordWrap(true);
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    return makeWorldBox("boxOfBeta", compressionColour, QObject::tr("β: the price of I(X;T)"), words,
                        beta.makeFor(exact));
}

QCheckBox* makeTermSwitch(ExactSession& exact, const char* name, const QString& formula, const QString& aim,
                          const QColor& colour, double ExactObjective::*weight) {
    auto* box = new QCheckBox(formula);
    box->setObjectName(name);
    box->setToolTip(plainTip(aim));
    box->setStyleSheet("QCheckBox { font-weight: 600; color: " + colour.name() + " }");
    QObject::connect(box, &QCheckBox::clicked, &exact, [&exact, weight](bool isOn) {
        exact.choose([=](ExactProblem& problem) { problem.objective.*weight = isOn ? 1 : 0; });
    });
    QObject::connect(&exact, &ExactSession::problemChanged, box, [=, &exact] {
        box->setChecked(exact.problem().objective.*weight > 0);
        box->setHidden(exact.problem().objective.isBottleneck);
    });
    return box;
}

QWidget* makeExactTerms(ExactSession& exact) {
    QLabel* bottleneck = plainLabel("− I(T;Y) + β I(X;T)");
    bottleneck->setStyleSheet(headingStyleOf("t"));
    QObject::connect(&exact, &ExactSession::problemChanged, bottleneck,
                     [=, &exact] { bottleneck->setVisible(exact.problem().objective.isBottleneck); });
    auto* verb = new TermLabel;
    verb->setTerm(QObject::tr("minimise"), "objective");
    QWidget* terms = stackOf(
        {{verb, 0},
         {makeTermSwitch(exact, "exactPrediction", "− I(T;Y)", QObject::tr("t should name the label."), tColour,
                         &ExactObjective::prediction),
          0},
         {makeTermSwitch(exact, "exactReconstruction", "− I(X;S,Y)",
                         QObject::tr("s and the label together should name the picture."), sColour,
                         &ExactObjective::reconstruction),
          0},
         {makeTermSwitch(exact, "exactIndependence", "+ I(S;T)", QObject::tr("The two codes should share nothing."),
                         criticColour, &ExactObjective::independence),
          0},
         {bottleneck, 0}},
        Qt::Horizontal);
    terms->setObjectName("exactTerms");
    return terms;
}

QWidget* buildWorld(Card* card, const PanelContext& context) {
    ExactSession& exact = context.state.exact;
    QToolButton* again = toolButton(QObject::tr("Start again"), QObject::tr("Search again, from other random codes."));
    again->setObjectName("startAgain");
    QObject::connect(again, &QToolButton::clicked, &exact, &ExactSession::startAgain);
    card->addToHeader(optionalInLessons(makeExactTerms(exact)));
    card->addToHeader(optionalInLessons(again));

    QWidget* ofS = makeBoxOfS(exact);
    QWidget* ofBeta = makeBoxOfBeta(exact);
    QWidget* boxes =
        stackOf({{makeLabelsBox(exact), 1}, {makeBoxOfT(exact), 1}, {ofS, 1}, {ofBeta, 1}}, Qt::Horizontal);
    card->body()->addWidget(boxes, 1);
    QObject::connect(&exact, &ExactSession::problemChanged, boxes, [=, &exact] {
        ofS->setHidden(exact.problem().objective.isBottleneck);
        ofBeta->setVisible(exact.problem().objective.isBottleneck);
    });
    return boxes;
}

} // namespace

Panel worldPanel() {
    return {.name = "world",
            .title = translatable("Exact", "A world small enough to add up"),
            .explanation = translatable(
                "Exact", "There are four kinds of picture in six sizes. The label names the kind, and the size is the "
                         "style. No network is trained: each code is a table, which gives every picture a state. A "
                         "striped picture takes several states, each as often as its stripe is wide.\n"
                         "A state of t has the colour of the label that it speaks for. Paler and darker shades are "
                         "other states for the same label, and grey says nothing of it. The colours of s only tell "
                         "its states apart.\n"
                         "The sliders for the labels and for β carry on from the last optimum. Any other change "
                         "starts from random codes."),
            .build = buildWorld};
}

} // namespace disenib
