#include "model/data/formats/FolderLayout.h"

#include "model/data/Limits.h"

#include <QImageReader>
#include <QRegularExpression>

#include <filesystem>
#include <set>

// The rules that tell wrapping folders, splits and classes apart.
namespace disenib {
namespace {

// Names that begin with a dot are hidden, and so are never listed.
bool isJunk(const QString& path) {
    static const QRegularExpression ofASystem(R"(/(__MACOSX|@eaDir|@__thumb|@Recycle|#recycle|\$RECYCLE\.BIN)\b)");
    static const QRegularExpression ofADesktop(R"((?i)/(Thumbs\.db|desktop\.ini|Icon\r)$)");
    return path.contains(ofASystem) || path.contains(ofADesktop);
}

// The names are relative to `top`. With `visited` it goes deeper, and no link can lead it in a circle.
void addNamesBelow(std::vector<std::string>& names, const QDir& top, const QDir& folder, QDir::Filters kind,
                   QSet<QString>* visited, const Progress& progress) {
    for (const QFileInfo& entry : entriesOf(folder, {}, visited != nullptr ? kind | QDir::Dirs : kind)) {
        progress(0);
        const QString name = top.relativeFilePath(entry.filePath());
        if (isJunk('/' + name)) {
            continue;
        }
        if (visited == nullptr || !entry.isDir()) {
            names.push_back(name.toStdString());
            requireFewEnoughRows(top.path(), static_cast<double>(names.size()));
        } else if (!visited->contains(entry.canonicalFilePath())) {
            visited->insert(entry.canonicalFilePath());
            addNamesBelow(names, top, entry.filePath(), kind, visited, progress);
        }
    }
}

QStringList listEntries(const QString& folder, QDir::Filters kind, bool goesDeeper, const Progress& progress) {
    const QDir base(folder);
    std::vector<std::string> names;
    QSet<QString> visited{base.canonicalPath()};
    addNamesBelow(names, base, base, kind, goesDeeper ? &visited : nullptr, progress);
    sortNaturally(names);
    QStringList paths;
    for (const std::string& name : names) {
        paths << base.filePath(QString::fromStdString(name));
    }
    return paths;
}

bool holdsSeveralFolders(const QString& folder, const Progress& progress) {
    return foldersIn(folder, progress).size() > 1;
}

qsizetype pictureCountBelow(const QString& folder, const Progress& progress) {
    return std::ranges::count_if(filesBelow(folder, progress), isPictureName);
}

// The only folder inside `folder` if that holds several folders, as an unpacked archive does. Otherwise `folder`.
QString unwrapped(const QString& folder, const Progress& progress) {
    const QStringList inner = foldersIn(folder, progress);
    return inner.size() == 1 && holdsSeveralFolders(inner.first(), progress) ? inner.first() : folder;
}

// The one folder in `top` that holds the class folders and nearly all pictures, as Dataset does beside Examples.
// Where there is none, it is `top`.
QString folderOfClasses(const QString& top, DataReport& report, const Progress& progress) {
    QStringList folders = foldersIn(top, progress);
    if (folders.size() < 2) {
        return top;
    }
    QStringList candidates;
    for (const QString& folder : folders) {
        if (holdsSeveralFolders(folder, progress)) {
            candidates << folder;
        }
    }
    if (candidates.size() != 1 || partIn(QFileInfo(candidates.first()).fileName())) {
        return top;
    }
    QString found = candidates.first();
    const bool holdsFourFifths = 5 * pictureCountBelow(found, progress) >= 4 * pictureCountBelow(top, progress);
    if (!holdsFourFifths) {
        return top;
    }
    folders.removeAll(found);
    report.note(
        translatable("Data", "The classes are the folders in \"%1\". These lie beside it, and were left out: %2.")
            .arg(found)
            .arg(someOf(folders.replaceInStrings(top + '/', ""))));
    return found;
}

} // namespace

QFileInfoList entriesOf(const QDir& folder, const QStringList& patterns, QDir::Filters kind,
                        Qt::CaseSensitivity order) {
    QStringList names;
    if (folder.path().startsWith(':')) { // built in
        names = folder.entryList();
    }
    std::error_code error; // what cannot be listed holds nothing
    for (std::filesystem::directory_iterator entry(folder.filesystemPath(), error); entry != end(entry);
         entry.increment(error)) {
        const std::string bytes = entry->path().filename().string();
        const QString name = QString::fromStdString(bytes);
        if (name.toStdString() == bytes && !name.startsWith('.')) {
            names << name;
        }
    }
    QStringList expressions;
    for (const QString& pattern : patterns) {
        expressions << QRegularExpression::wildcardToRegularExpression(pattern);
    }
    const QRegularExpression wanted(expressions.join('|'), QRegularExpression::CaseInsensitiveOption);
    names = names.filter(wanted);
    names.sort(order);
    QFileInfoList entries;
    for (const QString& name : names) {
        const QFileInfo entry(folder, name);
        if (entry.isDir() ? kind.testFlag(QDir::Dirs) : entry.isFile() && kind.testFlag(QDir::Files)) {
            entries << entry;
        }
    }
    return entries;
}

QStringList foldersIn(const QString& folder, const Progress& progress) {
    return listEntries(folder, QDir::Dirs, /*goesDeeper=*/false, progress);
}

QStringList filesIn(const QString& folder, const Progress& progress) {
    return listEntries(folder, QDir::Files, /*goesDeeper=*/false, progress);
}

QStringList filesBelow(const QString& folder, const Progress& progress) {
    return listEntries(folder, QDir::Files, /*goesDeeper=*/true, progress);
}

void requireListableNames(const QString& folder, const Progress& progress) {
    namespace fs = std::filesystem;
    static const QRegularExpression endingOfADocument(R"((?i)\.(txt|md|doc.*|pdf|htm.*|url)$)");
    const fs::path top = QDir(folder).filesystemCanonicalPath();
    QStringList misencoded;
    QStringList brokenLinks;
    std::set<fs::path> linkedFolders;
    std::error_code error; // what cannot be listed is the readers' to report
    fs::recursive_directory_iterator entry(
        top, fs::directory_options::follow_directory_symlink | fs::directory_options::skip_permission_denied, error);
    for (int count = 1; entry != end(entry); entry.increment(error), ++count) {
        progress(0);
        requireFewEnoughRows(folder, count / 2.0); // a sample may have a second file beside it
        const std::string bytes = entry->path().filename().string();
        const QString name = QString::fromStdString(bytes);
        const bool isDocument = name.contains(endingOfADocument);
        const bool isLinkedAgain = entry->is_symlink(error) && entry->is_directory(error) &&
                                   !linkedFolders.insert(fs::canonical(entry->path(), error)).second;
        if (name.startsWith('.') || isJunk('/' + name) || isDocument || isLinkedAgain) {
            entry.disable_recursion_pending();
        } else if (name.toStdString() != bytes) {
            misencoded << QString::fromStdString(entry->path().lexically_relative(top).string());
        } else if (entry->is_symlink(error) && !entry->exists(error)) {
            brokenLinks << QString::fromStdString(entry->path().lexically_relative(top).string());
        }
    }
    if (!misencoded.empty()) {
        misencoded.sort();
        throw Error(translatable("Data", "%1 names in \"%2\" are not UTF-8, so they cannot be read: %3. Rename them, "
                                         "as \"convmv -f gbk -t utf8 -r --notest FOLDER\" does for Chinese names.")
                        .arg(static_cast<double>(misencoded.size()))
                        .arg(folder)
                        .arg(someOf(misencoded)));
    }
    if (!brokenLinks.empty()) {
        brokenLinks.sort();
        throw Error(translatable("Data", "%1 links in \"%2\" lead nowhere: %3. Restore their files, or delete them.")
                        .arg(static_cast<double>(brokenLinks.size()))
                        .arg(folder)
                        .arg(someOf(brokenLinks)));
    }
}

bool isPictureName(const QString& path) {
    static const QByteArrayList formats = QImageReader::supportedImageFormats();
    return formats.contains(QFileInfo(path).suffix().toLower().toUtf8());
}

std::multimap<Part, QString> findSplitFolders(const QString& path, DataReport& report, const Progress& progress) {
    const QString top = folderOfClasses(unwrapped(path, progress), report, progress);
    std::multimap<Part, QString> splits;
    QStringList others;
    bool aSplitHoldsClasses = false; // "train" may also be a class, beside "bus"
    for (const QString& folder : foldersIn(top, progress)) {
        const QString name = QFileInfo(folder).fileName();
        if (const std::optional<Part> part = partIn(name)) {
            splits.emplace(*part, unwrapped(folder, progress));
            aSplitHoldsClasses = aSplitHoldsClasses || (partNamed(name) && holdsSeveralFolders(folder, progress));
        } else {
            others << name;
        }
    }
    const bool areMostlySplits = splits.contains(Part::Train) && splits.size() >= 2 && others.size() <= 1;
    if (!aSplitHoldsClasses && !areMostlySplits) {
        return {{Part::Train, top}};
    }
    if (!others.empty()) {
        report.note(
            translatable("Data", "These folders lie beside the splits, and were left out: %1.").arg(someOf(others)));
    }
    return splits;
}

} // namespace disenib
