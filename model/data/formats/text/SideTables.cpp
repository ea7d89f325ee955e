#include "model/data/formats/text/SideTables.h"

#include "model/data/formats/numpy/ClassArrays.h"

#include <QDir>

namespace disenib {
namespace {

bool namesInputs(const QFileInfo& file) {
    return hasWord(file.completeBaseName(),
                   {"x", "vectors", "vecs", "tensors", "embeddings", "embedding", "features", "activations"});
}

// A picture's index by its file name, with or without folders or ending. -1 where several share the name.
QHash<QString, int> indexByName(const QStringList& pictures) {
    QHash<QString, int> indices;
    for (int index = 0; index < pictures.size(); ++index) {
        const QString stem = QFileInfo(pictures[index]).completeBaseName();
        const std::optional<double> number = numberIn(stem.toStdString());
        QSet<QString> names{number ? QString::fromStdString(numberText(*number)) : stem};
        for (const int depth : {-1, -2, -3}) {
            names << pictures[index].section('/', depth);
        }
        for (const QString& name : names) {
            const QString key = name.normalized(QString::NormalizationForm_C);
            indices[key] = indices.contains(key) ? -1 : index;
        }
    }
    return indices;
}

int pictureNamed(const QHash<QString, int>& indices, const std::string& cell) {
    const QString path = QString::fromStdString(cell).replace('\\', '/');
    for (const int depth : {-3, -2, -1}) {
        if (const int index = indices.value(path.section('/', depth), -1); index >= 0) {
            return index;
        }
    }
    return -1;
}

// The column that names the most pictures, and each picture's row in it, or -1. Nothing if it names too few.
std::pair<std::size_t, std::vector<int>> findKeyColumn(const Table& table, const QHash<QString, int>& indices,
                                                       int pictureCount) {
    std::pair<std::size_t, std::vector<int>> best;
    double most = std::min(table.count(), pictureCount) / 2.0;
    for (std::size_t index = 0; index < table.columns.size() && index <= maxAttributes; ++index) {
        const RawColumn& column = table.columns[index];
        std::vector<int> rows(pictureCount, -1);
        for (int row = 0; row < table.count(); ++row) {
            if (const int picture = pictureNamed(indices, column.text(row)); picture >= 0) {
                rows[picture] = row;
            }
        }
        // A column that counts the rows may match numbered files by chance, so words win.
        if (const double score =
                static_cast<double>(pictureCount - std::ranges::count(rows, -1)) * (column.hasWords() ? 1.5 : 1);
            score > most) {
            most = score;
            best = {index, rows};
        }
    }
    return best;
}

// Only the count of rows can tell whether a column of words has a header, and whether a quote is a mere character.
Table sideTable(const QString& path, int count, const Progress& progress) {
    const auto read = [&](bool hasQuotes) {
        const Table table = readTable(path, progress, {true, {}, hasQuotes});
        return table.count() == count + (table.hasHeader ? -1 : 1)
                   ? readTable(path, progress, {true, !table.hasHeader, hasQuotes})
                   : table;
    };
    try {
        if (Table table = read(true); table.count() == count || !path.endsWith(".tsv")) {
            return table;
        }
    } catch (const Error&) {
        if (!path.endsWith(".tsv")) {
            throw;
        }
    }
    return read(false);
}

std::vector<RawColumn> joinedToPictures(ReadContext& reading, const QString& path, const QHash<QString, int>& indices,
                                        int count) {
    Table table = readTable(path, reading.progress, {true});
    auto [key, rows] = findKeyColumn(table, indices, count);
    if (rows.empty()) {
        return {};
    }
    if (const RawColumn& names = table.columns[key];
        table.hasHeader ? names.hasName && pictureNamed(indices, names.name) >= 0
                        : pictureNamed(indices, names.text(0)) < 0 && names.text(0).find('.') == std::string::npos &&
                              !numberIn(names.text(0))) {
        table = readTable(path, reading.progress, {true, !table.hasHeader});
        std::tie(key, rows) = findKeyColumn(table, indices, count);
    }
    std::vector<RawColumn> columns;
    for (const RawColumn& column : table.columns) {
        if (&column != &table.columns[key] && !column.isPartOfList()) {
            RawColumn& own = columns.emplace_back(column.name);
            own.place = column.place;
            own.hasName = column.hasName;
            std::ranges::for_each(rows, [&](int row) { own.addCell(row < 0 ? "" : column.text(row), false); });
        }
    }
    if (const auto unmatched = table.count() - count + std::ranges::count(rows, -1);
        unmatched > 0 && (isSideTable(QFileInfo(path)) || partIn(QFileInfo(path).fileName()))) {
        reading.report.note(translatable("Data", "%1 rows of \"%2\" name no picture of this split.")
                                .arg(static_cast<double>(unmatched))
                                .arg(path));
    }
    return columns;
}

} // namespace

bool isSideTable(const QFileInfo& file) {
    return hasWord(file.baseName(), {"meta", "metadata", "label", "labels", "y", "target", "targets", "annotations",
                                     "attributes", "attr", "标签"}) &&
           !namesInputs(file);
}

QString describedFile(const QString& path) {
    const QFileInfo side(path);
    if (!side.isFile() || !isSideTable(side) || !tablesIn(side.path()).contains(side)) {
        return path;
    }
    QFileInfoList files = tablesIn(side.path()) + side.dir().entryInfoList({"*.npy"}, QDir::Files);
    files.removeIf([&](const QFileInfo& file) {
        return !namesInputs(file) || partIn(file.fileName()) != partIn(side.fileName());
    });
    return files.size() == 1 ? files.first().filePath() : path;
}

std::vector<RawColumn> sideColumns(ReadContext& reading, const QFileInfo& inputs, int count) {
    QFileInfoList files = tablesIn(inputs.path());
    files.removeIf([&](const QFileInfo& file) {
        return file == inputs || !isSideTable(file) || listsClasses(file) ||
               partIn(file.fileName()) != partIn(inputs.fileName());
    });
    if (files.empty() || isSideTable(inputs)) {
        return {};
    }
    const QFileInfo side = std::ranges::max(
        files, {}, [&](const QFileInfo& file) { return likeness(file.fileName(), inputs.fileName()); });
    Table table;
    try {
        table = sideTable(side.filePath(), count, reading.progress);
        if (table.count() != count) {
            throw Error(
                translatable(
                    "Data",
                    "\"%1\" has %2 rows, but \"%3\" has %4. They must describe the same samples, in the same order.")
                    .arg(inputs.filePath())
                    .arg(count)
                    .arg(side.filePath())
                    .arg(table.count()));
        }
    } catch (const Error&) {
        if (namesInputs(inputs)) {
            throw;
        }
        return {}; // it belongs to something else
    }
    for (RawColumn& column : table.columns) {
        column.role = Role::Attribute;
    }
    reading.report.note(translatable("Data", "Further columns were read from \"%1\".").arg(side.filePath()));
    return std::move(table.columns);
}

std::vector<RawColumn> columnsOfPictures(ReadContext& reading, const QFileInfoList& files,
                                         const QStringList& pictures) {
    const QHash<QString, int> indices = files.empty() ? QHash<QString, int>() : indexByName(pictures);
    for (const QFileInfo& file : pictures.empty() ? QFileInfoList() : files) {
        try {
            if (std::vector<RawColumn> columns =
                    joinedToPictures(reading, file.filePath(), indices, static_cast<int>(pictures.size()));
                !columns.empty()) {
                reading.report.note(
                    translatable("Data", "Further columns were read from \"%1\".").arg(file.filePath()));
                return columns;
            }
        } catch (const Error&) {
            if (isSideTable(file) && file.suffix() != "txt") { // any other may be no table at all
                throw;
            }
        }
    }
    return {};
}

} // namespace disenib
