#include "tests/support/Samples.h"

#include "model/core/Random.h"

#include <QDataStream>
#include <QDir>

namespace disenib {
namespace {

ImageSet stripeImages(int count) {
    constexpr int side = 6;
    Random random(count, Stream::Split);
    std::vector<std::uint8_t> pixels;
    std::vector<int> labels;
    for (int image = 0; image < count; ++image) {
        labels.push_back(image % 3);
        for (int pixel = 0; pixel < side * side; ++pixel) {
            pixels.push_back(random.below(60) + (pixel / side == 2 * labels.back() ? 190 : 0));
        }
    }
    return {{ElementType::U8, {count, side, side, 1}, pixels}, {ElementType::I32, {count}, labels}};
}

} // namespace

Settings tinySettings(int steps) {
    Settings settings;
    settings.steps = steps;
    settings.threads = 1;
    settings.batchSize = 16;
    settings.outerWidth = settings.innerWidth = settings.criticWidth = 8;
    settings.tSize = settings.sSize = 2;
    settings.criticUpdates = 1;
    return settings;
}

Dataset stripes() {
    return {
        {"stripes", "stripes-fingerprint", {"top", "middle", "bottom"}, 120, 30}, stripeImages(120), stripeImages(30)};
}

Run trained(const Engine& engine, Run run, const Dataset& data, int lastStep) {
    Training training(engine, std::move(run), data);
    while (training.step() < std::min(lastStep, training.run().plan.lastStep())) {
        training.advance();
    }
    training.record();
    return training.run();
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QDir().mkpath(QFileInfo(path).path());
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size()) {
        qFatal("Cannot write %s", qPrintable(path));
    }
}

double megabytes(const char* field) {
    const QByteArray status = readFile("/proc/self/status");
    return status.mid(status.indexOf(field)).simplified().split(' ').value(1).toDouble() / 1000;
}

QByteArray idxBytes(const Shape& shape, std::span<const char> values) {
    QByteArray bytes;
    QDataStream header(&bytes, QIODevice::WriteOnly);
    header << static_cast<quint32>(0x800 + shape.size());
    for (const std::int64_t side : shape) {
        header << static_cast<quint32>(side);
    }
    return bytes.append(values.data(), std::ssize(values));
}

void writeIdxFolder(const QString& folder, const Dataset& data) {
    for (const auto& [split, images] : {std::pair{"/train", data.train}, {"/t10k", data.test}}) {
        const Shape& shape = images.pixels.shape();
        const auto labels = images.labels.values<int>();
        writeFile(folder + split + "-images-idx3-ubyte",
                  idxBytes({shape[0], shape[1], shape[2]}, images.pixels.bytes()));
        writeFile(folder + split + "-labels-idx1-ubyte",
                  idxBytes({shape[0]}, std::vector<char>(labels.begin(), labels.end())));
    }
}

} // namespace disenib
