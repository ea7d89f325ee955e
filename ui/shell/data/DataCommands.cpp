#include "ui/shell/data/DataCommands.h"

#include "model/data/Datasets.h"
#include "model/storage/Messages.h"
#include "ui/saving/FilePickers.h"
#include "ui/shell/data/DataDialog.h"

#include <QFileInfo>

// Lets the user pick, review or locate data.

namespace disenib {

DataCommands::DataCommands(Session& session, Document& document, QWidget* window)
    : m_session(session), m_document(document), m_window(window), m_menu(new QMenu(tr("&Data"), window)),
      m_dialog(new DataDialog(window)) {
    for (const NamedData& set : namedData()) {
        QAction* action =
            m_menu->addAction(shown(set.title), this, [this, &set] { preview(set.name.c_str(), set.options); });
        action->setObjectName(set.name.c_str());
    }
    m_menu->addSeparator();
    const auto previewPicked = [this](const QString& location) { preview(location); };
    m_menu->addAction(tr("&Open a File: CSV, npz, npy, IDX…"), this,
                      [=, this] { pickFileToOpen(m_window, tr("Open a file of data"), {"data"}, previewPicked); });
    m_menu->addAction(tr("Open a Fol&der: Pictures by Class, IDX, CIFAR-10…"), this,
                      [=, this] { pickFolder(m_window, tr("Open a folder of data"), "data", previewPicked); });
    m_menu->addSeparator();
    QAction* review = m_menu->addAction(tr("&Review This Run's Data…"), this, &DataCommands::reviewOpenData);
    connect(m_menu, &QMenu::aboutToShow, review, [&session, review] { review->setEnabled(session.run() != nullptr); });
    connect(m_dialog, &DataDialog::auditChosen, this, &DataCommands::auditChosen);
    connect(m_dialog, &DataDialog::chosen, this, &DataCommands::use);
}

void DataCommands::reviewOpenData() {
    const DataInfo& data = m_session.data() ? m_session.data()->info : m_session.run()->data;
    preview(QString::fromStdString(data.location), data.options);
}

void DataCommands::use(const DatasetPtr& data) {
    const RunPtr& run = m_session.run();
    const bool isOfOpenRun =
        run && data->info.fingerprint == run->data.fingerprint && data->info.options == run->data.options;
    if (isOfOpenRun && !m_session.data()) {
        m_session.supplyData(data);
    } else {
        emit chosen(data);
    }
}

void DataCommands::preview(const QString& location, const DataOptions& options, bool auditsVectors) {
    m_dialog->preview(location, options, auditsVectors);
}

void DataCommands::locate() {
    const QString location = QString::fromStdString(m_session.run()->data.location);
    if (isDataName(location)) {
        preview(location, m_session.run()->data.options);
        return;
    }
    const QStringList fileSuffixes{"csv", "tsv", "txt", "gz", "npz", "npy", "data"};
    const QString title = tr("Where is this run's data?");
    const auto locateAt = [this](const QString& path) { m_document.locateData(path); };
    if (fileSuffixes.contains(QFileInfo(location).suffix().toLower())) {
        pickFileToOpen(m_window, title, {"data"}, locateAt);
    } else {
        pickFolder(m_window, title, "data", locateAt);
    }
}

} // namespace disenib
