#include "ui/saving/FilePickers.h"

#include <QFileDialog>
#include <QSettings>

// File dialogs that remember their last folder.

namespace disenib {
namespace {

QFileDialog* makeDialog(QWidget* parent, const QString& title, const FileKind& kind, const UsePath& use) {
    const QString key = "folders/" + kind.folderKey;
    auto* dialog = new QFileDialog(parent, title, QSettings().value(key).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    if (!kind.suffixes.empty()) {
        const QString filter = kind.description + " (*." + kind.suffixes.join(" *.") + ')';
        dialog->setNameFilters({filter, QObject::tr("All files (*)")});
    }
    QObject::connect(dialog, &QFileDialog::fileSelected, parent, [key, use](const QString& path) {
        QSettings().setValue(key, QFileInfo(path).path());
        use(path);
    });
    return dialog;
}

} // namespace

void pickFileToOpen(QWidget* parent, const QString& title, const FileKind& kind, const UsePath& use) {
    QFileDialog* dialog = makeDialog(parent, title, kind, use);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setOption(QFileDialog::HideNameFilterDetails, kind.suffixes.size() > 1);
    dialog->open();
}

void pickFilesToOpen(QWidget* parent, const QString& title, const FileKind& kind,
                     const std::function<void(const QStringList&)>& use) {
    QFileDialog* dialog = makeDialog(parent, title, kind, [](const QString&) {});
    dialog->setFileMode(QFileDialog::ExistingFiles);
    QObject::connect(dialog, &QFileDialog::filesSelected, parent, use);
    dialog->open();
}

void pickFileToWrite(QWidget* parent, const QString& title, const FileKind& kind, const QString& name,
                     const UsePath& use) {
    QFileDialog* dialog = makeDialog(parent, title, kind, use);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(kind.suffixes.first());
    dialog->selectFile(name);
    dialog->open();
}

void pickFolder(QWidget* parent, const QString& title, const QString& folderKey, const UsePath& use) {
    QFileDialog* dialog = makeDialog(parent, title, {.folderKey = folderKey}, use);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->open();
}

} // namespace disenib
