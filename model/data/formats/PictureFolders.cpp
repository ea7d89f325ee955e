#include "model/data/formats/Readers.h"
#include "model/data/formats/text/SideTables.h"
#include "model/data/pictures/Pictures.h"
#include "model/data/pictures/PixelArrays.h"
#include "model/data/pictures/Pixels.h"

#include <QDirIterator>
#include <QImageReader>

#include <future>
#include <set>

namespace disenib {
namespace {

// Names that begin with a dot are hidden, and so are never listed.
bool isJunk(const QString& path) {
    return path.contains("/__MACOSX") ||
           QDir::match({"Thumbs.db", "desktop.ini", "Icon\r"}, QFileInfo(path).fileName());
}

QStringList listed(const QString& folder, QDir::Filters kind, const Progress& progress,
                   QDirIterator::IteratorFlags flags = {}) {
    std::vector<std::string> names;
    const QDir base(folder);
    for (QDirIterator entries(folder, kind | QDir::NoDotAndDotDot, flags); entries.hasNext();) {
        progress(0);
        if (const QString name = base.relativeFilePath(entries.next()); !isJunk('/' + name)) {
            names.push_back(name.toStdString());
            requireCountable(folder, static_cast<double>(names.size()));
        }
    }
    sortNaturally(names);
    QStringList paths;
    for (const std::string& name : names) {
        paths << base.filePath(QString::fromStdString(name));
    }
    return paths;
}

bool isPictureName(const QString& path) {
    static const QByteArrayList formats = QImageReader::supportedImageFormats();
    return formats.contains(QFileInfo(path).suffix().toLower().toUtf8());
}

// The one folder in `top` that holds the class folders and nearly all pictures, as Dataset does beside Examples.
QString folderOfClasses(ReadContext& reading, const QString& top) {
    QStringList folders = listed(top, QDir::Dirs, reading.progress);
    const auto holdsFolders = [&](const QString& folder) {
        return listed(folder, QDir::Dirs, reading.progress).size() > 1;
    };
    const auto pictureCount = [&](const QString& folder) {
        return std::ranges::count_if(listed(folder, QDir::Files, reading.progress, QDirIterator::Subdirectories),
                                     isPictureName);
    };
    if (folders.size() < 2 || std::ranges::count_if(folders, holdsFolders) != 1) {
        return top;
    }
    QString main = *std::ranges::find_if(folders, holdsFolders);
    if (partIn(QFileInfo(main).fileName()) || 5 * pictureCount(main) < 4 * pictureCount(top)) {
        return top;
    }
    folders.removeAll(main);
    reading.report.note(
        translatable("Data", "The classes are the folders in \"%1\". These lie beside it, and were left out: %2.")
            .arg(main)
            .arg(someOf(folders.replaceInStrings(top + '/', ""))));
    return main;
}

// The folders that hold class folders or pictures: the splits, or else the top, under any that merely wraps it.
std::multimap<Part, QString> findSplits(ReadContext& reading) {
    const auto foldersIn = [&](const QString& folder) { return listed(folder, QDir::Dirs, reading.progress); };
    const auto unwrapped = [&](QString top) {
        for (int depth = 0; depth < 3 && foldersIn(top).size() == 1 && foldersIn(foldersIn(top).first()).size() > 1;
             ++depth) {
            top = foldersIn(top).first();
        }
        return top;
    };
    const QString top = folderOfClasses(reading, unwrapped(reading.path));
    std::multimap<Part, QString> splits;
    QStringList others;
    bool holdsClasses = false; // "train" may also be a class, beside "bus"
    for (const QString& folder : foldersIn(top)) {
        const QString name = QFileInfo(folder).fileName();
        if (const std::optional<Part> part = partIn(name)) {
            splits.emplace(*part, unwrapped(folder));
            holdsClasses = holdsClasses || (partNamed(name) && foldersIn(folder).size() > 1);
        } else {
            others << name;
        }
    }
    if (!holdsClasses && (!splits.contains(Part::Train) || splits.size() < 2 || others.size() > 1)) {
        return {{Part::Train, top}};
    }
    if (!others.empty()) {
        reading.report.note(
            translatable("Data", "These folders lie beside the splits, and were left out: %1.").arg(someOf(others)));
    }
    return splits;
}

// Such a folder holds pictures, but is no class.
bool isContainer(const QString& name, bool isAlone) {
    return hasWord(name, {"unlabeled", "unlabelled", "unsup"}) ||
           (isAlone &&
            hasWord(name, {"images", "image", "imgs", "img", "pictures", "photos", "data", "unknown", "test"}));
}

struct Survey {
    std::map<std::pair<int, int>, int> sizes; // how many pictures have each height and width
    bool anyColour = false;
    bool anyPicture = false; // by its name
    QStringList paths;
    QStringList mayBeTransparent;
};

struct SplitFolder {
    Source source;
    QStringList paths;
    RawColumn folders{"folder", Role::Target};
    RawColumn subfolders{"subfolder", Role::Attribute}; // each picture's folder and the one below it, or nothing
    std::vector<RawColumn> metadata;
};

void addPictures(ReadContext& reading, const QStringList& paths, const QString& label, SplitFolder& split,
                 Survey& survey) {
    for (const QString& path : paths) {
        reading.progress(0);
        const PictureHeader header = readPictureHeader(path);
        survey.anyPicture = survey.anyPicture || isPictureName(path);
        if (header.size.isEmpty()) {
            reading.report.skipped.push_back(path.toStdString());
            continue;
        }
        ++survey.sizes[{header.size.height(), header.size.width()}];
        survey.anyColour = survey.anyColour || !header.isGrey;
        if (header.mayBeTransparent) {
            survey.mayBeTransparent << path;
        }
        split.paths << path;
        const QStringList steps = QDir(split.source.name).relativeFilePath(path).split('/');
        const QString subfolder = steps.size() > 2 ? steps[0] + '/' + steps[1] : QString();
        split.subfolders.addWord(subfolder.normalized(QString::NormalizationForm_C).toStdString());
        split.folders.addWord(label.normalized(QString::NormalizationForm_C).toStdString());
    }
    requireCountable(split.source.name, static_cast<double>(split.paths.size()));
}

SplitFolder listSplit(ReadContext& reading, Part part, const QString& top, Survey& survey) {
    SplitFolder split{{top, part}};
    const QStringList folders = listed(top, QDir::Dirs, reading.progress);
    for (const QString& folder : folders) {
        const QString name = QFileInfo(folder).fileName();
        const qsizetype before = split.paths.size();
        const auto flags = QDirIterator::Subdirectories | QDirIterator::FollowSymlinks;
        addPictures(reading, listed(folder, QDir::Files, reading.progress, flags),
                    isContainer(name, folders.size() == 1) ? "" : name, split, survey);
        if (split.paths.size() == before) {
            reading.report.note(translatable("Data", "\"%1\" holds no picture, and was left out.").arg(folder));
        }
    }
    QStringList loose = listed(top, QDir::Files, reading.progress);
    loose.removeIf([](const QString& path) { return !isPictureName(path); });
    if (split.folders.words().empty()) {
        addPictures(reading, loose, {}, split, survey);
    } else if (!loose.empty()) {
        std::ranges::transform(loose, std::back_inserter(reading.report.skipped),
                               [](const QString& path) { return path.toStdString(); });
        reading.report.note(
            translatable("Data", "Pictures in \"%1\" itself have no class, and were skipped.").arg(top));
    }
    QFileInfoList above = top == reading.path ? QFileInfoList() : tablesIn(reading.path);
    above.removeIf([part](const QFileInfo& file) { return partIn(file.fileName()).value_or(part) != part; });
    split.metadata = columnsOfPictures(reading, tablesIn(top) + above, split.paths);
    split.source.count = static_cast<int>(split.paths.size());
    survey.paths << split.paths;
    return split;
}

// A split with no class folders may name the other splits' classes in its table, as Tiny ImageNet's val does.
void labelByTable(SplitFolder& split, const std::set<std::string>& classes) {
    const auto names = std::ranges::find_if(split.metadata, [&](const RawColumn& column) {
        int known = 0;
        for (int row = 0; row < column.size(); ++row) {
            known += classes.contains(column.text(row)) ? 1 : 0;
        }
        return 2 * known > column.size();
    });
    if (split.folders.words().empty() && names != split.metadata.end()) {
        split.folders = {"folder", Role::Target};
        for (int row = 0; row < names->size(); ++row) {
            split.folders.addWord(names->text(row));
        }
        split.metadata.clear();
    }
}

// As cat/cat.12.jpg does. Such names cannot go beside codes that hide the class.
bool namesTellClasses(const SplitFolder& split) {
    static const QRegularExpression word(R"(\d+|[^\W\d_]+)", QRegularExpression::UseUnicodePropertiesOption);
    int telling = 0;
    for (int row = 0; row < split.folders.size(); ++row) {
        const QString label = QString::fromStdString(split.folders.text(row));
        const QString name = QFileInfo(split.paths[row]).completeBaseName();
        bool tells = label.size() > 2 && name.contains(label, Qt::CaseInsensitive);
        for (const QRegularExpressionMatch& match : word.globalMatch(name)) {
            tells = tells || match.captured() == label;
        }
        telling += tells ? 1 : 0;
    }
    return 2 * telling > split.paths.size();
}

// What is white in 8-bit and in 16-bit pictures. It reads pictures until one shows that they use their whole range.
double whiteOfPictures(const QStringList& paths, ReadContext& reading) {
    if (const DataInfo* schema = reading.request.schema;
        schema != nullptr && schema->white > 0 && reading.request.purpose == Purpose::Training) {
        return schema->white;
    }
    double brightest = 0;
    double full = 255;
    for (qsizetype index = 0; index < paths.size() && brightest <= full / 4 + 1; ++index) {
        reading.progress(0);
        try {
            const QImage picture = readPicture(paths[index]);
            full = std::max(full, fullValueOf(picture));
            brightest = std::max(brightest, brightestIn(picture));
        } catch (const Error&) {
            continue; // it is named when it is read
        }
    }
    return brightest > full / 4 + 1 || brightest == 0 ? 1 : scaleFor(0, brightest, reading).second / full;
}

// The grey behind the transparent parts of all pictures, if any have some.
std::optional<int> backdropOfPictures(const QStringList& paths, ReadContext& reading) {
    constexpr int mostPictures = 500;
    if (const DataInfo* schema = reading.request.schema; schema != nullptr && schema->backdrop) {
        return schema->backdrop;
    }
    std::vector<Tones> tones;
    for (const int index : spreadIndices(static_cast<int>(paths.size()), mostPictures)) {
        reading.progress(0);
        try {
            tones.push_back(tonesOf(readPicture(paths[index])));
        } catch (const Error&) {
            continue; // it is named when it is read
        }
    }
    if (std::ranges::none_of(tones, &Tones::isSeeThrough)) {
        return std::nullopt;
    }
    const int backdrop = backdropFor(tones);
    reading.report.note(
        translatable(
            "Data",
            "What is transparent was filled with one tone in all pictures: %1, where 0 is black and 255 is white.")
            .arg(backdrop));
    return backdrop;
}

// Folders such as Greek/alpha may mean either level as the class. The upper one is taken, and the lower one offered.
void offerSubfolders(std::vector<SplitFolder>& splits, std::size_t classCount, ReadContext& reading) {
    std::set<std::string> names;
    for (const SplitFolder& split : splits) {
        names.insert(split.subfolders.words().begin(), split.subfolders.words().end());
    }
    if (names.size() <= classCount || reading.request.purpose == Purpose::Encoding) {
        return;
    }
    for (SplitFolder& split : splits) {
        split.metadata.push_back(split.subfolders);
    }
    if (reading.options.labelColumn.empty()) {
        reading.report.note(
            translatable("Data",
                         "The %1 top folders are the classes, but they hold %2 further folders, such as \"%3\". If "
                         "those are the classes, make \"subfolder\" the target (--label-column subfolder).")
                .arg(static_cast<double>(classCount))
                .arg(static_cast<double>(names.size()))
                .arg(*names.begin()));
    }
}

} // namespace

bool readPictureFolders(ReadContext& reading) {
    if (!QFileInfo(reading.path).isDir()) {
        return false;
    }
    Survey survey;
    std::vector<SplitFolder> splits;
    std::set<std::string> classes;
    for (const auto& [part, top] : findSplits(reading)) {
        const std::vector<std::string>& names =
            splits.emplace_back(listSplit(reading, part, top, survey)).folders.words();
        classes.insert(names.begin(), names.end());
    }
    const bool isLabelled = !classes.empty() || std::ranges::any_of(splits, [](const SplitFolder& split) {
        return !split.metadata.empty();
    });
    const bool holdsOtherData =
        !isLabelled && survey.paths.size() < 10 &&
        !(tablesIn(reading.path) + QDir(reading.path).entryInfoList({"*.npz", "*.npy"})).empty();
    if (survey.sizes.empty() || holdsOtherData) {
        if (survey.anyPicture && !holdsOtherData) {
            throw Error(translatable("Data", "None of the pictures in \"%1\" can be read.").arg(reading.path));
        }
        reading.report = {};
        return false;
    }

    offerSubfolders(splits, classes.size(), reading);
    reading.backdrop = backdropOfPictures(survey.mayBeTransparent, reading);
    const std::shared_future<double> white =
        std::async(std::launch::deferred, whiteOfPictures, survey.paths, std::ref(reading));
    for (SplitFolder& split : splits) {
        split.source.image = [paths = split.paths, white, &reading](int index) {
            try {
                const QImage picture = readPicture(paths[index]);
                reading.pictureSizes.emplace(picture.width(), picture.height());
                return pixelsOf(picture, reading.backdrop.value_or(0), reading.white.emplace(white.get()));
            } catch (const Error&) {
                reading.report.skipped.push_back(paths[index].toStdString());
                return cv::Mat();
            }
        };
        if (!classes.empty()) {
            labelByTable(split, classes);
            split.metadata.insert(split.metadata.begin(), split.folders);
        }
        if (reading.request.purpose == Purpose::Encoding && !namesTellClasses(split)) {
            RawColumn& names = split.metadata.emplace_back("picture", Role::Identifier);
            names.isChosen = true;
            std::ranges::for_each(
                split.paths, [&](const QString& path) { names.addWord(QFileInfo(path).fileName().toStdString()); });
        }
        reading.add(split.source, std::move(split.metadata));
    }

    // The commonest size, and of equally common ones the largest.
    const auto [height, width] = std::ranges::max_element(survey.sizes, {}, [](const auto& entry) {
                                     return std::pair(entry.second, std::min(entry.first.first, entry.first.second));
                                 })->first;
    for (Source& source : reading.sources) {
        source.shape = {height, width, survey.anyColour ? 3 : 1};
    }
    reading.report.format = "folders";
    reading.mayBeGrey = true;
    return true;
}

} // namespace disenib
