#include "model/data/Datasets.h"

#include "model/core/Random.h"
#include "model/core/Sampling.h"
#include "model/data/Names.h"
#include "model/data/ReadCache.h"
#include "model/data/builtin/BuiltIn.h"
#include "model/data/downloads/PublicData.h"
#include "model/data/formats/FolderLayout.h"
#include "model/data/formats/Parse.h"
#include "model/data/formats/text/SideTables.h"
#include "model/data/pictures/ImageDataset.h"
#include "model/data/pictures/Pixels.h"
#include "model/data/schema/Schema.h"
#include "model/system/Platform.h"
#include "model/training/NewRun.h"

#include <QCoreApplication>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>
#include <QResource>
#include <openssl/evp.h>

#include <mutex>

// The built-in data and the recorded runs. A static library's resources are linked only if they are named, and that
// must be outside any namespace.
static void registerBuiltInFiles() {
    Q_INIT_RESOURCE(data);
}
Q_CONSTRUCTOR_FUNCTION(registerBuiltInFiles)

// Finds the data that a name or a path stands for, and takes it through the three steps of loading.
namespace disenib {
namespace {

// It leaves the location, the options and the fingerprint to the caller. Throws Error.
Dataset applySchema(const ParsedData& parsed, const Schema& schema, const LoadRequest& request,
                    const Progress& progress) {
    const ReportColumnsOnFailure reporter(request, schema.columns);
    DataReport report = parsed.report;
    for (const Text& note : schema.notes) {
        report.note(note);
    }
    Dataset data = schema.images ? imageDataset(parsed, schema, *schema.images, request, report, progress)
                                 : TableReading::get().dataset(parsed, schema, request, report, progress);
    data.report.columns = reportColumns(schema.columns);
    if (request.columnReports != nullptr) {
        *request.columnReports = data.report.columns;
    }
    return data;
}

constexpr double parsingShare = 0.5; // of the progress

// SHA-256 from OpenSSL, which uses the processor's instructions for it. Qt's would take a third of the loading.
std::string fingerprintOf(const Dataset& data, const Progress& progress) {
    constexpr std::size_t blockSize = 1U << 22U; // Cancel is heard between blocks
    const std::unique_ptr<EVP_MD_CTX, decltype(&EVP_MD_CTX_free)> hash(EVP_MD_CTX_new(), EVP_MD_CTX_free);
    EVP_DigestInit(hash.get(), EVP_sha256());
    for (const Array& array : {data.train.inputs, data.train.targets, data.test.inputs, data.test.targets,
                               data.train.numbers, data.test.numbers}) {
        const std::span<const char> bytes = array.bytes();
        for (std::size_t start = 0; start < bytes.size(); start += blockSize) {
            progress(1);
            EVP_DigestUpdate(hash.get(), &bytes[start], std::min(blockSize, bytes.size() - start));
        }
    }
    std::array<unsigned char, 32> digest{};
    EVP_DigestFinal(hash.get(), digest.data(), nullptr);
    return QByteArrayView(digest).toByteArray().toHex().toStdString();
}

// Gives the data its fingerprint. A copy of a public set also gets what is known of that set.
void identify(Dataset& data, const ParsedData& parsed, const Progress& progress) {
    data.writers = mnistWritersOf(data);
    data.info.fingerprint = fingerprintOf(data, progress);
    if (data.info.fingerprint == findPublicData(defaultData)->fingerprint) {
        const QByteArray bytes = QResource(":/data/mnist-judge.f32").uncompressedData();
        std::vector<float> weights(bytes.size() / sizeof(float));
        std::ranges::copy(bytes, reinterpret_cast<char*>(weights.data()));
        data.swapJudge = {ElementType::F32, {std::ssize(weights)}, weights};
    }
    for (const PublicData& known : publicData()) {
        if (known.fingerprint == data.info.fingerprint && !known.classNames.empty() && parsed.classNames.empty()) {
            data.info.classNames = known.classNames;
        }
    }
}

// A larger share redraws the same rows, and more.
void addLabelNoise(Dataset& data, double share) {
    constexpr int resolution = 1'000'000;
    if (!data.info.hasClasses()) {
        throw UsageError(translatable("Data", "Label noise needs a target that is classes."));
    }
    Random random(0, Stream::WrongLabels);
    for (Samples* split : {&data.train, &data.test}) {
        const std::span<const int> given = split->targets.values<int>();
        std::vector<int> labels(given.begin(), given.end());
        for (int& label : labels) {
            const int drawn = random.below(data.info.classCount());
            if (random.below(resolution) < share * resolution) {
                label = drawn;
            }
        }
        split->targets = {ElementType::I32, split->targets.shape(), std::move(labels)};
    }
    data.report.note(translatable("Data", "In both splits, %1% of the labels were drawn again from all classes. So "
                                          "even a perfect reader scores only about %2%.")
                         .arg(100 * share)
                         .arg(std::round(100 * (1 - share + share / data.info.classCount()))));
}

Dataset load(const Reader& reader, const LoadRequest& request, const Progress& progress) {
    const ParsedData parsed = parse(reader, request);
    const Schema schema = guessSchema(parsed, request);
    Dataset data = applySchema(parsed, schema, request, stage(progress, parsingShare, 1));
    if (request.options.labelNoise > 0 && request.purpose != Purpose::Encoding) {
        addLabelNoise(data, request.options.labelNoise);
    }
    if (request.purpose == Purpose::Training) {
        identify(data, parsed, progress);
    }
    return data;
}

// With no options. Throws DataMissing unless the files in the request's folder are those of `known`.
Dataset loadVerified(const PublicData& known, const LoadRequest& request, const Progress& progress) {
    try {
        Dataset data = load(parsePath, {.path = request.path, .progress = request.progress}, progress);
        if (data.info.fingerprint != known.fingerprint) {
            throw Error(translatable("Data", "The files in \"%1\" are not %2's.").arg(request.path).arg(known.title));
        }
        return data;
    } catch (const Error& cause) {
        const Text& text = cause.text();
        throw DataMissing(translatable("Data", "%1 \"disenib fetch %2\" replaces damaged files.")
                              .arg(text.fill(QCoreApplication::translate(text.context, text.source).toStdString()))
                              .arg(known.name));
    }
}

Dataset loadPublic(const PublicData& known, LoadRequest request, const Progress& progress) {
    request.path = findFolder(known);
    if (request.path.isEmpty()) {
        throw DataMissing(translatable("Data", "%1 is not on this machine yet. \"disenib fetch %2\" downloads it.")
                              .arg(known.title)
                              .arg(known.name));
    }
    if (request.options == DataOptions() && request.purpose == Purpose::Training) {
        return loadVerified(known, request, progress);
    }

    // Options change the fingerprint, so the files are checked first, and the class names are given outright.
    if (request.cache == nullptr || !request.cache->hasParsed()) {
        loadVerified(known, request, progress);
    }
    const auto parseWithNames = [&known](const LoadRequest& asked) {
        ParsedData parsed = parsePath(asked);
        for (std::size_t label = 0; label < known.classNames.size(); ++label) {
            parsed.classNames.emplace(std::to_string(label), known.classNames[label]);
        }
        return parsed;
    };
    return load(parseWithNames, request, progress);
}

// The set that `location` stands for, or null if it is a path. Where a file or folder has a set's name, the set wins.
// The exceptions are "adult" and a set that has not been downloaded, where the user's own copy is more likely meant.
const NamedData* findNamedData(const QString& location) {
    const auto named = std::ranges::find(namedData(), location.toStdString(), &NamedData::name);
    if (named == namedData().end()) {
        return nullptr;
    }
    if (QFileInfo::exists(location)) {
        const bool needsDownload = named->parse == nullptr && findFolder(*findPublicData(location)).isEmpty();
        if (needsDownload || location == adultData) {
            return nullptr;
        }
    }
    return &*named;
}

Dataset loadNamed(const NamedData& named, const LoadRequest& request, const Progress& progress) {
    Dataset data = named.parse != nullptr ? load(named.parse, request, progress)
                                          : loadPublic(*findPublicData(request.path), request, progress);
    data.info.location = named.name;
    if (QFileInfo::exists(request.path)) {
        data.report.note(translatable("Data", "%1 is the name of a known set. For your own of that name, give ./%1.")
                             .arg(named.name));
    }
    return data;
}

Dataset loadPath(LoadRequest request, const Progress& progress) {
    const QFileInfo path(request.path);
    if (!path.isFile() && !path.isDir()) { // opening a pipe would wait for ever
        throw Error(translatable("Data", "There is no data at \"%1\". Give a file or a folder, or one of the names %2.")
                        .arg(path.exists() ? path.absoluteFilePath() : request.path)
                        .arg(listOf(namedData(), &NamedData::name)));
    }
    request.path = path.absoluteFilePath();
    const bool isDataOfRun =
        request.run != nullptr && request.purpose == Purpose::Training; // its fingerprint is checked
    const bool wasListed = request.cache != nullptr && request.cache->hasParsed();
    if (path.isDir() && !isDataOfRun && !wasListed) {
        requireListableNames(request.path, request.progress);
    }
    request.groupsCopies = isDataOfRun ? request.run->groupsCopies : request.options.group != noGroup;
    Dataset data = load(parsePath, request, progress);
    data.info.location = path.canonicalFilePath().toStdString();
    return data;
}

} // namespace

std::vector<NamedData>& namedData() {
    static std::vector<NamedData> table{
        {defaultData, translatable("Data", "All of &MNIST…"), parseMnist},
        {sampleData, translatable("Data", "5,000 &Digits of MNIST…"), parseMnistSample},
        {colouredData, translatable("Data", "&Coloured Digits…"), parseColouredMnist},
        {"fashion-mnist", translatable("Data", "&Fashion-MNIST…"), nullptr},
        {shapesData, translatable("Data", "&Shapes…"), generateShapes},
        {spritesData, translatable("Data", "&Game Characters…"), parseSprites},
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

bool mayBeReadWith(const QString& path, const QString& location) {
    const NamedData* named = findNamedData(location);
    if (named != nullptr && named->parse != nullptr) {
        return false; // it is built in
    }
    const QFileInfo data(named != nullptr ? findFolder(*findPublicData(location)) : location);
    const QFileInfo file(path);
    const QString folder = file.absoluteDir().canonicalPath();
    if (data.isDir()) {
        const QString prefix = data.canonicalFilePath() + '/';
        return (folder + '/').startsWith(prefix) || file.canonicalFilePath().startsWith(prefix);
    }
    // A file of data brings along its neighbours: other splits, arrays, and tables of labels or of class names.
    static const QRegularExpression companion(R"(\.(npy|bin|txt)$|ubyte)");
    const bool isCompanion = file.fileName().contains(companion) || partIn(file.fileName()) || isSideTable(file) ||
                             listsClasses(file) || file == QFileInfo(describedFile(data.filePath()));
    return data.isFile() && folder == data.absoluteDir().canonicalPath() && isCompanion;
}

Dataset loadDataset(const QString& location, const DataOptions& options, const Progress& progress,
                    const ReadRequest& request) {
    static std::once_flag threadsAreSet;
    std::call_once(threadsAreSet, [] { cv::setNumThreads(std::min(usableCores(), cv::getNumThreads())); });
    options.check();
    if (request.columns != nullptr) {
        request.columns->clear();
    }
    const LoadRequest whole{.path = location,
                            .options = options,
                            .progress = stage(progress, 0, parsingShare),
                            .purpose = request.purpose,
                            .run = request.schema,
                            .runImageShape = request.imageShape,
                            .codes = request.codes,
                            .columnReports = request.columns,
                            .cache = request.cache};
    const NamedData* named = findNamedData(location);
    Dataset data = named != nullptr ? loadNamed(*named, whole, progress) : loadPath(whole, progress);
    data.info.options = options;
    return data;
}

Dataset loadDataOf(const Run& run, const QString& location, const Progress& progress) {
    DataInfo schema = run.data;
    Dataset data = loadDataset(location, schema.options, progress, {.schema = &schema});
    const bool mayHaveKeptEmptyRows = schema.emptyRows == EmptyRows::NotSaid && !schema.hasImages();
    if (mayHaveKeptEmptyRows && data.info.fingerprint != schema.fingerprint) {
        schema.emptyRows = EmptyRows::Kept;
        data = loadDataset(location, schema.options, progress, {.schema = &schema});
    }
    requireSameData(run, data);
    return data;
}

Dataset loadInputsFor(const Run& run, const QString& location, const Progress& progress) {
    const Shape shape = run.gallery.inputShape();
    DataOptions options = run.data.options;
    options.subset = 0;
    if (run.data.hasImages() && options.width == 0 && !run.data.look.isRedrawn) {
        // Flat rows of pixels take their shape from the options.
        options.height = static_cast<int>(shape[0]);
        options.width = static_cast<int>(shape[1]);
    }
    return loadDataset(location, options, progress,
                       {.purpose = Purpose::Encoding, .schema = &run.data, .imageShape = shape});
}

Array outliersFrom(const Dataset& other, const Shape& shape) {
    constexpr int mostImages = 10'000;
    if (!other.info.hasImages()) {
        throw Error(
            translatable("Data", "\"%1\" holds no images, so it cannot serve as outliers.").arg(other.info.location));
    }
    return scaledImages(stratifiedSample(other.test, mostImages).inputs, shape);
}

} // namespace disenib
