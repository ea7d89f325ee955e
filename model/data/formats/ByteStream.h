#pragma once

#include "model/system/Progress.h"

#include <QString>

#include <span>

// A stream of unpacked bytes.
namespace disenib {

// The bytes of a file or of an archive's member, from start to end. Every failure is an Error that names it.
class ByteStream {
public:
    // Fills the span unless the bytes end, and returns how much it filled, or -1 for damage.
    using Fill = std::function<qint64(std::span<char>)>;

    ByteStream(QString name, Fill fill) : m_name(std::move(name)), m_fill(std::move(fill)) {}
    // The file may be packed with gzip, whatever its name says. `progress` hears what share of it has been read.
    static ByteStream ofFile(const QString& path, const Progress& progress = ignoreProgress);

    QByteArray readSome(qint64 size); // it gives less only at the end
    void read(std::span<char> into);
    // The result grows with what is really there, so a false header allocates nothing.
    QByteArray read(qint64 size, const Progress& progress = ignoreProgress);
    // Reading past the end also makes the library check its checksum.
    void requireEnd();

private:
    qint64 fill(std::span<char> into);

    QString m_name;
    Fill m_fill;
    qint64 m_bytesRead = 0;
};

// Throws Error if the file is a web page, as a failed download leaves under the name of the data.
void refuseWebPage(const QString& path);

} // namespace disenib
