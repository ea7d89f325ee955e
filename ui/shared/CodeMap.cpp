#include "ui/shared/CodeMap.h"

#include "model/data/Pictures.h"
#include "ui/shared/Theme.h"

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
    setAccessibleName(code == "t" ? tr("Held-out images in T") : tr("Held-out images in S"));
    setDetails({[this](int point) {
                    return toPicture(m_content.selection.representation->gallery.inputs,
                                     m_content.projection.images[point], 2);
                },
                [this](int point) { return captionOf(m_content.projection.images[point]); }});
    connect(this, &ScatterPlot::chosen, this, [this](int point) {
        emit sampleChosen(Sample::of(m_content.selection.representation->gallery, m_content.projection.images[point]));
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
    setThumbnails(content.selection.thumbnails);
    QList<std::pair<QPointF, QString>> rim;
    for (const QString& name : content.projection.probe ? classNames(content.selection.run->data) : QStringList()) {
        const auto [x, y] = rimPlace(static_cast<double>(rim.size()), content.selection.representation->classCount);
        rim.append({{x, y}, name});
    }
    setRim(rim);
    xAxis->setLabel(axisTitle(0));
    yAxis->setLabel(axisTitle(1));
    if (const std::optional<Trait> trait = traitOf(content.selection.colouring)) {
        colourByValue((*content.traits)[*trait], traitName(*trait, content.selection.run->data),
                      *trait == Trait::Slant ? tr("%1°") : tr("%1 px"));
    } else if (content.selection.colouring == Colouring::Factor) {
        const Column& column = content.selection.representation->gallery.attributes[content.selection.factor];
        const auto values = column.values.values<float>();
        colourByValue({values.begin(), values.end()}, attributeName(column.name), "%1");
    } else {
        content.selection.colouring == Colouring::Class ? colourByClass() : colourByMistake();
    }
}

void CodeMap::colourByClass() {
    constexpr std::array shapes{QCPScatterStyle::ssCircle, QCPScatterStyle::ssSquare, QCPScatterStyle::ssTriangle};
    const QStringList names = classNames(m_content.selection.run->data);
    QList<Group> groups;
    for (int label = 0; label < names.size(); ++label) {
        groups << Group{names[label], classColour(label), shapes.at(label % shapes.size())};
    }
    QList<int> labelOfPoint;
    QMap<int, std::array<QList<double>, 2>> members;
    for (const QPointF& point : places()) {
        const int label =
            m_content.selection.representation->gallery.label(m_content.projection.images[labelOfPoint.size()]);
        labelOfPoint << label;
        members[label][0] << point.x();
        members[label][1] << point.y();
    }
    setGroups(groups, labelOfPoint);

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
        if (others.empty() || medianOf(own) < 0.5 * medianOf(others)) {
            labels << nearest.first();
        }
    }
    setLabels(m_content.projection.probe ? QList<int>() : labels);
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

// In fifths of the gallery, from dark blue to yellow.
void CodeMap::colourByValue(const Vector& values, const QString& name, const QString& unit) {
    constexpr std::array<QRgb, 5> ramp{0x5b3a9e, 0x3b6fb0, 0x21a090, 0x7cc850, 0xf0c814};

    Vector sorted = values;
    std::ranges::sort(sorted);
    Vector bounds;
    QList<Group> groups;
    for (std::size_t fifth = 0; fifth < ramp.size(); ++fifth) {
        const bool isLast = fifth + 1 == ramp.size();
        if (!isLast) {
            bounds.push_back(sorted[(fifth + 1) * sorted.size() / ramp.size()]);
        }
        const QString bound = unit.arg(formatNumber(bounds.back(), sorted.back() - sorted.front() > 20 ? 0 : 1));
        const QString range = (isLast ? tr("≥ %1") : tr("< %1")).arg(bound);
        groups << Group{fifth == 0 ? tr("%1 %2").arg(name, range) : range, ramp.at(fifth)};
    }
    QList<int> fifthOfPoint;
    for (const int image : m_content.projection.images) {
        fifthOfPoint << static_cast<int>(std::ranges::upper_bound(bounds, values[image]) - bounds.begin());
    }
    setGroups(groups, fifthOfPoint);
}

QString CodeMap::axisTitle(int axis) const {
    const Projection& projection = m_content.projection;
    const QString letter = m_code.c_str();
    if (projection.probe) {
        return axis == 0 ? tr("towards the probe's guess, as far as it is sure") : QString();
    }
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
    const QStringList names = classNames(m_content.selection.run->data);
    const QString& truth = names[representation.gallery.label(image)];
    return representation.predictions[image] == representation.gallery.label(image)
               ? truth
               : tr("%1, read as %2").arg(truth, names[representation.predictions[image]]);
}

} // namespace disenib
