#include "ui/shell/data/DataDialog.h"

#include "model/data/Datasets.h"
#include "model/storage/Messages.h"
#include "ui/controls/Theme.h"
#include "ui/shell/data/ClassTable.h"
#include "ui/shell/data/ColumnRoles.h"
#include "ui/shell/data/DataChoices.h"
#include "ui/words/Wording.h"
#include "widgets/frames/Banner.h"
#include "widgets/frames/Card.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QKeyEvent>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>

// Shows what the importer has read, and reads again when the user changes an option.
namespace disenib {
namespace {

QString summaryOfData(const Dataset& data) {
    const DataInfo& info = data.info;
    const Shape shape = data.train.inputShape(); // height, width and channels, or a row's width alone
    const Text pattern = shape.back() == 1 ? translatable("Data", "%1 grey images of %2×%3")
                                           : translatable("Data", "%1 colour images of %2×%3");
    const auto width = static_cast<double>(shape[shape.size() / 2]);
    const Text inputs = pattern.arg(formatCount(info.trainCount + info.testCount))
                            .arg(formatCount(width))
                            .arg(static_cast<double>(shape[0]));
    return wordsFor(info, translatable("Data", "%1 in %2 classes: %3 to train on, %4 held out.")
                              .arg(wordsFor(info, inputs))
                              .arg(formatCount(info.classCount()))
                              .arg(formatCount(info.trainCount))
                              .arg(formatCount(info.testCount)));
}

// Whether the inputs look like a model's embeddings: many numbers, in numbered columns.
bool arePlainVectors(const DataInfo& data) {
    constexpr std::size_t leastWidth = 8;
    for (const Field& field : data.features) {
        const bool isNumbered = field.name.find_first_of("0123456789") != std::string::npos;
        if (!field.isNumber() || !isNumbered) {
            return false;
        }
    }
    return data.features.size() >= leastWidth;
}

QString notesOf(const DataReport& report) {
    constexpr std::size_t mostNamed = 200;
    QStringList lines;
    for (const Text& note : report.notes) {
        lines << shown(note);
    }
    if (!report.skipped.empty()) {
        lines << DataDialog::tr("Files skipped: %1").arg(formatCount(static_cast<double>(report.skipped.size())));
    }
    for (const std::string& path : std::span(report.skipped).first(std::min(mostNamed, report.skipped.size()))) {
        lines << "    " + QString::fromStdString(path);
    }
    return lines.join('\n');
}

} // namespace

DataDialog::DataDialog(QWidget* parent)
    : QDialog(parent), m_summary(plainLabel()), m_problem(new Banner), m_columns(new ColumnRoles),
      m_classes(new ClassTable), m_notes(new QPlainTextEdit), m_choices(new DataChoices), m_progress(new QProgressBar) {
    setObjectName("dataDialog");
    m_summary->setObjectName("dataSummary");
    m_summary->setStyleSheet("font-weight: 600");
    m_summary->setWordWrap(true);
    m_problem->setObjectName("dataProblem");
    m_notes->setObjectName("dataNotes");
    m_notes->setReadOnly(true);
    m_notes->setFixedHeight(5 * fontMetrics().lineSpacing());
    m_progress->setTextVisible(false);

    QWidget* buttons = makeButtons();
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_summary);
    layout->addWidget(m_progress);
    layout->addWidget(m_problem);
    layout->addWidget(m_columns, 1);
    layout->addWidget(m_classes, 1);
    layout->addWidget(m_notes);
    layout->addWidget(m_choices);
    layout->addWidget(buttons);
    resize(900, 640);

    connect(&m_importer, &Importer::changed, this, &DataDialog::refresh);
    connect(m_choices, &DataChoices::edited, this, &DataDialog::readAgain);
    connect(m_columns, &ColumnRoles::chosen, this, &DataDialog::assign);
    connect(m_columns, &ColumnRoles::typeChosen, this, &DataDialog::setType);
    connect(this, &QDialog::finished, &m_importer, &Importer::stop);
}

QWidget* DataDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_download = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    m_audit = buttons->addButton(tr("Audit it"), QDialogButtonBox::ActionRole);
    m_audit->setObjectName("auditData");
    m_audit->setToolTip(
        plainTip(tr("Train nothing. See how much of the target and the attributes can be read from the inputs.")));
    m_use = buttons->addButton(tr("Use this data"), QDialogButtonBox::AcceptRole);
    m_download->setObjectName("download");
    m_use->setObjectName("useData");
    connect(m_audit, &QPushButton::clicked, this, &DataDialog::audit);
    connect(m_download, &QPushButton::clicked, &m_importer, &Importer::download);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, &DataDialog::useData);
    return buttons;
}

