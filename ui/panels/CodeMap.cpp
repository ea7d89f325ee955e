#include "ui/panels/CodeMap.h"

#include "model/data/pictures/Pictures.h"
#include "ui/controls/ViewUpdater.h"
#include "ui/kinds/Displays.h"
#include "ui/words/Formats.h"
#include "widgets/parts/Events.h"

// The map of a code.

namespace disenib {
namespace {

std::optional<Trait> traitOf(Colouring colouring) {
    switch (colouring) {
    case Colouring::Slant:
        return Trait::Slant;
    case Colouring::StrokeWidth:
        return Trait::StrokeWidth;
    default:
        return std::nullopt;
    }
}

} // namespace

Selection withPlainMap(Selection selection) {
    selection.projections = Choices().projections;
    selection.colouring = Colouring::Class;
    selection.thumbnails = false;
    return selection;
}

CodeMap::Content CodeMap::compute(const Selection& selection, const std::string& code, const Content& previous) {
    const Representation& representation = *selection.representation;
    Content content{selection, project(representation, code, selection.projections[code], previous.projection)};
    if (previous.traits && previous.selection.representation->gallery == representation.gallery) {
        content.traits = previous.traits;
    } else if (traitOf(selection.colouring)) {
        content.traits = std::make_shared<const Traits>(measureTraits(representation.gallery.inputs));
    }
    return content;
}

CodeMap::CodeMap(const std::string& code) : m_code(code) {
    setAccessibleName(code == "t" ? tr("Held-out samples in T") : tr("Held-out samples in S"));
    setDetails({.picture = [this](int point) { return pictureOf(point); },
                .caption = [this](int point) { return captionOf(point); }});
    connect(this, &ScatterPlot::chosen, this,
            [this](int point) { emit sampleChosen(Sample::of(gallery(), m_content.projection.images[point])); });
}

void CodeMap::follow(LatentEditor& editor, const std::function<Selection(Selection)>& adjusted) {
    const auto followMarker = [this, &editor] { showMarker(editor.selection()); };
    connect(&editor, &LatentEditor::changed, this, followMarker);
    onShow(this, followMarker);
    connect(this, &CodeMap::sampleChosen, &editor, &LatentEditor::setSource);
    connect(this, &CodeMap::markerMoved, this, [this, &editor](QPointF place) { steerTo(editor, place); });

    const auto last = std::make_shared<Content>(); // the job's thread owns it
    const auto computeNext = [code = m_code, last, adjusted](const Selection& selection) {
        if (!selection.representation->codes.contains(code)) {
            return Content();
        }
        *last = compute(adjusted(selection), code, *last);
        return *last;
    };
    ViewUpdater::attach(this, editor, Follows::Choices, computeNext, [this, &editor](const Content& content) {
        showComputed(content);
        showMarker(editor.selection());
    });
}

void CodeMap::showComputed(const Content& content) {
    const bool planeChanges =
        m_content.selection.representation && content.projection.choice != m_content.projection.choice;
    if (planeChanges) {
        resetZoom();
    }
    setContent(content);
}

void CodeMap::showMarker(const Selection& selection) {
    if (!m_content.selection.representation || !selection.representation) {
        setMarker(std::nullopt);
    } else if (isVisible()) {
        setMarker(placeOf(selection.codes[m_code]));
    }
}

void CodeMap::steerTo(LatentEditor& editor, QPointF place) const {
    const RepresentationPtr& representation = m_content.selection.representation;
    if (!representation) {
        return;
    }
    const std::array target{static_cast<float>(place.x()), static_cast<float>(place.y())};
    if (m_code == "t") {
        // A move within the plane alone would pass between the clusters, and never reach the one under the pointer.
        editor.setCode(m_code, m_content.projection.codeAt(representation->codes.at("t").values, target));
    } else {
        editor.setCode(m_code, m_content.projection.movedTo(editor.selection().codes.s, target));
    }
}

QPointF CodeMap::placeOf(const Vector& code) const {
    const auto [x, y] = m_content.projection.placeOf(code);
    return {x, y};
}

void CodeMap::setContent(const Content& content) {
    m_content = content;
    QList<QPointF> points;
    for (std::size_t point = 0; point < content.projection.images.size(); ++point) {
        points << QPointF(content.projection.places[0][point], content.projection.places[1][point]);
    }
    setPoints(points);
    setLabels({});
    if (points.empty()) {
        return;
    }
    setThumbnails(content.selection.thumbnails && content.selection.run->data.has(Needs::Images));
    xAxis->setLabel(axisTitle(0));
    yAxis->setLabel(axisTitle(1));
    const PointColours colours = pointColours();
    setGroups(colours.groups, colours.groupOfPoint);
    setLabels(colours.labelledPoints);
    setRings(m_showsNoise ? noiseInPlane() : QSizeF(), tr("noise"));
}

// Its standard deviation along each axis. Empty for a code without noise.
QSizeF CodeMap::noiseInPlane() const {
    const Vector& deviations = m_content.selection.representation->codes.at(m_code).deviations;
    QPointF variances;
    for (std::size_t index = 0; index < deviations.size(); ++index) {
        const auto& [across, up] = m_content.projection.basis;
        variances += std::pow(deviations[index], 2) * QPointF(std::pow(across[index], 2), std::pow(up[index], 2));
    }
    return {std::sqrt(variances.x()), std::sqrt(variances.y())};
}

PointColours CodeMap::pointColours() const {
    const Selection& selection = m_content.selection;
    const DataInfo& info = selection.run->data;
    const std::vector<int>& indices = m_content.projection.images;
    if (const std::optional<Trait> trait = traitOf(selection.colouring)) {
        const Vector& values = (*m_content.traits)[*trait];
        const Field field = numberField(traitName(*trait, info).toStdString(), values, /*mayBeLogarithmic=*/false);
        return coloursOf(field, values, indices, *trait == Trait::Slant ? tr("%1°") : tr("%1 px"));
    }
    if (selection.colouring == Colouring::Factor) {
        const Array& values = gallery().attributes[selection.factor].values;
        return coloursOf(info.attributes[selection.factor], values.values<float>(), indices);
    }
    return targetDisplayOf(info).colourPoints(selection, indices, places());
}

QString CodeMap::axisTitle(int axis) const {
    const Projection& projection = m_content.projection;
    const QString letter = QString::fromStdString(m_code);
    if (projection.choice.kind == Projection::Kind::Dimensions) {
        return letter + QString::number(projection.choice.dimensions.at(axis) % projection.basis[0].size());
    }
    if (projection.choice.kind == Projection::Kind::Principal) {
        return tr("%1, principal axis %2").arg(letter).arg(axis + 1);
    }
    return tr("%1, separating axis %2").arg(letter).arg(axis + 1);
}

// Null where the inputs are not images.
QImage CodeMap::pictureOf(int point) const {
    constexpr int side = 56;
    return picturesOf(gallery().inputs.rows(m_content.projection.images[point], 1), side).value(0);
}

QString CodeMap::captionOf(int point) const {
    const DataInfo& info = m_content.selection.run->data;
    const int index = m_content.projection.images[point];
    QStringList lines{targetDisplayOf(info).describePoint(m_content.selection, index)};
    lines << inputDisplayOf(info).describeInput(info, gallery(), index);
    return lines.join('\n');
}

} // namespace disenib
