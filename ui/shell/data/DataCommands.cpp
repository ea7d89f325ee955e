#include "ui/shell/data/DataCommands.h"

#include "model/data/Datasets.h"
#include "model/runs/Messages.h"
#include "ui/saving/FilePickers.h"
#include "ui/shell/data/DataDialog.h"

#include <QFileInfo>

namespace disenib {

DataCommands::DataCommands(Session& session, Document& document, QWidget* window)
    : m_session(session), m_document(document), m_window(window), m_menu(new QMenu(tr("&Data"), window)),
      m_dialog(new DataDialog(window)) {
    const auto previewIt = [this](const QString& location) { preview(location); };
    for (const NamedData& set : namedData()) {
        m_menu->addAction(shown(set.title), this, [this, &set] { preview(set.name.c_str(), set.options); })
            ->setObjectName(set.name.c_str());
    }
    m_menu->addSeparator();
    m_menu->addAction(tr("&Open a File: CSV, npz, npy, IDX…"), this,
                      [=, this] { pickData(false, tr("Open a file of data"), previewIt); });
    m_menu->addAction(tr("Open a Fol&der: Pictures by Class, IDX, CIFAR-10…"), this,
                      [=, this] { pickData(true, tr("Open a folder of data"), previewIt); });
    m_menu->addSeparator();
    QAction* review = m_menu->addAction(tr("&Review This Run's Data…"), this, [this] {
        const DataInfo& data = m_session.data() ? m_session.data()->info : m_session.run()->data;
        preview(QString::fromStdString(data.location), data.options);
    });
    connect(m_menu, &QMenu::aboutToShow, review, [&session, review] { review->setEnabled(session.run() != nullptr); });
    connect(m_dialog, &DataDialog::auditChosen, this, &DataCommands::auditChosen);
    connect(m_dialog, &DataDialog::chosen, this, [this](const DatasetPtr& data) {
        const RunPtr& run = m_session.run();
        if (run && !m_session.data() && data->info.fingerprint == run->data.fingerprint &&
            data->info.options == run->data.options) {
            m_session.supplyData(data);
        } else {
            emit chosen(data);
        }
    });
}

void DataCommands::preview(const QString& location, const DataOptions& options, bool auditsVectors) {
    m_dialog->preview(location, options, auditsVectors);
}

void DataCommands::locate() {
    const QString location = QString::fromStdString(m_session.run()->data.location);
    if (isDataName(location)) {
        preview(location, m_session.run()->data.options);
    } else {
        const bool wasFile = QStringList{"csv", "tsv", "txt", "gz", "npz", "npy", "data"}.contains(
            QFileInfo(location).suffix().toLower());
        pickData(!wasFile, tr("Where is this run's data?"),
                 [this](const QString& path) { m_document.locateData(path); });
    }
}

void DataCommands::pickData(bool isFolder, const QString& title, const std::function<void(const QString&)>& use) {
    isFolder ? pickFolder(m_window, title, "data", use) : pickFileToOpen(m_window, title, {"data"}, use);
}

} // namespace disenib
