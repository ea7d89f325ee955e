#pragma once

#include <QWidget>

// A small bar chart of shares.

namespace disenib {

// Labelled bars for values from 0 to 1. Where the labels would not fit, it lists the largest few instead.
class BarChart : public QWidget {
    Q_OBJECT

public:
    explicit BarChart(const QColor& colour);

    void setBars(const QStringList& labels, const QList<double>& values);
    [[nodiscard]] const QList<double>& values() const { return m_values; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QString percentOf(qsizetype index) const;
    [[nodiscard]] double columnWidth() const;
    [[nodiscard]] bool labelsFitUnderColumns() const;
    void paintColumns(QPainter& painter) const;
    void paintLargestAsRows(QPainter& painter) const;

    QColor m_colour;
    QStringList m_labels;
    QList<double> m_values;
};

} // namespace disenib
