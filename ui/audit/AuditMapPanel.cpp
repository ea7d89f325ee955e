#include "model/core/Random.h"
#include "model/data/pictures/Pictures.h"
#include "ui/audit/AuditPanels.h"
#include "ui/controls/Controls.h"
#include "ui/kinds/PointColours.h"

// The rows of the chosen cell's code as points, coloured by its column.
namespace disenib {
namespace {

// What a map is of.
struct AuditMapRequest {
    AuditedCodePtr code; // null for no map
    int field = 0;
    bool isAsProbeReads = false; // then it has only the held-out rows

    bool operator==(const AuditMapRequest&) const = default;
};

struct AuditMap {
    std::vector<int> rows;
    std::array<Vector, 2> places; // x and y of each row
    std::array<QString, 2> axes;
    PointColours colours;
};

Vector standardised(Vector values) {
    const Field scale = numberField({}, values, false);
    for (float& value : values) {
        value = scale.scaled(value);
    }
    return values;
}

// Otherwise the probe gives one number for a row, and the map takes its other axis from the code.
bool hasPlaneOfScores(const Finding& finding) {
    return finding.places.shape().back() == 2;
}

AuditMap mapAsProbeReads(const AuditedCode& code, const Finding& finding) {
    AuditMap map{.rows = finding.rows};
    if (hasPlaneOfScores(finding)) {
        map.places = {along(finding.places, Vector{1, 0}), along(finding.places, Vector{0, 1})};
        map.axes = {QObject::tr("the probe's scores, principal axis %1").arg(1),
                    QObject::tr("the probe's scores, principal axis %1").arg(2)};
    } else {
        map.places = {standardised(along(finding.places, Vector{1})),
                      standardised(principalPlaces(code.values.pick(map.rows))[0])};
        map.axes = {QObject::tr("the probe's guess"), QObject::tr("principal axis %1").arg(1)};
    }
    return map;
}

// A noisy code is audited with its noise, so its map has that too.
void addNoiseOfCode(std::array<Vector, 2>& places, const AuditedCode& code) {
    const auto sigmas = code.noise.values<float>();
    if (sigmas.empty()) {
        return;
    }
    const double meanSigma = std::reduce(sigmas.begin(), sigmas.end(), 0.0) / static_cast<double>(sigmas.size());
    Random random(0, Stream::Noise);
    for (Vector& axis : places) {
        for (float& place : axis) {
            place += static_cast<float>(meanSigma * random.normal());
        }
    }
}

AuditMap mapOfPrincipalAxes(const AuditedCode& code) {
    AuditMap map;
    map.rows.resize(code.values.shape().front());
    std::iota(map.rows.begin(), map.rows.end(), 0);
    map.places = principalPlaces(code.values);
    addNoiseOfCode(map.places, code);
    map.axes = {QObject::tr("principal axis %1").arg(1), QObject::tr("principal axis %1").arg(2)};
    return map;
}

// `finding` is read only for a map as the probe reads it. It runs on a worker.
AuditMap makeAuditMap(const AuditMapRequest& request, const Finding& finding) {
    if (!request.code) {
        return {};
    }
    const AuditedCode& code = *request.code;
    AuditMap map = request.isAsProbeReads ? mapAsProbeReads(code, finding) : mapOfPrincipalAxes(code);
    map.colours = coloursOf(code.fields[request.field], code.columns[request.field].values<float>(), map.rows);
    return map;
}

QString captionOfRow(const AuditedCode& code, int row) {
    constexpr std::size_t mostFields = 8;
    constexpr int longestCell = 40;
    QStringList lines{QObject::tr("row %1").arg(formatCount(code.sourceRows.values<int>()[row]))};
    for (std::size_t field = 0; field < std::min(code.fields.size(), mostFields); ++field) {
        const QString cell = formatCell(code.fields[field], code.columns[field].values<float>()[row]);
        lines << QObject::tr("%1: %2").arg(columnName(code.fields[field].name), cell.left(longestCell));
    }
    return lines.join('\n');
}

void plotAuditMap(ScatterPlot& plot, const AuditedCodePtr& code, const AuditMap& map) {
    const auto pictureOfPoint = [code, rows = map.rows](int point) {
        return code->images.bytes().empty() ? QImage() : toPicture(code->images, rows[point], 2);
    };
    const auto captionOfPoint = [code, rows = map.rows](int point) { return captionOfRow(*code, rows[point]); };
    QList<QPointF> points;
    for (std::size_t point = 0; point < map.places[0].size(); ++point) {
        points << QPointF(map.places[0][point], map.places[1][point]);
    }
    plot.setDetails({pictureOfPoint, captionOfPoint});
    plot.setPoints(points);
    plot.setGroups(map.colours.groups, map.colours.groupOfPoint);
    plot.xAxis->setLabel(map.axes[0]);
    plot.yAxis->setLabel(map.axes[1]);
    plot.resetZoom();
}

// The card owns it.
class AuditMapView : public QObject {
public:
    AuditMapView(Card* card, AppState& state) : QObject(card), m_card(card), m_audits(state.audits) {
        m_plot->setObjectName("auditMap");
        m_plot->setAccessibleName(QObject::tr("Map"));
        m_projection->setObjectName("auditView");
        m_projection->setAccessibleName(QObject::tr("Projection"));
        m_projection->addItems({QObject::tr("As a probe reads it"), QObject::tr("Principal components")});
        remember(state, "auditView", m_projection, "currentIndex", &QComboBox::currentIndexChanged);
        m_activity->setAlignment(Qt::AlignCenter);
        card->addToHeader(m_projection);
        card->body()->addWidget(m_plot, 1);
        card->body()->addWidget(m_activity, 1);
        m_plot->hide();
        constexpr int millisecondsBetweenRedraws = 30;
        redrawOn(&m_audits, &AuditSession::changed, card, millisecondsBetweenRedraws, [this] { redraw(); });
        connect(m_projection, &QComboBox::currentIndexChanged, this, &AuditMapView::redraw);
        connect(&m_jobs, &JobQueue::failed, &state, &AppState::showProblem);
    }

