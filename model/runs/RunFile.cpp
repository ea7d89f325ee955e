#include "model/runs/RunFile.h"

#include "model/presets/Presets.h"
#include "model/runs/Config.h"
#include "model/runs/GraphJson.h"
#include "model/runs/Messages.h"
#include "model/runs/RunArrays.h"
#include "model/runs/Safetensors.h"
#include "model/runs/migration/Migration.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <QJsonDocument>
#include <zlib.h>

namespace disenib {
namespace {

constexpr const char* formatName = "disenib-run";

QString jsonText(const QJsonObject& json) {
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

// Covers the content, not the layout, so a file that another safetensors writer rewrote still passes.
QString checksum(QJsonObject metadata, const Arrays& arrays) {
    metadata.remove("checksum");
    uLong crc = 0;
    const auto add = [&](std::span<const char> bytes) {
        crc = crc32_z(crc, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    };
    for (auto entry = metadata.constBegin(); entry != metadata.constEnd(); ++entry) {
        add((entry.key() + entry->toString()).toStdString());
    }
    for (const auto& [name, array] : arrays) {
        add(name);
        add(array.bytes());
    }
    return QStringLiteral("crc32:%1").arg(crc, 8, 16, QChar('0'));
}

QJsonObject packMetadata(const Run& run) {
    QJsonObject metadata{
        {"format", formatName},
        {"format_version", QString::number(runFormatVersion)},
        {"step", QString::number(run.step())},
        {"fork_step", QString::number(run.forkStep)},
        {"machine", QString::fromStdString(run.machine)},
        {"config", jsonText(toJson(configOf(run)))},
        {"data", jsonText(toJson(run.data))},
        {"networks", jsonText(toJson(*run.architecture))},
    };
    if (run.hasInventedGallery) {
        metadata["gallery"] = "invented";
    }
    QJsonObject names;
    for (const auto& [name, direction] : run.directionNames) {
        names[QString::fromStdString(name)] = toJson(direction);
    }
    if (!names.empty()) {
        metadata["direction_names"] = jsonText(names);
    }
    if (run.metrics) {
        metadata["figures"] = jsonText(toJson(*run.metrics));
    }
    return metadata;
}

void requireSound(bool sound, const char* key) {
    if (!sound) {
        throw Error(translatable("RunFile", "its entry \"%1\" is missing or out of range.").arg(key));
    }
}

Run unpack(QJsonObject metadata, Arrays arrays) {
    migrateRun(metadata, arrays);
    const auto object = [&](const char* key) {
        QJsonObject json = QJsonDocument::fromJson(metadata[key].toString().toUtf8()).object();
        requireSound(!json.empty(), key);
        return json;
    };
    const Config config = configFromJson(object("config"));
    const auto step = [&](const char* key) {
        bool isNumber = false;
        const int value = metadata[key].toString().toInt(&isNumber);
        requireSound(isNumber && value >= 0 && value <= config.plan.lastStep(), key);
        return value;
    };
    requireSound(config.plan.initial().threads > 0, "threads");

    Run run;
    run.plan = config.plan;
    run.unknownSettings = config.unknownSettings;
    run.machine = metadata["machine"].toString().toStdString();
    run.formatVersion = metadata["format_version"].toString().toInt();
    run.forkStep = step("fork_step");
    run.hasInventedGallery = metadata.value("gallery") == "invented";
    const std::optional<DataInfo> data = dataFromJson(object("data"));
    requireSound(data && fittedTo(run.plan.initial(), *data) == run.plan.initial(), "data");
    run.data = data.value_or(DataInfo());
    run.data.location = config.data.toStdString();
    run.data.options = config.dataOptions;
    run.architecture = std::make_shared<const Architecture>(architectureFromJson(object("networks")));
    if (metadata.contains("figures")) {
        run.metrics = metricsFromJson(object("figures"), run.data.attributes);
    }
    const QJsonObject names = metadata.contains("direction_names") ? object("direction_names") : QJsonObject();
    for (const QString& name : names.keys()) {
        std::vector<float>& direction =
            run.directionNames.emplace_back(DirectionName{name.toStdString(), {}}).direction;
        for (const QJsonValue component : names[name].toArray()) {
            direction.push_back(static_cast<float>(std::clamp(component.toDouble(), -1.0, 1.0)));
        }
        requireSound(std::ssize(direction) == run.plan.initial().sSize, "direction_names");
    }
    if (metadata.contains("image_shape")) {
        const QJsonObject image = object("image_shape");
        const Shape shape{0, image["height"].toInt(), image["width"].toInt(), image["channels"].toInt()};
        requireSound(run.data.hasImages() && std::min(shape[1], shape[2]) > 0 &&
                         std::max(shape[1], shape[2]) <= maxImageSide && (shape[3] == 1 || shape[3] == 3),
                     "image_shape");
        run.gallery.inputs = {ElementType::U8, shape, std::vector<char>()};
    }
    unpackArrays(arrays, step("step"), run);
    return run;
}

} // namespace

void writeRun(const QString& path, const Run& run, const Progress& progress) {
    const Arrays arrays = packArrays(run);
    QJsonObject metadata = packMetadata(run);
    metadata["checksum"] = checksum(metadata, arrays);
    writeSafetensors(path, metadata, arrays, progress);
}

void writeCompactRun(const QString& path, const Engine& engine, const Run& run, const Dataset& data) {
    Run copy = bareCopy(run);
    constexpr std::size_t mostHalves = 500'000; // in one matrix
    const Arrays packed = inLowPrecision(copy.state->weights, mostHalves);
    copy.state = std::make_shared<const State>(State{run.step(), inFullPrecision(packed)});
    copy.metrics = engine.evaluate(copy, data, ignoreProgress, {});

    Arrays arrays = packArrays(copy);
    std::erase_if(arrays, [&](const auto& entry) {
        return entry.first.starts_with("gallery.") || copy.state->weights.contains(entry.first);
    });
    arrays.insert(packed.begin(), packed.end());
    QJsonObject metadata = packMetadata(copy);
    const Shape image = run.gallery.inputShape();
    metadata["image_shape"] =
        jsonText({{"height", qint64{image[0]}}, {"width", qint64{image[1]}}, {"channels", qint64{image[2]}}});
    metadata["checksum"] = checksum(metadata, arrays);
    writeSafetensors(path, metadata, arrays, ignoreProgress);
}

Run readRun(const QString& path, const Progress& progress) {
    SafetensorsReader reader(path);
    const QJsonObject& metadata = reader.metadata();
    if (metadata["format"] != formatName) {
        throw Error(translatable("RunFile", "\"%1\" is not a DisenIB run: it is another program's safetensors file.")
                        .arg(path));
    }
    if (const int version = metadata["format_version"].toString().toInt(); version > runFormatVersion) {
        throw Error(translatable("RunFile", "\"%1\" has the newer format version %2, and this program reads up to "
                                            "version %3. Update DisenIB Explorer.")
                        .arg(path)
                        .arg(version)
                        .arg(runFormatVersion));
    }
    const Arrays arrays = reader.readArrays(progress);
    try {
        requireSound(metadata["format_version"].toString().toInt() > 0, "format_version");
        if (metadata["checksum"] != checksum(metadata, arrays)) {
            throw Error(translatable("RunFile", "its checksum does not match its content."));
        }
        return unpack(metadata, arrays);
    } catch (const Error& cause) { // a bad setting in a file is no usage error
        throw Error(translatable("RunFile", "\"%1\" is damaged: %2").arg(path).arg(shown(cause.text())));
    }
}

bool looksLikeRun(const QString& path) {
    QFile file(path);
    const QByteArray start = QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly) ? file.read(10) : QByteArray();
    return path.endsWith(runSuffix) || (!path.endsWith(".safetensors") && start.mid(4) == QByteArray("\0\0\0\0{\"", 6));
}

QString weightsSha256(const State& state) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto& [name, array] : state.weights) {
        hash.addData(QByteArrayView(array.bytes()));
    }
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace disenib
