#pragma once

#include <QWidget>

// File dialogs that remember their last folder.

namespace disenib {

struct FileKind {
    QString folderKey; // files with the same key share their last folder
    QString description;
    QStringList suffixes; // the first is added to a name that has none
};

using UsePath = std::function<void(const QString&)>;

// Each returns at once. `use` is called if the user picks something.
void pickFileToOpen(QWidget* parent, const QString& title, const FileKind& kind, const UsePath& use);
void pickFilesToOpen(QWidget* parent, const QString& title, const FileKind& kind,
                     const std::function<void(const QStringList&)>& use);
void pickFileToWrite(QWidget* parent, const QString& title, const FileKind& kind, const QString& name,
                     const UsePath& use);
void pickFolder(QWidget* parent, const QString& title, const QString& folderKey, const UsePath& use);

} // namespace disenib
