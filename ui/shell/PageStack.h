#pragma once

#include "ui/panels/Panel.h"

#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

// The window's pages.

namespace disenib {

// The pages of pageTable(), their tabs, and which of a page's panels are in sight.
class PageStack : public QStackedWidget {
    Q_OBJECT

public:
    PageStack(const PanelContext& context, bool forProjector);

    static QStringList names();                                                // as lessons give them
    [[nodiscard]] QTabBar* tabs() const { return m_tabs; }                     // the caller lays it out
    [[nodiscard]] QToolButton* drawerButton() const { return m_drawerButton; } // the same
    [[nodiscard]] const QList<QAction*>& commands() const { return m_commands; }
    [[nodiscard]] bool showsRun() const;       // as the current page says
    [[nodiscard]] QList<Card*> panels() const; // of the current page

    // Puts the current page's other panels away, until the page is left. None brings back the usual ones.
    // A panel that holds a control named `pointer` stays too.
    void showOnly(const QStringList& keys, const QString& pointer = {});
    void showPage(const QString& name);
    // Lets one panel fill the page, or undoes that. Null only undoes it.
    void toggleFill(Card* panel);

    [[nodiscard]] QSize minimumSizeHint() const override { return currentWidget()->minimumSizeHint(); }
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void addPage(const Page& page, const PanelContext& context);
    void addTab(const Page& page, int index);
    QWidget* makeGroups(const Page& page, const PanelContext& context);
    QWidget* makeDrawer(const Page& page, const PanelContext& context);
    Card* makeCard(const disenib::Panel& panel, const PanelContext& context);
    QWidget* makePart(const PagePart& part, Qt::Orientation way, const PanelContext& context);
    [[nodiscard]] QString drawerKey() const;  // of the stored choice whether the current page's drawer is open
    [[nodiscard]] QString fillingKey() const; // of the panel that fills the page, or empty
    [[nodiscard]] bool isInSight(const Card* panel, bool isDrawerOpen) const;
    void showDrawerButton(bool isOpen);
    void arrange();

    AppState& m_state;
    bool m_forProjector;
    bool m_isNarrow = false;
    QTabBar* m_tabs = new QTabBar;
    QList<QAction*> m_commands;
    QToolButton* m_drawerButton = new QToolButton;
    // As showOnly() has set them.
    QStringList m_only;
    QString m_pointer;
};

} // namespace disenib
