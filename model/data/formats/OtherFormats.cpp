#include "model/data/formats/Parse.h"

#include <QRegularExpression>

// Recognises well-known formats that are not read, and says how to convert them.
namespace disenib {
namespace {

struct OtherFormat {
    const char* name;
    const char* start;      // a pattern for its first bytes
    const char* endings;    // a pattern for its file name's ending, or empty for any
    const char* conversion; // with fixed file names, so that it is safe to paste. Empty where no one line is right.
};

constexpr std::array otherFormats{
    OtherFormat{"Parquet", R"(PAR1)", "", ""},
    OtherFormat{"Arrow", R"(ARROW1|\xff{4})", "arrow|feather", ""},
    OtherFormat{"Excel", R"(PK\x03\x04|\xd0\xcf\x11\xe0)", "xls[xmb]?|ods",
                "pandas.read_excel('data.xlsx').to_csv('data.csv', index=False)"},
    OtherFormat{"PyTorch", R"(PK\x03\x04|\x80[\x02-\x05])", "pth?|ckpt",
                "numpy.save('embeddings.npy', torch.load('data.pt').float().numpy())"},
    OtherFormat{"pickle", R"(\x80[\x02-\x05])", "pkl|pickle|p|joblib", ""},
    OtherFormat{"HDF5", R"(\x89HDF)", "", ""},
    OtherFormat{"MATLAB", R"(MATLAB \d)", "", "numpy.savez('data.npz', **scipy.io.loadmat('data.mat'))"},
    OtherFormat{"SQLite", R"(SQLite format)", "", "sqlite3 -header -csv data.db 'select * from TABLE' > data.csv"},
    OtherFormat{"JSON", R"((\xef\xbb\xbf)?\s*\[\s*\{)", "",
                "open('data.jsonl', 'w').writelines(json.dumps(row) + '\\n' for row in json.load(open('data.json', "
                "'rb')))"},
    OtherFormat{"word2vec", R"(\d+ \d+ ?\r?\n\S+( -?\d+\.\d+(e-?\d+)?){3})", "",
                "tail -n +2 words.txt | cut -d' ' -f2- > vectors.txt"},
    OtherFormat{"HEIC", R"([\s\S]{4}ftyp(hei[cx]|mif1))", "hei[cf]", "mogrify -format png *.heic"},
    OtherFormat{"bzip2, xz, zstd or 7z", R"(BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf)", "", "7z x data.xz"},
};

bool isInFormat(const OtherFormat& format, const QString& path, const QString& firstBytes) {
    const QString endings = format.endings;
    if (!endings.isEmpty() && !path.contains(QRegularExpression("(?i)\\.(" + endings + ")$"))) {
        return false;
    }
    return firstBytes.contains(QRegularExpression(QString("\\A(%1)").arg(format.start)));
}

Error otherFormatError(const OtherFormat& format, const QString& path) {
    const std::string conversion = format.conversion;
    if (conversion.empty()) {
        return Error(translatable("Data", "\"%1\" is in the format %2, which is not read. Save it as CSV, JSON Lines, "
                                          "npz, npy or safetensors, or as folders of pictures.")
                         .arg(path)
                         .arg(std::string(format.name)));
    }
    return Error(
        translatable("Data", "\"%1\" is in the format %2, which is not read. This line converts such a file: %3")
            .arg(path)
            .arg(std::string(format.name))
            .arg(conversion));
}

} // namespace

void refuseOtherFormats(const QString& path) {
    constexpr int checkedBytes = 1024;
    const QString firstBytes = QString::fromLatin1(ByteStream::ofFile(path).readSome(checkedBytes));
    for (const OtherFormat& format : otherFormats) {
        if (isInFormat(format, path, firstBytes)) {
            throw otherFormatError(format, path);
        }
    }
}

} // namespace disenib
