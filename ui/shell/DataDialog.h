#pragma once

#include "model/live/Importer.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;
class QTableWidget;

namespace disenib {

class Banner;
class DataChoices;

// Shows how some data was understood before it replaces the run. Closing it gives up any reading or download.
class DataDialog : public QDialog {
    Q_OBJECT

public:
    explicit DataDialog(QWidget* parent);

    void preview(const QString& location, const DataOptions& options);

signals:
    void chosen(const disenib::DatasetPtr& data);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void refresh();
    void showClasses(const Dataset& read);

    Importer m_importer;
    QLabel* m_summary;
    Banner* m_problem;
    QTableWidget* m_classes;
    QPlainTextEdit* m_notes;
    DataChoices* m_choices;
    QProgressBar* m_progress;
    QPushButton* m_download;
    QPushButton* m_use;
};

} // namespace disenib
