#pragma once

#include "model/live/AppState.h"

#include <QWidget>

class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;

namespace disenib {

// The data in use, Train and Restart, the speed, how far the run has come, and the Independence switch.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(AppState& state, QMenu* dataMenu, bool offersData);

    // For the menu bar.
    [[nodiscard]] QList<QAction*> commands() const { return {m_train, m_step, m_restart}; }

signals:
    void agreementChosen(double agreement); // for the coloured digits
    void restartRequested(const disenib::Settings& settings);

private:
    QAction* addCommand(const char* name, const QString& text, const QKeySequence& shortcut);
    void addAgreementBox();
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
