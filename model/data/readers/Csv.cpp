#include "model/data/readers/ArrayImages.h"
#include "model/data/readers/CsvColumns.h"
#include "model/data/readers/CsvRows.h"
#include "model/data/readers/Readers.h"

#include <QDir>
#include <QRegularExpression>

namespace disenib {
namespace {

// Pixels as bytes. They count as fractions of 1 until one is larger.
class PixelStore {
public:
    explicit PixelStore(QString path) : m_path(std::move(path)) {}

    QByteArray bytes;

    void addRow(qsizetype width) {
        if (static_cast<double>(bytes.size() + width) > maxBytesInMemory) {
            throw Error(
                translatable("Data", "\"%1\" holds more than %2 pixels, which is the limit. Keep fewer of its rows.")
                    .arg(m_path)
                    .arg(maxBytesInMemory));
        }
        bytes.append(width, '\0');
    }

    void set(qsizetype place, std::string_view cell, int row, int column) {
        const double value = numberIn(cell).value_or(-1);
        if (value < 0 || value > 255) {
            throw Error(
                translatable(
                    "Data",
                    "Row %1, column %2 of \"%3\" holds \"%4\". A pixel must be a number from 0 to 255, or from 0 to 1.")
                    .arg(row)
                    .arg(column + 1)
                    .arg(m_path)
                    .arg(QString::fromUtf8(cell.substr(0, 40))));
        }
        if (m_fractions && value > 1) {
            m_fractions = false;
            std::ranges::for_each(bytes, [](char& byte) { byte = static_cast<uchar>(byte) > 127 ? 1 : 0; });
            if (m_sawFraction && value == std::floor(value) && place > 10'000) {
                throw Error(
                    translatable("Data",
                                 "Row %1, column %2 of \"%3\" holds %4, but the pixels above it are from 0 to 1.")
                        .arg(row)
                        .arg(column + 1)
                        .arg(m_path)
                        .arg(value));
            }
        }
        m_sawFraction = m_sawFraction || (m_fractions && value > 0 && value < 1);
        bytes.data()[place] = static_cast<char>(cvRound(m_fractions ? 255 * value : value));
    }

private:
    QString m_path;
    bool m_fractions = true;
    bool m_sawFraction = false;
};

struct Table {
    PixelStore pixels;                            // a row has a place for every used column
    std::array<std::vector<std::string>, 2> ends; // the first and the last used column, if either may be the label
    std::vector<int> rowNumbers;
};

Table readTable(const QString& path, char delimiter, const CsvColumns& columns, const Progress& progress) {
    Table table{PixelStore(path)};
    const qsizetype width = std::ssize(columns.used);
    forEachRow(path, delimiter, progress, [&](const CsvRow& row) {
        if (row.number < columns.firstRow) {
            return true;
        }
        const auto isFilled = [](std::string_view cell) { return !cell.empty(); };
        if (std::ssize(row.cells) < columns.width ||
            std::any_of(row.cells.begin() + columns.width, row.cells.end(), isFilled)) {
            throw Error(translatable("Data", "Row %1 of \"%2\" has %3 columns, and the other rows have %4.")
                            .arg(row.number)
                            .arg(path)
                            .arg(static_cast<double>(row.cells.size()))
                            .arg(columns.width));
        }
        table.rowNumbers.push_back(row.number);
        requireCountable(path, static_cast<double>(table.rowNumbers.size()));
        const qsizetype start = table.pixels.bytes.size();
        table.pixels.addRow(width);
        table.ends[0].emplace_back(row.cells[columns.used.front()].substr(0, 200));
        if (!columns.labelIsKnown) {
            table.ends[1].emplace_back(row.cells[columns.used.back()].substr(0, 200));
        }
        for (qsizetype place = 1; place < width - (columns.labelIsKnown ? 0 : 1); ++place) {
            if (const std::string_view cell = row.cells[columns.used[place]]; cell != "0") {
                table.pixels.set(start + place, cell, row.number, columns.used[place]);
            }
        }
        return true;
    });
    return table;
}

// Data is often sorted by class, so only whole columns can tell. The other end is then a pixel after all.
bool settleLabelIsLast(Table& table, const CsvColumns& columns, const QString& path, DataReport& report) {
    const bool isLast = looksLikeLabels(table.ends[1]);
    if (isLast == looksLikeLabels(table.ends[0])) {
        throw Error(
            (isLast ? translatable("Data", "The first and the last column of \"%1\" both look like labels. Choose one "
                                           "(--label-column first or last).")
                    : translatable("Data", "Neither the first nor the last column of \"%1\" looks like the labels of 2 "
                                           "to 100 classes. If one is, choose it (--label-column first or last)."))
                .arg(path));
    }
    const qsizetype width = std::ssize(columns.used);
    const qsizetype place = isLast ? 0 : width - 1;
    for (qsizetype row = 0; row < std::ssize(table.rowNumbers); ++row) {
        table.pixels.set(row * width + place, table.ends.at(isLast ? 0 : 1)[row], table.rowNumbers[row],
                         columns.used[place]);
    }
    report.note(isLast ? translatable("Data", "The last column was taken for the labels.")
                       : translatable("Data", "The first column was taken for the labels."));
    return isLast;
}

std::vector<std::string> checkedLabels(std::vector<std::string> cells, const std::vector<int>& rowNumbers,
                                       const QString& path) {
    // As pandas, R and spreadsheets write a missing value. "na" is a class in sets of kana.
    static const QRegularExpression missing("^((?i:nan|#?n/a)|NA|#[A-Z/0]+[!?])?$");
    for (std::size_t row = 0; row < cells.size(); ++row) {
        const QString text = QString::fromStdString(cells[row]).trimmed().normalized(QString::NormalizationForm_C);
        if (missing.match(text).hasMatch()) {
            throw Error(translatable("Data", "Row %1 of \"%2\" has no label.").arg(rowNumbers[row]).arg(path));
        }
        if (text.contains(QChar::ReplacementCharacter)) {
            throw Error(translatable("Data", "The label in row %1 of \"%2\" is not UTF-8. Save the file as CSV UTF-8.")
                            .arg(rowNumbers[row])
                            .arg(path));
        }
        const std::optional<double> number = numberIn(text.normalized(QString::NormalizationForm_KC).toStdString());
        cells[row] = number ? labelOf(*number) : text.toStdString();
    }
    return cells;
}

LabelledArray readCsvFile(const QString& path, Part part, ReadContext& reading) {
    const QByteArray start = Input::ofFile(path).readSome(1024);
    refuseWebPage(path, start);
    if (start.mid(257, 5) == "ustar") {
        throw Error(translatable("Data", "\"%1\" is an archive. Unpack it first.").arg(path));
    }
    const std::optional<char> delimiter = findDelimiter(path);
    if (!delimiter) {
        throw Error(
            (start.isEmpty()
                 ? translatable("Data", "\"%1\" is empty.")
                 : translatable("Data", "\"%1\" holds no rows of pixels. Data can be IDX files, CSV, npz, CIFAR-10 "
                                        "batches, or a folder with a folder of pictures for each class."))
                .arg(path));
    }
    const CsvColumns columns = findColumns(path, *delimiter, reading);
    Table table = readTable(path, *delimiter, columns, reading.progress);
    const bool isLast = !columns.labelIsKnown && settleLabelIsLast(table, columns, path, reading.report);

    std::vector<std::string> labels = checkedLabels(std::move(table.ends.at(isLast ? 1 : 0)), table.rowNumbers, path);
    const qint64 count = std::ssize(table.rowNumbers);
    const qint64 size = std::ssize(columns.used) - 1;
    QByteArray& bytes = table.pixels.bytes;
    for (qint64 row = 0; row < count; ++row) { // closes the labels' gaps
        std::memmove(bytes.data() + row * size, bytes.data() + row * (size + 1) + (isLast ? 0 : 1), size);
    }
    bytes.truncate(count * size);
    Shape shape = columns.inputShape.empty() ? Shape{size} : columns.inputShape;
    shape.insert(shape.begin(), count);
    return {
        part, {path, 'u', 1, shape, [path, bytes] { return Input::ofBytes(path, bytes); }}, std::move(labels), path};
}

// In a folder: its one table, or one for each split, as in mnist_train.csv and mnist_test.csv.
std::map<Part, QString> findTables(const QString& folder) {
    static const QRegularExpression notLetters("[^A-Za-z]+");
    const QFileInfoList files = QDir(folder).entryInfoList({"*.csv", "*.csv.gz", "*.tsv"}, QDir::Files, QDir::Name);
    std::map<Part, QString> tables;
    for (const QFileInfo& file : files) {
        for (const QString& word : file.fileName().split(notLetters)) {
            if (const std::optional<Part> part = partNamed(word);
                part && !tables.emplace(*part, file.filePath()).second) {
                throw Error(translatable("Data", "\"%1\" holds several tables. Give the one you want.").arg(folder));
            }
        }
    }
    return files.size() == 1 ? std::map<Part, QString>{{Part::Train, files.first().filePath()}} : tables;
}

} // namespace

bool readCsv(ReadContext& reading) {
    const std::map<Part, QString> tables = QFileInfo(reading.path).isDir()
                                               ? findTables(reading.path)
                                               : std::map<Part, QString>{{Part::Train, reading.path}};
    std::vector<LabelledArray> arrays;
    for (const auto& [part, path] : tables) {
        try {
            arrays.push_back(readCsvFile(path, part, reading));
        } catch (const LabelsMissing&) {
            if (arrays.empty()) {
                throw;
            }
            reading.report.skipped.push_back(path.toStdString());
            reading.report.note(translatable("Data", "\"%1\" has no labels, and was skipped.").arg(path));
        }
        reading.report.transposed = isEmnist(path);
    }
    reading.report.format = "CSV";
    addArrays(reading, std::move(arrays), 255);
    return !tables.empty();
}

} // namespace disenib
