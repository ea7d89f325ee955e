#include "ui/live/CodeGauge.h"

#include "model/core/Reliability.h"
#include "ui/controls/Theme.h"
#include "ui/controls/ViewedMetrics.h"
#include "ui/live/CodeBox.h"
#include "ui/words/Glossary.h"
#include "widgets/values/Gauge.h"

// The gauge of what a code holds that belongs in the other code.

namespace disenib {
namespace {

Wording gaugeNameOf(const std::string& code) {
    if (code == "t") {
        return translatable("Live", "style left in t");
    }
    return Wording(translatable("Live", "class left in s"), translatable("Live", "digit left in s"));
}

struct GaugeReading {
    double share = NAN;
    QString value;
    QString tip;
};

GaugeReading styleReading(const ViewedMetrics& viewed) {
    constexpr double fullNats = 5; // about as much as the estimate can show
    const Metrics& now = viewed.metrics;
    if (!viewed.settings.has(Needs::NoisyT)) {
        return {1, CodeBox::tr("no limit"), CodeBox::tr("Without noise, nothing limits what t holds.")};
    }
    if (std::isnan(now.styleInT)) {
        return {NAN, CodeBox::tr("unknown"), CodeBox::tr("The release that made this run did not measure it.")};
    }
    const QString bound = boundsDiffer(now) ? "≥ " : "";
    return {now.styleInT / fullNats, bound + formatInformation(now.styleInT),
            CodeBox::tr("What t holds beyond what it predicts. In all, I(X;T) is %1.").arg(formatIXT(now))};
}

GaugeReading leakReading(const ViewedMetrics& viewed) {
    const Metrics& now = viewed.metrics;
    if (const std::optional<Text> reason = whyUnknown(now, &Metrics::iSTAudit)) {
        return {NAN, CodeBox::tr("unknown"), shown(*reason)};
    }
    const double nats = std::max(now.noiselessLeak, 0.0);
    const double full = std::isnan(now.hY) ? 1 : now.hY; // a number has no entropy
    if (const std::optional<Text> reason = whyAtLeast(now, &Metrics::noiselessLeak)) {
        return {nats / full, "≥ " + formatInformation(nats), shown(*reason)};
    }
    const bool isFinal = viewed.quality == ViewedMetrics::Quality::Full;
    return {nats / full, std::isnan(nats) ? "…" : formatInformation(nats),
            isFinal ? CodeBox::tr("At least this much, by the full audit.")
                    : CodeBox::tr("A quick estimate, which finds only a part.")};
}

} // namespace

QWidget* makeCodeGauge(const Session& session, const std::string& code) {
    auto* name = new TermLabel;
    auto* bar = new Gauge(colourOf(code));
    auto* value = new TermLabel;
    followWording(session, name, gaugeNameOf(code),
                  [code, name](const QString& text) { name->setTerm(text, code == "t" ? "style" : "leak"); });
    QFont bold = value->font();
    bold.setWeight(QFont::DemiBold);
    value->setFont(bold);
    value->setColour(colourOf(code));
    value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    value->setMinimumWidth(QFontMetrics(bold).horizontalAdvance("≥ " + formatInformation(0)));
    value->setObjectName(code == "t" ? "styleValue" : "leakValue");
    QWidget* row = stackOf({{name, 0}, {bar, 1}, {value, 0}}, Qt::Horizontal);
    row->setObjectName(code == "t" ? "styleGauge" : "leakGauge");
    row->setProperty("explains", true);
    QObject::connect(&session, &Session::viewChanged, row, [=, &session] {
        GaugeReading reading;
        if (const std::optional<ViewedMetrics> viewed = viewedMetrics(session)) {
            reading = code == "t" ? styleReading(*viewed) : leakReading(*viewed);
        }
        bar->setShare(reading.share);
        value->setWords(reading.value);
        row->setToolTip(plainTip(reading.tip));
    });
    return row;
}

} // namespace disenib
