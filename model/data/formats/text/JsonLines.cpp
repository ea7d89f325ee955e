#include "model/data/columns/Identifiers.h"
#include "model/data/formats/text/Table.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace disenib {
namespace {

// A list of words is joined. A nested list stays as it was written.
QString textOf(const QJsonValue& value) {
    const QJsonArray list = value.toArray();
    if (list.at(0).isArray() || list.at(0).isObject()) {
        return QJsonDocument(list).toJson(QJsonDocument::Compact);
    }
    return value.isArray() ? value.toVariant().toStringList().join(", ") : value.toVariant().toString();
}

class JsonTable {
public:
    JsonTable(QString path, std::vector<std::string> ignored)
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
        table.rowNumbers.push_back(number);
        m_line = line;
        addObject(row.object(), {});
        requireCountable(m_path, table.count());
        requireHoldable(m_path, 4.0 * table.count() * static_cast<double>(table.columns.size()));
    }

    Table table{.hasHeader = true};

private:
    void addObject(const QJsonObject& object, const QString& prefix) {
        for (const QString& key : keysInOrder(object, prefix)) {
            const QJsonValue value = object[key];
            const bool isIgnored = std::ranges::count(m_ignored, (prefix + key).toStdString()) > 0;
            const QJsonArray list = value.toArray();
            const auto isNumber = [](const QJsonValue& item) { return item.isDouble() || item.isNull(); };
            if (value.isObject()) {
                m_objects << prefix + key;
                addObject(value.toObject(), prefix + key + '.');
            } else if (value.isArray() && isIgnored) { // its length may vary
                columnsOf(prefix + key, 1);
            } else if (list.size() > 1 && std::ranges::all_of(list, isNumber)) {
                for (auto item = list.begin(); RawColumn & column : columnsOf(prefix + key, list.size())) {
                    column.addNumber((*item++).toDouble(NAN));
                }
            } else if (!value.isNull() && (!value.isArray() || !list.empty())) {
                columnsOf(prefix + key, 1).front().addCell(textOf(value).trimmed().toStdString(), false);
            }
        }
    }

    // QJsonObject sorts its keys. New ones become columns, so they are put back in the order of the line.
    [[nodiscard]] QStringList keysInOrder(const QJsonObject& object, const QString& prefix) const {
        static const QRegularExpression quoted(R"(("(?:[^"\\]++|\\.)*+")(\s*:)?)");
        const auto isKnown = [&](const QString& key) {
            return m_places.contains(prefix + key) || m_objects.contains(prefix + key);
        };
        QStringList keys = object.keys();
        if (std::ranges::all_of(keys, isKnown)) {
            return keys;
        }
        QHash<QString, qsizetype> places;
        for (const QRegularExpressionMatch& match : quoted.globalMatch(QString(m_line))) {
            if (match.hasCaptured(2)) {
                const QJsonDocument name = QJsonDocument::fromJson('[' + match.captured(1).toUtf8() + ']');
                places[name[0].toString()] = match.capturedStart();
            }
        }
        std::ranges::stable_sort(keys, {}, [&](const QString& key) { return places.value(key); });
        return keys;
    }

    // Those of a key, each ready for the cell of the current row.
    std::span<RawColumn> columnsOf(const QString& key, qsizetype length) {
        if (!m_places.contains(key)) {
            if (std::ssize(table.columns) + length > maxFeatures) {
                throw Error(translatable("Data", "\"%1\" has %2 columns, and the limit is %3.")
                                .arg(m_path)
                                .arg(static_cast<double>(std::ssize(table.columns) + length))
                                .arg(maxFeatures));
            }
            RawColumn column(key.toStdString(), Role::Input);
            column.place = static_cast<int>(m_places.size()) + 1;
            column.keepsSpelling = isNamedAsIdentifier(column);
            m_places[key] = {table.columns.size(), length};
            for (int item = 0; item < length; ++item) {
                table.columns.emplace_back(column).name += length > 1 ? '[' + std::to_string(item) + ']' : "";
            }
        }
        const auto [first, usual] = m_places[key];
        if (length != usual) {
            throw Error(translatable("Data", "The list \"%5\" in row %1 of \"%2\" has %3 numbers, and those above it "
                                             "have %4. If it is no input, leave it out (--ignore KEY).")
                            .arg(table.rowNumbers.back())
                            .arg(m_path)
                            .arg(static_cast<double>(length))
                            .arg(static_cast<double>(usual))
                            .arg(key));
        }
        const std::span columns = std::span(table.columns).subspan(first, length);
        std::ranges::for_each(columns, [this](RawColumn& column) { column.padTo(table.count() - 1); });
        return columns;
    }

    QString m_path;
    std::vector<std::string> m_ignored;
    QByteArray m_line;                                          // the current one
    QSet<QString> m_objects;                                    // the keys that hold further keys
    QHash<QString, std::pair<std::size_t, qsizetype>> m_places; // each key's first column, and how many it has
};

// Python writes NaN and Infinity, which JSON does not have.
QByteArray withNulls(const QByteArray& line) {
    static const QRegularExpression word(R"("(?:[^"\\]++|\\.)*+"(*SKIP)(*FAIL)|NaN|-?Infinity)");
    return line.contains("NaN") || line.contains("Infinity") ? QString(line).replace(word, "null").toUtf8() : line;
}

} // namespace

Table readJsonLines(const QString& path, const Progress& progress, const std::vector<std::string>& ignored) {
    constexpr qsizetype longestLine = 1 << 24;
    JsonTable rows(path, ignored);
    Input input = Input::ofFile(path, progress);
    QByteArray rest;
    for (int number = 1, ended = 0; ended == 0;) {
        const QByteArray block = input.readSome(1 << 20);
        ended = block.isEmpty() || rest.size() > longestLine ? 1 : 0;
        QByteArrayList lines = (rest + block).split('\n');
        rest = ended > 0 ? QByteArray() : lines.takeLast();
        for (const QByteArray& line : lines) {
            line.trimmed().isEmpty() ? void() : rows.addLine(withNulls(line), number);
            ++number;
        }
    }
    std::ranges::for_each(rows.table.columns, [&](RawColumn& column) { column.padTo(rows.table.count()); });
    return std::move(rows.table);
}

} // namespace disenib
