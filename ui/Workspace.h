#pragma once

#include "model/lessons/Tutor.h"
#include "ui/FileCommands.h"
#include "ui/Pages.h"
#include "ui/Preferences.h"

namespace disenib {

class MessageArea;

// All that is inside the window: menus, bars and pages, for one desk and one set of preferences.
// It keeps no state worth losing, so the window replaces it when either changes.
class Workspace : public QWidget {
    Q_OBJECT

public:
    // With a tutor, `desk` is the tutor's.
    Workspace(Desk& desk, Tutor* tutor, const Preferences& preferences);
    ~Workspace() override;

    [[nodiscard]] FileCommands& files() { return m_files; }
    [[nodiscard]] Exporter& exporter() { return m_exporter; }
    [[nodiscard]] Pages& pages() const { return *m_pages; }
    [[nodiscard]] MessageArea& messages() const { return *m_messages; }
    [[nodiscard]] LessonTargets lessonTargets() const;

signals:
    void preferencesChosen(const disenib::Preferences& preferences);
    void lessonChosen(const QString& path); // empty to leave it
    void lessonFinished();

private:
    QMenu* makeViewMenu(const Preferences& preferences);
    QMenu* makeLessonsMenu();
    QWidget* makeLessonPanel(Tutor& tutor);

    Desk& m_desk;
    Exporter m_exporter;
    FileCommands m_files;
    Pages* m_pages;
    MessageArea* m_messages;
    QScrollArea* m_scroll = new QScrollArea;
};

} // namespace disenib
