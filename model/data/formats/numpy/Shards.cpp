#include "model/data/formats/numpy/Shards.h"

#include "model/data/Names.h"

#include <QRegularExpression>

// Recognises shards by their names, and reads them as one array.
namespace disenib {
namespace {

using ShardKeys = std::map<int, QString>; // by number

// An ByteStream::Fill that reads the shards one after another.
class ShardReader {
public:
    explicit ShardReader(std::vector<StoredArray> shards) : m_shards(std::move(shards)) {}

    qint64 operator()(std::span<char> into) {
        qint64 filled = 0;
        while (filled < std::ssize(into)) {
            if (m_bytesLeft == 0 || !m_input) {
                if (m_nextShard == m_shards.size()) {
                    break;
                }
                m_input = m_shards[m_nextShard].open();
                m_bytesLeft = static_cast<qint64>(m_shards[m_nextShard].byteCount());
                ++m_nextShard;
            }
            const qint64 size = std::min(m_bytesLeft, std::ssize(into) - filled);
            m_input->read(into.subspan(filled, size));
            filled += size;
            m_bytesLeft -= size;
        }
        return filled;
    }

private:
    std::vector<StoredArray> m_shards;
    std::size_t m_nextShard = 0;
    std::optional<ByteStream> m_input;
    qint64 m_bytesLeft = 0; // of the open shard
};

bool haveSameRows(const StoredArray& a, const StoredArray& b) {
    return a.type == b.type && a.bigEndian == b.bigEndian &&
           std::equal(a.shape.begin() + 1, a.shape.end(), b.shape.begin() + 1, b.shape.end());
}

StoredArray joinShards(const std::vector<std::function<StoredArray()>>& readers) {
    std::vector<StoredArray> shards;
    shards.reserve(readers.size());
    for (const auto& read : readers) {
        shards.push_back(read());
    }
    StoredArray whole = shards.front();
    whole.shape.front() = 0;
    for (const StoredArray& shard : shards) {
        if (!haveSameRows(shard, whole) || shard.fortranOrder) {
            throw Error(
                translatable("Data",
                             "The shards \"%1\" and \"%2\" differ in type, order or shape, and cannot be joined.")
                    .arg(whole.name)
                    .arg(shard.name));
        }
        whole.shape.front() += shard.shape.front();
    }
    whole.open = [shards] { return ByteStream(shards.front().name, ShardReader(shards)); };
    return whole;
}

// A few numbers that start high, as those of resnet18 and resnet50 do, count no shards.
bool isSeries(const ShardKeys& keys) {
    constexpr std::size_t leastThatMayStartHigh = 4;
    return keys.size() > 1 && (keys.begin()->first <= 1 || keys.size() >= leastThatMayStartHigh);
}

// Shards count up by one, or by the indices of their first rows.
void requireAllShards(const ShardKeys& keys, const QString& folder) {
    constexpr int leastRowsOfAShard = 10; // a smaller step is a gap
    const auto& [first, firstKey] = *keys.begin();
    const auto& [last, lastKey] = *keys.rbegin();
    const int firstStep = std::next(keys.begin())->first - first;
    const int step = firstStep < leastRowsOfAShard ? 1 : firstStep;
    const int statedCount = shardNameOf(firstKey).value_or(ShardName()).statedCount;
    const bool hasGaps = first > step || last - first != step * (std::ssize(keys) - 1);
    if (hasGaps || (statedCount > 0 && statedCount != std::ssize(keys))) {
        throw Error(translatable("Data", "Some shards are missing from \"%1\": it has %2, from %3 to %4. Add the "
                                         "others, or number these without gaps.")
                        .arg(folder)
                        .arg(static_cast<double>(keys.size()))
                        .arg(firstKey)
                        .arg(lastKey));
    }
}

} // namespace

std::optional<ShardName> shardNameOf(const QString& name) {
    static const QRegularExpression pattern(
        R"(^(.*?)[-_. ]?(?:(?:part|shard|chunk|batch)[-_]?)?(\d{1,9})(?:[-_]of[-_](\d+))?$)");
    static const QStringList otherCountedThings{"arr",  "layer", "block", "level", "epoch", "step", "checkpoint",
                                                "seed", "fold",  "run",   "v",     "d",     "dim",  "class"};
    const QRegularExpressionMatch match = pattern.match(name);
    const QString stem = match.captured(1);
    if (!match.hasMatch() || hasWord(stem, otherCountedThings)) {
        return std::nullopt;
    }
    return ShardName{.stem = stem.isEmpty() ? "data" : stem,
                     .numbering = name.mid(match.capturedStart(2)),
                     .number = match.captured(2).toInt(),
                     .statedCount = match.captured(3).toInt()};
}

FolderArrays withShardsJoined(NamedArrays arrays, const QString& folder) {
    std::map<QString, ShardKeys> byStem;
    for (const QString& key : arrays.keys()) {
        if (const std::optional<ShardName> shard = shardNameOf(key)) {
            byStem[shard->stem][shard->number] = key;
        }
    }
    std::vector<Text> notes;
    for (const auto& [stem, keys] : byStem) {
        if (!isSeries(keys) || arrays.contains(stem)) {
            continue;
        }
        requireAllShards(keys, folder);
        std::vector<std::function<StoredArray()>> readers;
        for (const auto& [number, key] : keys) {
            readers.push_back(arrays.take(key));
        }
        arrays[stem] = [readers] { return joinShards(readers); };
        notes.push_back(translatable("Data", "\"%1\" was read from %2 numbered shards, in order.")
                            .arg(stem)
                            .arg(static_cast<double>(keys.size())));
    }
    return {arrays, notes};
}

} // namespace disenib
