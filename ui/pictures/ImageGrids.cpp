#include "ui/pictures/ImageGrids.h"

#include "model/core/Random.h"
#include "model/core/Ways.h"
#include "model/measuring/KnownSwaps.h"
#include "model/runs/Messages.h"
#include "ui/words/AxisNames.h"
#include "ui/panels/Theme.h"

namespace disenib {
namespace {

constexpr int smallPicture = 84;
constexpr int largePicture = 140;
constexpr int pathColumns = 9;
constexpr int animationSteps = 24;

// One row of a traversal or a morph: the codes at each share of the way, from 0 to 1.
struct Path {
    QString name;
    std::function<Latent(float)> at;
};

QList<QImage> inEveryClass(const Selection& selection, const Vector& style) {
    return picturesOf(writeIn(*selection.representation->model, {style}, selection.shownClasses()), smallPicture);
}

QStringList shownNames(const Selection& selection) {
    const std::vector<int> labels = selection.shownClasses();
    return classNames(selection.run->data).mid(labels.front(), std::ssize(labels));
}

QList<Path> traversalPaths(const Selection& selection) {
    const Representation& representation = *selection.representation;
    const Latent& start = selection.codes;
    const int next = representation.quantiles.empty() ? (placeOfLargest(start.y) + 1) % representation.classCount
                                                      : representation.classCount - 1;
    const Vector from = representation.quantiles.empty() ? start.y : representation.targetOf(0);
    QList<Path> paths{{shown(translatable("Grids", "t, to %1").arg(selection.run->data.classNames[next])),
                       [&, next, from](float share) {
                           return representation.blended(start.s, between(from, representation.targetOf(next), share));
                       }}};
    const std::vector<NamedAxis> axes = namedAxes(selection, "s");
    for (const NamedAxis& axis :
         std::span(axes).first(selection.allSliders ? std::min<std::size_t>(axes.size(), 8) : unfoldedCount(axes))) {
        paths.append({axis.name, [&selection, axis](float share) {
                          return selection.steered("s", axis, std::lerp(axis.low, axis.high, share));
                      }});
    }
    return paths;
}

QList<Path> morphPaths(const Selection& selection) {
    const auto path = [a = selection.own, b = selection.representation->encode(selection.partner.pixels)](float ofT,
                                                                                                          float ofS) {
        return [=](float share) {
            return Latent{{{}, between(a.s, b.s, ofS * share)}, between(a.y, b.y, ofT * share)};
        };
    };
    return {{shown(translatable("Grids", "s alone")), path(0, 1)},
            {shown(translatable("Grids", "t alone")), path(1, 0)},
            {shown(translatable("Grids", "both")), path(1, 1)}};
}

ImageGrid pathImages(const Selection& selection, const QList<Path>& paths, const Text& start, const Text& end) {
    ImageGrid grid{.columns = pathColumns, .columnLabels = QStringList(pathColumns)};
    std::vector<Latent> pairs;
    for (const Path& path : paths) {
        grid.rowLabels << path.name;
        for (int column = 0; column < pathColumns; ++column) {
            pairs.push_back(path.at(static_cast<float>(column) / (pathColumns - 1)));
        }
    }
    grid.images = picturesOf(selection.representation->draw(pairs), smallPicture);
    grid.columnLabels.first() = shown(start);
    grid.columnLabels.last() = shown(end);
    return grid;
}

// All paths side by side, there and back.
QList<Frame> pathFrames(const Selection& selection, const QList<Path>& paths) {
    QList<Frame> frames;
    for (int step = 0; step <= animationSteps; ++step) {
        ImageGrid grid{.columns = static_cast<int>(paths.size())};
        std::vector<Latent> pairs;
        for (const Path& path : paths) {
            grid.columnLabels << path.name;
            pairs.push_back(path.at(static_cast<float>(step) / animationSteps));
        }
        grid.images = picturesOf(selection.representation->draw(pairs), 112);
        frames.append({grid.toImage(), step % animationSteps == 0 ? 500 : 60});
    }
    for (int step = animationSteps - 1; step > 0; --step) {
        frames << frames[step];
    }
    return frames;
}

ImageGrid gridOfClasses(const Selection& selection) {
    return {.columns = static_cast<int>(shownNames(selection).size()) + 1,
            .columnLabels = QStringList(shown(translatable("Grids", "s of"))) + shownNames(selection),
            .setFirstColumnApart = true};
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
    for (std::size_t row = 0; row < (showsTruth ? rowsBesideTruth : selection.swapRows.size()); ++row) {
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
    Selection selection{{}, std::make_shared<const Run>(runs.front())};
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
    return {picturesOf(selection.source.pixels, largePicture) + picturesOf(selection.partner.pixels, largePicture) +
                picturesOf(selection.representation->draw({{{b.t, a.s}, b.y}, {{a.t, b.s}, a.y}}), largePicture),
            4,
            {shown(translatable("Grids", "A")), shown(translatable("Grids", "B")),
             shown(translatable("Grids", "s A, t B")), shown(translatable("Grids", "s B, t A"))},
            {},
            false,
            14};
}

ImageGrid traversalImages(const Selection& selection) {
    return pathImages(selection, traversalPaths(selection), translatable("Grids", "low"),
                      translatable("Grids", "high"));
}

ImageGrid morphImages(const Selection& selection) {
    return pathImages(selection, morphPaths(selection), translatable("Grids", "A"), translatable("Grids", "to B"));
}

ImageGrid randomStylesImages(const Selection& selection) {
    const Representation& representation = *selection.representation;
    ImageGrid grid{.columns = static_cast<int>(shownNames(selection).size()), .columnLabels = shownNames(selection)};
    Random random(selection.styleSeed, Stream::Measure);
    for (int row = 0; row < 4; ++row) {
        grid.images << inEveryClass(selection, randomStyle(representation, random));
    }
    return grid;
}

Spelling spell(const QString& text, const QStringList& classNames) {
    Spelling spelling;
    for (QStringView rest = text; !rest.isEmpty();) {
        const auto matched = [&](const QString& name) { return rest.startsWith(name) ? name.size() : 0; };
        const auto best = std::ranges::max_element(classNames, {}, matched);
        if (matched(*best) > 0) {
            spelling.classes.push_back(static_cast<int>(best - classNames.begin()));
        } else if (rest.front().isSpace()) {
            spelling.classes.push_back(-1);
        } else {
            spelling.unknown += rest.front();
        }
        rest = rest.mid(std::max<qsizetype>(matched(*best), 1));
    }
    return spelling;
}

ImageGrid writtenImages(const Selection& selection) {
    const DataInfo& data = selection.run->data;
    const bool hasMargins = data.holdsDigits || data.look.isRedrawn; // which would space the glyphs too widely
    ImageGrid grid{.gap = 0};
    std::vector<int> allClasses(data.classCount());
    std::iota(allClasses.begin(), allClasses.end(), 0);
    const QList<QImage> glyphs = inTheSourcesHand(selection, allClasses, largePicture);
    QImage space = glyphs.first();
    space.fill(data.look.isNegated ? Qt::white : Qt::black);
    for (const int label : spell(QString::fromStdString(selection.text), classNames(data)).classes) {
        const QImage glyph = glyphs.value(label, space);
        const int margin = hasMargins ? glyph.width() / 9 : 0;
        grid.images << glyph.copy(glyph.rect().adjusted(margin, 0, -margin, 0));
    }
    grid.columns = std::max(1, static_cast<int>(grid.images.size()));
    return grid;
}

QList<Frame> traversalFrames(const Selection& selection) {
    return pathFrames(selection, traversalPaths(selection));
}

QList<Frame> morphFrames(const Selection& selection) {
    return pathFrames(selection, morphPaths(selection));
}

QList<Frame> replayFrames(const Engine& engine, Selection selection, const Progress& progress) {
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
        frames.append({swapGridImages(selection).toImage(shown(caption)), state == run.state ? 2000 : 300});
    }
    return frames;
}

} // namespace disenib
