#include "model/data/readers/Readers.h"

namespace disenib {

void refuseOtherFormats(const QString& path) {
    struct Format {
        const char* name;
        const char* start; // a pattern for its first bytes
        const char* endings;
        const char* conversion; // with fixed file names, so that it is safe to paste
    };
    static constexpr std::array formats{
        Format{"Parquet", R"(PAR1)", "",
               "pandas.read_parquet('data.parquet').to_json('data.jsonl', orient='records', lines=True)"},
        Format{"Arrow", R"(ARROW1|\xff{4})", "arrow|feather",
               "pandas.read_feather('data.arrow').to_json('data.jsonl', orient='records', lines=True)"},
        Format{"Excel", R"(PK\x03\x04|\xd0\xcf\x11\xe0)", "xls[xmb]?|ods",
               "pandas.read_excel('data.xlsx').to_csv('data.csv', index=False)"},
        Format{"PyTorch", R"(PK\x03\x04|\x80[\x02-\x05])", "pth?|ckpt",
               "numpy.save('embeddings.npy', torch.load('data.pt').float().numpy())"},
        Format{"pickle", R"(\x80[\x02-\x05])", "pkl|pickle|p|joblib",
               "pandas.read_pickle('data.pkl').to_csv('data.csv', index=False)"},
        Format{"HDF5", R"(\x89HDF)", "", "numpy.savez('data.npz', **h5py.File('data.h5'))"},
        Format{"MATLAB", R"(MATLAB \d)", "", "numpy.savez('data.npz', **scipy.io.loadmat('data.mat'))"},
        Format{"SQLite", R"(SQLite format)", "", "sqlite3 -header -csv data.db 'select * from TABLE' > data.csv"},
        Format{"JSON", R"((\xef\xbb\xbf)?\s*\[\s*\{)", "",
               "pandas.read_json('data.json').to_json('data.jsonl', orient='records', lines=True)"},
        Format{"word2vec", R"(\d+ \d+ ?\r?\n\S+( -?\d+\.\d+(e-?\d+)?){3})", "",
               "tail -n +2 words.txt | cut -d' ' -f2- > vectors.txt"},
        Format{"bzip2, xz, zstd or 7z", R"(BZh\d1AY|\xfd7zXZ|\x28\xb5\x2f\xfd|7z\xbc\xaf)", "", "7z x data.xz"},
    };
    const QString start = QString::fromLatin1(Input::ofFile(path).readSome(1024));
    for (const Format& format : formats) {
        const bool hasEnding =
            *format.endings == 0 || path.contains(QRegularExpression(QString("(?i)\\.(%1)$").arg(format.endings)));
        if (hasEnding && start.contains(QRegularExpression(QString("\\A(%1)").arg(format.start)))) {
            throw Error(translatable(
                            "Data", "\"%1\" is in the format %2, which is not read. This line converts such a file: %3")
                            .arg(path)
                            .arg(std::string(format.name))
                            .arg(std::string(format.conversion)));
        }
    }
}

} // namespace disenib
