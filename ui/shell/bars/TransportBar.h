#pragma once

#include "model/live/AppState.h"

#include <QWidget>

class QLabel;
class QMenu;
class QProgressBar;
class QPushButton;

// The toolbar above the pages, and the status line below them.

namespace disenib {

// The data in use, Train and Restart, and the switch of ways.
class TransportBar : public QWidget {
    Q_OBJECT

public:
    TransportBar(AppState& state, QMenu* dataMenu, bool offersData);

    // For the menu bar.
    [[nodiscard]] QList<QAction*> commands() const { return {m_train, m_step, m_restart}; }
    // The speed, and how far the run has come. The caller lays it out.
    [[nodiscard]] QWidget* status() const { return m_status; }

signals:
    void agreementChosen(double agreement); // for the coloured digits
    void restartRequested(const disenib::Settings& settings);

private:
    QAction* addCommand(const char* name, const QString& text, const QKeySequence& shortcut);
    QWidget* makeSpeedBox();
    void addAgreementBox();
    void trainOrPause();
    void refresh();
    [[nodiscard]] double shareDone() const; // of loading, of measuring, or else of training
    void labelTrainCommand(const Run& run);
    void labelDataButton(const Run& run);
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
    QWidget* m_status = nullptr;
};

} // namespace disenib
