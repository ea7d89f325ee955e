#include "model/data/formats/text/CsvRows.h"

#include "model/core/Text.h"
#include "model/data/formats/ByteStream.h"

#include <QStringDecoder>
#include <csv.h>

// Feeds a file to libcsv, block by block.
namespace disenib {
namespace {

// What libcsv's callbacks fill. They cannot throw through C, so they only collect.
class RowCollector {
public:
    explicit RowCollector(bool dropsEmptyCells) : m_dropsEmptyCells(dropsEmptyCells) {}

    static void addCell(void* text, std::size_t size, void* self) {
        auto& collector = *static_cast<RowCollector*>(self);
        collector.m_text.append(static_cast<const char*>(text), size);
        collector.m_cellEnds.push_back(collector.m_text.size());
        collector.m_followsReturn = false;
    }

    static void endRow(int ending, void* self) {
        auto& collector = *static_cast<RowCollector*>(self);
        const bool completesCrLf = collector.m_followsReturn && ending == '\n';
        collector.m_followsReturn = ending == '\r';
        if (!completesCrLf) {
            collector.m_rowEnds.push_back(collector.m_cellEnds.size());
        }
    }

    // Gives `use` the finished rows, and keeps the unfinished one. It returns false once `use` has had enough.
    bool handOver(const std::function<bool(const CsvRow&)>& use) {
        CsvRow row;
        std::size_t cell = 0;
        std::size_t start = 0; // of that cell's text
        for (const std::size_t rowEnd : m_rowEnds) {
            const std::size_t rowStart = start;
            row.number = ++m_rowsHandedOver;
            row.cells.clear();
            for (; cell < rowEnd; ++cell) {
                const std::size_t length = m_cellEnds[cell] - start;
                if (length > 0 || !m_dropsEmptyCells) {
                    row.cells.emplace_back(m_text.data() + start, length);
                }
                start += length;
            }
            const bool hasText = start > rowStart;
            if (hasText && !use(row)) {
                return false;
            }
        }
        m_rowEnds.clear();
        m_text.erase(0, start);
        m_cellEnds.erase(m_cellEnds.begin(), m_cellEnds.begin() + static_cast<std::ptrdiff_t>(cell));
        for (std::size_t& end : m_cellEnds) {
            end -= start;
        }
        return true;
    }

    // Both are of the row that handOver() has kept.
    [[nodiscard]] int unfinishedNumber() const { return m_rowsHandedOver + 1; }
    [[nodiscard]] std::size_t unfinishedSize() const { return m_text.size() + m_cellEnds.size(); }

private:
    bool m_dropsEmptyCells;
    std::string m_text;                  // of all cells, one after another
    std::vector<std::size_t> m_cellEnds; // in m_text
    std::vector<std::size_t> m_rowEnds;  // in m_cellEnds
    int m_rowsHandedOver = 0;
    bool m_followsReturn = false;
};

} // namespace

void forEachRow(const QString& path, CsvDialect dialect, const Progress& progress,
                const std::function<bool(const CsvRow&)>& use) {
    constexpr qint64 blockSize = 1 << 17;
    constexpr std::size_t longestRow = 1U << 24U;
    csv_parser parser{};
    csv_init(&parser, CSV_REPALL_NL); // reports empty lines too, so that rows keep their numbers
    const std::unique_ptr<csv_parser, decltype(&csv_free)> owner(&parser, csv_free);
    csv_set_delim(&parser, dialect.delimiter);
    csv_set_quote(&parser, dialect.hasQuotes ? '"' : 0);
    csv_set_blk_size(&parser, blockSize);

    ByteStream input = ByteStream::ofFile(path, progress);
    QByteArray block = input.readSome(blockSize);
    QStringDecoder decode(QStringConverter::encodingForData(block).value_or(QStringConverter::Utf8));
    RowCollector collector(dialect.delimiter == ' ');
    while (!block.isEmpty()) {
        const QByteArray text = QString(decode(block)).toUtf8();
        csv_parse(&parser, text.constData(), text.size(), RowCollector::addCell, RowCollector::endRow, &collector);
        if (!collector.handOver(use)) {
            return;
        }
        if (collector.unfinishedSize() + csv_get_buffer_size(&parser) > longestRow) {
            throw Error(
                translatable("Data", "Row %1 of \"%2\" is longer than %3 bytes, or has a quote that is never closed.")
                    .arg(collector.unfinishedNumber())
                    .arg(path)
                    .arg(longestRow));
        }
        block = input.readSome(blockSize);
    }
    csv_fini(&parser, RowCollector::addCell, RowCollector::endRow, &collector);
    collector.handOver(use);
}

} // namespace disenib
