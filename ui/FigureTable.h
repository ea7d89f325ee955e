#pragma once

#include "ui/Sheets.h"
#include "widgets/Plot.h"

namespace disenib {

// One row of the table that drives the Save menus and "export --figure". The makers that it has decide its formats.
struct Figure {
    QString name;
    Text description;
    bool needsS;
    std::function<std::unique_ptr<Plot>(const Selection&)> plot; // GUI thread
    std::function<Sheet(const Selection&)> sheet;
    std::function<QList<Frame>(const Engine&, const Selection&, const Progress&)> animation;
    std::function<QByteArray(const Selection&)> table;

    void requireSuits(const Run& run) const;   // throws Error
    [[nodiscard]] QStringList formats() const; // as file suffixes
    // The format that `path` ends in. Throws UsageError if the figure has no such format.
    [[nodiscard]] QString formatOf(const QString& path) const;
    [[nodiscard]] bool isPlotIn(const QString& format) const { return plot && format != "csv"; }
    // The file's bytes. If isPlotIn(format), call it on the GUI thread. Throws Error.
    [[nodiscard]] QByteArray render(const QString& format, const Engine& engine, const Selection& selection,
                                    const Progress& progress = ignoreProgress) const;
};

const std::vector<Figure>& figureTable();
const Figure& findFigure(const QString& name); // throws UsageError

QByteArray toPng(const QImage& image);
QByteArray renderPlot(Plot& plot, const QString& format);

} // namespace disenib
