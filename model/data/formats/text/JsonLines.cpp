#include "model/data/Limits.h"
#include "model/data/columns/Identifiers.h"
#include "model/data/formats/ByteStream.h"
#include "model/data/formats/text/Table.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <nlohmann/json.hpp>

// Reads JSON Lines as a table.
namespace disenib {
namespace {

// A list of words is joined. A nested list stays as it was written.
QString cellTextOf(const QJsonValue& value) {
    if (!value.isArray()) {
        return value.toVariant().toString();
    }
    const QJsonArray list = value.toArray();
    if (list.at(0).isArray() || list.at(0).isObject()) {
        return QJsonDocument(list).toJson(QJsonDocument::Compact);
    }
    return value.toVariant().toStringList().join(", ");
}

bool isListOfNumbers(const QJsonArray& list) {
    const auto isNumber = [](const QJsonValue& item) { return item.isDouble() || item.isNull(); };
    return list.size() > 1 && std::ranges::all_of(list, isNumber);
}

// Python writes NaN and Infinity, which JSON does not have.
QByteArray withNulls(const QByteArray& line) {
    static const QRegularExpression outsideStrings(R"("(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|NaN|-?Infinity)");
    if (!line.contains("NaN") && !line.contains("Infinity")) {
        return line;
    }
    return QString(line).replace(outsideStrings, "null").toUtf8();
}

// The place of each key in the line, with "outer.inner" for a nested one.
void addPlacesOfKeys(QHash<QString, qsizetype>& places, const nlohmann::ordered_json& object, const QString& prefix) {
    for (const auto& entry : object.items()) {
        const QString key = prefix + QString::fromStdString(entry.key());
        places.insert(key, places.size());
        if (entry.value().is_object()) {
            addPlacesOfKeys(places, entry.value(), key + '.');
        }
    }
}

class JsonTableBuilder {
public:
    JsonTableBuilder(QString path, std::vector<std::string> ignored)
        : m_path(std::move(path)), m_ignored(std::move(ignored)) {}

    void addLine(const QByteArray& line, int number) {
        QJsonParseError problem{};
        const QJsonDocument row = QJsonDocument::fromJson(line, &problem);
        if (!row.isObject()) {
            throw Error(translatable("Data", "Line %1 of \"%2\" is not one JSON object (%3). Save the rows as JSON "
                                             "Lines, with one object a line.")
                            .arg(number)
                            .arg(m_path)
                            .arg(problem.errorString()));
        }
        m_table.rowNumbers.push_back(number);
        m_line = line;
        addObject(row.object(), {});
        const double cellCount = m_table.count() * static_cast<double>(m_table.columns.size());
        requireFewEnoughRows(m_path, m_table.count());
        requireFitsInMemory(m_path, sizeof(float) * cellCount);
    }

    Table take() {
        for (RawColumn& column : m_table.columns) {
            column.padTo(m_table.count());
        }
        return std::move(m_table);
    }

private:
    struct KeyColumns {
        std::size_t first = 0;
        qsizetype count = 0;
    };

    void addObject(const QJsonObject& object, const QString& prefix) {
        for (const QString& key : keysInOrder(object, prefix)) {
            addValue(object[key], prefix + key);
        }
    }

    void addValue(const QJsonValue& value, const QString& key) {
        const QJsonArray list = value.toArray();
        const bool isEmpty = value.isNull() || (value.isArray() && list.empty());
        if (value.isObject()) {
            m_keysOfObjects << key;
            addObject(value.toObject(), key + '.');
        } else if (value.isArray() && std::ranges::count(m_ignored, key.toStdString()) > 0) {
            columnsFor(key, 1); // its length may vary, so it gets one empty column
        } else if (isListOfNumbers(list)) {
            const std::span<RawColumn> columns = columnsFor(key, list.size());
            for (qsizetype item = 0; item < list.size(); ++item) {
                columns[item].addNumber(list[item].toDouble(NAN));
            }
        } else if (!isEmpty) {
            columnsFor(key, 1).front().addCell(cellTextOf(value).trimmed().toStdString(), false);
        }
    }

    // QJsonObject sorts its keys. New ones become columns, so they are put back in the order of the line. Only such
    // a line is parsed again, since ordered_json is slow for wide rows.
    [[nodiscard]] QStringList keysInOrder(const QJsonObject& object, const QString& prefix) const {
        const auto isKnown = [&](const QString& key) {
            return m_columnsOfKey.contains(prefix + key) || m_keysOfObjects.contains(prefix + key);
        };
        QStringList keys = object.keys();
        if (!std::ranges::all_of(keys, isKnown)) {
            QHash<QString, qsizetype> places;
            addPlacesOfKeys(places, nlohmann::ordered_json::parse(m_line, nullptr, /*allow_exceptions=*/false), {});
            std::ranges::stable_sort(keys, {}, [&](const QString& key) { return places.value(prefix + key); });
        }
        return keys;
    }

    void addColumns(const QString& key, qsizetype count) {
        requireFewEnoughColumns(m_path, std::ssize(m_table.columns) + count, maxFeatures);
        RawColumn column(key.toStdString(), Role::Input);
        column.place = static_cast<int>(m_columnsOfKey.size()) + 1;
        column.keepsSpelling = isNamedAsIdentifier(column);
        m_columnsOfKey[key] = {m_table.columns.size(), count};
        for (int item = 0; item < count; ++item) {
            m_table.columns.push_back(column);
            if (count > 1) {
                m_table.columns.back().name = nameOfItem(column.name, item);
            }
        }
    }

    // The columns of a key, each ready for its cell of the current row.
    std::span<RawColumn> columnsFor(const QString& key, qsizetype count) {
        if (!m_columnsOfKey.contains(key)) {
            addColumns(key, count);
        }
        const KeyColumns known = m_columnsOfKey[key];
        if (count != known.count) {
            throw Error(translatable("Data", "The list \"%5\" in row %1 of \"%2\" has %3 numbers, and those above it "
                                             "have %4. If it is no input, leave it out (--ignore KEY).")
                            .arg(m_table.rowNumbers.back())
                            .arg(m_path)
                            .arg(static_cast<double>(count))
                            .arg(static_cast<double>(known.count))
                            .arg(key));
        }
        const std::span<RawColumn> columns = std::span(m_table.columns).subspan(known.first, count);
        for (RawColumn& column : columns) {
            column.padTo(m_table.count() - 1);
        }
        return columns;
    }

    QString m_path;
    std::vector<std::string> m_ignored;
    Table m_table{.hasHeader = true};
    QByteArray m_line; // the current one
    QSet<QString> m_keysOfObjects;
    QHash<QString, KeyColumns> m_columnsOfKey;
};

} // namespace

Table readJsonLines(const QString& path, const Progress& progress, const std::vector<std::string>& ignored) {
    constexpr qint64 blockSize = 1 << 20;
    constexpr qsizetype longestLine = 1 << 24; // a longer one is cut off, and so is refused as no object
    JsonTableBuilder builder(path, ignored);
    ByteStream input = ByteStream::ofFile(path, progress);
    QByteArray unfinished;
    int number = 0;
    bool isLastBlock = false;
    while (!isLastBlock) {
        const QByteArray block = input.readSome(blockSize);
        isLastBlock = block.isEmpty() || unfinished.size() > longestLine;
        QByteArrayList lines = (unfinished + block).split('\n');
        if (!isLastBlock) {
            unfinished = lines.takeLast();
        }
        for (const QByteArray& line : lines) {
            ++number;
            if (!line.trimmed().isEmpty()) {
                builder.addLine(withNulls(line), number);
            }
        }
    }
    return builder.take();
}

} // namespace disenib
