#include "ui/live/TermGauge.h"

#include "model/core/Reliability.h"
#include "model/storage/Messages.h"
#include "ui/controls/Theme.h"
#include "ui/controls/ViewedMetrics.h"
#include "ui/words/Glossary.h"
#include "ui/words/Wording.h"
#include "widgets/frames/Card.h"
#include "widgets/values/Gauge.h"

// Words and scales each gauge.
namespace disenib {
namespace {

struct GaugeName {
    const char* objectName;
    Wording words;
    const char* glossaryKey;
    QColor colour;
};

GaugeName nameOfGauge(TermGauge::Kind kind) {
    switch (kind) {
    case TermGauge::Kind::Accuracy:
        return {"accuracy", translatable("Live", "named by t"), "i_ty", tColour};
    case TermGauge::Kind::Redrawn:
        return {"redrawnGauge", translatable("Live", "redrawn"), "redrawn", sColour};
    case TermGauge::Kind::StyleInT:
        return {"styleGauge",
                Wording(translatable("Live", "style left in t"), {}, translatable("Live", "pose left in t")), "style",
                tColour};
    case TermGauge::Kind::Leak:
        break;
    }
    return {"leakGauge",
            Wording(translatable("Live", "class left in s"), translatable("Live", "digit left in s"),
                    translatable("Live", "character left in s")),
            "leak", sColour};
}

struct GaugeReading {
    double share = NAN;
    QString value;
    QString tip;
};

GaugeReading accuracyReading(const Metrics& now, const DataInfo& data) {
    constexpr double unevenShare = 0.75; // of the commonest class
    QString tip = TermGauge::tr("How well t alone predicts the target, on held-out samples.");
    if (const double most = labelCeilingOf(data, now.hY).accuracy; !std::isnan(most)) {
        tip += ' ' + TermGauge::tr("With these random labels, the mark at %1 is the most that can be had.")
                         .arg(formatPercent(most));
    }
    if (!std::isnan(now.r2)) {
        return {now.r2, TermGauge::tr("R² %1").arg(formatNumber(std::max(now.r2, 0.0))), tip};
    }
    if (now.chanceAccuracy > unevenShare && !std::isnan(now.balancedAccuracy)) {
        return {now.balancedAccuracy, TermGauge::tr("%1 right, balanced").arg(formatPercent(now.balancedAccuracy)),
                tip};
    }
    return {now.accuracy,
            std::isnan(now.accuracy) ? QString() : TermGauge::tr("%1 right").arg(formatPercent(now.accuracy)), tip};
}

GaugeReading redrawnReading(const Metrics& now) {
    const QString value = now.redrawn < 0 ? "< 0" : formatNumber(now.redrawn);
    return {now.redrawn, std::isnan(now.redrawn) ? "…" : value, shown(findMetric(&Metrics::redrawn).explanation)};
}

GaugeReading styleReading(const ViewedMetrics& viewed) {
    constexpr double fullNats = 5; // about as much as the estimate can show
    const Metrics& now = viewed.metrics;
    if (!viewed.settings.has(Needs::NoisyT)) {
        return {1, TermGauge::tr("no limit"), TermGauge::tr("Without noise, nothing limits what t holds.")};
    }
    if (std::isnan(now.styleInT)) {
        return {NAN, TermGauge::tr("unknown"), TermGauge::tr("The release that made this run did not measure it.")};
    }
    const QString bound = boundsDiffer(now) ? "≥ " : "";
    return {now.styleInT / fullNats, bound + formatInformation(now.styleInT),
            TermGauge::tr("What t holds beyond what it predicts. In all, I(X;T) is %1.").arg(formatIXT(now))};
}

GaugeReading leakReading(const ViewedMetrics& viewed) {
    const Metrics& now = viewed.metrics;
    if (const std::optional<Text> reason = whyUnknown(now, &Metrics::iSTAudit)) {
        return {NAN, TermGauge::tr("unknown"), shown(*reason)};
    }
    const double nats = std::max(now.noiselessLeak, 0.0);
    const double full = std::isnan(now.hY) ? 1 : now.hY; // a number has no entropy
    if (const std::optional<Text> reason = whyAtLeast(now, &Metrics::noiselessLeak)) {
        return {nats / full, "≥ " + formatInformation(nats), shown(*reason)};
    }
    const bool isFinal = viewed.quality == ViewedMetrics::Quality::Full;
    return {nats / full, std::isnan(nats) ? "…" : formatInformation(nats),
            isFinal ? TermGauge::tr("At least this much, by the full audit.")
                    : TermGauge::tr("A quick estimate, which finds only a part.")};
}

} // namespace

TermGauge::TermGauge(Kind kind) : m_kind(kind), m_bar(new Gauge(nameOfGauge(kind).colour)) {
    const GaugeName name = nameOfGauge(kind);
    setObjectName(name.objectName);
    setProperty("explains", true);
    m_name->setTerm(name.words.of(nullptr), name.glossaryKey);
    QFont bold = m_value->font();
    bold.setWeight(QFont::DemiBold);
    m_value->setFont(bold);
    m_value->setColour(name.colour);
    m_value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    m_value->setObjectName(objectName().remove("Gauge") + "Value");
    if (kind == Kind::StyleInT || kind == Kind::Leak) {
        m_value->setMinimumWidth(QFontMetrics(bold).horizontalAdvance("≥ " + formatInformation(0)));
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(cardSpacing);
    row->addWidget(m_name);
    row->addWidget(m_bar, 1);
    row->addWidget(m_value);
}

void TermGauge::showFigures(const ViewedMetrics& viewed, const DataInfo& info) {
    const GaugeName name = nameOfGauge(m_kind);
    const std::array readings{accuracyReading(viewed.metrics, info), redrawnReading(viewed.metrics),
                              styleReading(viewed), leakReading(viewed)};
    const bool isMeasured = !std::isnan(viewed.metrics.step);
    const GaugeReading reading = isMeasured ? readings.at(static_cast<std::size_t>(m_kind)) : GaugeReading();
    m_name->setTerm(name.words.of(&info), name.glossaryKey);
    m_bar->setShare(reading.share);
    m_bar->setMark(m_kind == Kind::Accuracy ? labelCeilingOf(info, 0).accuracy : NAN);
    m_value->setWords(reading.value);
    setToolTip(plainTip(reading.tip));
}

void TermGauge::follow(const Session& session) {
    connect(&session, &Session::viewChanged, this, [this, &session] {
        if (session.run()) {
            showFigures(viewedMetrics(session).value_or(ViewedMetrics()), session.run()->data);
        }
    });
}

} // namespace disenib
