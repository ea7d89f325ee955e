#include "model/data/formats/numpy/ClassArrays.h"

#include "model/data/formats/Readers.h"
#include "model/data/formats/text/Table.h"

#include <QRegularExpression>

namespace disenib {
namespace {

// What all of these names start with, up to a separator: bitmap_ of bitmap_cat and bitmap_cow.
QString sharedPrefix(const QStringList& names) {
    static const QRegularExpression lastWord("[^_. -]*$");
    QString prefix = names.first();
    for (const QString& name : names) {
        while (!prefix.isEmpty() && (!name.startsWith(prefix) || name == prefix)) {
            prefix.chop(1);
        }
    }
    return prefix.remove(lastWord);
}

} // namespace

void addClassArrays(ReadContext& reading, const std::vector<ClassArray>& arrays) {
    QStringList names;
    for (const ClassArray& entry : arrays) {
        names << entry.name;
    }
    const qsizetype prefixLength = sharedPrefix(names).size();
    for (const ClassArray& entry : arrays) {
        entry.array.check();
        requireCountable(entry.array.name, static_cast<double>(reading.rowCount() + entry.array.shape.front()));
        RawColumn labels("file", Role::Target);
        const std::string name = entry.name.mid(prefixLength).toStdString();
        for (std::int64_t row = 0; row < entry.array.shape.front(); ++row) {
            labels.addWord(name);
        }
        addArray(reading, entry.part, entry.array, {labels});
    }
    reading.report.note(
        translatable("Data", "There are no labels, so each array is one class, and is named after its file or key."));
}

bool listsClasses(const QFileInfo& table) {
    constexpr qint64 mostBytes = 50'000;
    const QString name = table.completeBaseName();
    return table.size() < mostBytes &&
           (hasWord(name, {"classmap", "labelmap", "classnames", "classes", "categories", "mapping", "synsets"}) ||
            (hasWord(name, {"class", "label", "category"}) && hasWord(name, {"names", "map", "list", "index"})));
}

void readClassNames(ReadContext& reading, const QFileInfo& file) {
    const Table table = readTable(file.filePath(), reading.progress, {true});
    const auto hasNames = [](const RawColumn& column) { return column.hasWords(); };
    const auto names = std::find_if(table.columns.rbegin(), table.columns.rend(), hasNames);
    const auto labels = std::ranges::find_if_not(table.columns, hasNames);
    if (names == table.columns.rend() || labels == table.columns.end()) {
        reading.report.note(
            translatable("Data", "\"%1\" does not pair each label's number with a name, and was left out.")
                .arg(file.filePath()));
        return;
    }
    for (int row = 0; row < table.count(); ++row) {
        reading.classNames[labels->text(row)] = names->text(row);
    }
    reading.report.note(translatable("Data", "The classes' names were read from \"%1\".").arg(file.filePath()));
}

} // namespace disenib
