#include "ui/shell/data/DataChoices.h"

#include "widgets/frames/Card.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace disenib {

DataChoices::DataChoices()
    : m_kind(new QComboBox), m_targetKind(new QComboBox), m_transpose(new QCheckBox(tr("Transpose"))),
      m_invert(new QCheckBox(tr("Invert"))), m_width(new QSpinBox), m_height(new QSpinBox), m_subset(new QSpinBox) {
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
        if (!qobject_cast<QComboBox*>(control) && control != m_subset) {
            m_forImages << control << QList<QWidget*>(label == nullptr ? 0 : 1, label);
        }
    };
    add(m_kind, "inputKind", tr("Whether each sample is an image, or a row of separate values."));
    add(m_targetKind, "targetKind", tr("Whether the target is classes, or a number."));
    add(m_transpose, "transpose", tr("Swap rows and columns, for images that lie mirrored on their side."));
    add(m_invert, "invert", tr("Swap light and dark, also in all that is shown. Dark ink on white does not need it."));
    row->addStretch();

    add(m_width, "imageWidth", tr("The width to train at. Smaller images train faster."), plainLabel(tr("Size")));
    add(m_height, "imageHeight", tr("The height to train at."), plainLabel("×"));
    add(m_subset, "subset", tr("Use about this many, drawn from each class in proportion."), plainLabel(tr("Samples")));
    m_kind->addItems({tr("Images"), tr("Vectors")});
    m_targetKind->addItems({tr("Classes"), tr("A number")});
    m_kind->setPlaceholderText(tr("Inputs"));
    m_targetKind->setPlaceholderText(tr("Target"));
    m_subset->setRange(0, maxRows);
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
    connect(m_kind, &QComboBox::activated, this,
            [this](int index) { edit([&] { m_options.kind = InputKind(index + 1); }); });
    connect(m_targetKind, &QComboBox::activated, this,
            [this](int index) { edit([&] { m_options.targetKind = TargetKind(index + 1); }); });
    connect(m_transpose, &QCheckBox::clicked, this, [this](bool on) { edit([&] { m_options.transpose = on; }); });
    connect(m_invert, &QCheckBox::clicked, this,
            [this](bool on) { edit([&] { m_options.invert = on ? std::optional(true) : std::nullopt; }); });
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
    m_kind->setCurrentIndex(static_cast<int>(options.kind) - 1);
    m_targetKind->setCurrentIndex(static_cast<int>(options.targetKind) - 1);
    m_transpose->setChecked(options.transpose.value_or(false));
    m_invert->setChecked(options.invert.value_or(false));
    m_subset->setValue(options.subset);
}

void DataChoices::offer(const Dataset* read) {
    const QSignalBlocker quiet(this);
    if (read != nullptr) {
        m_kind->setCurrentIndex(read->info.hasImages() ? 0 : 1);
        m_targetKind->setCurrentIndex(read->info.hasClasses() ? 0 : 1);
    }
    std::ranges::for_each(m_forImages, [this](QWidget* control) { control->setVisible(m_kind->currentIndex() != 1); });
    if (read != nullptr && read->info.hasImages()) {
        m_transpose->setChecked(read->report.transposed);
        m_width->setValue(static_cast<int>(read->train.inputShape()[1]));
        m_height->setValue(static_cast<int>(read->train.inputShape()[0]));
    }
}

} // namespace disenib
