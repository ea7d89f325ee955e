#include "ui/pictures/ImageGrids.h"

#include "model/core/Random.h"
#include "model/core/Ways.h"
#include "model/measuring/KnownSwaps.h"
#include "model/storage/Messages.h"
#include "ui/words/Formats.h"

// Grids that draw styles in classes.

namespace disenib {
namespace {

constexpr int smallPicture = 84; // the least side, in pixels
constexpr int largePicture = 140;

QList<QImage> inEveryClass(const Selection& selection, const Vector& style) {
    return picturesOf(drawInStyles(*selection.representation->model, {style}, selection.shownClasses()), smallPicture);
}

QStringList shownNames(const Selection& selection) {
    const std::vector<int> labels = selection.shownClasses();
    return classNames(selection.run->data).mid(labels.front(), std::ssize(labels));
}

// An empty grid with a column for the image that gives s, and one for each class that is shown.
ImageGrid gridOfClasses(const Selection& selection) {
    QStringList labels{shown(translatable("Grids", "s of"))};
    labels << shownNames(selection);
    return {.columns = static_cast<int>(labels.size()), .columnLabels = labels, .setFirstColumnApart = true};
}

// A row of the swap grid that has nothing in its first column, and a gap where no real picture is known.
QList<QImage> realCounterparts(const Selection& selection, const Array& source, QSize cell) {
    QImage gap(cell, QImage::Format_ARGB32);
    gap.fill(Qt::transparent);
    QList<QImage> row{gap};
    for (const int label : selection.shownClasses()) {
        row << picturesOf(realCounterpart(*selection.data, source, label), smallPicture).value(0, gap);
    }
    return row;
}

QList<QImage> inTheSourcesHand(const Selection& selection, const std::vector<int>& labels, int side) {
    const Array classes(ElementType::I32, {std::ssize(labels)}, labels);
    return picturesOf(selection.representation->model->reconstruct(stacked(selection.handFor(labels)), classes), side);
}

} // namespace

ImageGrid swapGridImages(const Selection& selection) {
    constexpr std::size_t rowsBesideTruth = 3; // each takes two rows
    const bool showsTruth = selection.showsTruth && selection.data && knowsSwaps(*selection.data);
    ImageGrid grid = gridOfClasses(selection);
    const std::size_t rowCount = showsTruth ? rowsBesideTruth : selection.swapRows.size();
    for (std::size_t row = 0; row < rowCount; ++row) {
        const bool isSource = row == 0 && !selection.codes.s.empty();
        const Array& pixels = isSource ? selection.source.pixels : selection.swapRows[row].pixels;
        const Vector style = isSource ? selection.codes.s : selection.representation->encode(pixels).s;
        grid.images << picturesOf(pixels, smallPicture) << inEveryClass(selection, style);
        if (showsTruth) {
            grid.images << realCounterparts(selection, pixels, grid.images.first().size());
            grid.rowLabels << shown(translatable("Grids", "drawn")) << shown(translatable("Grids", "real"));
        }
    }
    return grid;
}

ImageGrid twinsImages(const Engine& engine, const std::vector<Run>& runs) {
    Selection selection;
    selection.run = std::make_shared<const Run>(runs.front());
    selection.pickFrom(runs.front().gallery);
    selection.swapRows.resize(1);
    ImageGrid grid = gridOfClasses(selection);
    for (const Run& run : runs) {
        selection.representation =
            std::make_shared<const Representation>(Representation{.model = engine.model(run, *run.state)});
        grid.images << swapGridImages(selection).images;
        grid.rowLabels << shown(shortTitleOf(wayOf(run.plan.initial())));
    }
    return grid;
}

ImageGrid allClassesImages(const Selection& selection) {
    ImageGrid grid = gridOfClasses(selection);
    grid.images << picturesOf(selection.source.pixels, smallPicture)
                << inTheSourcesHand(selection, selection.shownClasses(), smallPicture);
    return grid;
}

ImageGrid swapImages(const Selection& selection) {
    const Latent& a = selection.own;
    const Latent b = selection.representation->encode(selection.partner.pixels);
    Latent styleOfA = b;
    styleOfA.s = a.s;
    Latent styleOfB = a;
    styleOfB.s = b.s;

    ImageGrid grid{.columns = 4, .gap = 14};
    grid.images << picturesOf(selection.source.pixels, largePicture);
    grid.images << picturesOf(selection.partner.pixels, largePicture);
    grid.images << picturesOf(selection.representation->draw({styleOfA, styleOfB}), largePicture);
    grid.columnLabels = {shown(translatable("Grids", "A")), shown(translatable("Grids", "B")),
                         shown(translatable("Grids", "s A, t B")), shown(translatable("Grids", "s B, t A"))};
    return grid;
}

ImageGrid randomStylesImages(const Selection& selection) {
    constexpr int styleCount = 4;
    const QStringList names = shownNames(selection);
    ImageGrid grid{.columns = static_cast<int>(names.size()), .columnLabels = names};
    Random random(selection.styleSeed, Stream::Measure);
    for (int row = 0; row < styleCount; ++row) {
        grid.images << inEveryClass(selection, randomStyle(*selection.representation, random));
    }
    return grid;
}

ImageGrid writtenImages(const Selection& selection) {
    const DataInfo& data = selection.run->data;
    std::vector<int> allClasses(data.classCount());
    std::iota(allClasses.begin(), allClasses.end(), 0);
    const QList<QImage> glyphs = inTheSourcesHand(selection, allClasses, largePicture);
    QImage space = glyphs.first();
    space.fill(data.look.isNegated ? Qt::white : Qt::black);

    // Pictures of glyphs have margins, which would space them too widely.
    const bool hasMargins = data.holdsDigits || data.look.isRedrawn;
    const int margin = hasMargins ? space.width() / 9 : 0;
    const Spelling spelling = spell(QString::fromStdString(selection.text), classNames(data));
    ImageGrid grid{.gap = 0};
    for (const int label : spelling.classes) {
        const QImage& glyph = label == Spelling::space ? space : glyphs[label];
        grid.images << glyph.copy(glyph.rect().adjusted(margin, 0, -margin, 0));
    }
    grid.columns = std::max(1, static_cast<int>(grid.images.size()));
    return grid;
}

QList<Frame> replayFrames(const Engine& engine, Selection selection, const Progress& progress) {
    constexpr int frameMilliseconds = 300;
    constexpr int lastFrameMilliseconds = 2000;
    const Run& run = *selection.run;
    if (run.snapshots.empty()) {
        throw Error(translatable("Grids", "This run keeps no past to replay: it is recorded, or a small copy."));
    }
    std::vector<StatePtr> states = run.snapshots;
    std::erase_if(states, [&](const StatePtr& state) { return state->step >= run.step(); });
    states.push_back(run.state);

    selection.codes = {}; // they belong to one moment
    QList<Frame> frames;
    for (const StatePtr& state : states) {
        progress(static_cast<double>(frames.size()) / static_cast<double>(states.size()));
        selection.representation = analyse(engine, run, state);
        const Text caption = translatable("Grids", "step %1").arg(formatCount(state->step));
        const QImage image = swapGridImages(selection).toImage(shown(caption));
        frames.append({image, state == run.state ? lastFrameMilliseconds : frameMilliseconds});
    }
    return frames;
}

} // namespace disenib
