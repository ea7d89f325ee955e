#pragma once

#include "model/live/Importer.h"

#include <QDialog>

class QLabel;
class QPlainTextEdit;
class QProgressBar;
class QPushButton;

// The dialog that previews data.

namespace disenib {

class Banner;
class ClassTable;
class ColumnRoles;
class DataChoices;

// Shows how some data was understood before it replaces the run. Closing it gives up any reading or download.
class DataDialog : public QDialog {
    Q_OBJECT

public:
    explicit DataDialog(QWidget* parent);

    // With `auditsVectors`, plain vectors go straight to the audit.
    void preview(const QString& location, const DataOptions& options, bool auditsVectors = false);

signals:
    void chosen(const disenib::DatasetPtr& data);
    void auditChosen(const QString& location, const disenib::DataOptions& options);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    QWidget* makeButtons();
    void refresh();
    [[nodiscard]] QString summary() const;
    void showWhatWasRead();
    void readAgain(const DataOptions& options);
    void assign(const std::string& column, Role role);
    void setType(const std::string& column, bool isNumber);
    void useData();
    void audit();

    Importer m_importer;
    QLabel* m_summary;
    Banner* m_problem;
    ColumnRoles* m_columns;
    ClassTable* m_classes;
    QPlainTextEdit* m_notes;
    DataChoices* m_choices;
    QProgressBar* m_progress;
    QPushButton* m_download;
    QPushButton* m_audit;
    QPushButton* m_use;
    bool m_auditsVectors = false;
};

} // namespace disenib
