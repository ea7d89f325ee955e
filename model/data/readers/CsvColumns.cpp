#include "model/data/readers/CsvColumns.h"

#include "model/data/readers/ArrayImages.h"
#include "model/data/readers/CsvRows.h"

#include <QRegularExpression>
#include <QSet>

namespace disenib {
namespace {

using Cells = std::vector<std::string>;

struct Start {
    Cells header; // empty if there is none
    std::vector<Cells> rows;
    int firstRow = 1;
};

std::ptrdiff_t numberCount(const Cells& cells) {
    return std::ranges::count_if(cells, [](const std::string& cell) { return numberIn(cell).has_value(); });
}

// As pandas numbers its rows and its columns: 0, 1, 2 or 1, 2, 3. Words among them do not matter.
bool countsUp(const Cells& cells) {
    std::vector<double> numbers;
    for (const std::string& cell : cells) {
        if (const std::optional<double> number = numberIn(cell)) {
            numbers.push_back(*number);
        }
    }
    return numbers.size() >= 3 && numbers.front() <= 1 &&
           std::ranges::adjacent_find(numbers, [](double a, double b) { return b != a + 1; }) == numbers.end();
}

bool hasDigit(const std::string& name) {
    return name.find_first_of("0123456789") != std::string::npos;
}

// Title rows are those above the table that fill few cells and hold few numbers. Of the other rows there, the header
// is the one that names the most pixels.
Start readStart(const QString& path, char delimiter) {
    std::vector<std::pair<int, Cells>> rows;
    std::ptrdiff_t most = 0;
    forEachRow(path, delimiter, ignoreProgress, [&](const CsvRow& row) {
        most = std::max(most,
                        numberCount(rows.emplace_back(row.number, Cells(row.cells.begin(), row.cells.end())).second));
        return rows.size() < 30;
    });
    Start start;
    for (const auto& [number, cells] : rows) {
        const std::ptrdiff_t filled = std::ssize(cells) - std::ranges::count(cells, "");
        const bool isWords = 2 * numberCount(cells) < filled;
        if (start.rows.empty() && (isWords || filled == 1 || (start.header.empty() && countsUp(cells)))) {
            if (filled >= most - 1 &&
                std::ranges::count_if(cells, hasDigit) >= std::ranges::count_if(start.header, hasDigit)) {
                start.header = cells;
            }
        } else {
            start.firstRow = start.rows.empty() ? number : start.firstRow;
            start.rows.push_back(cells);
        }
    }
    if (start.rows.empty()) {
        throw Error(translatable("Data", "\"%1\" holds no rows of pixels.").arg(path));
    }
    return start;
}

QString nameAt(const Cells& header, int column) {
    static const QRegularExpression comment("^#\\s*");
    return column < std::ssize(header) ? QString::fromStdString(header[column]).remove(comment).trimmed() : QString();
}

Cells columnOf(const std::vector<Cells>& rows, int column) {
    Cells cells;
    for (const Cells& row : rows) {
        cells.push_back(column < std::ssize(row) ? row[column] : "");
    }
    return cells;
}

bool matches(const QString& name, const char* pattern) {
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption).match(name).hasMatch();
}

std::optional<int> chosenColumn(const QString& choice, const Cells& header, const std::vector<int>& filled,
                                const QString& path) {
    if (choice.isEmpty()) {
        return std::nullopt;
    }
    for (const int column : filled) {
        if (nameAt(header, column) == choice) {
            return column;
        }
    }
    if (choice == "first" || choice == "last") {
        return choice == "first" ? filled.front() : filled.back();
    }
    if (const int column = choice.toInt() - 1; std::ranges::binary_search(filled, column)) {
        return column;
    }
    throw Error(translatable(
                    "Data", "\"%1\" has no column \"%2\". Give a name from its header, a number from 1, first or last.")
                    .arg(path)
                    .arg(choice));
}

// Of the columns that are named as no pixel is, the label.
std::optional<int> namedLabel(const std::vector<int>& others, const Cells& header, const QString& path) {
    std::vector<int> known;
    QStringList names;
    for (const int column : others) {
        names << nameAt(header, column);
        if (matches(names.back(), "^(labels?|class|target|y|digit|category)$")) {
            known.push_back(column);
        }
    }
    if (const std::vector<int>& candidates = known.empty() ? others : known; candidates.size() <= 1) {
        return candidates.empty() ? std::nullopt : std::optional(candidates.front());
    }
    throw Error(
        translatable("Data", "Several columns of \"%1\" could hold the labels: %2. Choose one (--label-column NAME).")
            .arg(path)
            .arg(names.mid(0, 10).join(", ")));
}

// Tools sort and shuffle columns, so pixel2 goes before pixel10 wherever it stands. Names of several stems, such as
// r0, g0, b0, stay as they are.
void orderByName(const Cells& header, std::vector<int>& pixels) {
    static const QRegularExpression numbered(R"(^(\D*)(?:(\d{1,6})x)?(\d{1,6})(\D*)$)");
    QSet<QString> stems;
    std::map<std::pair<int, int>, int> ordered;
    for (const int column : pixels) {
        if (const QRegularExpressionMatch match = numbered.match(nameAt(header, column)); match.hasMatch()) {
            stems << match.captured(1) + '#' + match.captured(4);
            ordered[{match.captured(2).toInt(), match.captured(3).toInt()}] = column;
        }
    }
    if (stems.size() == 1 && ordered.size() == pixels.size()) {
        std::ranges::transform(ordered, pixels.begin(), [](const auto& entry) { return entry.second; });
    }
}

// From names such as 1x1 to 28x28, which are row and column.
Shape shapeInHeader(const Cells& header, const std::vector<int>& pixels) {
    const QStringList sides = pixels.empty() ? QStringList() : nameAt(header, pixels.back()).split('x');
    const Shape shape{sides.value(0).toInt(), sides.value(1).toInt(), 1};
    return shape[0] > 0 && shape[0] * shape[1] == std::ssize(pixels) ? shape : Shape();
}

} // namespace