    [[nodiscard]] QWidget* plot() const { return m_plot; }

private:
    // `finding` is null for the principal components, or while the cell is not measured.
    [[nodiscard]] AuditMapRequest requestFor(const Finding* finding) const {
        AuditMapRequest request{.field = m_audits.fieldAt(m_audits.cell()),
                                .isAsProbeReads = finding != nullptr && !finding->rows.empty()};
        if (request.field < 0) {
            return request;
        }
        const AuditedCodePtr& code = m_audits.audit()[m_audits.cell().y()].code;
        const bool isEncoded = !code->values.bytes().empty();
        if (isEncoded || (finding != nullptr && hasPlaneOfScores(*finding))) {
            request.code = code;
        }
        return request;
    }

    void redraw() {
        const bool wantsProbe = m_projection->currentIndex() == 0;
        const Finding* chosen = wantsProbe ? m_audits.findingAt(m_audits.cell()) : nullptr;
        const AuditMapRequest request = requestFor(chosen);
        m_activity->setText(m_audits.progress() || request.code ? QObject::tr("Placing the rows…") : QString());
        if (request == m_requested) {
            return;
        }
        m_requested = request;
        const Finding finding = chosen != nullptr ? *chosen : Finding();
        m_jobs.submitLatest([this, request, finding](const JobQueue::Job& /*job*/) {
            const AuditMap map = makeAuditMap(request, finding);
            return [this, request, map] { show(request, map); };
        });
    }

    void show(const AuditMapRequest& request, const AuditMap& map) {
        const AuditedCodePtr& code = request.code;
        m_plot->setVisible(code != nullptr);
        m_activity->setVisible(code == nullptr);
        plotAuditMap(*m_plot, code, map);
        if (!code) {
            m_plot->setAccessibleName(QObject::tr("Map"));
            m_card->setHint({});
            return;
        }
        const QString name = QObject::tr("%1, coloured by %2")
                                 .arg(QString::fromStdString(code->name), columnName(code->fields[request.field].name));
        const QString pattern =
            request.isAsProbeReads ? QObject::tr("%1: %2 held-out rows.") : QObject::tr("%1: all %2 rows.");
        m_plot->setAccessibleName(name);
        m_card->setHint(pattern.arg(name, formatCount(static_cast<double>(map.rows.size()))));
    }

    Card* m_card;
    const AuditSession& m_audits;
    ScatterPlot* m_plot = new ScatterPlot;
    QComboBox* m_projection = new QComboBox;
    QLabel* m_activity = captionLabel();
    AuditMapRequest m_requested;
    JobQueue m_jobs;
};

QWidget* buildAuditMap(Card* card, const PanelContext& context) {
    const auto* view = new AuditMapView(card, context.state);
    return view->plot();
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
