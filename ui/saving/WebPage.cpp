#include "ui/saving/WebPage.h"

#include "model/data/Datasets.h"
#include "model/data/Pictures.h"
#include "model/data/PublicData.h"
#include "model/graph/Pose.h"
#include "model/live/Selection.h"
#include "model/runs/Config.h"
#include "model/runs/GraphJson.h"
#include "model/runs/Messages.h"
#include "model/runs/Output.h"
#include "model/runs/RunArrays.h"
#include "ui/words/AxisNames.h"

#include <QBuffer>
#include <QFile>
#include <QJsonDocument>
#include <QPainter>

namespace disenib {
namespace {

QJsonArray jsonOf(const Shape& shape) {
    QJsonArray json;
    std::ranges::for_each(shape, [&](qint64 side) { json << side; });
    return json;
}

QString base64Of(std::span<const char> bytes) {
    return QByteArray::fromRawData(bytes.data(), std::ssize(bytes)).toBase64();
}

// resources/page/bundle.d.ts has the keys. The weights go into `arrays` in half precision. Twins share those that are
// equal.
QJsonObject describeRun(const Engine& engine, const Run& run, QStringList& arrays) {
    QJsonObject weights;
    const Run bare = bareCopy(run);
    for (const auto& [name, array] : inLowPrecision(bare.state->weights)) {
        const QString text = base64Of(array.bytes());
        arrays << QStringList(arrays.contains(text) ? 0 : 1, text);
        weights[name.c_str()] = arrays.indexOf(text);
    }
    const Selection selection = firstSelection(engine, run);
    const std::vector<NamedAxis> named = namedAxes(selection, "s");
    QJsonArray axes;
    for (const NamedAxis& axis : std::span(named).first(unfoldedCount(named))) {
        const bool isPose =
            axes.size() < namedPoseSize(run.plan.initial()) && nameOf(run.directionNames, axis.direction).empty();
        const QString name = isPose            ? poseOf(run.plan.initial())[axes.size()].label.source
                             : axis.hasMeaning ? axis.name
                                               : QString();
        axes << QJsonObject{
            {"name", name}, {"direction", toJson(axis.direction)}, {"low", axis.low}, {"high", axis.high}};
    }
    QJsonObject history;
    for (const auto member :
         {&Metrics::step, &Metrics::iTY, &Metrics::iXT, &Metrics::noiselessLeak, &Metrics::iSTAudit, &Metrics::hY}) {
        Vector values;
        std::ranges::for_each(run.history,
                              [&](const Metrics& point) { values.push_back(static_cast<float>(point.*member)); });
        history.insert(findMetric(member).key.c_str(),
                       std::ranges::any_of(values, [](float value) { return std::isnan(value); }) ||
                               (member == &Metrics::iSTAudit && run.plan.initial().sSigma == 0)
                           ? QJsonValue(QJsonValue::Undefined)
                           : toJson(values));
    }
    Metrics figures = run.metrics.value_or(run.liveMetricsAt(run.step()));
    figures.attributes.clear();
    const Array& s = selection.representation->codes.at("s").values;
    return {{"way", static_cast<int>(wayOf(run))},
            {"weights", weights},
            {"axes", axes},
            {"middle", toJson(classCentres(s, std::vector<int>(s.shape().front()), 1).front())},
            {"history", history},
            {"figures", toJson(figures)},
            {"isMeasured", run.metrics.has_value()}};
}

// For a viewer that runs no scripts: some classes in three styles that no sample has. It is empty for rows.
QByteArray stillPicture(const Engine& engine, const Run& run) {
    constexpr int side = 84;
    const Selection selection = firstSelection(engine, run);
    const Code& code = selection.representation->codes.at("s");
    const Vector middle = classCentres(code.values, std::vector<int>(run.gallery.count()), 1).front();
    const Axis& axis = code.axes.front();
    const std::vector<int> labels = selection.shownClasses();
    const std::vector styles{axis.moved(middle, axis.mean - 2 * axis.deviation), middle,
                             axis.moved(middle, axis.mean + 2 * axis.deviation)};
    const auto columns = static_cast<int>(labels.size());
    QImage grid(side * columns, side * 3, QImage::Format_RGB32);
    int place = 0;
    for (const QImage& picture : picturesOf(writeIn(*selection.representation->model, styles, labels), side)) {
        QPainter(&grid).drawImage(QRect(place % columns * side, place / columns * side, side, side), picture);
        ++place;
    }
    QBuffer png;
    return place > 0 && grid.save(&png, "PNG")
               ? "<img alt=\"\" src=\"data:image/png;base64," + png.data().toBase64() + "\">"
               : QByteArray();
}

QString creditedData(const DataInfo& data) {
    const auto known = std::ranges::find(publicData(), data.fingerprint, &PublicData::fingerprint);
    return known != publicData().end()                                    ? known->name
           : data.location == sampleData || data.location == colouredData ? "mnist"
           : data.location == adultData || data.location == spritesData   ? QString::fromStdString(data.location)
                                                                          : "";
}

QByteArray pagePart(const QString& name) {
    QFile file(":/page/" + name);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

bool isTwinOf(const Run& twin, const Run& run) {
    const auto shapeOf = [](const Run& it) {
        return std::tuple(it.architecture->encoder(), it.architecture->reconstructor(), it.data.fingerprint);
    };
    return twin.state && twin.has(Needs::S) && run.has(Needs::S) && wayOf(run) != wayOf(twin) &&
           shapeOf(twin) == shapeOf(run);
}

std::vector<int> WebPage::samples() const {
    std::vector<int> order = browsingOrder(run.gallery);
    order.resize(holdsSamples && !run.hasInventedGallery ? std::min<std::size_t>(order.size(), sampleCount) : 0);
    std::rotate(order.begin(), order.begin() + (order.size() > 3 ? 3 : 0),
                order.end()); // a 3 shows the sliders better than a 0
    if (!order.empty() && run.data.holdsDigits) {
        order.front() = Sample::ordinary(run.gallery, run.gallery.label(order.front())).index;
    }
    return order;
}

QString WebPage::disclosure() const {
    const Text held = samples().empty() ? translatable("Page", "The page holds none of your samples.")
                      : run.data.hasImages()
                          ? translatable("Page", "The page holds %1 of your held-out images: the ones in its picker.")
                          : translatable("Page", "The page holds the inputs and the target of %1 of your held-out "
                                                 "rows: the ones that Next row shows.");
    return shown(held.arg(static_cast<double>(samples().size()))) + ' ' +
           shown(translatable("Page",
                              "It holds the trained weights, and the names and ranges of the classes and columns."));
}

void WebPage::write(const QString& path, const Engine& engine) const {
    writeAtomically(path, [page = html(engine)](const Sink& sink) { sink(page); });
}

QByteArray WebPage::html(const Engine& engine) const {
    if (!run.plan.initial().has(Needs::S)) {
        throw Error(whyNoS(run.plan.initial().method));
    }
    QStringList arrays;
    QJsonArray runs{describeRun(engine, run, arrays)};
    for (const auto& [way, twin] : twins) {
        runs << describeRun(engine, twin, arrays);
    }
    QJsonArray targets;
    for (const int sample : samples()) {
        targets << (run.data.hasClasses() ? static_cast<float>(run.gallery.label(sample))
                                          : run.gallery.numbers.values<float>()[sample]);
    }
    const Axis range = run.data.hasClasses() ? Axis() : axisAlong(run.gallery.numbers, {1});
    const QJsonObject bundle{{"encoder", toJson(run.architecture->encoder(run.data.look))},
                             {"reconstructor", toJson(run.architecture->reconstructor(run.data.look))},
                             {"tSize", run.plan.initial().tSize},
                             {"arrays", QJsonArray::fromStringList(arrays)},
                             {"runs", runs},
                             {"hasPose", run.plan.initial().pose > 0},
                             {"imageShape", jsonOf(run.data.hasImages() ? run.gallery.inputShape() : Shape())},
                             {"fields", toJson(run.data.features)},
                             {"target", toJson(run.data.target)},
                             {"targetRange", QJsonArray{range.low, range.high}},
                             {"classNames", toJson(run.data.classNames)},
                             {"quantiles", toJson(run.data.quantiles)},
                             {"holdsDigits", run.data.holdsDigits},
                             {"isNegated", run.data.look.isNegated},
                             {"data", creditedData(run.data)},
                             {"sampleTargets", targets},
                             {"samples", base64Of(run.gallery.inputs.pick(samples()).bytes())}};

    // The modules become one script. With no "<" in the bundle, no name can end its element.
    QString script = pagePart("words.js") + pagePart("graph.js") + pagePart("network.js") + pagePart("views.js") +
                     pagePart("page.js");
    script.remove(QRegularExpression("^(import .*|export )", QRegularExpression::MultilineOption));
    return pagePart("page.html")
        .replace("@STILL@", stillPicture(engine, run))
        .replace("@STYLE@", pagePart("page.css"))
        .replace("@SCRIPT@", script.toUtf8())
        .replace("@BUNDLE@", QJsonDocument(bundle).toJson(QJsonDocument::Compact).replace('<', "\\u003c"));
}

} // namespace disenib
