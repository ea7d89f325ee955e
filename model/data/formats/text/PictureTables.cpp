#include "model/data/formats/text/PictureTables.h"

#include "model/data/Names.h"
#include "model/data/columns/CellText.h"
#include "model/data/formats/text/SideTables.h"
#include "model/data/formats/text/Table.h"

#include <QHash>
#include <QSet>

// Joins a table's rows to pictures by their file names.
namespace disenib {
namespace {

constexpr int noMatch = -1;

// Finds a picture by its file name, with up to two folders before it or with no ending.
class PictureIndex {
public:
    explicit PictureIndex(const QStringList& pictures) : m_count(static_cast<int>(pictures.size())) {
        for (int index = 0; index < m_count; ++index) {
            for (const QString& name : namesOf(pictures[index])) {
                const QString key = name.normalized(QString::NormalizationForm_C);
                const bool isShared = m_indices.contains(key);
                m_indices[key] = isShared ? noMatch : index;
            }
        }
    }

    [[nodiscard]] int count() const { return m_count; }

    [[nodiscard]] int find(const std::string& cell) const {
        const QString path = QString::fromStdString(cell).replace('\\', '/');
        for (int steps = mostSteps; steps > 0; --steps) {
            const int index = m_indices.value(path.section('/', -steps), noMatch);
            if (index != noMatch) {
                return index;
            }
        }
        return noMatch;
    }

private:
    static constexpr int mostSteps = 3; // of a path, from its end

    static QSet<QString> namesOf(const QString& path) {
        const QString stem = QFileInfo(path).completeBaseName();
        const std::optional<double> number = numberIn(stem.toStdString()); // a table has 7 for 0007.png
        QSet<QString> names{number ? QString::fromStdString(numberText(*number)) : stem};
        for (int steps = 1; steps <= mostSteps; ++steps) {
            names << path.section('/', -steps);
        }
        return names;
    }

    int m_count;
    QHash<QString, int> m_indices;
};

// The column that names the pictures.
struct KeyColumn {
    std::size_t index = 0;
    std::vector<int> rows; // for each picture its row, or noMatch. It is empty where no column names enough.
};

KeyColumn findKeyColumn(const Table& table, const PictureIndex& pictures) {
    constexpr double weightOfWords = 1.5; // a column that counts the rows may match numbered files by chance
    KeyColumn best;
    double bestScore = std::min(table.count(), pictures.count()) / 2.0;
    for (std::size_t index = 0; index < table.columns.size() && index <= maxAttributes; ++index) {
        const RawColumn& column = table.columns[index];
        std::vector<int> rows(pictures.count(), noMatch);
        for (int row = 0; row < table.count(); ++row) {
            if (const int picture = pictures.find(column.text(row)); picture != noMatch) {
                rows[picture] = row;
            }
        }
        const auto matches = static_cast<double>(pictures.count() - std::ranges::count(rows, noMatch));
        const double score = column.hasWords() ? weightOfWords * matches : matches;
        if (score > bestScore) {
            bestScore = score;
            best = {index, rows};
        }
    }
    return best;
}

// Whether the header that was found names a picture, or the first row that was taken for data is plainly a heading.
bool isHeaderMistaken(const Table& table, const RawColumn& names, const PictureIndex& pictures) {
    if (table.hasHeader) {
        return names.hasName && pictures.find(names.name) != noMatch;
    }
    const std::string first = names.text(0);
    return pictures.find(first) == noMatch && first.find('.') == std::string::npos && !numberIn(first);
}

RawColumn inOrderOfPictures(const RawColumn& column, const std::vector<int>& rows) {
    RawColumn ordered(column.name);
    ordered.place = column.place;
    ordered.hasName = column.hasName;
    for (const int row : rows) {
        ordered.addCell(row == noMatch ? "" : column.text(row), false);
    }
    return ordered;
}

std::vector<RawColumn> joinToPictures(const QFileInfo& file, const PictureIndex& pictures, DataReport& report,
                                      const Progress& progress) {
    const QString path = file.filePath();
    Table table = readTable(path, progress, {.describesOtherRows = true});
    KeyColumn key = findKeyColumn(table, pictures);
    if (key.rows.empty()) {
        return {};
    }
    if (isHeaderMistaken(table, table.columns[key.index], pictures)) {
        table = readTable(path, progress, {.describesOtherRows = true, .hasHeader = !table.hasHeader});
        key = findKeyColumn(table, pictures);
    }
    std::vector<RawColumn> columns;
    for (std::size_t index = 0; index < table.columns.size(); ++index) {
        if (index != key.index && !table.columns[index].isPartOfList()) {
            columns.push_back(inOrderOfPictures(table.columns[index], key.rows));
        }
    }
    const auto matches = pictures.count() - std::ranges::count(key.rows, noMatch);
    if (table.count() > matches && (isSideTable(file) || partIn(file.fileName()))) {
        report.note(translatable("Data", "%1 rows of \"%2\" name no picture of this split.")
                        .arg(static_cast<double>(table.count() - matches))
                        .arg(path));
    }
    return columns;
}

} // namespace

std::vector<RawColumn> columnsOfPictures(const QFileInfoList& tables, const QStringList& pictures, DataReport& report,
                                         const Progress& progress) {
    if (tables.empty() || pictures.empty()) {
        return {};
    }
    const PictureIndex index(pictures);
    for (const QFileInfo& file : tables) {
        try {
            std::vector<RawColumn> columns = joinToPictures(file, index, report, progress);
            if (!columns.empty()) {
                noteFurtherColumns(report, file);
                return columns;
            }
        } catch (const Error&) {
            if (isSideTable(file) && file.suffix() != "txt") { // any other file may be no table at all
                throw;
            }
        }
    }
    return {};
}

} // namespace disenib