LabelsMissing::LabelsMissing(const QString& path)
    : Error(translatable("Data", "Labels are missing from \"%1\": every column is a pixel. Use a file with a label "
                                 "column, such as Kaggle's train.csv.")
                .arg(path)) {}

CsvColumns findColumns(const QString& path, char delimiter, ReadContext& reading) {
    const auto [header, rows, firstRow] = readStart(path, delimiter);
    // The commonest width, so that a ragged first row is the one that is named.
    std::map<int, int> widths;
    for (const Cells& row : rows) {
        ++widths[static_cast<int>(row.size())];
    }
    std::vector<int> filled;
    const int width = header.empty()
                          ? std::ranges::max_element(
                                widths, {}, [](const auto& entry) { return std::pair(entry.second, entry.first); })
                                ->first
                          : static_cast<int>(header.size());
    for (int column = 0; column < width; ++column) {
        if (!nameAt(header, column).isEmpty() || std::ranges::count(columnOf(rows, column), "") < std::ssize(rows)) {
            filled.push_back(column);
        }
    }
    if (filled.size() < 4) {
        throw Error(translatable("Data", "\"%1\" holds no rows of pixels.").arg(path));
    }
    CsvColumns columns{firstRow, {}, filled.back() + 1};

    // A pixel's name has a number in it. With no header, only a first column that counts the rows is no pixel.
    const auto isPicture = [&](std::size_t count) {
        return flatImageShape(static_cast<std::int64_t>(count), reading.options).has_value();
    };
    std::vector<int> pixels;
    std::vector<int> others;
    for (const int column : filled) {
        const QString name = nameAt(header, column);
        const bool isIndex = header.empty() ? column == filled.front() && !isPicture(filled.size() - 1) &&
                                                  isPicture(filled.size() - 2) && countsUp(columnOf(rows, column))
                                            : name.isEmpty() ||
                                                  (name.size() > 1 && !name.back().isDigit() &&
                                                   matches(name, "^(index|(image|row)?[ _]?id|row)$")) ||
                                                  name.startsWith("Unnamed: ");
        if (!isIndex) {
            (header.empty() || hasDigit(header[column]) ? pixels : others).push_back(column);
        }
    }
    reading.report.columns = {"first", "last"};
    for (const int column : others) {
        reading.report.columns.push_back(nameAt(header, column).toStdString());
    }
    columns.used = pixels;
    columns.used.insert(columns.used.end(), others.begin(), others.end());
    std::ranges::sort(columns.used);
    if (pixels.size() < 4) {
        throw Error(translatable("Data", "\"%1\" has no columns of pixels. Their names need a number, as in pixel0.")
                        .arg(path));
    }

    std::optional<int> label =
        chosenColumn(QString::fromStdString(reading.options.labelColumn), header, columns.used, path);
    label = label ? label : namedLabel(others, header, path);
    std::erase(pixels, label.value_or(-1));
    orderByName(header, pixels);
    columns.inputShape = shapeInHeader(header, pixels);
    columns.used = pixels;
    if (label) {
        columns.used.insert(columns.used.begin(), *label);
        columns.labelIsKnown = true;
    } else if (!columns.inputShape.empty() || (isPicture(pixels.size()) && !isPicture(pixels.size() - 1))) {
        throw LabelsMissing(path);
    }
    for (const int column : others) {
        if (column != label) {
            reading.report.note(translatable("Data", "The column \"%1\" was left out.").arg(nameAt(header, column)));
        }
    }
    return columns;
}

bool looksLikeLabels(const std::vector<std::string>& cells) {
    std::map<std::string, double> counts;
    std::ranges::for_each(cells, [&](const std::string& cell) { ++counts[cell]; });
    double low = qInf();
    double high = -qInf();
    double commonest = 0;
    double words = 0;
    for (const auto& [cell, count] : counts) {
        const std::optional<double> number = numberIn(cell);
        if (number && *number != std::floor(*number)) {
            return false;
        }
        words += number ? 0 : count;
        low = std::min(low, number.value_or(low));
        high = std::max(high, number.value_or(high));
        commonest = std::max(commonest, count);
    }
    // A corner pixel is nearly always the ground, or else takes many values.
    const auto classes = static_cast<double>(counts.size());
    const auto rows = static_cast<double>(cells.size());
    return words > rows / 2 ||
           (classes <= maxClasses && commonest <= 0.9 * rows && (high - low < 2 * classes || classes <= rows / 4));
}

} // namespace disenib
