#include "model/graph/Pose.h"
#include "model/measuring/KnownSwaps.h"
#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/controls/ViewedMetrics.h"
#include "ui/kinds/Displays.h"
#include "ui/live/CharacterAnimation.h"
#include "ui/live/LivePanels.h"
#include "ui/panels/Panel.h"

// The swap grid, with its scores, the real pictures to hold it against, and the animation of characters.
namespace disenib {
namespace {

QLabel* makeSwapRate(const Session& session) {
    QLabel* rate = plainLabel();
    rate->setObjectName("swapRate");
    rate->setProperty("explains", true);
    rate->setStyleSheet(headingStyleOf("s"));
    rate->setToolTip(plainTip(shown(findMetric(&Metrics::swapAccuracy).explanation)));
    QObject::connect(&session, &Session::viewChanged, rate, [&session, rate] {
        const double share = viewedFigures(session).swapAccuracy;
        rate->setText(std::isnan(share) ? QString() : QObject::tr("%1 work").arg(formatValue(share, Unit::Share)));
    });
    return rate;
}

// NaN unless the grid shows the real writers, and the run has a pose. On a worker.
double matchOfPoseAlone(const Selection& selection) {
    const auto poseSize = static_cast<int>(poseOf(selection.run->plan.initial()).size());
    if (!selection.showsTruth || !selection.data || selection.data->writers.empty() || poseSize == 0) {
        return NAN;
    }
    return writerMatchOfPose(*selection.representation->model, *selection.data, poseSize);
}

// How well the swaps keep the style, by the first figure that the data allows. The writers' match says little by
// itself, since even broken swaps keep the slant and the weight.
void showStyleScore(QLabel* label, const Metrics& metrics, double matchOfPose, bool areCharacters) {
    const auto showFigure = [label](double Metrics::*figure, const QString& text) {
        label->setText(text);
        label->setToolTip(plainTip(shown(findMetric(figure).explanation)));
    };
    if (!std::isnan(metrics.writerMatch) && !std::isnan(matchOfPose)) {
        showFigure(
            &Metrics::writerMatch,
            QObject::tr("%1 match; pose alone %2").arg(formatPercent(metrics.writerMatch), formatPercent(matchOfPose)));
    } else if (areCharacters && !std::isnan(metrics.rightPose)) {
        showFigure(&Metrics::rightPose, QObject::tr("%1 right pose").arg(formatPercent(metrics.rightPose)));
    } else if (!std::isnan(metrics.swapError)) {
        showFigure(&Metrics::swapError, QObject::tr("swap error %1").arg(formatNumber(metrics.swapError)));
    } else {
        label->clear();
    }
}

QLabel* makeStyleScore(LatentEditor& editor) {
    const Session& session = editor.session();
    QLabel* score = new ElidedLabel;
    score->setObjectName("styleScore");
    score->setStyleSheet(headingStyleOf("s"));
    score->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    const auto matchOfPose = std::make_shared<std::optional<double>>();
    const auto show = [=, &session] {
        const bool areCharacters = session.run() && session.run()->data.look.kind == Look::Kind::Characters;
        showStyleScore(score, viewedFigures(session), matchOfPose->value_or(NAN), areCharacters);
    };
    QObject::connect(&session, &Session::viewChanged, score, show);
    const auto measure = [](const Selection& selection) {
        return selection.run->isFinished() ? std::optional(matchOfPoseAlone(selection)) : std::nullopt;
    };
    ViewUpdater::attach(score, editor, Follows::Choices, measure, [=](std::optional<double> match) {
        *matchOfPose = match;
        show();
    });
    return score;
}

QCheckBox* makeTruthSwitch(LatentEditor& editor) {
    QCheckBox* box = makeSwitch(editor, QObject::tr("Real writers"), {}, &Choices::showsTruth);
    box->setObjectName("showTruth");
    QObject::connect(&editor, &LatentEditor::changed, box, [&editor, box] {
        const DatasetPtr& data = editor.selection().data;
        box->setVisible(data && knowsSwaps(*data));
        box->setEnabled(!editor.selection().isPlaying);
        if (data && data->trueSwap) {
            box->setText(QObject::tr("True pictures"));
            box->setToolTip(plainTip(QObject::tr("Show under each swap the picture that it should be.")));
        } else {
            box->setText(QObject::tr("Real writers"));
            box->setToolTip(plainTip(QObject::tr("Show under each row how that person really wrote the digits. A gap "
                                                 "is a digit that the test images lack.")));
        }
    });
    return box;
}

// It swaps the grid for the animation, and back.
QToolButton* makePlayButton(LatentEditor& editor, QWidget* grid, QWidget* animation) {
    QToolButton* button =
        toolButton(QObject::tr("Play"), QObject::tr("Walk one class through its pictures, while the others copy it "
                                                    "from its s alone. Most of those pictures were trained on."));
    button->setObjectName("playAnimation");
    button->hide();
    animation->hide();
    QObject::connect(button, &QToolButton::clicked, &editor,
                     [&editor] { editor.choose([](Choices& choices) { choices.isPlaying = !choices.isPlaying; }); });
    QObject::connect(&editor, &LatentEditor::changed, button, [=, &editor] {
        const Selection& now = editor.selection();
        const bool canPlay = now.data && (now.data->hasPoses || now.data->info.look.kind == Look::Kind::Characters);
        const bool isPlaying = canPlay && now.isPlaying;
        button->setVisible(canPlay);
        button->setText(isPlaying ? QObject::tr("Stop") : QObject::tr("Play"));
        grid->setVisible(!isPlaying);
        animation->setVisible(isPlaying);
    });
    return button;
}

// The first row is the source's.
void setSwapRow(LatentEditor& editor, int row, const Sample& sample) {
    if (row == 0) {
        editor.setSource(sample);
    } else {
        editor.choose([&](Choices& choices) { choices.swapRows.at(row) = sample; });
    }
}

void chooseRow(LatentEditor& editor, ImageGridView* view, int cell) {
    const bool showsTruth = !view->grid().rowLabels.empty();
    const int cellsOfASample = view->grid().columns * (showsTruth ? 2 : 1);
    const int row = cell / cellsOfASample;
    const QPoint place = view->mapToGlobal(view->cellRect(cell).bottomRight());
    chooseSample(editor, view, place, [&editor, row](const Sample& sample) { setSwapRow(editor, row, sample); });
}

QToolButton* makeOtherRowsButton(LatentEditor& editor) {
    QToolButton* button = toolButton(QObject::tr("Other rows"), QObject::tr("Take s from other held-out images."));
    button->setObjectName("otherRows");
    button->setProperty("isDetail", true);
    QObject::connect(button, &QToolButton::clicked, &editor, &LatentEditor::drawSwapRows);
    return button;
}

void addSwapControls(Card* card, ImageGridView* view, AppState& state) {
    LatentEditor& editor = state.editor;
    card->addToHeader(optionalInLessons(makeSwapRate(state.session)));
    card->addToHeader(makeClassPager(editor));
    card->addToHeader(optionalInLessons(makeOtherRowsButton(editor)));
    view->makeChoosable();
    QObject::connect(view, &ImageGridView::chosen, view, [&editor, view](int cell) { chooseRow(editor, view, cell); });

    auto* animation = new CharacterAnimation(editor);
    card->body()->addWidget(animation, 1);
    auto* footer = new QHBoxLayout;
    footer->addWidget(optionalInLessons(makePlayButton(editor, view, animation)));
    footer->addWidget(optionalInLessons(makeTruthSwitch(editor)));
    footer->addWidget(optionalInLessons(makeStyleScore(editor)), 1);
    card->body()->addLayout(footer);
}

} // namespace

Panel swapGridPanel() {
    return gridPanel(
        {.name = "swap-grid",
         .title = Wording(translatable("Live", "Any style draws any class"),
                          translatable("Live", "Any hand writes any digit"),
                          translatable("Live", "Any character takes any pose")),
         .explanation = translatable(
             "Live", "Each row takes s from the image on its left, and draws it with every class, or with quantiles of "
                     "a number. The first follows the sliders. If s still holds the class, the pictures break up. "
                     "Click a row to replace it."),
         .formula = "R(E_s(x), y)"},
        translatable("Figures", "five styles in every class"), swapGridImages, Follows::Steering, addSwapControls);
}

} // namespace disenib
