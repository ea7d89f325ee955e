#include "model/data/Limits.h"
#include "model/data/ReadCache.h"
#include "model/data/formats/FileNames.h"
#include "model/data/formats/FolderLayout.h"
#include "model/data/formats/Parse.h"
#include "model/data/formats/text/PictureTables.h"
#include "model/data/formats/text/Table.h"
#include "model/data/pictures/Looks.h"
#include "model/data/pictures/PictureFiles.h"
#include "model/data/pictures/PixelScale.h"
#include "model/data/pictures/Pixels.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

// Reads folders of picture files, with their classes from the folders' names or from a table.
namespace disenib {
namespace {

// The pictures of one split's folder. The columns have a row for each.
struct SplitFolder {
    QString path;
    Part part = Part::Train;
    QStringList pictures;
    RawColumn folders{"folder", Role::Target};
    RawColumn subfolders{"subfolder", Role::Attribute}; // each picture's folder and the one below it, or nothing
    std::vector<RawColumn> tableColumns;
};

// What the headers of all the files say.
struct PictureSurvey {
    std::map<std::pair<int, int>, int> sizeCounts; // by height and width
    int pictureCount = 0;
    bool hasColour = false;
    bool hasPictureNames = false;
    QStringList mayBeTransparent;
    QStringList companions;
    QHash<QString, PictureHeader> headers; // by path
    DataReport report;

