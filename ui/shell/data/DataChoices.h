#pragma once

#include "model/core/Samples.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QHBoxLayout;
class QLabel;
class QLineEdit;
class QSpinBox;

// The data dialog's options.

namespace disenib {

// The controls for DataOptions.
class DataChoices : public QWidget {
    Q_OBJECT

public:
    DataChoices();

    void setOptions(const DataOptions& options);
    // Shows what the reader chose where the user has not. `read` may be null.
    void offer(const Dataset* read);

signals:
    void edited(const disenib::DataOptions& options);

private:
    void addControl(QWidget* control, const char* name, const QString& tip, QLabel* label = nullptr);
    void connectControls();
    void propose(const DataOptions& options);
    template <typename Value> void edit(Value DataOptions::*option, const Value& value) {
        DataOptions options = m_options;
        options.*option = value;
        propose(options);
    }

    DataOptions m_options;
    QHBoxLayout* m_row;
    QWidget* m_patternRow = nullptr;
    QLineEdit* m_pattern;
    QComboBox* m_kind;
    QComboBox* m_targetKind;
    QList<QWidget*> m_forImages;
    QCheckBox* m_transpose;
    QCheckBox* m_invert;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_subset;
    QSpinBox* m_labelNoise; // in percent
};

} // namespace disenib
