#pragma once

#include "ui/shell/data/DataCommands.h"

// The File menu.

namespace disenib {

// The menu, its dialogs, the recent files, and the question before work is discarded.
// No dialog runs an event loop of its own, so the run may change freely while one is open.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Session& session, Document& document, const QList<QAction*>& exports, QWidget* window);

    [[nodiscard]] QMenu* fileMenu() const { return m_fileMenu; }
    [[nodiscard]] DataCommands& data() { return m_data; }

    // A run, or the preview of data.
    void open(const QString& location, bool wasDropped = false);
    // Calls `proceed` at once, or after the user has saved or given up unsaved work.
    void confirmDiscard(const std::function<void()>& proceed);

private:
    void startOn(const DatasetPtr& data);
    void save(const std::function<void()>& then);
    void saveAs(const std::function<void()>& then);
    void askForSmallCopy();
    void saveSmallCopy(bool holdsSamples);
    void remember(const QString& path);
    void fillRecent();

    Session& m_session;
    Document& m_document;
    QWidget* m_window;
    QMenu* m_fileMenu;
    DataCommands m_data;
    QMenu* m_recent;
};

} // namespace disenib
