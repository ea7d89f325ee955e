#include "model/exports/Differences.h"
#include "ui/controls/Controls.h"
#include "ui/live/LivePanels.h"
#include "ui/live/RunView.h"

// The pinned run, beside the open one.
namespace disenib {
namespace {

QString lineOfDifferences(const AppState& state) {
    const std::optional<Selection>& pinned = state.pinned();
    if (!pinned || !state.session.run()) {
        return QObject::tr("No run is pinned.");
    }
    const QStringList parts = differencesBetween(*pinned->run, *state.session.run());
    return parts.empty() ? QObject::tr("No setting differs. Turn a knob, or switch a term off.") : parts.join(";  ");
}

// Its pictures are made again only for another pin, or for other rows in the swap grid.
void followPinned(RunView* view, AppState& state) {
    auto* jobs = new JobQueue;
    jobs->setParent(view);
    const auto last = std::make_shared<std::pair<RepresentationPtr, std::vector<Sample>>>();
    const auto refresh = [=, &state] {
        const Selection& open = state.editor.selection();
        if (!state.pinned() || !open.run) {
            return;
        }
        const Selection& pinned = *state.pinned();
        view->showFigures(pinned);
        if (*last != std::pair(pinned.representation, open.swapRows)) {
            *last = {pinned.representation, open.swapRows};
            jobs->submitLatest([=](const JobQueue::Job& /*job*/) {
                return [view, pictures = RunView::picturesOf(pinned, open)] { view->showPictures(pictures); };
            });
        }
    };
    redrawOn(&state, &AppState::pinChanged, view, 0, refresh);
    redrawOn(&state.editor, &LatentEditor::cleared, view, 0, refresh);
}

void followOpen(RunView* view, AppState& state) {
    constexpr int redrawMilliseconds = 100;
    const Session& session = state.session;
    ViewUpdater::attach(
        view, state.editor, Follows::Choices, [](const Selection& open) { return RunView::picturesOf(open, open); },
        [view](const RunView::Pictures& pictures) { view->showPictures(pictures); });
    redrawOn(&session, &Session::viewChanged, view, redrawMilliseconds, [view, &session] {
        if (const std::optional<ViewedMetrics> viewed = viewedMetrics(session)) {
            view->showFigures(*session.run(), *viewed);
        }
    });
}

QWidget* buildPinned(Card* card, const PanelContext& context) {
    AppState& state = context.state;
    auto* differences = new ElidedLabel;
    differences->setObjectName("differences");
    auto* pinned = new RunView(QObject::tr("Pinned"));
    auto* open = new RunView(QObject::tr("Open"));
    pinned->setObjectName("pinnedRun");
    open->setObjectName("openRun");
    auto* line = new QFrame;
    line->setFrameShape(QFrame::VLine);
    line->setForegroundRole(QPalette::Mid);
    for (QWidget* view : {pinned, open}) { // so that they share the width equally
        view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    QWidget* both = stackOf({{differences, 0}, {stackOf({{pinned, 1}, {line, 0}, {open, 1}}, Qt::Horizontal), 1}});
    card->addToHeader(optionalInLessons(makeTermSwitches(context)));
    card->body()->addWidget(both, 1);

    followPinned(pinned, state);
    followOpen(open, state);
    const auto showDifferences = [differences, &state] { differences->setText(lineOfDifferences(state)); };
    constexpr int redrawMilliseconds = 100;
    redrawOn(&state, &AppState::pinChanged, differences, 0, showDifferences);
    redrawOn(&state.session, &Session::runChanged, differences, redrawMilliseconds, showDifferences);
    return both;
}

} // namespace

Panel pinnedPanel() {
    return {.name = "side-by-side",
            .title = translatable("Live", "Side by side"),
            .explanation = translatable(
                "Live", "The pinned run stays on the left, while the switches and the knobs change the open run on "
                        "the right. Both swap grids draw the same hands. Each map has a scale of its own, so compare "
                        "the clusters with their rings of noise. File > Report writes this view as a PDF."),
            .build = buildPinned};
}

} // namespace disenib
