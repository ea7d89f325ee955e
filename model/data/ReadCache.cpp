#include "model/data/ReadCache.h"

// Keeps what a reader found, and the unpacked bytes of its arrays.
namespace disenib {
namespace {

// The roles choose among arrays and folders, but a table's columns are all read anyway. JSON Lines only skims the lists
// that are ignored.
bool parsesAlike(const DataOptions& now, const DataOptions& before, const ParsedData& parsed) {

    const bool hasSameRoles = now.labelColumn == before.labelColumn && now.inputs == before.inputs;
    for (const std::string& column : before.ignored) {
        if (std::ranges::count(now.ignored, column) == 0) {
            return false;
        }
    }
    return (parsed.isTextTable() || hasSameRoles) && now.labelPattern == before.labelPattern &&
           now.colourAgreement == before.colourAgreement;
}

ByteStream streamOver(const QString& name, const QByteArray& bytes) {
    return {name, [bytes, place = qsizetype{0}](std::span<char> into) mutable {
                const qsizetype count = std::min<qsizetype>(std::ssize(into), bytes.size() - place);
                std::copy_n(bytes.constData() + place, count, into.data());
                place += count;
                return count;
            }};
}

} // namespace

bool ReadCache::makeRoomFor(double bytes) {
    constexpr double mostBytes = 1e9; // half of what the samples themselves may take
    if (m_keptBytes + bytes > mostBytes) {
        return false;
    }
    m_keptBytes += bytes;
    return true;
}

// They are read when they are first asked for, so that data past a limit is still refused at once.
void ReadCache::keepBytes(StoredArray& array) {
    array.open = [this, open = array.open, name = array.name, size = array.byteCount()] {
        if (!m_arrays.contains(name)) {
            if (!makeRoomFor(size)) {
                return open();
            }
            m_arrays[name] = open().readSome(static_cast<qint64>(size) + 1); // one more shows a surplus
        }
        return streamOver(name, m_arrays[name]);
    };
}

ParsedData ReadCache::parse(const std::function<ParsedData(const LoadRequest&)>& reader, const LoadRequest& request) {
    if (!m_parsed || !parsesAlike(request.options, m_options, *m_parsed)) {
        m_parsed = reader(request);
        m_options = request.options;
        for (Source& source : m_parsed->sources) {
            if (source.array) {
                keepBytes(*source.array);
            }
        }
    }
    return *m_parsed;
}

} // namespace disenib
