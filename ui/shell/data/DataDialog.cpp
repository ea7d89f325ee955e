#include "ui/shell/data/DataDialog.h"

#include "model/data/Datasets.h"
#include "model/data/Pictures.h"
#include "model/runs/Messages.h"
#include "ui/panels/Theme.h"
#include "ui/shell/data/ColumnRoles.h"
#include "ui/shell/data/DataChoices.h"
#include "widgets/frames/Banner.h"
#include "widgets/frames/Card.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QKeyEvent>
#include <QPainter>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTableWidget>

namespace disenib {
namespace {

constexpr int stripHeight = 34;
constexpr int stripLength = 12;

// The first few training images of each class, side by side.
QList<QPixmap> classStrips(const Dataset& data) {
    if (!data.info.hasImages()) {
        return QList<QPixmap>(data.info.classCount());
    }
    const Shape shape = data.train.inputShape();
    const QSize cell = QSize(static_cast<int>(shape[1]), static_cast<int>(shape[0]))
                           .scaled(stripHeight, stripHeight, Qt::KeepAspectRatio);
    QList<QPixmap> strips(data.info.classCount(), QPixmap(stripLength * (stripHeight + 2), stripHeight));
    std::ranges::for_each(strips, [](QPixmap& strip) { strip.fill(Qt::transparent); });
    std::vector<int> drawn(strips.size());
    for (int index = 0; index < data.train.count(); ++index) {
        if (int& place = drawn[data.train.label(index)]; place < stripLength) {
            QPainter(&strips[data.train.label(index)])
                .drawImage(place++ * (stripHeight + 2), (stripHeight - cell.height()) / 2,
                           toPicture(data.train.inputs, index, 1)
                               .scaled(cell, Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
        }
    }
    return strips;
}

QString summaryOf(const Dataset& data) {
    const Shape shape = data.train.inputShape();
    const QString count = formatCount(data.info.trainCount + data.info.testCount);
    const QString inputs =
        !data.info.hasImages()
            ? DataDialog::tr("%1 rows of %2 values").arg(count, formatCount(static_cast<double>(shape[0])))
            : (shape[2] == 1 ? DataDialog::tr("%1 grey images of %2×%3") : DataDialog::tr("%1 colour images of %2×%3"))
                  .arg(count, QString::number(shape[1]), QString::number(shape[0]));
    return (data.info.hasClasses()
                ? DataDialog::tr("%1 in %2 classes: %3 to train on, %4 held out.")
                : DataDialog::tr("%1, with the number %2 as the target: %3 to train on, %4 held out."))
        .arg(inputs, data.info.hasClasses() ? formatCount(data.info.classCount()) : columnName(data.info.target.name),
             formatCount(data.info.trainCount), formatCount(data.info.testCount));
}

// As a model's embeddings are, and a table's own columns are not.
bool arePlainVectors(const DataInfo& data) {
    return data.features.size() >= 8 && std::ranges::all_of(data.features, [](const Field& field) {
               return field.isNumber() && field.name.find_first_of("0123456789") != std::string::npos;
           });
}

QString notesOf(const DataReport& report) {
    constexpr std::size_t mostNamed = 200;
    QStringList lines;
    std::ranges::transform(report.notes, std::back_inserter(lines), [](const Text& note) { return shown(note); });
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
      m_classes(new QTableWidget(0, 4)), m_notes(new QPlainTextEdit), m_choices(new DataChoices),
      m_progress(new QProgressBar) {
    setObjectName("dataDialog");
    m_summary->setObjectName("dataSummary");
    m_summary->setStyleSheet("font-weight: 600");
    m_summary->setWordWrap(true);
    m_problem->setObjectName("dataProblem");
    m_classes->setObjectName("dataClasses");
    m_classes->setHorizontalHeaderLabels({tr("Class"), tr("To train on"), tr("Held out"), tr("The first few")});
    m_classes->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_classes->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_classes->verticalHeader()->setDefaultSectionSize(stripHeight + 3);
    m_classes->verticalHeader()->hide();
    m_classes->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_classes->setSelectionMode(QAbstractItemView::NoSelection);
    m_classes->setTabKeyNavigation(false);
    m_classes->setShowGrid(false);
    m_notes->setObjectName("dataNotes");
    m_notes->setReadOnly(true);
    m_notes->setFixedHeight(5 * fontMetrics().lineSpacing());
    m_progress->setTextVisible(false);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_download = buttons->addButton(QString(), QDialogButtonBox::ActionRole);
    m_audit = buttons->addButton(tr("Audit it"), QDialogButtonBox::ActionRole);
    m_audit->setObjectName("auditData");
    m_audit->setToolTip(
        plainTip(tr("Train nothing. See how much of the target and the attributes can be read from the inputs.")));
    m_use = buttons->addButton(tr("Use this data"), QDialogButtonBox::AcceptRole);
    m_download->setObjectName("download");
    m_use->setObjectName("useData");
    auto* layout = new QVBoxLayout(this);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_summary, m_progress, m_problem, m_columns, m_classes,
                                                           m_notes, m_choices, buttons}) {
        layout->addWidget(widget, widget == m_classes || widget == m_columns ? 1 : 0);
    }
    resize(900, 640);

    connect(&m_importer, &Importer::changed, this, &DataDialog::refresh);
    connect(m_choices, &DataChoices::edited, this,
            [this](const DataOptions& options) { m_importer.read(QString(m_importer.preview().location), options); });
    connect(m_columns, &ColumnRoles::chosen, this, &DataDialog::assign);
    connect(m_columns, &ColumnRoles::typeChosen, this, [this](const std::string& column, bool isNumber) {
        Importer::Preview now = m_importer.preview();
        now.options.setType(column, isNumber);
        if (now.data && now.data->info.target.name == column) {
            now.options.targetKind = TargetKind::Detected;
        }
        m_choices->setOptions(now.options);
        m_importer.read(now.location, now.options);
    });
    connect(m_audit, &QPushButton::clicked, this, &DataDialog::audit);
    connect(m_download, &QPushButton::clicked, &m_importer, &Importer::download);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [this] {
        if (const DatasetPtr used = m_importer.preview().data) {
            accept();
            emit chosen(used);
        }
    });
    connect(this, &QDialog::finished, &m_importer, &Importer::stop);
}

void DataDialog::assign(const std::string& column, Role role) {
    const Importer::Preview now = m_importer.preview();
    DataOptions options = now.options;
    for (const ColumnReport& former : now.columns) {
        if (role == Role::Target && former.role == Role::Target && now.data) {
            options.assign(former.name, Role::Attribute);
            options.targetKind = TargetKind::Detected;
        }
    }
    options.assign(column, role);
    m_choices->setOptions(options);
    m_importer.read(now.location, options);
}

void DataDialog::audit() {
    const Importer::Preview now = m_importer.preview();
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
    m_summary->setText(now.data            ? summaryOf(*now.data)
                       : now.isDownloading ? tr("Downloading…")
                       : progress          ? tr("Reading…")
                       : now.canDownload   ? tr("This data has to be downloaded once.")
                                           : tr("This data cannot be used as it is."));
    m_progress->setVisible(progress.has_value());
    m_progress->setValue(qRound(100 * progress.value_or(0)));
    now.problem.isEmpty() ? m_problem->hide()
                          : m_problem->say(now.problem, now.canDownload ? Banner::Tone::Notice : Banner::Tone::Problem);
    m_download->setVisible(now.canDownload);
    m_use->setEnabled(now.data != nullptr);
    (now.canDownload ? m_download : m_use)->setDefault(true);
    m_classes->setEnabled(now.data != nullptr);
    m_choices->setVisible(!now.canDownload && !now.isDownloading);
    m_choices->offer(now.data.get());
    m_audit->setEnabled(!progress && !now.columns.empty());
    m_columns->setEnabled(!progress);
    if (progress) {
        return;
    }
    if (std::exchange(m_auditsVectors, false) && now.data && arePlainVectors(now.data->info)) {
        QMetaObject::invokeMethod(this, &DataDialog::audit, Qt::QueuedConnection);
    }
    m_columns->setColumns(now.columns);
    m_columns->setVisible(now.columns.size() > 1);
    m_classes->setVisible(now.data || now.columns.size() <= 1);
    m_classes->setRowCount(0);
    m_notes->setPlainText(now.data ? notesOf(now.data->report) : QString());
    m_notes->setVisible(!m_notes->document()->isEmpty());
    if (now.data) {
        showClasses(*now.data);
    }
}

void DataDialog::showClasses(const Dataset& read) {
    const QStringList names = classNames(read.info);
    const QList<QPixmap> strips = classStrips(read);
    const std::array counts{read.train.classCounts(read.info.classCount()),
                            read.test.classCounts(read.info.classCount())};
    m_classes->setRowCount(read.info.classCount());
    m_classes->horizontalHeaderItem(0)->setText(!read.info.hasClasses() ? tr("Near this value")
                                                : read.info.hasImages()
                                                    ? tr("Class")
                                                    : tr("Class: %1").arg(columnName(read.info.target.name)));
    m_classes->setColumnHidden(3, !read.info.hasImages());
    m_classes->verticalHeader()->setDefaultSectionSize(read.info.hasImages() ? stripHeight + 3
                                                                             : fontMetrics().height() + 6);
    for (int label = 0; label < names.size(); ++label) {
        m_classes->setItem(label, 0, new QTableWidgetItem(names[label]));
        for (const int split : {0, 1}) {
            m_classes->setItem(label, 1 + split, new QTableWidgetItem(formatCount(counts.at(split)[label])));
            m_classes->item(label, 1 + split)->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        }
        m_classes->setItem(label, 3, new QTableWidgetItem);
        m_classes->item(label, 3)->setData(Qt::DecorationRole, strips[label]);
    }
}

// Enter in a field confirms it. It must not also use data that is about to be read again.
void DataDialog::keyPressEvent(QKeyEvent* event) {
    if ((event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) || !m_choices->isAncestorOf(focusWidget())) {
        QDialog::keyPressEvent(event);
    }
}

} // namespace disenib
