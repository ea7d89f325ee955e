#include "model/core/Random.h"
#include "model/data/Pictures.h"
#include "ui/panels/Controls.h"
#include "ui/panels/Panel.h"
#include "ui/maps/PointColours.h"

namespace disenib {
namespace {

struct AuditMap {
    AuditedCodePtr code;
    std::vector<int> rows;
    QList<QPointF> points;
    PointColours colours;
    std::array<QString, 2> axes;
};

Vector standardised(Vector values) {
    const Field scale = numberField({}, values, false);
    std::ranges::for_each(values, [&](float& value) { value = scale.scaled(value); });
    return values;
}

// With a finding, the held-out rows as its probe sees them. Without, all rows. It runs on a worker.
AuditMap mapOf(const AuditedCodePtr& code, int field, const std::optional<Finding>& finding) {
    AuditMap map{code, finding ? finding->rows : std::vector<int>(code->values.shape().front())};
    std::iota(map.rows.begin(), finding ? map.rows.begin() : map.rows.end(), 0);
    std::array<Vector, 2> places;
    if (finding && finding->places.shape().back() == 2) {
        places = {along(finding->places, Vector{1, 0}), along(finding->places, Vector{0, 1})};
        map.axes = {QObject::tr("the probe's scores, principal axis %1").arg(1),
                    QObject::tr("the probe's scores, principal axis %1").arg(2)};
    } else if (finding) {
        places = {standardised(along(finding->places, Vector{1})),
                  standardised(principalPlaces(code->values.pick(map.rows))[0])};
        map.axes = {QObject::tr("the probe's guess"), QObject::tr("principal axis %1").arg(1)};
    } else {
        places = principalPlaces(code->values);
        Random random(0, Stream::Noise);
        const auto sigmas = code->noise.values<float>();
        for (Vector& axis : sigmas.empty() ? std::span<Vector>() : places) {
            const double sigma = std::reduce(sigmas.begin(), sigmas.end(), 0.0) / static_cast<double>(sigmas.size());
            std::ranges::for_each(axis, [&](float& place) { place += static_cast<float>(sigma * random.normal()); });
        }
        map.axes = {QObject::tr("principal axis %1").arg(1), QObject::tr("principal axis %1").arg(2)};
    }
    std::ranges::transform(places[0], places[1], std::back_inserter(map.points),
                           [](float x, float y) { return QPointF(x, y); });
    map.colours = coloursOf(code->fields[field], code->columns[field].values<float>(), map.rows);
    return map;
}

QString captionOfRow(const AuditedCode& code, int row) {
    QStringList lines{QObject::tr("row %1").arg(formatCount(code.sourceRows.values<int>()[row]))};
    for (std::size_t field = 0; field < std::min<std::size_t>(code.fields.size(), 8); ++field) {
        lines << QObject::tr("%1: %2").arg(
            columnName(code.fields[field].name),
            formatCell(code.fields[field], code.columns[field].values<float>()[row]).left(40));
    }
    return lines.join('\n');
}

void showMap(ScatterPlot& plot, const AuditMap& map) {
    plot.setDetails({[map](int point) {
                         return map.code->images.bytes().empty() ? QImage()
                                                                 : toPicture(map.code->images, map.rows[point], 2);
                     },
                     [map](int point) { return captionOfRow(*map.code, map.rows[point]); }});
    plot.setPoints(map.points);
    plot.setGroups(map.colours.groups, map.colours.groupOfPoint);
    plot.xAxis->setLabel(map.axes[0]);
    plot.yAxis->setLabel(map.axes[1]);
    plot.resetZoom();
}

QWidget* buildAuditMap(Card* card, const PanelContext& context) {
    const AuditSession& audits = context.state.audits;
    auto* plot = new ScatterPlot;
    auto* view = new QComboBox;
    auto* jobs = new JobQueue;
    jobs->setParent(card);
    plot->setObjectName("auditMap");
    plot->setAccessibleName(QObject::tr("Map"));
    view->setObjectName("auditView");
    view->setAccessibleName(QObject::tr("Projection"));
    view->addItems({QObject::tr("As a probe reads it"), QObject::tr("Principal components")});
    remember(context.state, "auditView", view, "currentIndex", &QComboBox::currentIndexChanged);
    card->addToHeader(view);
    card->body()->addWidget(plot, 1);
    QLabel* activity = captionLabel();
    activity->setAlignment(Qt::AlignCenter);
    card->body()->addWidget(activity, 1);
    plot->hide();
    const auto redraw = [=, &audits, last = std::make_shared<std::tuple<AuditedCodePtr, int, bool>>()] {
        const int field = audits.fieldAt(audits.cell());
        AuditedCodePtr code = field < 0 ? nullptr : audits.audit()[audits.cell().y()].code;
        const Finding* finding = view->currentIndex() == 0 ? audits.findingAt(audits.cell()) : nullptr;
        const bool needsValues = finding == nullptr || finding->places.shape().back() != 2;
        if (code && needsValues && code->values.bytes().empty()) { // they are still being encoded
            code.reset();
        }
        activity->setText(audits.progress() || code ? QObject::tr("Placing the rows…") : QString());
        const std::tuple now(code, field, finding != nullptr && !finding->rows.empty());
        if (std::exchange(*last, now) == now) {
            return;
        }
        jobs->submitLatest(
            [=, read = std::get<2>(now) ? std::optional(*finding) : std::nullopt](const JobQueue::Job& /*job*/) {
                return [=, map = code ? mapOf(code, field, read) : AuditMap()] {
                    plot->setVisible(code != nullptr);
                    activity->setVisible(code == nullptr);
                    showMap(*plot, map);
                    plot->setAccessibleName(
                        code ? QObject::tr("%1, coloured by %2")
                                   .arg(QString::fromStdString(code->name), columnName(code->fields[field].name))
                             : QObject::tr("Map"));
                    card->setHint(
                        !code ? QString()
                              : (read ? QObject::tr("%1: %2 held-out rows.") : QObject::tr("%1: all %2 rows."))
                                    .arg(plot->accessibleName(), formatCount(static_cast<double>(map.rows.size()))));
                };
            });
    };
    redrawOn(&audits, &AuditSession::changed, card, 30, redraw);
    QObject::connect(view, &QComboBox::currentIndexChanged, card, redraw);
    QObject::connect(jobs, &JobQueue::failed, &context.state, &AppState::showProblem);
    return plot;
}

} // namespace

Panel auditMapPanel() {
    return {.name = "audit-map",
            .title = translatable("Audit", "Map"),
            .explanation = translatable(
                "Audit", "Each point is a row. As a probe reads it, only held-out rows are shown, so colours that part "
                         "are a real finding. Principal "
                         "components show the most variance, and may hide what a probe finds. Hover to see a row."),
            .build = buildAuditMap};
}

} // namespace disenib
