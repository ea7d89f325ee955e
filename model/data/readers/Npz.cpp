#include "model/data/readers/ArrayImages.h"
#include "model/data/readers/Readers.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QtEndian>
#include <QtMath>
#include <zip.h>

namespace disenib {
namespace {

constexpr int dSpritesSubset = 60'000;

// An npz file's arrays, by key. Nothing is read of one until it is asked for, so a pickle is never touched.
class Archive {
public:
    explicit Archive(const QString& path)
        : m_path(path), m_zip(zip_open(QFile::encodeName(path), ZIP_RDONLY, nullptr), zip_discard) {
        if (!m_zip) {
            throw Error(translatable("Data", "\"%1\" is damaged or cut short, and cannot be unpacked. Get a new copy.")
                            .arg(path));
        }
        for (zip_int64_t index = 0; index < zip_get_num_entries(m_zip.get(), 0); ++index) {
            if (const QString name = zip_get_name(m_zip.get(), index, 0);
                name.endsWith(".npy") && !name.contains("._")) {
                m_members[name.section('/', -1).chopped(4)] = index;
            }
        }
    }

    [[nodiscard]] QStringList keys() const { return m_members.keys(); }

    [[nodiscard]] StoredArray array(const QString& key) const {
        static const QRegularExpression descr(R"('descr':\s*'([<>|=])([a-zA-Z])(\d{0,6})')");
        static const QRegularExpression sides(R"('shape':\s*\(([\d\s,L]{0,200})\))");
        const QString name = m_path + ": " + key;
        const auto open = [name, zip = m_zip, index = m_members[key]] {
            const std::shared_ptr<zip_file_t> file(zip_fopen_index(zip.get(), index, 0), [zip](zip_file_t* opened) {
                return opened == nullptr ? 0 : zip_fclose(opened);
            });
            return Input(name, [file](std::span<char> into) {
                return file ? zip_fread(file.get(), into.data(), into.size()) : -1;
            });
        };
        Input input = open();
        const QByteArray magic = input.read(8);
        const int lengthSize = magic[6] == 1 ? 2 : 4;
        const auto length = qFromLittleEndian<quint32>(input.read(lengthSize).leftJustified(4, 0).constData());
        const QString header =
            magic.startsWith("\x93NUMPY") && length < 65536 ? QString::fromLatin1(input.read(length)) : "";
        const QRegularExpressionMatch type = descr.match(header);
        const QRegularExpressionMatch shape = sides.match(header);
        if (!type.hasMatch() || !shape.hasMatch()) {
            throw Error(translatable("Data", "\"%1\" is not a plain NumPy array.").arg(name));
        }
        if (type.captured(2) == "O") {
            throw Error(
                translatable(
                    "Data", "\"%1\" holds pickled Python objects, which are never read. Save it as numbers or strings.")
                    .arg(name));
        }
        StoredArray stored{name, type.captured(2).at(0).toLatin1(),
                           type.captured(3).toInt() * (type.captured(2) == "U" ? 4 : 1)};
        for (const QString& side : shape.captured(1).remove('L').remove(' ').split(',', Qt::SkipEmptyParts)) {
            stored.shape.push_back(side.toLongLong());
        }
        stored.bigEndian = type.captured(1) == ">";
        stored.fortranOrder = header.contains("'fortran_order': True");
        stored.open = [open, skipped = 8 + lengthSize + length] {
            Input values = open();
            values.read(skipped);
            return values;
        };
        stored.check();
        return stored;
    }

private:
    QString m_path;
    std::shared_ptr<zip_t> m_zip;
    QMap<QString, zip_int64_t> m_members;
};

struct Keys {
    QString images;
    QString labels;
};

// A key is a word for the images or the labels, with or without a split's name before or after it.
std::map<Part, Keys> keysBySplit(const QStringList& keys) {
    static const QRegularExpression pattern(
        "^(train|test|val|valid|validation)?[_-]?"
        "(?:(x|images?|imgs?|data|pixels|arr_0)|y|labels?|targets?|arr_1)[_-]?(train|test|val|valid|validation)?$",
        QRegularExpression::CaseInsensitiveOption);
    std::map<Part, Keys> splits;
    for (const QString& key : keys) {
        if (const QRegularExpressionMatch match = pattern.match(key); match.hasMatch()) {
            Keys& split = splits[partNamed(match.captured(1) + match.captured(3)).value_or(Part::Train)];
            (match.hasCaptured(2) ? split.images : split.labels) = key;
        }
    }
    return splits;
}

// The columns of its latents are colour, shape, scale, orientation, x and y.
void readDSprites(ReadContext& reading, const Archive& archive) {
    const StoredArray classes = archive.array("latents_classes");
    std::vector<LabelledArray> arrays;
    arrays.push_back(labelled(Part::Train, archive.array("imgs"), classes, reading.progress, 1));
    addArrays(reading, std::move(arrays), 1);
    reading.report.format = "dSprites";
    reading.classNames = {{"0", "square"}, {"1", "ellipse"}, {"2", "heart"}};
    reading.usualSubset = dSpritesSubset;

    const StoredArray latents = archive.keys().contains("latents_values") ? archive.array("latents_values") : classes;
    if (latents.shape == Shape{classes.shape.front(), 6}) {
        reading.attributeNames = {"x", "y", "size", "rotation"};
        Rows rows(latents, reading.progress);
        cv::Mat1f& factors = reading.sources.front().factors = cv::Mat1f(static_cast<int>(latents.shape.front()), 4);
        for (int row = 0; row < factors.rows; ++row) {
            const std::vector<double>& values = rows.numbers(row);
            cv::Mat(cv::Matx14d(values[4], values[5], values[2], qRadiansToDegrees(values[3])))
                .convertTo(factors.row(row), CV_32F);
        }
        rows.finish();
        if (!cv::checkRange(factors)) {
            throw Error(translatable("Data", "\"%1\" has values that are NaN or infinite.").arg(latents.name));
        }
    }
}

} // namespace

bool readNpz(ReadContext& reading) {
    if (!QFileInfo(reading.path).isFile() || !Input::ofFile(reading.path).readSome(4).startsWith("PK\3\4")) {
        return false;
    }
    const Archive archive(reading.path);
    const QStringList keys = archive.keys();
    if (keys.empty()) {
        throw Error(translatable("Data", "\"%1\" holds no NumPy arrays. If it is an archive, unpack it first. If it "
                                         "is a spreadsheet, save it as CSV.")
                        .arg(reading.path));
    }
    if (keys.contains("imgs") && keys.contains("latents_classes")) {
        readDSprites(reading, archive);
        return true;
    }
    std::vector<LabelledArray> arrays;
    std::map<Part, Keys> splits = keysBySplit(keys);
    splits.try_emplace(splits.empty() ? Part::Train : splits.begin()->first);
    for (const auto& [part, split] : splits) {
        if (split.images.isEmpty() || split.labels.isEmpty()) {
            throw Error((split.images.isEmpty()
                             ? translatable("Data", "Images are missing from \"%1\". Its keys are %2. Expected images "
                                                    "and labels, or x_train and y_train.")
                             : translatable("Data", "Labels are missing from \"%1\". Its keys are %2. Expected images "
                                                    "and labels, or x_train and y_train."))
                            .arg(reading.path)
                            .arg(keys.mid(0, 12).join(", ")));
        }
        arrays.push_back(labelled(part, archive.array(split.images), archive.array(split.labels), reading.progress));
    }
    if (keys.contains("class_names")) {
        const std::vector<std::string> names = readLabels(archive.array("class_names"), reading.progress);
        for (std::size_t index = 0; index < names.size(); ++index) {
            reading.classNames[std::to_string(index)] = names[index];
        }
    }
    reading.report.format = "npz";
    addArrays(reading, std::move(arrays));
    return true;
}

} // namespace disenib