    // The commonest size, and of equally common ones the largest.
    [[nodiscard]] Shape usualShape() const {
        const auto commonest = std::ranges::max_element(sizeCounts, {}, [](const auto& entry) {
            const auto& [size, count] = entry;
            return std::pair(count, std::min(size.first, size.second));
        });
        const auto [height, width] = commonest->first;
        return {height, width, hasColour ? 3 : 1};
    }
};

std::string composed(const QString& name) {
    return name.normalized(QString::NormalizationForm_C).toStdString();
}

// Such a folder holds pictures, but is no class.
bool isContainer(const QString& name, bool isOnlyFolder) {
    if (hasWord(name, {"unlabeled", "unlabelled", "unsup"})) {
        return true;
    }
    return isOnlyFolder &&
           hasWord(name, {"images", "image", "imgs", "img", "pictures", "photos", "data", "unknown", "test"});
}

// `paths` lie below `folder`.
void addPictures(SplitFolder& split, PictureSurvey& survey, const QString& folder, QStringList paths,
                 const QString& label, const Progress& progress) {
    survey.companions << takeCompanions(paths, folder);
    for (const QString& path : paths) {
        progress(0);
        if (!survey.headers.contains(path)) {
            survey.headers[path] = readPictureHeader(path);
        }
        const PictureHeader header = survey.headers[path];
        survey.hasPictureNames = survey.hasPictureNames || isPictureName(path);
        if (header.size.isEmpty()) {
            survey.report.skipped.push_back(path.toStdString());
            continue;
        }
        ++survey.pictureCount;
        ++survey.sizeCounts[{header.size.height(), header.size.width()}];
        survey.hasColour = survey.hasColour || !header.isGrey;
        if (header.mayBeTransparent) {
            survey.mayBeTransparent << path;
        }
        const QStringList steps = QDir(split.path).relativeFilePath(path).split('/');
        split.pictures << path;
        split.folders.addWord(composed(label));
        split.subfolders.addWord(steps.size() > 2 ? composed(steps[0] + '/' + steps[1]) : "");
    }
    requireFewEnoughRows(split.path, static_cast<double>(split.pictures.size()));
}

void addClassFolders(SplitFolder& split, PictureSurvey& survey, const Progress& progress) {
    const QStringList folders = foldersIn(split.path, progress);
    for (const QString& folder : folders) {
        const QString name = QFileInfo(folder).fileName();
        const QString label = isContainer(name, folders.size() == 1) ? QString() : name;
        const qsizetype countBefore = split.pictures.size();
        addPictures(split, survey, folder, filesBelow(folder, progress), label, progress);
        if (split.pictures.size() == countBefore) {
            survey.report.note(translatable("Data", "\"%1\" holds no picture, and was left out.").arg(folder));
        }
    }
}

// The pictures in the split's folder itself count only where it has no classes.
void addLoosePictures(SplitFolder& split, PictureSurvey& survey, const Progress& progress) {
    QStringList loose = filesIn(split.path, progress);
    loose.removeIf([](const QString& path) { return !isPictureName(path) && readPictureHeader(path).size.isEmpty(); });
    if (split.folders.words().empty()) {
        addPictures(split, survey, split.path, loose, {}, progress);
    } else if (!loose.empty()) {
        for (const QString& path : loose) {
            survey.report.skipped.push_back(path.toStdString());
        }
        survey.report.note(
            translatable("Data", "Pictures in \"%1\" itself have no class, and were skipped.").arg(split.path));
    }
}

// Those in its own folder, and those in the top folder that are not named after another split.
QFileInfoList tablesOfSplit(const SplitFolder& split, const QString& top) {
    QFileInfoList tables = tablesIn(split.path);
    if (split.path == top) {
        return tables;
    }
    for (const QFileInfo& table : tablesIn(top)) {
        if (partIn(table.fileName()).value_or(split.part) == split.part) {
            tables << table;
        }
    }
    return tables;
}

// The different words that all splits have in this column.
std::set<std::string> namesIn(const std::vector<SplitFolder>& splits, RawColumn SplitFolder::*column) {
    std::set<std::string> names;
    for (const SplitFolder& split : splits) {
        const std::vector<std::string>& words = (split.*column).words();
        names.insert(words.begin(), words.end());
    }
    return names;
}

// A few unlabelled pictures beside a table or an array only illustrate that.
bool holdsOtherData(const QString& path, const std::vector<SplitFolder>& splits, const PictureSurvey& survey) {
    constexpr int mostIllustrations = 9;
    for (const SplitFolder& split : splits) {
        if (!split.folders.words().empty() || !split.tableColumns.empty()) {
            return false;
        }
    }
    return survey.pictureCount <= mostIllustrations &&
           (!tablesIn(path).empty() || !entriesOf(path, {"*.npz", "*.npy"}).empty());
}

// Folders such as Greek/alpha may mean either level as the class. The upper one is taken, and the lower one offered.
void offerSubfolders(std::vector<SplitFolder>& splits, std::size_t classCount, const LoadRequest& request,
                     DataReport& report) {
    const std::set<std::string> names = namesIn(splits, &SplitFolder::subfolders);
    if (names.size() <= classCount || request.purpose == Purpose::Encoding) {
        return;
    }
    for (SplitFolder& split : splits) {
        split.tableColumns.push_back(split.subfolders);
    }
    if (request.options.labelColumn.empty()) {
        report.note(
            translatable("Data",
                         "The %1 top folders are the classes, but they hold %2 further folders, such as \"%3\". If "
                         "those are the classes, make \"subfolder\" the target (--label-column subfolder).")
                .arg(static_cast<double>(classCount))
                .arg(static_cast<double>(names.size()))
                .arg(*names.begin()));
    }
}

void noteCompanions(PictureSurvey& survey) {
    if (survey.companions.empty()) {
        return;
    }
    survey.report.note(
        translatable("Data", "%1 files are named as masks or thumbnails of other pictures, and were left out.")
            .arg(static_cast<double>(survey.companions.size())));
    for (const QString& path : survey.companions) {
        survey.report.skipped.push_back(path.toStdString());
    }
}

// The pattern's label takes the place of the folders. A picture that it does not match has no label.
void applyPattern(SplitFolder& split, const LoadRequest& request) {
    const QRegularExpression pattern = labelPatternOf(request.options.labelPattern);
    const auto matches = [&pattern](const QString& path) { return QFileInfo(path).fileName().contains(pattern); };
    if (request.purpose != Purpose::Encoding && split.part == Part::Train && !split.pictures.empty() &&
        std::ranges::none_of(split.pictures, matches)) {
        throw Error(translatable("Data", "The pattern \"%1\" matches no name in \"%2\", such as \"%3\".")
                        .arg(pattern.pattern())
                        .arg(split.path)
                        .arg(QFileInfo(split.pictures.first()).fileName()));
    }
    for (RawColumn& column : columnsOfNames(split.pictures, pattern)) {
        if (column.usualRole == Role::Target) {
            split.folders = std::move(column);
            split.subfolders = RawColumn();
        } else {
            split.tableColumns.push_back(std::move(column));
        }
    }
}

// Where nothing else labels the pictures.
void suggestPattern(const std::vector<SplitFolder>& splits, const QStringList& pictures, const QString& path) {
    for (const SplitFolder& split : splits) {
        if (!split.folders.words().empty() || !split.tableColumns.empty()) {
            return;
        }
    }
    const QString pattern = patternThatFits(pictures);
    if (!pattern.isEmpty()) {
        throw LabelsInNames(translatable("Data",
                                         "The pictures in \"%1\" lie in no class folders. If their names hold the "
                                         "class, read it with --label-pattern '%2'")
                                .arg(path)
                                .arg(pattern),
                            pattern);
    }
}

bool mostlyNamesClasses(const RawColumn& column, const std::set<std::string>& classes) {
    int known = 0;
    for (int row = 0; row < column.size(); ++row) {
        if (classes.contains(column.text(row))) {
            ++known;
        }
    }
    return 2 * known > column.size();
}

// A split with no class folders may name the other splits' classes in its table, as Tiny ImageNet's val does.
void labelByTable(SplitFolder& split, const std::set<std::string>& classes) {
    if (!split.folders.words().empty()) {
        return;
    }
    for (const RawColumn& column : split.tableColumns) {
        if (mostlyNamesClasses(column, classes)) {
            split.folders = RawColumn("folder", Role::Target);
            for (int row = 0; row < column.size(); ++row) {
                split.folders.addWord(column.text(row));
            }
            split.tableColumns.clear();
            return;
        }
    }
}

// As cat/cat.12.jpg does.
bool nameTellsClass(const QString& path, const QString& label) {
    static const QRegularExpression word(R"(\d+|[^\W\d_]+)", QRegularExpression::UseUnicodePropertiesOption);
    const QString name = QFileInfo(path).completeBaseName();
    if (label.size() > 2 && name.contains(label, Qt::CaseInsensitive)) {
        return true;
    }
    for (const QRegularExpressionMatch& match : word.globalMatch(name)) {
        if (match.captured() == label) {
            return true;
        }
    }
    return false;
}

// Such names cannot go beside codes that hide the class.
bool namesTellClasses(const SplitFolder& split) {
    int telling = 0;
    for (int row = 0; row < split.folders.size(); ++row) {
        if (nameTellsClass(split.pictures[row], QString::fromStdString(split.folders.text(row)))) {
            ++telling;
        }
    }
    return 2 * telling > split.pictures.size();
}

RawColumn columnOfFileNames(const QStringList& paths) {
    RawColumn names("picture", Role::Identifier);
    names.hasFixedRole = true;
    for (const QString& path : paths) {
        names.addWord(QFileInfo(path).fileName().toStdString());
    }
    return names;
}

std::vector<RawColumn> columnsOfSplit(SplitFolder split, const std::set<std::string>& classes, Purpose purpose) {
    std::vector<RawColumn> columns;
    if (!classes.empty()) {
        labelByTable(split, classes);
        columns.push_back(split.folders);
    }
    std::ranges::move(split.tableColumns, std::back_inserter(columns));
    if (purpose == Purpose::Encoding && !namesTellClasses(split)) {
        columns.push_back(columnOfFileNames(split.pictures));
    }
    return columns;
}

} // namespace

std::optional<ParsedData> parsePictureFolders(const LoadRequest& request) {
    if (!QFileInfo(request.path).isDir()) {
        return std::nullopt;
    }
    PictureSurvey survey;
    if (request.cache != nullptr) {
        survey.headers = request.cache->headers;
    }
    std::vector<SplitFolder> splits;
    QStringList pictures;
    for (const auto& [part, folder] : findSplitFolders(request.path, survey.report, request.progress)) {
        SplitFolder split{folder, part};
        addClassFolders(split, survey, request.progress);
        addLoosePictures(split, survey, request.progress);
        split.tableColumns =
            columnsOfPictures(tablesOfSplit(split, request.path), split.pictures, survey.report, request.progress);
        pictures << split.pictures;
        splits.push_back(std::move(split));
    }
    if (request.cache != nullptr) {
        request.cache->headers = survey.headers;
    }
    if (holdsOtherData(request.path, splits, survey)) {
        return std::nullopt;
    }
    if (survey.pictureCount == 0) {
        if (survey.hasPictureNames) {
            throw Error(translatable("Data", "None of the pictures in \"%1\" can be read.").arg(request.path));
        }
        return std::nullopt;
    }

    if (!request.options.labelPattern.empty()) {
        for (SplitFolder& split : splits) {
            applyPattern(split, request);
        }
    } else if (request.purpose != Purpose::Encoding) {
        suggestPattern(splits, pictures, request.path);
    }
    noteCompanions(survey);

    ParsedData parsed{.path = request.path, .report = survey.report};
    parsed.report.format = "folders";
    const std::set<std::string> classes = namesIn(splits, &SplitFolder::folders);
    offerSubfolders(splits, classes.size(), request, parsed.report);
    parsed.backdrop = backdropOfFiles(survey.mayBeTransparent, request, parsed.report);
    Shape shape = survey.usualShape();
    const bool varyInSize = 2 * survey.sizeCounts.at({shape[0], shape[1]}) < survey.pictureCount;
    if (request.run != nullptr) {
        parsed.paper = request.run->paper;
    } else if (varyInSize) {
        parsed.paper = paperOfCroppedGlyphs(pictures, parsed.backdrop.value_or(0), request.progress);
    }
    if (parsed.paper) {
        shape = {sideOfPaper, sideOfPaper, shape[2]};
        parsed.report.note(translatable("Data", "These look like cropped glyphs, so each keeps its proportions."));
    }
    for (SplitFolder& split : splits) {
        const Source source{.name = split.path,
                            .part = split.part,
                            .count = static_cast<int>(split.pictures.size()),
                            .pictureFiles = split.pictures,
                            .imageShape = shape};
        parsed.add(source, columnsOfSplit(std::move(split), classes, request.purpose));
    }
    return parsed;
}

} // namespace disenib
