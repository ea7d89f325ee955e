#include "ui/MapCard.h"

#include "ui/Controls.h"
#include "ui/Refresher.h"
#include "ui/Summary.h"
#include "ui/Theme.h"

#include <QComboBox>
#include <QSpinBox>

namespace disenib {

MapCard::MapCard(Workbench& workbench, Exporter& exporter, Code code)
    : Card({}, code == Code::T
                   ? tr("Look for one cluster a class. A disc's area counts the images piled in its middle.")
                   : tr("Look for one well-mixed cloud. A class with a place of its own has leaked.")),
      m_workbench(workbench), m_code(code), m_map(new CodeMap(code)), m_accuracy(plainLabel()) {
    const QString figure = code == Code::T ? "map-t" : "map-s";
    followWording(workbench.session(), this, code == Code::T ? tr("T: which digit") : tr("S: how it is written"),
                  code == Code::T ? tr("T: which class") : tr("S: the style"),
                  [this](const QString& title) { setTitle(title); });
    m_map->setObjectName(figure);
    m_accuracy->setObjectName(figure + "Accuracy");
    m_accuracy->setAlignment(Qt::AlignCenter);
    m_accuracy->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_accuracy->setStyleSheet(headingStyleOf(code));
    body()->addWidget(m_map, 1);
    body()->addWidget(m_accuracy);
    addDimensionBox(0);
    addDimensionBox(1);
    addProjectionBox();
    exporter.offer(this, figure, m_map);

    connect(m_map, &CodeMap::chosen, this, [this](int point) {
        const CodeMap::Content& content = m_map->content();
        m_workbench.setSource(Sample::of(content.selection.scene->gallery, content.projection.images[point]));
    });
    connect(m_map, &CodeMap::markerMoved, this, &MapCard::moveMarker);
    connect(&workbench, &Workbench::changed, this, &MapCard::showMarker);
    connect(&workbench, &Workbench::cleared, m_map, &Plot::resetZoom);
    connect(&workbench.session(), &Session::changed, this, &MapCard::showAccuracy);
    Refresher::attach(
        this, workbench, Follows::Choices,
        [code, last = std::make_shared<CodeMap::Content>()](const Selection& selection) { // the worker owns `last`
            return *last = CodeMap::compute(selection, code, *last);
        },
        [this](const CodeMap::Content& content) {
            if (content.projection.choice != m_map->content().projection.choice) {
                m_map->resetZoom();
            }
            m_map->setContent(content);
            showMarker();
        });
}

void MapCard::addProjectionBox() {
    auto* box = new QComboBox;
    box->setAccessibleName(tr("Projection"));
    box->addItems({tr("Principal components"), tr("Best-separating plane"), tr("Two dimensions")});
    box->setCurrentIndex(static_cast<int>(Choices().projections[m_code].kind));
    box->setToolTip(plainTip(
        tr("Principal components show the most variance. The best-separating plane shows the classes as far "
           "apart as they get, and so reveals a leak. It is fitted on half of the images, and shows the other half.")));
    addToHeader(box);
    connect(box, &QComboBox::currentIndexChanged, this, [this](int index) {
        m_workbench.choose([&](Choices& choices) { choices.projections[m_code].kind = Projection::Kind(index); });
    });
}

void MapCard::addDimensionBox(int axis) {
    auto* box = new QSpinBox;
    box->setPrefix(letterOf(m_code));
    box->setAccessibleName(axis == 0 ? tr("The dimension across") : tr("The dimension up"));
    box->setToolTip(box->accessibleName());
    box->setWrapping(true);
    box->setValue(axis);
    addToHeader(box);
    box->hide();
    connect(box, &QSpinBox::valueChanged, this, [this, axis](int dimension) {
        m_workbench.choose([&](Choices& choices) { choices.projections[m_code].dimensions.at(axis) = dimension; });
    });
    connect(&m_workbench, &Workbench::changed, box, [this, box] {
        const Selection& selection = m_workbench.selection();
        box->setVisible(selection.projections[m_code].kind == Projection::Kind::Dimensions);
        if (selection.scene && isEnabled()) {
            box->setMaximum(static_cast<int>(selection.codes[m_code].size()) - 1);
        }
    });
}

void MapCard::showMarker() {
    if (!m_map->content().selection.scene || !m_workbench.selection().scene) {
        m_map->setMarker(std::nullopt);
    } else if (isVisible()) {
        const auto [x, y] = m_map->content().projection.placeOf(m_workbench.selection().codes[m_code]);
        m_map->setMarker(QPointF(x, y));
    }
}

void MapCard::showEvent(QShowEvent* /*event*/) {
    showMarker();
}

// In t, a move within the plane alone would pass between the clusters, and never reach the one under the pointer.
void MapCard::moveMarker(QPointF place) {
    const auto& [selection, projection, traits] = m_map->content();
    const std::array target{static_cast<float>(place.x()), static_cast<float>(place.y())};
    if (selection.scene) {
        m_workbench.setCode(m_code, m_code == Code::T ? projection.codeAt(selection.scene->codes.t, target)
                                                      : projection.movedTo(m_workbench.selection().codes.s, target));
    }
}

void MapCard::showAccuracy() {
    const std::optional<ViewedFigures> figures = viewedFigures(m_workbench.session());
    if (!figures) {
        m_accuracy->clear();
        return;
    }
    m_accuracy->setText(
        (m_code == Code::T ? tr("The decoder names the class from t: %1 (chance %2)")
                           : tr("A probe names the class from s: %1 (chance %2)"))
            .arg(formatPercent(m_code == Code::T ? figures->metrics.accuracy : figures->metrics.labelLeakAccuracy),
                 formatPercent(figures->chance)));
    m_accuracy->setToolTip(plainTip(
        tr("From all of the code's dimensions, on %1 held-out images.").arg(formatCount(figures->imageCount))));
}

} // namespace disenib
