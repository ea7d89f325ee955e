#include "ui/saving/Figure.h"

// A panel's figure, as it is written to a file.

namespace disenib {

const Figure& replayFigure() {
    static const Figure figure{.name = "replay",
                               .description = translatable("Figures", "the swap grid through training"),
                               .animation = replayFrames};
    return figure;
}

QStringList Figure::formats() const {
    QStringList suffixes;
    if (plot) {
        suffixes = QStringList{"png", "svg", "pdf"};
    } else if (grid) {
        suffixes << "png";
    }
    if (animation) {
        suffixes << "gif";
    } else if (table) {
        suffixes << "csv";
    }
    return suffixes;
}

QString Figure::formatOf(const QString& path) const {
    QString format = QFileInfo(path).suffix().toLower();
    if (!formats().contains(format)) {
        throw UsageError(translatable("Figures", "\"%1\" must end in one of this figure's formats: .%2.")
                             .arg(path)
                             .arg(formats().join(", .")));
    }
    return format;
}

QByteArray Figure::render(const QString& format, const Engine& engine, const Selection& selection,
                          const Progress& progress) const {
    if (isPlotIn(format)) {
        return renderPlot(*plot(selection), format);
    }
    if (format == "gif") {
        return toGif(animation(engine, selection, progress));
    }
    if (format == "csv") {
        return table(selection);
    }
    return toPng(grid(selection).toImage({}, slideWidth));
}

QByteArray toPng(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

QByteArray renderPlot(Plot& plot, const QString& format) {
    if (format == "svg") {
        return plot.toSvg();
    }
    if (format == "pdf") {
        return plot.toPdf();
    }
    return toPng(plot.toImage());
}

} // namespace disenib
