#include "ui/shell/DataChoices.h"

#include "widgets/Card.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace disenib {

DataChoices::DataChoices()
    : m_columnLabel(plainLabel(tr("Label column"))), m_column(new QComboBox),
      m_transpose(new QCheckBox(tr("Transpose"))), m_invert(new QCheckBox(tr("Invert"))), m_width(new QSpinBox),
      m_height(new QSpinBox), m_subset(new QSpinBox) {
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    const auto add = [&](QWidget* control, const char* name, const QString& tip, QLabel* label = nullptr) {
        control->setObjectName(name);
        control->setToolTip(plainTip(tip));
        control->setAccessibleDescription(tip);
        if (label != nullptr) {
            label->setBuddy(control);
            row->addWidget(label);
        }
        row->addWidget(control);
    };
    add(m_transpose, "transpose", tr("Swap rows and columns, for images that lie mirrored on their side."));
    add(m_invert, "invert", tr("Swap light and dark."));
    row->addStretch();
    add(m_column, "labelColumn", tr("The column of the table that holds each image's class."), m_columnLabel);
    add(m_width, "imageWidth", tr("The width to train at. Smaller images train faster."), plainLabel(tr("Size")));
    add(m_height, "imageHeight", tr("The height to train at."), plainLabel("×"));
    add(m_subset, "subset", tr("Use about this many, drawn from each class in proportion."), plainLabel(tr("Images")));
    m_column->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_subset->setRange(0, maxImages);
    m_subset->setSingleStep(10'000);
    m_subset->setSpecialValueText(tr("automatic"));
    m_subset->setKeyboardTracking(false);
    for (QSpinBox* side : {m_width, m_height}) {
        side->setRange(2, maxImageSide);
        side->setValue(28);
        side->setKeyboardTracking(false);
        connect(side, &QSpinBox::valueChanged, this, [this] {
            edit([this] {
                std::tie(m_options.width, m_options.height) = std::pair(m_width->value(), m_height->value());
            });
        });
    }
    connect(m_column, &QComboBox::activated, this,
            [this] { edit([this] { m_options.labelColumn = m_column->currentData().toString().toStdString(); }); });
    connect(m_transpose, &QCheckBox::clicked, this, [this](bool on) { edit([&] { m_options.transpose = on; }); });
    connect(m_invert, &QCheckBox::clicked, this, [this](bool on) { edit([&] { m_options.invert = on; }); });
    connect(m_subset, &QSpinBox::valueChanged, this, [this](int count) { edit([&] { m_options.subset = count; }); });
}

void DataChoices::edit(const std::function<void()>& change) {
    const DataOptions before = m_options;
    change();
    if (m_options != before && !signalsBlocked()) {
        emit edited(m_options);
    } else {
        m_options = before;
    }
}

void DataChoices::setOptions(const DataOptions& options) {
    const QSignalBlocker quiet(this);
    m_options = options;
    m_column->clear();
    m_transpose->setChecked(options.transpose.value_or(false));
    m_invert->setChecked(options.invert);
    m_subset->setValue(options.subset);
}

void DataChoices::offer(const std::vector<std::string>& columns, const Dataset* read) {
    const QSignalBlocker quiet(this);
    m_column->setVisible(!columns.empty());
    m_columnLabel->setVisible(!columns.empty());
    if (m_column->count() != std::ssize(columns) + 1) {
        m_column->clear();
        m_column->addItem(tr("automatic"));
        for (const std::string& column : columns) {
            const QString name = QString::fromStdString(column);
            m_column->addItem(name == "first"  ? tr("the first")
                              : name == "last" ? tr("the last")
                                               : name.left(20),
                              name);
        }
        m_column->setCurrentIndex(std::max(0, m_column->findData(QString::fromStdString(m_options.labelColumn))));
    }
    if (read != nullptr) {
        m_transpose->setChecked(read->report.transposed);
        m_width->setValue(static_cast<int>(read->train.inputShape()[1]));
        m_height->setValue(static_cast<int>(read->train.inputShape()[0]));
    }
}

} // namespace disenib
