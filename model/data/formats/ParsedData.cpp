#include "model/data/formats/ParsedData.h"
#include "model/data/formats/Readers.h"

#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace disenib {

void ReadContext::add(Source source, std::vector<RawColumn> own) {
    source.first = rowCount();
    std::multimap<std::string, std::size_t> places;
    for (std::size_t index = 0; index < columns.size(); ++index) {
        places.emplace(columns[index].name, index);
    }
    for (RawColumn& column : own) {
        if (const auto known = places.lower_bound(column.name); known != places.end() && known->first == column.name) {
            columns[known->second].append(std::exchange(column, {}));
            places.erase(known);
        } else if (source.first == 0) {
            columns.push_back(std::move(column));
        } else {
            RawColumn& late =
                columns.emplace_back(column.name, column.role == Role::Input ? Role::Attribute : column.role);
            late.hasName = column.hasName;
            late.padTo(source.first);
            late.append(column);
        }
    }
    for (const auto& [name, index] : places) {
        columns[index].padTo(source.first + source.count);
        columns[index].absentFrom = source.name.toStdString();
    }
    sources.push_back(std::move(source));
}

std::vector<RawColumn*> ReadContext::withRole(Role role) {
    std::vector<RawColumn*> found;
    for (RawColumn& column : columns) {
        found.insert(found.end(), column.role == role ? 1 : 0, &column);
    }
    return found;
}

void addArray(ReadContext& reading, Part part, const StoredArray& array, std::vector<RawColumn> columns) {
    StoredArray rows = array;
    if (!columns.empty()) {
        rows.findSamples(columns.front().size(), QString::fromStdString(columns.front().name));
    }
    rows.check();
    reading.add({rows.name, part, static_cast<int>(rows.shape.front()), rows}, std::move(columns));
}

void skipUnlabelled(ReadContext& reading, const QString& name) {
    reading.report.skipped.push_back(name.toStdString());
    reading.report.note(translatable("Data", "\"%1\" has no labels, and was skipped.").arg(name));
}

QStringList wordsIn(const QString& name) {
    static const QRegularExpression word(R"(t10k|[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\p{Han}+)");
    QStringList words;
    for (const QRegularExpressionMatch& match : word.globalMatch(name)) {
        words << match.captured().toLower();
    }
    return words;
}

bool hasWord(const QString& name, const QStringList& words) {
    return std::ranges::any_of(wordsIn(name), [&](const QString& word) { return words.contains(word); });
}

qsizetype likeness(const QString& a, const QString& b) {
    return (std::mismatch(a.begin(), a.end(), b.begin(), b.end()).first - a.begin()) +
           (std::mismatch(a.rbegin(), a.rend(), b.rbegin(), b.rend()).first - a.rbegin());
}

std::optional<Part> partIn(const QString& name) {
    static const QRegularExpression ending("(set|data|images|集|数据)$");
    const QStringList words = wordsIn(name);
    if (words == QStringList{"public", "test"} ||
        words == QStringList{"dev"}) { // FER2013's other test split is private
        return Part::Validation;
    }
    for (auto word = words.rbegin(); word != words.rend(); ++word) {
        if (const std::optional<Part> part = partNamed(QString(*word).remove(ending))) {
            return part;
        }
    }
    return std::nullopt;
}

QString someOf(const QStringList& names) {
    constexpr int most = 16;
    return names.mid(0, most).join(", ") + (names.size() > most ? ", …" : "");
}

std::optional<Part> partNamed(const QString& word) {
    static const std::map<QString, Part> parts{{"train", Part::Train},
                                               {"training", Part::Train},
                                               {"val", Part::Validation},
                                               {"valid", Part::Validation},
                                               {"validation", Part::Validation},
                                               {"test", Part::Test},
                                               {"testing", Part::Test},
                                               {"t10k", Part::Test},
                                               {"训练", Part::Train},
                                               {"验证", Part::Validation},
                                               {"测试", Part::Test}};
    const auto found = parts.find(word.toLower());
    return found == parts.end() ? std::nullopt : std::optional(found->second);
}

void sortNaturally(std::vector<std::string>& names) {
    static const QRegularExpression runs("([0-9]+)|[^0-9]+");
    std::vector<std::tuple<double, QString, std::string>> keyed;
    for (const std::string& name : names) {
        const QString text = QString::fromStdString(name);
        QString padded;
        for (const QRegularExpressionMatch& run : runs.globalMatch(text)) {
            padded += run.captured().rightJustified(run.hasCaptured(1) ? 20 : 0, '0');
        }
        bool isNumber = false;
        const double number = text.toDouble(&isNumber);
        keyed.emplace_back(isNumber && std::isfinite(number) ? number : qInf(), padded, name);
    }
    std::sort(keyed.begin(), keyed.end());
    std::ranges::transform(keyed, names.begin(), [](const auto& key) { return std::get<2>(key); });
}

void noticeEmnist(ReadContext& reading, const QFileInfo& file) {
    static const QRegularExpression split("(train|t10k|test).*", QRegularExpression::CaseInsensitiveOption);
    reading.report.transposed = file.fileName().startsWith("emnist", Qt::CaseInsensitive);
    QFile mapping(file.dir().filePath(file.fileName().remove(split) + "mapping.txt"));
    for (const QByteArray& line :
         (mapping.open(QIODevice::ReadOnly) ? mapping.read(10'000) : QByteArray()).split('\n')) {
        const QByteArrayList fields = line.simplified().split(' ');
        if (const int code = fields.value(1).toInt(); code > ' ' && code < 127) {
            reading.classNames[fields[0].toStdString()] = std::string(1, static_cast<char>(code));
        }
    }
}

void requireUnpackable(const QString& name, double bytes) {
    if (bytes > maxUnpackedBytes) {
        throw Error(translatable("Data", "\"%1\" unpacks to %2 bytes or more, and the limit is %3.")
                        .arg(name)
                        .arg(bytes)
                        .arg(maxUnpackedBytes));
    }
}

void requireCountable(const QString& name, double rows) {
    if (rows > maxRows) {
        throw Error(translatable("Data", "\"%1\" holds %2 samples or more, and the limit is %3.")
                        .arg(name)
                        .arg(rows)
                        .arg(maxRows));
    }
}

void requireHoldable(const QString& name, double bytes) {
    if (bytes > maxBytesInMemory) {
        throw Error(translatable("Data", "The values in \"%1\" would take %2 bytes or more, and the limit is %3. Keep "
                                         "fewer of its rows or columns.")
                        .arg(name)
                        .arg(std::floor(bytes))
                        .arg(maxBytesInMemory));
    }
}

} // namespace disenib
