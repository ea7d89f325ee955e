#include "model/storage/RunFile.h"

#include "model/presets/Presets.h"
#include "model/run/Run.h"
#include "model/storage/Config.h"
#include "model/storage/GraphJson.h"
#include "model/storage/LowPrecision.h"
#include "model/storage/Messages.h"
#include "model/storage/RunArrays.h"
#include "model/storage/RunSummary.h"
#include "model/storage/Safetensors.h"
#include "model/storage/migration/Migration.h"

#include <QCryptographicHash>
#include <QFileInfo>
#include <zlib.h>

// Writes and reads the run file: its metadata, its checksum and its compact form.
namespace disenib {
namespace {

constexpr const char* formatName = "disenib-run";

uLong extendedCrc(uLong crc, std::span<const char> bytes) {
    return crc32_z(crc, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
}

// Covers the content, not the layout, so a file that another safetensors writer rewrote still passes.
QString checksum(QJsonObject metadata, const Arrays& arrays) {
    metadata.remove("checksum");
    uLong crc = 0;
    for (const QString& key : metadata.keys()) {
        crc = extendedCrc(crc, (key + metadata.value(key).toString()).toStdString());
    }
    for (const auto& [name, array] : arrays) {
        crc = extendedCrc(crc, name);
        crc = extendedCrc(crc, array.bytes());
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
    if (!run.secret.empty()) {
        metadata["secret"] = QString::fromStdString(run.secret);
    }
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

QJsonObject objectEntry(const QJsonObject& metadata, const char* key) {
    QJsonObject json = objectFromText(metadata[key].toString());
    requireSound(!json.empty(), key);
    return json;
}

int stepEntry(const QJsonObject& metadata, const char* key, const Plan& plan) {
    bool isNumber = false;
    const int step = metadata[key].toString().toInt(&isNumber);
    requireSound(isNumber && step >= 0 && step <= plan.lastStep(), key);
    return step;
}

DataInfo unpackData(const QJsonObject& metadata, const Config& config) {
    const std::optional<DataInfo> stored = dataFromJson(objectEntry(metadata, "data"));
    const Settings& settings = config.plan.initial();
    requireSound(stored && fittedTo(settings, *stored) == settings, "data");
    DataInfo data = stored.value_or(DataInfo());
    data.location = config.data.toStdString();
    data.options = config.dataOptions;
    return data;
}

std::vector<DirectionName> unpackDirectionNames(const QJsonObject& json, int sSize) {
    std::vector<DirectionName> names;
    for (const QString& name : json.keys()) {
        std::vector<float> direction;
        for (const double component : numbersFromJson<double>(json[name])) {
            direction.push_back(static_cast<float>(std::clamp(component, -1.0, 1.0)));
        }
        requireSound(std::ssize(direction) == sSize, "direction_names");
        names.push_back({name.toStdString(), direction});
    }
    return names;
}

// A compact copy has no gallery. An array of no images carries their shape until the data is loaded.
Array noImagesOfShape(const QJsonObject& json, const DataInfo& data) {
    const int height = json["height"].toInt();
    const int width = json["width"].toInt();
    const int channels = json["channels"].toInt();
    const bool hasSoundSides = std::min(height, width) > 0 && std::max(height, width) <= maxImageSide;
    requireSound(data.hasImages() && hasSoundSides && (channels == 1 || channels == 3), "image_shape");
    return {ElementType::U8, {0, height, width, channels}, std::vector<char>()};
}

// A file without a secret, as a copy for sharing is, gets one from its arrays. So it has the same each time.
std::string secretOf(const QJsonObject& metadata, const Arrays& arrays) {
    if (metadata.contains("secret")) {
        return metadata["secret"].toString().toStdString();
    }
    constexpr std::size_t bytesOfAnArray = 4096; // far more than anyone can guess, and quick to read
    QCryptographicHash hash(QCryptographicHash::Blake2b_256);
    for (const auto& [name, array] : arrays) {
        hash.addData(QByteArrayView(array.bytes().first(std::min(array.bytes().size(), bytesOfAnArray))));
    }
    return hash.result().toHex().toStdString();
}

// `metadata` is in today's format.
Run unpackRun(const QJsonObject& metadata, const Arrays& arrays) {
    const Config config = configFromJson(objectEntry(metadata, "config"));
    requireSound(config.plan.initial().threads > 0, "threads");

    Run run;
    run.plan = config.plan;
    run.unknownSettings = config.unknownSettings;
    run.machine = metadata["machine"].toString().toStdString();
    run.secret = secretOf(metadata, arrays);
    run.formatVersion = metadata["format_version"].toString().toInt();
    run.forkStep = stepEntry(metadata, "fork_step", run.plan);
    run.hasInventedGallery = metadata["gallery"] == "invented";
    run.data = unpackData(metadata, config);
    run.architecture = std::make_shared<const Architecture>(architectureFromJson(objectEntry(metadata, "networks")));
    if (metadata.contains("figures")) {
        const QJsonObject figures = objectEntry(metadata, "figures");
        run.metrics = metricsFromJson(figures, run.data.attributes);
        if (run.has(Needs::S) && !figures.contains("audit_samples")) { // earlier releases did not store it
            run.metrics->auditSamples = run.data.trainCountOfAClass();
        }
    }
    if (metadata.contains("direction_names")) {
        run.directionNames = unpackDirectionNames(objectEntry(metadata, "direction_names"), run.plan.initial().sSize);
    }
    if (metadata.contains("image_shape")) {
        run.gallery.inputs = noImagesOfShape(objectEntry(metadata, "image_shape"), run.data);
    }
    unpackArrays(arrays, stepEntry(metadata, "step", run.plan), run);
    return run;
}

void writeWithChecksum(const QString& path, QJsonObject metadata, const Arrays& arrays, const Progress& progress) {
    const QString sum = checksum(metadata, arrays);
    metadata["checksum"] = sum;
    writeSafetensors(path, metadata, arrays, progress);
}

// Such a file starts with its header's length in 8 bytes, of which the last 4 are zeros, and then with the header.
bool startsLikeSafetensors(const QString& path) {
    const QByteArray expected("\0\0\0\0{\"", 6);
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) {
        return false;
    }
    return file.read(4 + expected.size()).mid(4) == expected;
}

} // namespace

void writeRun(const QString& path, const Run& run, const Progress& progress) {
    writeWithChecksum(path, packMetadata(run), packArrays(run), progress);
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
    writeWithChecksum(path, metadata, arrays, ignoreProgress);
}

Run readRun(const QString& path, const Progress& progress) {
    SafetensorsReader reader(path);
    const QJsonObject& metadata = reader.metadata();
    if (metadata["format"] != formatName) {
        throw Error(translatable("RunFile", "\"%1\" is not a DisenIB run: it is another program's safetensors file.")
                        .arg(path));
    }
    const int version = metadata["format_version"].toString().toInt();
    if (version > runFormatVersion) {
        throw Error(translatable("RunFile", "\"%1\" has the newer format version %2, and this program reads up to "
                                            "version %3. Update DisenIB Explorer.")
                        .arg(path)
                        .arg(version)
                        .arg(runFormatVersion));
    }
    const Arrays arrays = reader.readArrays(progress);
    try {
        requireSound(version > 0, "format_version");
        if (metadata["checksum"] != checksum(metadata, arrays)) {
            throw Error(translatable("RunFile", "its checksum does not match its content."));
        }
        QJsonObject migrated = metadata;
        migrateRun(migrated, arrays);
        return unpackRun(migrated, arrays);
    } catch (const Error& cause) { // a bad setting in a file is no usage error
        throw Error(translatable("RunFile", "\"%1\" is damaged: %2").arg(path).arg(shown(cause.text())));
    }
}

bool looksLikeRun(const QString& path) {
    if (path.endsWith(runSuffix)) {
        return true;
    }
    return !path.endsWith(".safetensors") && startsLikeSafetensors(path);
}

StoredRun storedRunAt(const QString& path) {
    if (!startsLikeSafetensors(path)) {
        return StoredRun::None;
    }
    try {
        const SafetensorsReader reader(path);
        if (reader.metadata()["format"] != formatName) {
            return StoredRun::None;
        }
        return reader.arrayNames().filter("optimiser.").empty() ? StoredRun::Copy : StoredRun::Full;
    } catch (const Error&) {
        return looksLikeRun(path) ? StoredRun::Full : StoredRun::None;
    }
}

QString weightsSha256(const State& state) {
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const auto& [name, array] : state.weights) {
        hash.addData(QByteArrayView(array.bytes()));
    }
    return QString::fromLatin1(hash.result().toHex());
}

} // namespace disenib
