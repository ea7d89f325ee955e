#include "model/data/Pictures.h"
#include "model/data/Pixels.h"
#include "model/data/readers/Readers.h"

#include <QDirIterator>
#include <QImageReader>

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

// The folders that hold class folders: the splits, or else the top, under any that merely wraps it.
std::multimap<Part, QString> findSplits(QString top, const Progress& progress) {
    const auto foldersIn = [&](const QString& folder) { return listed(folder, QDir::Dirs, progress); };
    for (int depth = 0; depth < 3 && foldersIn(top).size() == 1 && foldersIn(foldersIn(top).first()).size() > 1;
         ++depth) {
        top = foldersIn(top).first();
    }
    std::multimap<Part, QString> splits;
    bool holdsClasses = false;
    for (const QString& folder : foldersIn(top)) {
        if (const std::optional<Part> part = partNamed(QFileInfo(folder).fileName())) {
            splits.emplace(*part, folder);
            holdsClasses = holdsClasses || !foldersIn(folder).empty(); // "train" may also be a class, beside "bus"
        }
    }
    return holdsClasses ? splits : std::multimap<Part, QString>{{Part::Train, top}};
}

struct Survey {
    std::map<std::pair<int, int>, int> sizes; // how many pictures have each height and width
    bool anyColour = false;
    bool anyPicture = false; // by its name
};

Source listSplit(ReadContext& reading, Part part, const QString& split, Survey& survey) {
    Source source{split, part};
    QStringList paths;
    const QStringList folders = listed(split, QDir::Dirs, reading.progress);
    for (const QString& folder : folders) {
        const qsizetype before = paths.size();
        for (const QString& path : listed(folder, QDir::Files, reading.progress, QDirIterator::Subdirectories)) {
            reading.progress(static_cast<double>(folders.indexOf(folder)) / static_cast<double>(folders.size()));
            const PictureHeader header = readPictureHeader(path);
            survey.anyPicture = survey.anyPicture || isPictureName(path);
            if (header.size.isEmpty()) {
                reading.report.skipped.push_back(path.toStdString());
                continue;
            }
            ++survey.sizes[{header.size.height(), header.size.width()}];
            survey.anyColour = survey.anyColour || !header.isGrey;
            paths << path;
            source.labels.push_back(
                QFileInfo(folder).fileName().normalized(QString::NormalizationForm_C).toStdString());
        }
        requireCountable(split, static_cast<double>(paths.size()));
        if (paths.size() == before) {
            reading.report.note(translatable("Data", "\"%1\" holds no picture, and was left out.").arg(folder));
        }
    }
    for (const QString& loose : listed(split, QDir::Files, reading.progress)) {
        if (isPictureName(loose)) {
            reading.report.skipped.push_back(loose.toStdString());
            reading.report.note(
                translatable("Data", "Pictures in \"%1\" itself have no class, and were skipped.").arg(split));
        }
    }
    source.image = [paths, &reading](int index) {
        try {
            return pixelsOf(readPicture(paths[index]));
        } catch (const Error&) {
            reading.report.skipped.push_back(paths[index].toStdString());
            return cv::Mat();
        }
    };
    return source;
}

} // namespace

bool readClassFolders(ReadContext& reading) {
    if (!QFileInfo(reading.path).isDir()) {
        return false;
    }
    Survey survey;
    for (const auto& [part, split] : findSplits(reading.path, reading.progress)) {
        reading.sources.push_back(listSplit(reading, part, split, survey));
    }
    if (survey.sizes.empty()) {
        if (survey.anyPicture) {
            throw Error(translatable("Data", "None of the pictures in \"%1\" can be read.").arg(reading.path));
        }
        if (std::ranges::any_of(listed(reading.path, QDir::Files, reading.progress), isPictureName)) {
            throw Error(
                translatable("Data",
                             "Labels are missing from \"%1\". Put each class's pictures in a folder of its name.")
                    .arg(reading.path));
        }
        reading.sources.clear();
        reading.report = {};
        return false;
    }
    // The commonest size, and of equally common ones the largest.
    const auto [height, width] = std::ranges::max_element(survey.sizes, {}, [](const auto& entry) {
                                     return std::pair(entry.second, std::min(entry.first.first, entry.first.second));
                                 })->first;
    if (survey.sizes.size() > 1) {
        reading.report.note(translatable("Data", "The pictures come in %1 sizes, and were all scaled to one.")
                                .arg(static_cast<double>(survey.sizes.size())));
    }
    for (Source& source : reading.sources) {
        source.shape = {height, width, survey.anyColour ? 3 : 1};
    }
    reading.report.format = "folders";
    reading.mayBeGrey = true;
    return true;
}

} // namespace disenib
