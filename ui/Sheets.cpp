#include "ui/Sheets.h"

#include "model/core/Random.h"
#include "model/runs/Messages.h"
#include "ui/AxisNames.h"
#include "ui/Theme.h"

namespace disenib {
namespace {

constexpr int smallPicture = 84;
constexpr int largePicture = 140;
constexpr int sheetColumns = 9;
constexpr int animationSteps = 24;

using CodePair = PerCode<Vector>;

// One row of a traversal or a morph: the codes at each share of the way, from 0 to 1.
struct Path {
    QString name;
    std::function<CodePair(float)> at;
};

QList<QImage> inEveryClass(const Selection& selection, const Vector& style) {
    return picturesOf(writeIn(*selection.scene->model, {style}, selection.shownClasses()), smallPicture);
}

QStringList shownNames(const Selection& selection) {
    const std::vector<int> labels = selection.shownClasses();
    return classNames(selection.run->data).mid(labels.front(), std::ssize(labels));
}

QList<Path> traversalPaths(const Selection& selection) {
    constexpr PerCode<int> mostRows{4, 8};
    QList<Path> paths;
    for (const Code code : bothCodes) {
        for (int index = 0; index < std::min<int>(mostRows[code], std::ssize(selection.axes(code))); ++index) {
            const auto at = [&selection, code, &axis = selection.axes(code)[index]](float share) {
                return selection.steered(code, axis, std::lerp(axis.low, axis.high, share));
            };
            paths.append({nameAxis(selection, code, index).name, at});
        }
    }
    return paths;
}

QList<Path> morphPaths(const Selection& selection) {
    const auto path = [a = selection.own, b = selection.scene->encode(selection.partner.pixels)](float ofT, float ofS) {
        return [=](float share) { return CodePair{between(a.t, b.t, ofT * share), between(a.s, b.s, ofS * share)}; };
    };
    return {{shown(translatable("Sheets", "s alone")), path(0, 1)},
            {shown(translatable("Sheets", "t alone")), path(1, 0)},
            {shown(translatable("Sheets", "both")), path(1, 1)}};
}

Sheet pathSheet(const Selection& selection, const QList<Path>& paths, const Text& start, const Text& end) {
    Sheet sheet{.columns = sheetColumns, .columnLabels = QStringList(sheetColumns)};
    std::vector<CodePair> pairs;
    for (const Path& path : paths) {
        sheet.rowLabels << path.name;
        for (int column = 0; column < sheetColumns; ++column) {
            pairs.push_back(path.at(static_cast<float>(column) / (sheetColumns - 1)));
        }
    }
    sheet.images = picturesOf(selection.scene->draw(pairs, selection.temperature()), smallPicture);
    sheet.columnLabels.first() = shown(start);
    sheet.columnLabels.last() = shown(end);
    return sheet;
}

// All paths side by side, there and back.
QList<Frame> pathFrames(const Selection& selection, const QList<Path>& paths) {
    QList<Frame> frames;
    for (int step = 0; step <= animationSteps; ++step) {
        Sheet sheet{.columns = static_cast<int>(paths.size())};
        std::vector<CodePair> pairs;
        for (const Path& path : paths) {
            sheet.columnLabels << path.name;
            pairs.push_back(path.at(static_cast<float>(step) / animationSteps));
        }
        sheet.images = picturesOf(selection.scene->draw(pairs, selection.temperature()), 112);
        frames.append({sheet.toImage(), step % animationSteps == 0 ? 500 : 60});
    }
    for (int step = animationSteps - 1; step > 0; --step) {
        frames << frames[step];
    }
    return frames;
}

Sheet styleSheetFor(const Selection& selection) {
    return {.columns = static_cast<int>(shownNames(selection).size()) + 1,
            .columnLabels = QStringList(shown(translatable("Sheets", "s of"))) + shownNames(selection),
            .setFirstColumnApart = true};
}

} // namespace

Sheet swapGridSheet(const Selection& selection) {
    Sheet sheet = styleSheetFor(selection);
    for (const Sample& row : selection.swapRows) {
        sheet.images << picturesOf(row.pixels, smallPicture)
                     << inEveryClass(selection, selection.scene->encode(row.pixels).s);
    }
    return sheet;
}

Sheet twinsSheet(const Engine& engine, const Run& on, const Run& off) {
    Selection selection{{}, std::make_shared<const Run>(on)};
    selection.pickFrom(on.gallery);
    Sheet sheet = styleSheetFor(selection);
    for (const Run* run : {&on, &off}) {
        selection.scene = std::make_shared<const Scene>(Scene{run->state, engine.model(*run, *run->state)});
        sheet.images << swapGridSheet(selection).images;
        sheet.rowLabels << QStringList(
            std::ssize(selection.swapRows),
            shown(run == &on ? translatable("Sheets", "on") : translatable("Sheets", "off")));
    }
    return sheet;
}

Sheet allClassesSheet(const Selection& selection) {
    Sheet sheet = styleSheetFor(selection);
    sheet.images << picturesOf(selection.source.pixels, smallPicture) << inEveryClass(selection, selection.codes.s);
    return sheet;
}

Sheet swapSheet(const Selection& selection) {
    const CodePair& a = selection.own;
    const CodePair b = selection.scene->encode(selection.partner.pixels);
    return {picturesOf(selection.source.pixels, largePicture) + picturesOf(selection.partner.pixels, largePicture) +
                picturesOf(selection.scene->draw({{b.t, a.s}, {a.t, b.s}}, selection.temperature()), largePicture),
            4,
            {shown(translatable("Sheets", "A")), shown(translatable("Sheets", "B")),
             shown(translatable("Sheets", "s of A, t of B")), shown(translatable("Sheets", "s of B, t of A"))},
            {},
            false,
            14};
}

Sheet traversalSheet(const Selection& selection) {
    return pathSheet(selection, traversalPaths(selection), translatable("Sheets", "low"),
                     translatable("Sheets", "high"));
}

Sheet morphSheet(const Selection& selection) {
    return pathSheet(selection, morphPaths(selection), translatable("Sheets", "A"), translatable("Sheets", "to B"));
}

Sheet randomStylesSheet(const Selection& selection) {
    const Scene& scene = *selection.scene;
    Sheet sheet{.columns = static_cast<int>(shownNames(selection).size()), .columnLabels = shownNames(selection)};
    Random random(selection.styleSeed, Stream::Measure);
    for (int row = 0; row < 4; ++row) {
        // The principal directions are uncorrelated, so each is drawn alone, from the gallery's places on it.
        Vector style(scene.axes.s.size());
        for (const Axis& axis : scene.axes.s) {
            style = axis.moved(style, dot(scene.codeOf(Code::S, random.below(scene.gallery.count())), axis.direction));
        }
        sheet.images << inEveryClass(selection, style);
    }
    return sheet;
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

Sheet writtenSheet(const Selection& selection) {
    const Scene& scene = *selection.scene;
    const bool hasMargins = selection.run->data.holdsDigits; // which would space the digits too widely
    Sheet sheet{.gap = 0};
    for (const int label : spell(QString::fromStdString(selection.text), classNames(selection.run->data)).classes) {
        QImage glyph =
            picturesOf(writeIn(*scene.model, {selection.codes.s}, {std::max(label, 0)}), largePicture).first();
        if (label < 0) {
            glyph.fill(Qt::black);
        }
        const int margin = hasMargins ? glyph.width() / 9 : 0;
        sheet.images << glyph.copy(glyph.rect().adjusted(margin, 0, -margin, 0));
    }
    sheet.columns = std::max(1, static_cast<int>(sheet.images.size()));
    return sheet;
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
        throw Error(translatable("Sheets", "This run keeps no past to replay: it is recorded, or a small copy."));
    }
    std::vector<StatePtr> states = run.snapshots;
    std::erase_if(states, [&](const StatePtr& state) { return state->step >= run.step(); });
    states.push_back(run.state);
    QList<Frame> frames;
    for (const StatePtr& state : states) {
        progress(static_cast<double>(frames.size()) / static_cast<double>(states.size()));
        selection.scene = analyse(engine, run, state);
        const Text caption = translatable("Sheets", "step %1").arg(formatCount(state->step));
        frames.append({swapGridSheet(selection).toImage(shown(caption)), state == run.state ? 2000 : 300});
    }
    return frames;
}

} // namespace disenib
