#include "model/data/Datasets.h"

#include "model/data/downloads/PublicData.h"
#include "model/data/formats/Readers.h"
#include "model/data/formats/text/SideTables.h"
#include "model/data/pictures/Foreground.h"
#include "model/data/pictures/Looks.h"
#include "model/data/pictures/Pixels.h"
#include "model/data/schema/Roles.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDirIterator>
#include <QScopeGuard>

// The built-in data and the recorded runs. A static library's resources are linked only if they are named, and that
// must be outside any namespace.
static void registerBuiltInFiles() {
    Q_INIT_RESOURCE(data);
}
Q_CONSTRUCTOR_FUNCTION(registerBuiltInFiles)

namespace disenib {
namespace {

std::string fingerprint(const Dataset& data, const Progress& progress) {
    constexpr std::size_t block = 1U << 22U;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    for (const Array& array : {data.train.inputs, data.train.targets, data.test.inputs, data.test.targets,
                               data.train.numbers, data.test.numbers}) {
        for (auto rest = array.bytes(); !rest.empty(); rest = rest.subspan(std::min(block, rest.size()))) {
            progress(1);
            hash.addData(QByteArrayView(rest.first(std::min(block, rest.size()))));
        }
    }
    return hash.result().toHex().toStdString();
}

void readPath(ReadContext& reading) {
    const QFileInfo path(reading.path);
    if (!path.isFile() && !path.isDir()) { // opening a pipe would wait for ever
        throw Error(translatable("Data", "There is no data at \"%1\". Give a file or a folder, or one of the names %2.")
                        .arg(reading.path)
                        .arg(listOf(namedData(), &NamedData::name)));
    }
    if (path.isFile()) {
        refuseOtherFormats(reading.path);
    }
    if (readIdx(reading) || readCifar(reading) || readPictureFolders(reading)) {
        return;
    }
    reading.path = describedFile(reading.path);
    if (const QFileInfoList archives = QDir(reading.path).entryInfoList({"*.npz", "*.safetensors"}, QDir::Files);
        archives.size() == 1) {
        reading.path = archives.first().filePath();
    }
    if (!readNumpy(reading) && !readCsv(reading)) {
        QDirIterator others(path.filePath(), {"*.parquet", "*.arrow", "*.xlsx", "*.pt", "*.h5", "*.mat", "*.heic"},
                            QDir::Files, QDirIterator::Subdirectories);
        if (others.hasNext()) {
            refuseOtherFormats(others.next());
        }
        throw Error(translatable("Data", "\"%1\" holds no data: no IDX files, no CIFAR-10 batches, no folders of "
                                         "pictures, no npy files, and no single table or npz file.")
                        .arg(reading.path));
    }
}

// The reader's true swaps, read with the same options as the samples were.
void keepTrueSwaps(const ReadContext& reading, Dataset& data) {
    const bool hasAllClasses = data.info.classCount() == std::ssize(reading.classNames);
    if (!reading.trueSwap || data.info.target.name != reading.swapTarget || !data.info.hasClasses() || !hasAllClasses) {
        return;
    }
    data.trueSwap = [draw = reading.trueSwap, rows = data.test.sourceRows, shape = data.test.inputShape(),
                     isTransposed = data.report.transposed,
                     invert = reading.options.invert.value_or(false)](int testIndex, int label) {
        const cv::Mat stored = draw(rows.values<int>()[testIndex], label);
        const cv::Mat image = conformed(isTransposed ? cv::Mat(stored.t()) : stored, shape, invert);
        return Array(ElementType::U8, {1, shape[0], shape[1], shape[2]},
                     std::vector<uchar>(image.datastart, image.dataend));
    };
}

Dataset load(ReadContext& reading, const std::function<void(ReadContext&)>& read, const Progress& progress) {
    read(reading);
    Dataset data = assemble(reading, stage(progress, 0.5, 0.95));
    data.report.columns = reportColumns(reading);
    if (reading.request.purpose == Purpose::Audit && data.info.attributes.empty()) {
        throw Error(
            translatable(
                "Data",
                "\"%1\" has no column to look for. Name one (--attribute COLUMN), or add labels beside the vectors.")
                .arg(reading.path));
    }
    const DataInfo* schema = reading.request.schema;
    if (reading.request.purpose == Purpose::Encoding && schema->look.isRedrawn) {
        redrawGlyphs(data, reading.options, stage(progress, 0.95, 1));
    }
    if (reading.request.purpose != Purpose::Training) {
        return data;
    }
    if (data.info.hasImages()) {
        settleLook(data, reading.options, schema, stage(progress, 0.95, 1));
        keepTrueSwaps(reading, data);
        data.writers = mnistWritersOf(data);
    }
    data.info.fingerprint = fingerprint(data, progress);
    for (const PublicData& known : publicData()) {
        if (known.fingerprint == data.info.fingerprint && !known.classNames.empty() && reading.classNames.empty()) {
            data.info.classNames = known.classNames;
        }
    }
    return data;
}

Dataset loadPublic(const PublicData& known, ReadContext& reading, const Progress& progress) {
    reading.path = findFolder(known);
    if (reading.path.isEmpty()) {
        throw DataMissing(translatable("Data", "%1 is not on this machine yet. \"disenib fetch %2\" downloads it.")
                              .arg(known.title)
                              .arg(known.name));
    }
    try {
        ReadContext plain{reading.path, {}, reading.progress};
        Dataset data = load(plain, readPath, progress);
        if (data.info.fingerprint != known.fingerprint) {
            throw Error(translatable("Data", "The files in \"%1\" are not %2's.").arg(reading.path).arg(known.title));
        }
        if (reading.options == DataOptions() && reading.request.purpose == Purpose::Training) {
            return data;
        }
    } catch (const Error& cause) {
        const Text& text = cause.text();
        throw DataMissing(translatable("Data", "%1 \"disenib fetch %2\" replaces damaged files.")
                              .arg(text.fill(QCoreApplication::translate(text.context, text.source).toStdString()))
                              .arg(known.name));
    }
    for (std::size_t label = 0; label < known.classNames.size(); ++label) {
        reading.classNames[std::to_string(label)] = known.classNames[label];
    }
    return load(reading, readPath, progress);
}

} // namespace

const std::vector<NamedData>& namedData() {
    static const std::vector<NamedData> table{
        {defaultData, translatable("Data", "All of &MNIST…"), readMnist},
        {sampleData, translatable("Data", "5,000 &Digits of MNIST…"), readMnistSample},
        {colouredData, translatable("Data", "&Coloured Digits…"), readColouredMnist},
        {"fashion-mnist", translatable("Data", "&Fashion-MNIST…"), nullptr},
        {shapesData, translatable("Data", "&Shapes…"), generateShapes},
        {spritesData, translatable("Data", "&Game Characters…"), readSprites},
        {adultData,
         translatable("Data", "A Census &Table: Adult…"),
         readAdult,
         {.labelColumn = "sex", .attributes = {"income"}}},
    };
    return table;
}

bool isDataName(const QString& location) {
    return std::ranges::count(namedData(), location.toStdString(), &NamedData::name) > 0;
}

bool isPublic(const DataInfo& data) {
    return isDataName(QString::fromStdString(data.location)) ||
           std::ranges::count(publicData(), data.fingerprint, &PublicData::fingerprint) > 0;
}

Dataset loadDataset(const QString& location, const DataOptions& options, const Progress& progress,
                    const ReadRequest& request) {
    options.check();
    // The user's own folder of that name serves in place of a set that has not been fetched, and of adult.
    const auto named = std::ranges::find(namedData(), location.toStdString(), &NamedData::name);
    const QFileInfo path(location);
    const bool isName = named != namedData().end() &&
                        (!path.exists() || (named->read != nullptr ? location != adultData
                                                                   : !findFolder(*findPublicData(location)).isEmpty()));
    ReadContext reading{isName || !path.exists() ? location : path.absoluteFilePath(), options, stage(progress, 0, 0.5),
                        request};
    const auto tellColumns = qScopeGuard([&] {
        if (request.columns != nullptr) {
            *request.columns = reportColumns(reading);
        }
    });
    Dataset data = !isName                  ? load(reading, readPath, progress)
                   : named->read != nullptr ? load(reading, named->read, progress)
                                            : loadPublic(*findPublicData(location), reading, progress);
    data.info.options = options;
    data.info.location = (isName ? location : path.canonicalFilePath()).toStdString();
    if (isName && path.exists()) {
        data.report.note(
            translatable("Data", "%1 is the name of a known set. For your own of that name, give ./%1.").arg(location));
    }
    return data;
}

Dataset loadDataOf(const Run& run, const QString& location, const Progress& progress) {
    DataInfo schema = run.data;
    Dataset data = loadDataset(location, schema.options, progress, {.schema = &schema});
    if (schema.emptyRows == EmptyRows::NotSaid && !schema.hasImages() && data.info.fingerprint != schema.fingerprint) {
        schema.emptyRows = EmptyRows::Kept;
        data = loadDataset(location, schema.options, progress, {.schema = &schema});
    }
    requireSameData(run, data);
    return data;
}

Dataset loadInputsFor(const Run& run, const QString& location, const Progress& progress) {
    DataOptions options = run.data.options;
    options.subset = 0;
    if (const Shape shape = run.gallery.inputShape();
        run.data.hasImages() && options.width == 0 && !run.data.look.isRedrawn) { // for flat rows
        options.height = static_cast<int>(shape[0]);
        options.width = static_cast<int>(shape[1]);
    }
    return loadDataset(location, options, progress,
                       {.purpose = Purpose::Encoding, .schema = &run.data, .imageShape = run.gallery.inputShape()});
}

Array outliersFrom(const Dataset& other, const Shape& shape) {
    if (!other.info.hasImages()) {
        throw Error(
            translatable("Data", "\"%1\" holds no images, so it cannot serve as outliers.").arg(other.info.location));
    }
    const Samples images = stratifiedSample(other.test, 10'000);
    std::vector<uchar> pixels;
    for (int index = 0; index < images.count(); ++index) {
        const cv::Mat scaled = conformed(imageAt(images.inputs, index), shape, false);
        pixels.insert(pixels.end(), scaled.datastart, scaled.dataend);
    }
    return {ElementType::U8, {images.count(), shape[0], shape[1], shape[2]}, std::move(pixels)};
}

} // namespace disenib
