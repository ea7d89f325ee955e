#pragma once

#include "ui/shell/WindowContent.h"

#include <QMainWindow>

// The program's window.

namespace disenib {

// Owns the user's AppState, a lesson's player with its own, and the widgets that show one of them.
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

    [[nodiscard]] AppState& state() { return m_state; } // the user's
    [[nodiscard]] LessonPlayer* player() const { return m_player.get(); }
    [[nodiscard]] WindowContent& content() const { return *m_content; }

protected:
    void closeEvent(QCloseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    [[nodiscard]] AppState& shownState() { return m_player ? m_player->state() : m_state; }
    [[nodiscard]] bool isWriting() { return shownState().document.isSaving() || shownState().exports.isBusy(); }
    void whenIdle(const std::function<void()>& action);
    void runIdleActions();
    void restorePlace();
    void build();
    void rebuildWith(const Preferences& preferences);
    void rebuildForLesson(const QString& path);
    void openNextLesson();
    void showTitle();

    PageServer m_pageServer; // it goes on through lessons, and through changes of the look
    AppState m_state;
    std::unique_ptr<LessonPlayer> m_player;
    QString m_lessonPath;
    Preferences m_preferences = Preferences::load();
    WindowContent* m_content = nullptr;
    QList<std::function<void()>> m_idleActions;
    bool m_mayClose = false;
};

} // namespace disenib
