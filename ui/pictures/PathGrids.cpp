#include "ui/pictures/PathGrids.h"

#include "model/data/pictures/Pictures.h"
#include "model/storage/Messages.h"
#include "ui/kinds/AxisNames.h"
#include "ui/kinds/Displays.h"

// Pictures along paths through the codes.

namespace disenib {
namespace {

// One row of a traversal or a morph. It may refer to the selection that it was made from.
struct CodePath {
    QString name;
    std::function<Latent(float share)> at; // the share of the way, from 0 to 1
};

CodePath pathAlongT(const Selection& selection) {
    const TargetDisplay::Traversal traversal = targetDisplayOf(selection.run->data).traversalOf(selection);
    const Vector to = selection.representation->targetOf(traversal.toLabel);
    const Text name = translatable("Grids", "t, to %1").arg(selection.run->data.classNames[traversal.toLabel]);
    const auto at = [&selection, from = traversal.from, to](float share) {
        return selection.representation->blended(selection.codes.s, between(from, to, share));
    };
    return {shown(name), at};
}

CodePath pathAlongS(const Selection& selection, const NamedAxis& axis) {
    const auto at = [&selection, axis](float share) {
        return selection.steered("s", axis, std::lerp(axis.low, axis.high, share));
    };
    return {axis.name, at};
}

QList<CodePath> traversalPaths(const Selection& selection) {
    constexpr std::size_t mostAxes = 8;
    QList<CodePath> paths{pathAlongT(selection)};
    const std::vector<NamedAxis> axes = namedAxes(selection, "s");
    const std::size_t count = selection.allSliders ? std::min(axes.size(), mostAxes) : unfoldedCount(axes);
    for (const NamedAxis& axis : std::span(axes).first(count)) {
        paths << pathAlongS(selection, axis);
    }
    return paths;
}

Latent morphed(const Latent& from, const Latent& to, float shareOfT, float shareOfS) {
    Latent latent;
    latent.s = between(from.s, to.s, shareOfS);
    latent.y = between(from.y, to.y, shareOfT);
    return latent;
}

QList<CodePath> morphPaths(const Selection& selection) {
    const Latent a = selection.own;
    const Latent b = selection.representation->encode(selection.partner.pixels);
    return {{shown(translatable("Grids", "s alone")), [a, b](float share) { return morphed(a, b, 0, share); }},
            {shown(translatable("Grids", "t alone")), [a, b](float share) { return morphed(a, b, share, 0); }},
            {shown(translatable("Grids", "both")), [a, b](float share) { return morphed(a, b, share, share); }}};
}

ImageGrid pathImages(const Selection& selection, const QList<CodePath>& paths, const Text& start, const Text& end) {
    constexpr int columns = 9;
    constexpr int side = 84;
    ImageGrid grid{.columns = columns, .columnLabels = QStringList(columns)};
    grid.columnLabels.first() = shown(start);
    grid.columnLabels.last() = shown(end);
    std::vector<Latent> latents;
    for (const CodePath& path : paths) {
        grid.rowLabels << path.name;
        for (int column = 0; column < columns; ++column) {
            latents.push_back(path.at(static_cast<float>(column) / (columns - 1)));
        }
    }
    grid.images = picturesOf(selection.representation->draw(latents), side);
    return grid;
}

// All paths side by side, there and back, with a pause at each end.
QList<Frame> pathFrames(const Selection& selection, const QList<CodePath>& paths) {
    constexpr int steps = 24;
    constexpr int side = 112;
    constexpr int stepMilliseconds = 60;
    constexpr int pauseMilliseconds = 500;
    QList<Frame> frames;
    for (int step = 0; step <= steps; ++step) {
        ImageGrid grid{.columns = static_cast<int>(paths.size())};
        std::vector<Latent> latents;
        for (const CodePath& path : paths) {
            grid.columnLabels << path.name;
            latents.push_back(path.at(static_cast<float>(step) / steps));
        }
        grid.images = picturesOf(selection.representation->draw(latents), side);
        const bool isEnd = step == 0 || step == steps;
        frames.append({grid.toImage(), isEnd ? pauseMilliseconds : stepMilliseconds});
    }
    for (int step = steps - 1; step > 0; --step) {
        frames << frames[step];
    }
    return frames;
}

} // namespace

ImageGrid traversalImages(const Selection& selection) {
    return pathImages(selection, traversalPaths(selection), translatable("Grids", "low"),
                      translatable("Grids", "high"));
}

QList<Frame> traversalFrames(const Selection& selection) {
    return pathFrames(selection, traversalPaths(selection));
}

ImageGrid morphImages(const Selection& selection) {
    return pathImages(selection, morphPaths(selection), translatable("Grids", "A"), translatable("Grids", "to B"));
}

QList<Frame> morphFrames(const Selection& selection) {
    return pathFrames(selection, morphPaths(selection));
}

} // namespace disenib
