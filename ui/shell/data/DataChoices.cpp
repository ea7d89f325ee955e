#include "ui/shell/data/DataChoices.h"

#include "ui/controls/Controls.h"
#include "widgets/frames/Card.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QSpinBox>

// Keeps the controls for reading data in step with a DataOptions.

namespace disenib {
namespace {

// A box lists an InputKind or a TargetKind in its order. Detected comes first and has no item, so its index is -1.
template <typename Kind> int indexOfKind(Kind kind) {
    return static_cast<int>(kind) - 1;
}

template <typename Kind> Kind kindAt(int index) {
    return Kind(index + 1);
}

} // namespace

DataChoices::DataChoices()
    : m_row(new QHBoxLayout), m_pattern(new QLineEdit), m_kind(new QComboBox), m_targetKind(new QComboBox),
      m_transpose(new QCheckBox(tr("Transpose"))), m_invert(new QCheckBox(tr("Invert"))), m_width(new QSpinBox),
      m_height(new QSpinBox), m_subset(new QSpinBox), m_labelNoise(new QSpinBox) {
    m_pattern->setObjectName("labelPattern");
    m_pattern->setPlaceholderText(R"(^(?<label>obj\d+)__(?<angle>\d+))");
    m_pattern->setToolTip(
        plainTip(tr("It is searched for in each picture's file name. The group named label is the class, "
                    "and any other named group is an attribute.")));
    QLabel* pattern = plainLabel(tr("Labels in the names"));
    pattern->setBuddy(m_pattern);
    m_patternRow = stackOf({{pattern, 0}, {m_pattern, 1}}, Qt::Horizontal);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_patternRow);
    column->addLayout(m_row);
    addControl(m_kind, "inputKind", tr("Whether each sample is an image, or a row of separate values."));
    addControl(m_targetKind, "targetKind", tr("Whether the target is classes, or a number."));
    addControl(m_transpose, "transpose", tr("Swap rows and columns, for images that lie mirrored on their side."));
    addControl(m_invert, "invert",
               tr("Swap light and dark, also in all that is shown. Dark ink on white does not need it."));
    m_row->addStretch();
    QLabel* size = plainLabel(tr("Size"));
    QLabel* times = plainLabel("×");
    addControl(m_width, "imageWidth", tr("The width to train at. Smaller images train faster."), size);
    addControl(m_height, "imageHeight", tr("The height to train at."), times);
    addControl(m_subset, "subset", tr("Use about this many, drawn from each class in proportion."),
               plainLabel(tr("Samples")));
    addControl(m_labelNoise, "labelNoise", tr("Draw this share of the labels again, from all classes, in both splits."),
               plainLabel(tr("Random labels")));
    m_forImages = {m_transpose, m_invert, size, m_width, times, m_height};

    m_kind->addItems({tr("Images"), tr("Vectors")});
    m_targetKind->addItems({tr("Classes"), tr("A number")});
    m_kind->setPlaceholderText(tr("Inputs"));
    m_targetKind->setPlaceholderText(tr("Target"));
    m_subset->setRange(0, maxRows);
    m_subset->setSingleStep(10'000);
    m_subset->setSpecialValueText(tr("automatic"));
    m_subset->setKeyboardTracking(false);
    m_labelNoise->setRange(0, 100);
    m_labelNoise->setSingleStep(10);
    m_labelNoise->setSuffix(QLocale().percent());
    m_labelNoise->setKeyboardTracking(false);
    for (QSpinBox* side : {m_width, m_height}) {
        side->setRange(2, maxImageSide);
        side->setValue(28);
        side->setKeyboardTracking(false);
    }
    connectControls();
}

void DataChoices::addControl(QWidget* control, const char* name, const QString& tip, QLabel* label) {
    control->setObjectName(name);
    control->setToolTip(plainTip(tip));
    control->setAccessibleDescription(tip);
    if (label != nullptr) {
        label->setBuddy(control);
        m_row->addWidget(label);
    }
    m_row->addWidget(control);
}

void DataChoices::connectControls() {
    const auto editSize = [this] {
        DataOptions options = m_options;
        options.width = m_width->value();
        options.height = m_height->value();
        propose(options);
    };
    connect(m_width, &QSpinBox::valueChanged, this, editSize);
    connect(m_height, &QSpinBox::valueChanged, this, editSize);
    connect(m_pattern, &QLineEdit::editingFinished, this,
            [this] { edit(&DataOptions::labelPattern, m_pattern->text().toStdString()); });
    connect(m_kind, &QComboBox::activated, this,
            [this](int index) { edit(&DataOptions::kind, kindAt<InputKind>(index)); });
    connect(m_targetKind, &QComboBox::activated, this,
            [this](int index) { edit(&DataOptions::targetKind, kindAt<TargetKind>(index)); });
    connect(m_transpose, &QCheckBox::clicked, this,
            [this](bool on) { edit(&DataOptions::transpose, std::optional(on)); });
    connect(m_invert, &QCheckBox::clicked, this,
            [this](bool on) { edit(&DataOptions::invert, on ? std::optional(true) : std::nullopt); });
    connect(m_subset, &QSpinBox::valueChanged, this, [this](int count) { edit(&DataOptions::subset, count); });
    connect(m_labelNoise, &QSpinBox::valueChanged, this,
            [this](int percent) { edit(&DataOptions::labelNoise, percent / 100.0); });
}

// The signals are blocked while the program, and not the user, sets the controls.
void DataChoices::propose(const DataOptions& options) {
    if (options != m_options && !signalsBlocked()) {
        m_options = options;
        emit edited(m_options);
    }
}

void DataChoices::setOptions(const DataOptions& options) {
    const QSignalBlocker quiet(this);
    m_options = options;
    m_pattern->setText(QString::fromStdString(options.labelPattern));
    m_kind->setCurrentIndex(indexOfKind(options.kind));
    m_targetKind->setCurrentIndex(indexOfKind(options.targetKind));
    m_transpose->setChecked(options.transpose.value_or(false));
    m_invert->setChecked(options.invert.value_or(false));
    m_subset->setValue(options.subset);
    m_labelNoise->setValue(qRound(100 * options.labelNoise));
}

void DataChoices::offer(const Dataset* read) {
    const QSignalBlocker quiet(this);
    if (read != nullptr) {
        m_kind->setCurrentIndex(indexOfKind(read->info.hasImages() ? InputKind::Images : InputKind::Vectors));
        m_targetKind->setCurrentIndex(indexOfKind(read->info.hasClasses() ? TargetKind::Classes : TargetKind::Number));
    }
    m_patternRow->setVisible(!m_options.labelPattern.empty() || (read != nullptr && read->report.format == "folders"));
    const bool showsVectors = m_kind->currentIndex() == indexOfKind(InputKind::Vectors);
    for (QWidget* control : m_forImages) {
        control->setVisible(!showsVectors);
    }
    if (read != nullptr && !showsVectors) {
        m_transpose->setChecked(read->report.transposed);
        m_width->setValue(static_cast<int>(read->train.inputShape()[1]));
        m_height->setValue(static_cast<int>(read->train.inputShape()[0]));
    }
}

} // namespace disenib
