#pragma once

#include <QGridLayout>
#include <QLabel>

// Labels and tooltips that never take their text for markup, since it may come from a user's file.

namespace disenib {

QLabel* plainLabel(const QString& text = {});
// A plain label that is small and muted.
QLabel* captionLabel(const QString& text = {});
// Makes `text` safe for a tooltip, which would guess at markup, and lets it wrap.
QString plainTip(const QString& text);

// Adds a row to a table of two columns, and returns the label for its value. The explanation is the name's tooltip.
QLabel* addTableRow(QGridLayout* table, const QString& name, const QString& explanation);

// One plain line that takes the room it is given. If that is too little it ends in dots, and its tooltip has it all.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace disenib
