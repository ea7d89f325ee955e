#pragma once

#include "model/live/Document.h"

#include <QWidget>

class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;

namespace disenib {

// The data in use, Train, Step and Restart, the speed, and how far the run has come.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    // For a page with no settings, a reduced one has the Independence switch in place of the data and the preset.
    TransportBar(Session& session, Document& document, QMenu* dataMenu, bool isReduced);

    // For the menu bar.
    [[nodiscard]] QList<QAction*> commands() const { return {m_train, m_step, m_restart}; }

signals:
    void restartRequested(const disenib::Settings& settings);

private:
    QAction* addCommand(const char* name, const QString& text, const QKeySequence& shortcut);
    void refresh();
    [[nodiscard]] QString activity() const;

    Session& m_session;
    Document& m_document;
    QPushButton* m_data;
    QAction* m_train;
    QAction* m_step;
    QAction* m_restart;
    QProgressBar* m_progress;
    QLabel* m_activity;
    QPushButton* m_cancel;
};

} // namespace disenib
