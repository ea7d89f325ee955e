#pragma once

#include "model/system/Progress.h"

#include <QStringList>

#include <chrono>

// The public sets that can be downloaded, and where they lie on this machine.
namespace disenib {

// A set that can be downloaded: MNIST's four IDX files, under the same names.
struct PublicData {
    QString name;
    QString title;
    int megabytes = 0;
    QStringList mirrors;
    std::array<QByteArray, 4> sha256; // of each unpacked file, in the order of publicFileNames
    std::string fingerprint;
    std::vector<std::string> classNames; // empty where the labels serve
    QString systemFolder;                // where Debian's package puts it
};

inline constexpr std::array publicFileNames{"train-images-idx3-ubyte", "train-labels-idx1-ubyte",
                                            "t10k-images-idx3-ubyte", "t10k-labels-idx1-ubyte"};

// DISENIB_MIRROR replaces each set's mirrors with that address plus the set's name.
const std::vector<PublicData>& publicData();
const PublicData* findPublicData(const QString& name); // null for any other name

// The address of `name` in the web folder `folder`, which may end in a slash.
QString addressBelow(const QString& folder, const QString& name);

QString cacheFolder(const PublicData& data);
// The cache or the system's folder, whichever first has all four files. Empty if neither has.
QString findFolder(const PublicData& data);

// Gets each file that `folder` lacks or holds damaged, from the first mirror that gives it whole. Only verified files
// are written. It blocks, and throws Error, or Cancelled through `progress`.
void download(const PublicData& data, const QString& folder, const Progress& progress,
              std::chrono::milliseconds longestSilence = std::chrono::seconds(20));

} // namespace disenib
