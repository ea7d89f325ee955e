#pragma once

#include "model/live/Workbench.h"
#include "ui/FigureTable.h"
#include "widgets/Card.h"

#include <QMenu>

namespace disenib {

// The cards' Save menus and the Export menu. Files are made and written on a worker.
class Exporter : public QObject {
    Q_OBJECT

public:
    Exporter(Workbench& workbench, QWidget* window);

    [[nodiscard]] QMenu* menu() const { return m_menu; }
    // Gives `card` a Save button for the figure of that name. `view`, a Plot or an ImageGrid, is saved as it is shown.
    void offer(Card* card, const QString& figureName, QWidget* view);
    // The same for a view that the figure table lacks, and for text.
    void offerView(Card* card, const QString& name, QWidget* view);
    struct TextFormat {
        QString suffix;
        QString command;
        std::function<QByteArray()> make; // GUI thread
    };
    void offerText(Card* card, const QString& name, const QList<TextFormat>& formats);
    [[nodiscard]] bool isWriting() const { return m_writesInFlight > 0; }

signals:
    void noticed(const QString& message);
    void failed(const QString& message);
    void finished();

private:
    // Asks for a file, and then calls `write` on the worker.
    void save(const QString& name, const QString& format,
              const std::function<void(const QString& path, const Progress&)>& write);
    void saveBytes(const QString& name, const QString& format, const QByteArray& bytes);
    QMenu* addSaveMenu(Card* card, const QString& name);
    void addCopy(QMenu* menu, QWidget* view);
    void saveFigure(const Figure& figure, const QString& format, QWidget* view);
    void saveLatents();

    Workbench& m_workbench;
    QWidget* m_window;
    QMenu* m_menu;
    int m_writesInFlight = 0;
    Worker m_writer;
};

} // namespace disenib
