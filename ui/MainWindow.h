#pragma once

#include "model/live/Document.h"
#include "model/live/Lab.h"
#include "ui/Exporter.h"
#include "ui/FileCommands.h"

#include <QMainWindow>

namespace disenib {

class HandwritingPage;
class LivePage;

// Owns the session and puts the pages together.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const Engine& engine, const QString& recoveryFolder);
    ~MainWindow() override;

    // A run or data. With nothing, or if it fails, the recorded run.
    void start(const QString& location = {});

    [[nodiscard]] Session& session() { return m_session; }
    [[nodiscard]] Document& document() { return m_document; }
    [[nodiscard]] Workbench& workbench() { return m_workbench; }
    [[nodiscard]] Lab& lab() { return m_lab; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makePages(QMenu* viewMenu);
    void restart(const Settings& settings);
    void showTitle();
    void showAbout();

    Session m_session;
    Document m_document;
    Workbench m_workbench;
    Lab m_lab;
    Exporter m_exporter;
    FileCommands m_files;
    LivePage* m_live;
    HandwritingPage* m_handwriting;
    bool m_mayClose = false;
};

} // namespace disenib
