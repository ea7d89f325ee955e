#pragma once

#include "model/core/Progress.h"

#include <QString>

#include <span>

namespace disenib {

// The unpacked bytes of a file or of an archive's member, from start to end. Every failure is an Error that names it.
class Input {
public:
    // Fills the span unless the bytes end, and returns how much it filled, or -1 for damage.
    using Fill = std::function<qint64(std::span<char>)>;

    Input(QString name, Fill fill) : m_name(std::move(name)), m_fill(std::move(fill)) {}
    // Packed with gzip or not, whatever its name says. `progress` hears how much of the file is behind.
    static Input ofFile(const QString& path, const Progress& progress = ignoreProgress);

    QByteArray readSome(qint64 size); // less only at the end
    void read(std::span<char> into);
    // Grows with what is really there, so a false header allocates nothing.
    QByteArray read(qint64 size, const Progress& progress = ignoreProgress);
    // Reading past the end also makes the library check its checksum.
    void requireEnd();

private:
    qint64 fill(std::span<char> into);

    QString m_name;
    Fill m_fill;
    qint64 m_done = 0;
};

// For what a failed download leaves under the name of data.
void refuseWebPage(const QString& path, const QByteArray& start);

} // namespace disenib
