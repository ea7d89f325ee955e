#pragma once

#include "ui/Workspace.h"

#include <QMainWindow>

namespace disenib {

// Owns the user's desk, a lesson's tutor, and the workspace that shows one of them.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(const Engine& engine, const QString& recoveryFolder);
    ~MainWindow() override;

    // A run or data. With nothing, or if it fails, the recorded run.
    void start(const QString& location = {});
    // Both take effect in the event loop, once nothing is being written.
    void openLesson(const QString& path); // empty to leave it
    void setPreferences(const Preferences& preferences);

    [[nodiscard]] Desk& desk() { return m_desk; } // the user's
    [[nodiscard]] Tutor* tutor() const { return m_tutor.get(); }
    [[nodiscard]] Workspace& workspace() const { return *m_workspace; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] Desk& shownDesk() { return m_tutor ? m_tutor->desk() : m_desk; }
    void whenIdle(const std::function<void()>& action);
    void tearDown();
    void build();
    void showTitle();

    Desk m_desk;
    std::unique_ptr<Tutor> m_tutor;
    QString m_lessonPath;
    Preferences m_preferences = Preferences::load();
    Workspace* m_workspace = nullptr;
    int m_page = 0; // the user's
    bool m_mayClose = false;
};

} // namespace disenib
