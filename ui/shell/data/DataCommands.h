#pragma once

#include "model/live/Document.h"

#include <QMenu>

// The Data menu.

namespace disenib {

class DataDialog;

// The Data menu, and the preview that stands between choosing data and using it.
class DataCommands : public QObject {
    Q_OBJECT

public:
    DataCommands(Session& session, Document& document, QWidget* window);

    [[nodiscard]] QMenu* menu() const { return m_menu; }
    void preview(const QString& location, const DataOptions& options = {}, bool auditsVectors = false);
    void locate(); // the current run's data

signals:
    void chosen(const disenib::DatasetPtr& data); // for a fresh run
    void auditChosen(const QString& location, const disenib::DataOptions& options);

private:
    void reviewOpenData();
    void use(const DatasetPtr& data);

    Session& m_session;
    Document& m_document;
    QWidget* m_window;
    QMenu* m_menu;
    DataDialog* m_dialog;
};

} // namespace disenib
