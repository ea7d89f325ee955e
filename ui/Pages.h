#pragma once

#include "model/live/Desk.h"
#include "ui/Exporter.h"

#include <QStackedWidget>
#include <QTabBar>

namespace disenib {

class HandwritingPage;
class LivePage;

// The six pages, their tabs, and which of a page's panels are in sight.
class Pages : public QStackedWidget {
    Q_OBJECT

public:
    Pages(Desk& desk, Exporter& exporter, bool forProjector);

    static QStringList names();                            // as lessons give them
    [[nodiscard]] QTabBar* tabs() const { return m_tabs; } // the caller lays it out
    [[nodiscard]] const QList<QAction*>& commands() const { return m_commands; }
    [[nodiscard]] LivePage* live() const { return m_live; }
    [[nodiscard]] HandwritingPage* handwriting() const { return m_handwriting; }
    [[nodiscard]] QList<Card*> panels() const; // of the current page

    // Puts the current page's other panels away, until the page is left. None brings back the usual ones.
    void showOnly(const QStringList& keys);
    // Lets one panel fill the page, or undoes that. Null only undoes it.
    void toggleFill(Card* panel);

    [[nodiscard]] QSize minimumSizeHint() const override { return currentWidget()->minimumSizeHint(); }
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

private:
    QAction* addPage(QWidget* page, const QString& title);
    void arrange();

    bool m_forProjector;
    QTabBar* m_tabs = new QTabBar;
    QList<QAction*> m_commands;
    LivePage* m_live;
    HandwritingPage* m_handwriting;
    QStringList m_only;
    Card* m_filling = nullptr;
};

} // namespace disenib
