#include "ui/saving/WebPage.h"

#include "model/core/Reliability.h"
#include "model/core/Sampling.h"
#include "model/data/Datasets.h"
#include "model/data/downloads/PublicData.h"
#include "model/data/pictures/Pictures.h"
#include "model/graph/Pose.h"
#include "model/live/Selection.h"
#include "model/run/Run.h"
#include "model/storage/Config.h"
#include "model/storage/DataJson.h"
#include "model/storage/GraphJson.h"
#include "model/storage/LowPrecision.h"
#include "model/storage/Messages.h"
#include "model/storage/Output.h"
#include "model/storage/RunArrays.h"
#include "model/storage/RunSummary.h"
#include "ui/kinds/AxisNames.h"
#include "ui/kinds/Displays.h"
#include "ui/words/Wording.h"

#include <QBuffer>
#include <QFile>
#include <QJsonDocument>
#include <QPainter>

// Writes a run into the web page. resources/page/bundle.d.ts describes the keys.
namespace disenib {
namespace {

QJsonArray shapeAsJson(const Shape& shape) {
    QJsonArray json;
    for (const qint64 side : shape) {
        json << side;
    }
    return json;
}

QString base64Of(std::span<const char> bytes) {
    return QByteArray::fromRawData(bytes.data(), std::ssize(bytes)).toBase64();
}

// The mean of a code's rows, which is the centre of one class that has them all.
Vector meanCodeOf(const Array& codes) {
    const std::vector<int> oneClass(codes.shape().front(), 0);
    return classCentres(codes, oneClass, 1).front();
}

// The place of each weight in `arrays`, to which it is added in half precision. Twins share those that are equal.
QJsonObject weightsAsJson(const Run& run, QStringList& arrays) {
    const Run bare = bareCopy(run);
    QJsonObject places;
    for (const auto& [name, array] : inLowPrecision(bare.state->weights)) {
        const QString text = base64Of(array.bytes());
        if (!arrays.contains(text)) {
            arrays << text;
        }
        places[name.c_str()] = arrays.indexOf(text);
    }
    return places;
}

// The page translates the pose's names by itself, so it gets them in English. It also names the nameless.
QString sliderNameOnPage(const Run& run, const NamedAxis& axis, qsizetype index) {
    const Settings& settings = run.plan.initial();
    const bool isRenamed = !nameOf(run.directionNames, axis.direction).empty();
    if (index < namedPoseSize(settings) && !isRenamed) {
        return poseOf(settings)[index].label.source;
    }
    return axis.hasMeaning ? axis.name : QString();
}

QJsonArray slidersAsJson(const Selection& selection) {
    const std::vector<NamedAxis> axes = namedAxes(selection, "s");
    QJsonArray sliders;
    for (const NamedAxis& axis : std::span(axes).first(unfoldedCount(axes))) {
        const QString name = sliderNameOnPage(*selection.run, axis, sliders.size());
        sliders << QJsonObject{
            {"name", name}, {"direction", toJson(axis.direction)}, {"low", axis.low}, {"high", axis.high}};
    }
    return sliders;
}

// It leaves out a curve that has gaps, or that would only repeat another.
QJsonObject historyAsJson(const Run& run) {
    QJsonObject history;
    for (const auto member :
         {&Metrics::step, &Metrics::iTY, &Metrics::iXT, &Metrics::noiselessLeak, &Metrics::iSTAudit, &Metrics::hY}) {
        Vector values;
        for (const Metrics& point : run.history) {
            values.push_back(static_cast<float>(point.*member));
        }
        const bool hasGaps = std::ranges::any_of(values, [](float value) { return std::isnan(value); });
        const bool isRepeat = member == &Metrics::iSTAudit && run.plan.initial().sSigma == 0;
        if (!hasGaps && !isRepeat) {
            history.insert(findMetric(member).key.c_str(), toJson(values));
        }
    }
    return history;
}

QJsonObject runAsJson(const Engine& engine, const Run& run, QStringList& arrays) {
    const Selection selection = firstSelection(engine, run);
    Metrics figures = run.metrics.value_or(run.liveMetricsAt(run.step()));
    figures.attributes.clear();

    QJsonObject json;
    json["way"] = static_cast<int>(run.way());
    json["weights"] = weightsAsJson(run, arrays);
    json["axes"] = slidersAsJson(selection);
    json["middle"] = toJson(meanCodeOf(selection.representation->codes.at("s").values));
    json["history"] = historyAsJson(run);
    json["figures"] = toJson(figures);
    json["leakMayBeHigher"] = whyAtLeast(figures, &Metrics::noiselessLeak).has_value();
    json["isMeasured"] = run.metrics.has_value();
    return json;
}

// An <img> for a viewer that runs no scripts: some classes in three styles that no sample has. It is empty where the
// inputs are not images.
QByteArray stillPicture(const Engine& engine, const Run& run) {
    constexpr int side = 84;
    const Selection selection = firstSelection(engine, run);
    const Code& code = selection.representation->codes.at("s");
    const Vector middle = meanCodeOf(code.values);
    const Axis& axis = code.axes.front();
    const std::vector styles{axis.moved(middle, axis.mean - 2 * axis.deviation), middle,
                             axis.moved(middle, axis.mean + 2 * axis.deviation)};
    const std::vector<int> labels = selection.shownClasses();
    const QList<QImage> pictures = picturesOf(drawInStyles(*selection.representation->model, styles, labels), side);
    if (pictures.empty()) {
        return {};
    }

    const auto columns = static_cast<int>(labels.size());
    QImage grid(side * columns, side * static_cast<int>(styles.size()), QImage::Format_RGB32);
    QPainter painter(&grid);
    for (int place = 0; place < pictures.size(); ++place) {
        painter.drawImage(QRect(place % columns * side, place / columns * side, side, side), pictures[place]);
    }
    painter.end();
    QBuffer png;
    if (!grid.save(&png, "PNG")) {
        return {};
    }
    return "<img alt=\"\" src=\"data:image/png;base64," + png.data().toBase64() + "\">";
}

// The name of the public data that the page should credit. It is empty for any other data.
QString creditedData(const DataInfo& data) {
    const auto known = std::ranges::find(publicData(), data.fingerprint, &PublicData::fingerprint);
    if (known != publicData().end()) {
        return known->name;
    }
    if (data.location == sampleData || data.location == colouredData) {
        return "mnist";
    }
    if (data.location == adultData || data.location == spritesData) {
        return QString::fromStdString(data.location);
    }
    return {};
}

QByteArray pagePart(const QString& name) {
    QFile file(":/page/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

// The page's modules, joined into one script.
QByteArray pageScript() {
    static const QRegularExpression moduleSyntax("^(import .*|export )", QRegularExpression::MultilineOption);
    QString script;
    for (const char* name : {"words.js", "graph.js", "network.js", "views.js", "page.js"}) {
        script += QString::fromUtf8(pagePart(name));
    }
    return script.remove(moduleSyntax).toUtf8();
}

QJsonObject bundleOf(const WebPage& page, const Engine& engine) {
    const Run& run = page.run;
    QStringList arrays;
    QJsonArray runs;
    runs << runAsJson(engine, run, arrays);
    for (const auto& [way, twin] : page.twins) {
        runs << runAsJson(engine, twin, arrays);
    }

    const TargetDisplay& target = targetDisplayOf(run.data);
    const std::vector<int> samples = page.samples();
    QJsonArray sampleTargets;
    for (const int sample : samples) {
        sampleTargets << target.valueOf(run.gallery, sample);
    }
    const Axis range = target.rangeOf(run.gallery);

    return {{"encoder", toJson(run.architecture->encoder(run.data.look))},
            {"reconstructor", toJson(run.architecture->reconstructor(run.data.look))},
            {"tSize", run.plan.initial().tSize},
            {"arrays", QJsonArray::fromStringList(arrays)},
            {"runs", runs},
            {"hasPose", run.plan.initial().pose > 0},
            {"imageShape", shapeAsJson(run.gallery.inputShape())},
            {"fields", toJson(run.data.features)},
            {"target", toJson(run.data.target)},
            {"targetRange", QJsonArray{range.low, range.high}},
            {"classNames", toJson(run.data.classNames)},
            {"quantiles", toJson(run.data.quantiles)},
            {"holdsDigits", run.data.holdsDigits},
            {"subject", QStringList{"", "digits", "characters"}.at(static_cast<int>(subjectOf(run.data)))},
            {"isNegated", run.data.look.isNegated},
            {"data", creditedData(run.data)},
            {"sampleTargets", sampleTargets},
            {"samples", base64Of(run.gallery.inputs.pick(samples).bytes())}};
}

} // namespace

bool isTwinOf(const Run& twin, const Run& run) {
    if (!twin.state || !twin.has(Needs::S) || !run.has(Needs::S) || run.way() == twin.way()) {
        return false;
    }
    return twin.data.fingerprint == run.data.fingerprint &&
           twin.architecture->encoder() == run.architecture->encoder() &&
           twin.architecture->reconstructor() == run.architecture->reconstructor();
}

std::vector<int> WebPage::samples() const {
    constexpr int firstShown = 3; // a 3 shows the sliders better than a 0
    if (!holdsSamples || run.hasInventedGallery) {
        return {};
    }
    std::vector<int> order = browsingOrder(run.gallery);
    order.resize(std::min<std::size_t>(order.size(), sampleCount));
    if (order.size() > firstShown) {
        std::ranges::rotate(order, order.begin() + firstShown);
    }
    if (!order.empty() && run.data.holdsDigits) {
        order.front() = Sample::ordinary(run.gallery, run.gallery.label(order.front())).index;
    }
    return order;
}

QString WebPage::disclosure() const {
    const auto count = static_cast<double>(samples().size());
    const Text ofSamples =
        count == 0
            ? translatable("Page", "The page holds none of your samples.")
            : translatable("Page", "The page holds %1 of your held-out images: the ones in its picker.").arg(count);
    const Text ofModel =
        translatable("Page", "It holds the trained weights, and the names and ranges of the classes and columns.");
    return wordsFor(run.data, ofSamples) + ' ' + shown(ofModel);
}

void WebPage::write(const QString& path, const Engine& engine) const {
    const QByteArray page = html(engine);
    writeAtomically(path, [&](const Sink& sink) { sink(page); });
}

QByteArray WebPage::html(const Engine& engine) const {
    if (!run.plan.initial().has(Needs::S)) {
        throw Error(whyNoS(run.plan.initial().method));
    }
    QByteArray bundle = QJsonDocument(bundleOf(*this, engine)).toJson(QJsonDocument::Compact);
    bundle.replace('<', "\\u003c"); // so that no name in it can end its element

    QByteArray page = pagePart("page.html");
    page.replace("@STILL@", stillPicture(engine, run));
    page.replace("@STYLE@", pagePart("page.css"));
    page.replace("@SCRIPT@", pageScript());
    page.replace("@BUNDLE@", bundle);
    return page;
}

} // namespace disenib