void DataDialog::useData() {
    const DatasetPtr dataset = m_importer.preview().data; // a copy, since accept() clears the preview
    if (dataset) {
        accept();
        emit chosen(dataset);
    }
}

void DataDialog::readAgain(const DataOptions& options) {
    const QString location = m_importer.preview().location;
    m_importer.read(location, options);
}

void DataDialog::setType(const std::string& column, bool isNumber) {
    const Importer::Preview& now = m_importer.preview();
    DataOptions options = now.options;
    options.setType(column, isNumber);
    if (now.data && now.data->info.target.name == column) {
        options.targetKind = TargetKind::Detected;
    }
    m_choices->setOptions(options);
    readAgain(options);
}

void DataDialog::assign(const std::string& column, Role role) {
    const Importer::Preview& now = m_importer.preview();
    DataOptions options = now.options;
    // A new target makes an attribute of the old one.
    for (const ColumnReport& former : now.columns) {
        if (role == Role::Target && former.role == Role::Target && now.data) {
            options.assign(former.name, Role::Attribute);
            options.targetKind = TargetKind::Detected;
        }
    }
    options.assign(column, role);
    m_choices->setOptions(options);
    readAgain(options);
}

void DataDialog::audit() {
    const Importer::Preview now = m_importer.preview(); // a copy, since reject() clears the preview
    reject();
    emit auditChosen(now.location, now.options);
}

void DataDialog::preview(const QString& location, const DataOptions& options, bool auditsVectors) {
    m_auditsVectors = auditsVectors;
    m_columns->setColumns({});
    const PublicData* known = findPublicData(location);
    setWindowTitle(tr("Data: %1").arg(known != nullptr ? known->title : QDir(location).dirName()));
    m_download->setText(known != nullptr ? tr("Download (%1 MB)").arg(known->megabytes) : QString());
    m_classes->setRowCount(0);
    m_choices->setOptions(options);
    m_importer.read(location, options);
    open();
}

void DataDialog::refresh() {
    const Importer::Preview& now = m_importer.preview();
    const std::optional<double> progress = m_importer.progress();
    m_summary->setText(summary());
    m_progress->setVisible(progress.has_value());
    m_progress->setValue(qRound(100 * progress.value_or(0)));
    if (now.problem.isEmpty()) {
        m_problem->hide();
    } else {
        m_problem->say(now.problem, now.canDownload ? Banner::Tone::Notice : Banner::Tone::Problem);
    }
    m_download->setVisible(now.canDownload);
    m_use->setEnabled(now.data != nullptr);
    QPushButton* defaultButton = now.canDownload ? m_download : m_use;
    defaultButton->setDefault(true);
    m_classes->setEnabled(now.data != nullptr);
    m_choices->setVisible(!now.canDownload && !now.isDownloading);
    if (!progress) {
        m_choices->setOptions(now.options); // the reader may have found a pattern
    }
    m_choices->offer(now.data.get());
    m_audit->setEnabled(!progress && !now.columns.empty());
    m_columns->setEnabled(!progress);
    if (!progress) {
        showWhatWasRead();
    }
}

QString DataDialog::summary() const {
    const Importer::Preview& now = m_importer.preview();
    if (now.data) {
        return summaryOfData(*now.data);
    }
    if (now.isDownloading) {
        return tr("Downloading…");
    }
    if (m_importer.progress()) {
        return tr("Reading…");
    }
    return now.canDownload ? tr("This data has to be downloaded once.") : tr("This data cannot be used as it is.");
}

void DataDialog::showWhatWasRead() {
    const Importer::Preview& now = m_importer.preview();
    if (m_auditsVectors && now.data && arePlainVectors(now.data->info)) {
        QMetaObject::invokeMethod(this, &DataDialog::audit, Qt::QueuedConnection);
    }
    m_auditsVectors = false; // only the first reading goes straight on
    m_columns->setColumns(now.columns);
    m_columns->setVisible(now.columns.size() > 1);
    m_classes->setVisible(now.data || now.columns.size() <= 1);
    m_classes->setRowCount(0);
    m_notes->setPlainText(now.data ? notesOf(now.data->report) : QString());
    m_notes->setVisible(!m_notes->document()->isEmpty());
    if (now.data) {
        m_classes->showClasses(*now.data);
    }
}

// Enter in a field confirms it. It must not also use data that is about to be read again.
void DataDialog::keyPressEvent(QKeyEvent* event) {
    const bool isEnter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (!isEnter || !m_choices->isAncestorOf(focusWidget())) {
        QDialog::keyPressEvent(event);
    }
}

} // namespace disenib
