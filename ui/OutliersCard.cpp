#include "ui/OutliersCard.h"

#include "model/data/Datasets.h"
#include "ui/FilePickers.h"
#include "ui/Theme.h"

namespace disenib {
namespace {

constexpr int fileChoice = 4;
constexpr int folderChoice = 5;

Chart::Line histogram(const QString& name, const std::vector<double>& scores, const QCPRange& range, const QPen& pen) {
    constexpr int binCount = 40;
    const double width = std::max(range.size(), 1e-12) / binCount;
    std::array<double, binCount> percents{};
    for (const double score : scores) {
        percents.at(std::min<int>(binCount - 1, static_cast<int>((score - range.lower) / width))) +=
            100.0 / static_cast<double>(scores.size());
    }
    Chart::Line line{name, {{range.lower, 0}}, pen, QCPScatterStyle::ssNone, withAlpha(pen.color(), 0.25F)};
    for (int bin = 0; bin < binCount; ++bin) {
        line.points << QPointF(range.lower + bin * width, percents.at(bin))
                    << QPointF(range.lower + (bin + 1) * width, percents.at(bin));
    }
    line.points << QPointF(range.lower + binCount * width, 0);
    return line;
}

} // namespace

OutliersCard::OutliersCard(Workbench& workbench, Exporter& exporter)
    : JobCard(workbench, exporter, "outliers", tr("Outliers"),
              tr("Strange images should score lower than the run's own.")),
      m_rocCard(new Card(tr("Telling them apart"), tr("Perfect is the top left corner. The diagonal is guessing."))) {
    m_source->setObjectName("outlierSource");
    m_source->setAccessibleName(tr("The outliers"));
    m_source->setToolTip(m_source->accessibleName());
    m_source->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_source->setMinimumContentsLength(7);
    m_source->addItem(tr("Noise"));
    m_source->addItem(tr("Shapes"), shapesData);
    m_source->addItem(tr("Digits"), builtInData);
    m_source->addItem(tr("Fashion-MNIST"), "fashion-mnist");
    m_source->addItems({tr("A file…"), tr("A folder…")});
    addToHeader(m_source, true);
    connect(m_source, &QComboBox::activated, this, &OutliersCard::chooseOutliers);

    const QList<std::pair<QString, QString>> figures{
        // in the order of detectionFields
        {tr("FPR at 95% TPR"), tr("The outliers that pass, when 95% of the run's own images do. Lower is better.")},
        {tr("AUROC"), tr("How often an own image outscores an outlier. 50% is guessing.")},
        {tr("AUPR, in"), tr("Average precision in finding the run's own images.")},
        {tr("AUPR, out"), tr("Average precision in finding the outliers.")},
        {tr("Detection error"), tr("The mean of both kinds of error, at the best threshold.")}};
    auto* table = new QGridLayout;
    table->setVerticalSpacing(3);
    table->setHorizontalSpacing(8);
    for (const auto& [name, help] : figures) {
        const int row = static_cast<int>(m_figures.size());
        QLabel* label = plainLabel(name);
        label->setToolTip(plainTip(help));
        table->addWidget(label, row, 0);
        table->addWidget(m_figures.emplaceBack(plainLabel("–")), row, 1, Qt::AlignRight);
        m_figures.last()->setObjectName(detectionFields.at(row).key);
    }
    table->setRowStretch(table->rowCount(), 1);
    auto* row = new QHBoxLayout;
    row->addWidget(m_roc, 1);
    row->addLayout(table);
    m_rocCard->setObjectName("roc");
    m_rocCard->body()->addLayout(row, 1);
    exporter.offerView(m_rocCard, "roc", m_roc);
}

void OutliersCard::chooseOutliers(int index) {
    const auto use = [this](const QString& location) {
        if (m_source->findData(location) < 0 && !location.isEmpty()) {
            m_source->addItem(QFileInfo(location).fileName(), location);
        }
        m_location = location;
        m_source->setCurrentIndex(std::max(0, m_source->findData(location)));
        measure();
    };
    if (index != fileChoice && index != folderChoice) {
        use(m_source->itemData(index).toString());
        return;
    }
    m_source->setCurrentIndex(std::max(0, m_source->findData(m_location))); // until something is picked
    index == fileChoice ? pickFileToOpen(this, tr("Open the outliers"), {"data"}, use)
                        : pickFolder(this, tr("Open the outliers"), "data", use);
}

JobCard::Job OutliersCard::job() {
    return [this, location = m_location](const Subject& subject, const Publish& publish, const Progress& progress) {
        const Array& own = subject.images.pixels;
        const Array outliers = location.isEmpty() ? noiseImages(own.shape(), subject.protocol)
                                                  : outliersFrom(loadDataset(location, {}, stage(progress, 0, 0.3)),
                                                                 subject.images.imageShape());
        publish([this, found = detectOutliers(*subject.selection.scene->model, own, outliers,
                                              stage(progress, 0.3, 1))] { showDetection(found); });
    };
}

void OutliersCard::clearResults() {
    JobCard::clearResults();
    m_roc->setChart({});
    std::ranges::for_each(m_figures, [](QLabel* figure) { figure->setText("–"); });
}

void OutliersCard::showDetection(const Detection& detection) {
    const auto [lowIn, highIn] = std::ranges::minmax(detection.inScores);
    const auto [lowOut, highOut] = std::ranges::minmax(detection.outScores);
    const QCPRange range(std::min(lowIn, lowOut), std::max(highIn, highOut));
    const auto named = [](const QString& name, const std::vector<double>& scores) {
        return tr("%1 (%2)").arg(name, formatCount(static_cast<double>(scores.size())));
    };
    m_plot->setChart(
        {tr("ODIN score"),
         tr("images, %"),
         {histogram(named(tr("Own test images"), detection.inScores), detection.inScores, range, QPen(tColour, 1.5)),
          histogram(named(m_source->currentText(), detection.outScores), detection.outScores, range,
                    QPen(mistakeColour, 1.5, Qt::DashLine))}});
    Chart::Line curve{{}, {}, QPen(tColour, 2)};
    for (std::size_t i = 0; i < detection.roc.size(); ++i) { // only its corners, which draw the same line
        const auto [fpr, tpr] = detection.roc[i];
        if (i == 0 || i + 1 == detection.roc.size() ||
            (detection.roc[i - 1][0] != detection.roc[i + 1][0] &&
             detection.roc[i - 1][1] != detection.roc[i + 1][1])) {
            curve.points << QPointF(100 * fpr, 100 * tpr);
        }
    }
    m_roc->setAccessibleName(m_plot->accessibleName());
    m_roc->setChart({tr("outliers passed, %"),
                     tr("own images passed, %"),
                     {{{}, {{0, 0}, {100, 100}}, QPen(neutralColour, 1, Qt::DotLine)}, curve}});
    for (std::size_t i = 0; i < detectionFields.size(); ++i) {
        m_figures[static_cast<qsizetype>(i)]->setText(formatPercent(detection.*detectionFields.at(i).member));
    }
}

} // namespace disenib
