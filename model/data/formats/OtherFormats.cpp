#include "model/data/formats/Readers.h"

namespace disenib {

void refuseOtherFormats(const QString& path) {
    struct Format {
        const char* name;
        const char* start; // a pattern for its first bytes
        const char* endings;
        const char* conversion; // with fixed file names, so that it is safe to paste. Empty where no one line is right.
    };
    static constexpr std::array formats{
        Format{"Parquet", R"(PAR1)", "", ""},
        Format{"Arrow", R"(ARROW1|\xff{4})", "arrow|feather", ""},
        Format{"Excel", R"(PK\x03\x04|\xd0\xcf\x11\xe0)", "xls[xmb]?|ods",
               "pandas.read_excel('data.xlsx').to_csv('data.csv', index=False)"},
        Format{"PyTorch", R"(PK\x03\x04|\x80[\x02-\x05])", "pth?|ckpt",
               "numpy.save('embeddings.npy', torch.load('data.pt').float().numpy())"},
        Format{"pickle", R"(\x80[\x02-\x05])", "pkl|pickle|p|joblib", ""},
        Format{"HDF5", R"(\x89HDF)", "", ""},
        Format{"MATLAB", R"(MATLAB \d)", "", "numpy.savez('data.npz', **scipy.io.loadmat('data.mat'))"},
        Format{"SQLite", R"(SQLite format)", "", "sqlite3 -header -csv data.db 'select * from TABLE' > data.csv"},
        Format{"JSON", R"((\xef\xbb\xbf)?\s*\[\s*\{)", "",
               "open('data.jsonl', 'w').writelines(json.dumps(row) + '\\n' for row in json.load(open('data.json', "
               "'rb')))"},
        Format{"word2vec", R"(\d+ \d+ ?\r?\n\S+( -?\d+\.\d+(e-?\d+)?){3})", "",
               "tail -n +2 words.txt | cut -d' ' -f2- > vectors.txt"},
        Format{"HEIC", R"([\s\S]{4}ftyp(hei[cx]|mif1))", "hei[cf]", "mogrify -format png *.heic"},
        Format{"bzip2, xz, zstd or 7z", R"(BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf)", "", "7z x data.xz"},
    };
    const QString start = QString::fromLatin1(Input::ofFile(path).readSome(1024));
    for (const Format& format : formats) {
        const bool hasEnding =
            *format.endings == 0 || path.contains(QRegularExpression(QString("(?i)\\.(%1)$").arg(format.endings)));
        if (hasEnding && start.contains(QRegularExpression(QString("\\A(%1)").arg(format.start)))) {
            const Text refusal =
                *format.conversion == 0
                    ? translatable("Data", "\"%1\" is in the format %2, which is not read. Save it as CSV, JSON Lines, "
                                           "npz, npy or safetensors, or as folders of pictures.")
                    : translatable("Data",
                                   "\"%1\" is in the format %2, which is not read. This line converts such a file: %3");
            throw Error(refusal.arg(path).arg(std::string(format.name)).arg(std::string(format.conversion)));
        }
    }
}

} // namespace disenib
