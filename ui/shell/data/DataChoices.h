#pragma once

#include "model/core/Samples.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QSpinBox;

namespace disenib {

// The row of controls for DataOptions.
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
    void edit(const std::function<void()>& change);

    DataOptions m_options;
    QComboBox* m_kind;
    QComboBox* m_targetKind;
    QList<QWidget*> m_forImages;
    QCheckBox* m_transpose;
    QCheckBox* m_invert;
    QSpinBox* m_width;
    QSpinBox* m_height;
    QSpinBox* m_subset;
};

} // namespace disenib
