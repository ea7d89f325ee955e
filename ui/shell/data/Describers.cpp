#include "ui/shell/data/Describers.h"
#include "model/data/pictures/Pictures.h"
#include "ui/shell/bars/TransportBar.h"
#include "ui/shell/data/DataDialog.h"
#include "ui/words/Formats.h"

#include <QPainter>

// One describer for each kind of input and of target. A string is translated with the widget that shows it.

namespace disenib {
namespace {

QString sampleCountText(const DataInfo& data) {
    return formatCount(data.trainCount + data.testCount);
}

class ImagesDescriber : public InputDescriber {
public:
    [[nodiscard]] InputKind kind() const override { return InputKind::Images; }

    [[nodiscard]] QString summary(const Dataset& data) const override {
        const Shape shape = data.train.inputShape(); // height, width, channels
        const QString pattern =
            shape[2] == 1 ? DataDialog::tr("%1 grey images of %2×%3") : DataDialog::tr("%1 colour images of %2×%3");
        return pattern.arg(sampleCountText(data.info), QString::number(shape[1]), QString::number(shape[0]));
    }

    [[nodiscard]] QString dataButtonText(const QString& name, const QString& count) const override {
        return TransportBar::tr("Data: %1, %2 images").arg(name, count);
    }

    [[nodiscard]] QString offerToInclude(const QString& count) const override {
        return QObject::tr("Include %1 of the held-out images").arg(count);
    }

    [[nodiscard]] QString classHeading(const DataInfo& /*data*/) const override { return DataDialog::tr("Class"); }

    [[nodiscard]] QList<QPixmap> classStrips(const Dataset& data, int height) const override {
        constexpr int imagesInStrip = 12;
        const int pitch = height + 2;
        const Shape shape = data.train.inputShape();
        const QSize fullSize(static_cast<int>(shape[1]), static_cast<int>(shape[0]));
        const QSize size = fullSize.scaled(height, height, Qt::KeepAspectRatio);
        QPixmap blank(imagesInStrip * pitch, height);
        blank.fill(Qt::transparent);
        QList<QPixmap> strips(data.info.classCount(), blank);
        std::vector<int> drawn(strips.size());
        for (int index = 0; index < data.train.count(); ++index) {
            const int label = data.train.label(index);
            if (drawn[label] < imagesInStrip) {
                const QImage image = toPicture(data.train.inputs, index, 1)
                                         .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
                QPainter(&strips[label]).drawImage(drawn[label] * pitch, (height - size.height()) / 2, image);
                ++drawn[label];
            }
        }
        return strips;
    }
};

class RowsDescriber : public InputDescriber {
public:
    [[nodiscard]] InputKind kind() const override { return InputKind::Vectors; }

    [[nodiscard]] QString summary(const Dataset& data) const override {
        const auto width = static_cast<double>(data.train.inputShape()[0]);
        return DataDialog::tr("%1 rows of %2 values").arg(sampleCountText(data.info), formatCount(width));
    }

    [[nodiscard]] QString dataButtonText(const QString& name, const QString& count) const override {
        return TransportBar::tr("Data: %1, %2 rows").arg(name, count);
    }

    [[nodiscard]] QString offerToInclude(const QString& count) const override {
        return QObject::tr("Include %1 of the held-out rows").arg(count);
    }

    [[nodiscard]] QString classHeading(const DataInfo& data) const override {
        return DataDialog::tr("Class: %1").arg(columnName(data.target.name));
    }

    [[nodiscard]] QList<QPixmap> classStrips(const Dataset& /*data*/, int /*height*/) const override { return {}; }
};

class ClassesDescriber : public TargetDescriber {
public:
    [[nodiscard]] TargetKind kind() const override { return TargetKind::Classes; }

    [[nodiscard]] QString summary(const Dataset& data) const override {
        const DataInfo& info = data.info;
        return DataDialog::tr("%1 in %2 classes: %3 to train on, %4 held out.")
            .arg(inputDescriberOf(info).summary(data), formatCount(info.classCount()), formatCount(info.trainCount),
                 formatCount(info.testCount));
    }

    [[nodiscard]] QString classHeading(const DataInfo& data) const override {
        return inputDescriberOf(data).classHeading(data);
    }
};

class NumberDescriber : public TargetDescriber {
public:
    [[nodiscard]] TargetKind kind() const override { return TargetKind::Number; }

    [[nodiscard]] QString summary(const Dataset& data) const override {
        const DataInfo& info = data.info;
        return DataDialog::tr("%1, with the number %2 as the target: %3 to train on, %4 held out.")
            .arg(inputDescriberOf(info).summary(data), columnName(info.target.name), formatCount(info.trainCount),
                 formatCount(info.testCount));
    }

    [[nodiscard]] QString classHeading(const DataInfo& /*data*/) const override {
        return DataDialog::tr("Near this value");
    }
};

} // namespace

const InputDescriber& inputDescriberOf(const DataInfo& data) {
    static const ImagesDescriber images;
    static const RowsDescriber rows;
    if (data.hasImages()) {
        return images;
    }
    return rows;
}

const TargetDescriber& targetDescriberOf(const DataInfo& data) {
    static const ClassesDescriber classes;
    static const NumberDescriber number;
    if (data.hasClasses()) {
        return classes;
    }
    return number;
}

} // namespace disenib
