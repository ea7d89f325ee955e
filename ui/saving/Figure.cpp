#include "ui/saving/Figure.h"

namespace disenib {

const Figure& replayFigure() {
    static const Figure figure{.name = "replay",
                               .description = translatable("Figures", "the swap grid through training"),
                               .animation = replayFrames};
    return figure;
}

QStringList Figure::formats() const {
    return (plot   ? QStringList{"png", "svg", "pdf"}
            : grid ? QStringList{"png"}
                   : QStringList()) +
           (animation ? QStringList{"gif"}
            : table   ? QStringList{"csv"}
                      : QStringList());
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
    return format == "gif"   ? toGif(animation(engine, selection, progress))
           : format == "csv" ? table(selection)
                             : toPng(grid(selection).toImage({}, slideWidth));
}

QByteArray toPng(const QImage& image) {
    QBuffer buffer;
    image.save(&buffer, "png");
    return buffer.data();
}

QByteArray renderPlot(Plot& plot, const QString& format) {
    return format == "svg" ? plot.toSvg() : format == "pdf" ? plot.toPdf() : toPng(plot.toImage());
}

} // namespace disenib
