#include "model/runs/Output.h"

#include "model/core/Text.h"

#include <QFileInfo>
#include <QSaveFile>

namespace disenib {
namespace {

void require(bool succeeded, const QSaveFile& file) {
    if (!succeeded) {
        throw Error(translatable("Output", "Cannot write \"%1\": %2.").arg(file.fileName()).arg(file.errorString()));
    }
}

void open(QSaveFile& file) {
    const QFileInfo target(file.fileName());
    if (target.exists() && !target.isFile()) { // renaming over a device or a pipe would destroy it
        throw Error(translatable("Output", "Cannot write \"%1\": it is a folder or a device.").arg(file.fileName()));
    }
    require(file.open(QIODevice::WriteOnly), file);
}

} // namespace

void writeAtomically(const QString& path, const std::function<void(const Sink&)>& produce) {
    QSaveFile file(path);
    open(file);
    produce([&](std::span<const char> bytes) {
        require(file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes), file);
    });
    require(file.flush(), file); // Qt 6.4's commit() would ignore a full disk here, and keep a cut file
    require(file.commit(), file);
}

void requireWritable(const QString& path) {
    QSaveFile file(path);
    open(file);
}

} // namespace disenib
