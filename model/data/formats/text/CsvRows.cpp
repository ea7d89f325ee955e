#include "model/data/formats/text/CsvRows.h"

#include "model/data/formats/Input.h"
#include "model/data/formats/ParsedData.h"

#include <QStringDecoder>
#include <csv.h>

#include <charconv>

namespace disenib {
namespace {

constexpr std::size_t longestRow = 1U << 24U;

// What libcsv's callbacks fill. They cannot throw through C, so they only collect.
struct Parsed {
    std::string text;
    std::vector<std::size_t> cellEnds;
    std::vector<std::pair<std::size_t, int>> rowEnds; // in cells, with the row's number
    int lines = 0;
    bool afterReturn = false;
    bool dropsEmptyCells = false;

    static void addCell(void* text, std::size_t size, void* self) {
        auto& parsed = *static_cast<Parsed*>(self);
        parsed.cellEnds.push_back(parsed.text.append(static_cast<const char*>(text), size).size());
        parsed.afterReturn = false;
    }
    static void endRow(int ending, void* self) {
        auto& parsed = *static_cast<Parsed*>(self);
        if (!std::exchange(parsed.afterReturn, ending == '\r') || ending != '\n') {
            parsed.rowEnds.emplace_back(parsed.cellEnds.size(), ++parsed.lines);
        }
    }

    // Keeps the unfinished row. False once `use` has had enough.
    bool handOver(const std::function<bool(const CsvRow&)>& use) {
        CsvRow row;
        std::size_t cell = 0;
        std::size_t start = 0;
        for (const auto& [end, number] : std::exchange(rowEnds, {})) {
            const std::size_t rowStart = start;
            row.number = number;
            row.cells.clear();
            for (; cell < end; start = cellEnds[cell++]) {
                if (!dropsEmptyCells || cellEnds[cell] > start) {
                    row.cells.emplace_back(text.data() + start, cellEnds[cell] - start);
                }
            }
            if (start > rowStart && !use(row)) {
                return false;
            }
        }
        text.erase(0, start);
        cellEnds.erase(cellEnds.begin(), cellEnds.begin() + static_cast<std::ptrdiff_t>(cell));
        std::ranges::for_each(cellEnds, [&](std::size_t& end) { end -= start; });
        return true;
    }
};

} // namespace

void forEachRow(const QString& path, CsvDialect dialect, const Progress& progress,
                const std::function<bool(const CsvRow&)>& use) {
    constexpr qint64 blockSize = 1 << 17;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL);
    const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
    csv_set_delim(&parser, dialect.delimiter);
    csv_set_quote(&parser, dialect.hasQuotes ? '"' : 0);
    csv_set_blk_size(&parser, blockSize);
    Input input = Input::ofFile(path, progress);
    QByteArray block = input.readSome(blockSize);
    QStringDecoder decode(QStringConverter::encodingForData(block).value_or(QStringConverter::Utf8));
    Parsed parsed{.dropsEmptyCells = dialect.delimiter == ' '};
    for (; !block.isEmpty(); block = input.readSome(blockSize)) {
        const QByteArray text = QString(decode(block)).toUtf8();
        csv_parse(&parser, text.constData(), text.size(), Parsed::addCell, Parsed::endRow, &parsed);
        if (!parsed.handOver(use)) {
            return;
        }
        if (parsed.text.size() + parsed.cellEnds.size() + csv_get_buffer_size(&parser) > longestRow) {
            throw Error(
                translatable("Data", "Row %1 of \"%2\" is longer than %3 bytes, or has a quote that is never closed.")
                    .arg(parsed.lines + 1)
                    .arg(path)
                    .arg(longestRow));
        }
    }
    csv_fini(&parser, Parsed::addCell, Parsed::endRow, &parsed);
    parsed.handOver(use);
}

} // namespace disenib
