#include "ui/maps/CodeMap.h"

#include "model/data/Pictures.h"
#include "ui/maps/PointColours.h"
#include "ui/panels/Theme.h"
#include "ui/panels/ViewUpdater.h"
#include "widgets/frames/Card.h"

namespace disenib {
namespace {

std::optional<Trait> traitOf(Colouring colouring) {
    return colouring == Colouring::Slant         ? std::optional(Trait::Slant)
           : colouring == Colouring::StrokeWidth ? std::optional(Trait::StrokeWidth)
                                                 : std::nullopt;
}

double medianOf(QList<double> values) {
    std::ranges::nth_element(values, values.begin() + values.size() / 2);
    return values[values.size() / 2];
}

} // namespace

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
    setDetails({[this](int point) {
                    return picturesOf(m_content.selection.representation->gallery.inputs.rows(
                                          m_content.projection.images[point], 1),
                                      56)
                        .value(0);
                },
                [this](int point) { return captionOf(m_content.projection.images[point]); }});
    connect(this, &ScatterPlot::chosen, this, [this](int point) {
        emit sampleChosen(Sample::of(m_content.selection.representation->gallery, m_content.projection.images[point]));
    });
}

void CodeMap::follow(LatentEditor& editor, const std::function<Selection(Selection)>& adjusted) {
    const auto showMarker = [this, &editor] {
        if (!m_content.selection.representation || !editor.selection().representation) {
            setMarker(std::nullopt);
        } else if (isVisible()) {
            setMarker(placeOf(editor.selection().codes[m_code]));
        }
    };
    connect(&editor, &LatentEditor::changed, this, showMarker);
    onShow(this, showMarker);
    connect(this, &CodeMap::sampleChosen, &editor, &LatentEditor::setSource);
    // In t, a move within the plane alone would pass between the clusters, and never reach the one under the pointer.
    connect(this, &CodeMap::markerMoved, this, [this, &editor](QPointF place) {
        const auto& [selection, projection, traits] = m_content;
        const std::array target{static_cast<float>(place.x()), static_cast<float>(place.y())};
        if (selection.representation) {
            editor.setCode(m_code, m_code == "t"
                                       ? projection.codeAt(selection.representation->codes.at("t").values, target)
                                       : projection.movedTo(editor.selection().codes.s, target));
        }
    });
    const auto last = std::make_shared<Content>(); // the job's thread owns it
    ViewUpdater::attach(
        this, editor, Follows::Choices,
        [code = m_code, last, adjusted](const Selection& selection) {
            if (!selection.representation->codes.contains(code)) {
                return Content();
            }
            return *last = compute(adjusted(selection), code, *last);
        },
        [this, showMarker](const Content& content) {
            if (m_content.selection.representation && content.projection.choice != m_content.projection.choice) {
                resetZoom();
            }
            setContent(content);
            showMarker();
        });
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
    const DataInfo& info = content.selection.run->data;
    const Samples& gallery = content.selection.representation->gallery;
    setThumbnails(content.selection.thumbnails && info.hasImages());
    xAxis->setLabel(axisTitle(0));
    yAxis->setLabel(axisTitle(1));
    if (const std::optional<Trait> trait = traitOf(content.selection.colouring)) {
        colourBy(numberField(traitName(*trait, info).toStdString(), (*content.traits)[*trait], false),
                 (*content.traits)[*trait], *trait == Trait::Slant ? tr("%1°") : tr("%1 px"));
    } else if (content.selection.colouring == Colouring::Factor) {
        colourBy(info.attributes[content.selection.factor],
                 gallery.attributes[content.selection.factor].values.values<float>());
    } else if (!info.hasClasses()) {
        colourBy(info.target, gallery.numbers.values<float>());
    } else {
        content.selection.colouring == Colouring::Class ? colourByClass() : colourByMistake();
    }
}

void CodeMap::colourByClass() {
    const auto targets = m_content.selection.representation->gallery.targets.values<int>();
    colourBy({.categories = m_content.selection.run->data.classNames}, Vector(targets.begin(), targets.end()));
    QList<int> labelOfPoint;
    QMap<int, std::array<QList<double>, 2>> members;
    for (const QPointF& point : places()) {
        const int label =
            m_content.selection.representation->gallery.label(m_content.projection.images[labelOfPoint.size()]);
        labelOfPoint << label;
        members[label][0] << point.x();
        members[label][1] << point.y();
    }

    // A class is labelled if it has a place of its own: its images lie much nearer to its middle than the rest do.
    QList<int> labels;
    for (const auto& [label, coordinates] : members.asKeyValueRange()) {
        const QPointF middle(medianOf(coordinates[0]), medianOf(coordinates[1]));
        QMap<double, int> nearest;
        QList<double> own;
        QList<double> others;
        for (qsizetype point = 0; point < labelOfPoint.size(); ++point) {
            const double distance = QLineF(middle, places()[point]).length();
            (labelOfPoint[point] == label ? own : others) << distance;
            if (labelOfPoint[point] == label) {
                nearest[distance] = static_cast<int>(point);
            }
        }
        constexpr int enoughPoints = 30; // fewer may lie close together by chance
        const double mostSpread = own.size() < enoughPoints ? 0.25 : 0.5;
        if (others.empty() || medianOf(own) < mostSpread * medianOf(others)) {
            labels << nearest.first();
        }
    }
    setLabels(labels);
}

void CodeMap::colourByMistake() {
    const Representation& representation = *m_content.selection.representation;
    QList<int> isWrong;
    for (const int image : m_content.projection.images) {
        isWrong << (representation.predictions[image] != representation.gallery.label(image) ? 1 : 0);
    }
    setGroups({{tr("read rightly"), neutralColour, QCPScatterStyle::ssCircle, 2},
               {tr("mistaken"), mistakeColour, QCPScatterStyle::ssSquare, 8}},
              isWrong);
}

void CodeMap::colourBy(const Field& field, std::span<const float> values, const QString& unit) {
    const PointColours colours = coloursOf(field, values, m_content.projection.images, unit);
    setGroups(colours.groups, colours.groupOfPoint);
}

QString CodeMap::axisTitle(int axis) const {
    const Projection& projection = m_content.projection;
    const QString letter = m_code.c_str();
    if (projection.choice.kind == Projection::Kind::Dimensions) {
        return letter + QString::number(projection.choice.dimensions.at(axis) % projection.basis[0].size());
    }
    return (projection.choice.kind == Projection::Kind::Principal ? tr("%1, principal axis %2")
                                                                  : tr("%1, separating axis %2"))
        .arg(letter)
        .arg(axis + 1);
}

QString CodeMap::captionOf(int image) const {
    const Representation& representation = *m_content.selection.representation;
    const DataInfo& info = m_content.selection.run->data;
    const QStringList names = classNames(info);
    const QString& truth = names[representation.gallery.label(image)];
    QStringList lines{!info.hasClasses()
                          ? formatCell(info.target, representation.gallery.numbers.values<float>()[image])
                      : representation.predictions[image] == representation.gallery.label(image)
                          ? truth
                          : tr("%1, read as %2").arg(truth, names[representation.predictions[image]])};
    for (std::size_t column = 0; column < std::min<std::size_t>(info.features.size(), 6); ++column) {
        const Field& field = info.features[column];
        lines << tr("%1: %2").arg(columnName(field.name),
                                  formatCell(field, representation.gallery.inputs.row<float>(image)[column]).left(30));
    }
    return lines.join('\n');
}

} // namespace disenib
