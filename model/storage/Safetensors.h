#pragma once

#include "model/core/Array.h"
#include "model/core/Text.h"
#include "model/system/Progress.h"

#include <QFile>
#include <QJsonObject>

// The safetensors layout: the length of the header, a JSON header, and then the arrays with no gaps.
namespace disenib {

// `metadata` holds only strings.
void writeSafetensors(const QString& path, const QJsonObject& metadata, const Arrays& arrays, const Progress& progress);

// Reads the header first, so that a foreign file is refused before its bulk is touched. Throws Error.
class SafetensorsReader {
public:
    explicit SafetensorsReader(const QString& path);

    [[nodiscard]] const QJsonObject& metadata() const { return m_metadata; }
    [[nodiscard]] QStringList arrayNames() const { return m_entries.keys(); }
    Arrays readArrays(const Progress& progress);

private:
    QFile m_file;
    QJsonObject m_metadata;
    QJsonObject m_entries;
};

} // namespace disenib
