#pragma once

#include "ui/pictures/ImageGrids.h"
#include "widgets/plots/Plot.h"

// A panel's figure, as it is written to a file.

namespace disenib {

inline constexpr int slideWidth = 1920; // of a saved picture, at least

// How a panel is drawn for a file. The makers that it has decide its formats.
struct Figure {
    QString name; // for "export --figure"
    Text description;
    std::function<std::unique_ptr<Plot>(const Selection&)> plot; // GUI thread
    std::function<ImageGrid(const Selection&)> grid;
    std::function<QList<Frame>(const Engine&, const Selection&, const Progress&)> animation;
    std::function<QByteArray(const Selection&)> table;

    [[nodiscard]] QStringList formats() const; // as file suffixes
    // The format that `path` ends in. Throws UsageError if the figure has no such format.
    [[nodiscard]] QString formatOf(const QString& path) const;
    [[nodiscard]] bool isPlotIn(const QString& format) const { return plot && format != "csv"; }
    // The file's bytes. If isPlotIn(format), call it on the GUI thread. Throws Error.
    [[nodiscard]] QByteArray render(const QString& format, const Engine& engine, const Selection& selection,
                                    const Progress& progress = ignoreProgress) const;
};

// The swap grid through training, which no panel shows.
const Figure& replayFigure();

QByteArray toPng(const QImage& image);
QByteArray renderPlot(Plot& plot, const QString& format);

} // namespace disenib
