#pragma once

#include "model/live/Document.h"

#include <QMenu>

namespace disenib {

// The File and Data menus: their dialogs, the recent files, and the question before work is discarded.
// No dialog runs an event loop of its own, so the run may change freely while one is open.
class FileCommands : public QObject {
    Q_OBJECT

public:
    FileCommands(Session& session, Document& document, QMenu* exportMenu, QWidget* window);

    [[nodiscard]] QMenu* fileMenu() const { return m_fileMenu; }
    [[nodiscard]] QMenu* dataMenu() const { return m_dataMenu; }

    // A run or data, from the command line, a drop or a menu.
    void open(const QString& location);
    // Calls `proceed` at once, or after the user has saved or given up unsaved work.
    void confirmDiscard(const std::function<void()>& proceed);
    void locateData();

private:
    enum class Pick : std::uint8_t { RunToOpen, RunToWrite, DataFolder };
    void pick(Pick kind, const QString& title, const std::function<void(const QString&)>& then);
    void save(const std::function<void()>& then);
    void saveAs(const std::function<void()>& then);
    void remember(const QString& path);
    void fillRecent();
    void explainFullMnist();

    Document& m_document;
    QWidget* m_window;
    QMenu* m_fileMenu;
    QMenu* m_dataMenu;
    QMenu* m_recent;
};

} // namespace disenib
