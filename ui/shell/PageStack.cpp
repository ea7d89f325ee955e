#include "ui/shell/PageStack.h"

#include "model/storage/Messages.h"
#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/shell/PageTable.h"

#include <QScrollArea>
#include <QSplitter>

// Builds each page from its panels, and decides which of them are in sight.

namespace disenib {
namespace {

Qt::Orientation otherOrientation(Qt::Orientation way) {
    return way == Qt::Vertical ? Qt::Horizontal : Qt::Vertical;
}

} // namespace

PageStack::PageStack(const PanelContext& context, bool forProjector)
    : m_state(context.state), m_forProjector(forProjector) {
    for (const Page& page : pageTable()) {
        addPage(page, context);
    }
    m_tabs->setObjectName("pages");
    m_tabs->setAccessibleName(tr("Pages"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setStyleSheet(
        QString("QTabBar { font-weight: 600 } QTabBar::tab { padding: 3px 11px; border-bottom: 3px solid transparent }"
                " QTabBar::tab:hover, QTabBar::tab:focus { background: palette(base) }"
                " QTabBar::tab:selected { color: %1; border-color: %1 }")
            .arg(tColour.name()));
    remember(m_state, "page", m_tabs, "currentIndex", &QTabBar::currentChanged);
    setCurrentIndex(m_tabs->currentIndex());
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        setCurrentIndex(index);
        toggleFill(nullptr);
        showOnly({});
    });
    m_drawerButton->setObjectName("drawer");
    m_drawerButton->setCheckable(true);
    m_drawerButton->setAutoRaise(true);
    connect(m_drawerButton, &QToolButton::clicked, this, [this](bool isOpen) {
        storeChoice(m_state, drawerKey(), isOpen);
        toggleFill(nullptr);
    });
    connect(&m_state, &AppState::pinChanged, this, &PageStack::arrange);
    arrange();
}

QStringList PageStack::names() {
    QStringList all;
    for (const Page& page : pageTable()) {
        all << page.name;
    }
    return all;
}

Card* PageStack::makeCard(const disenib::Panel& panel, const PanelContext& context) {
    Card* card = panel.makeCard(context);
    connect(card, &Card::fillRequested, this, [this, card] { toggleFill(card); });
    return card;
}

QWidget* PageStack::makePart(const PagePart& part, Qt::Orientation way, const PanelContext& context) {
    if (part.panel) {
        return makeCard(*part.panel, context);
    }
    QList<std::pair<QWidget*, int>> widgets;
    for (const PagePart& inner : part.parts) {
        QWidget* widget = makePart(inner, otherOrientation(way), context);
        if (way == Qt::Horizontal) { // or their contents would overrule their shares
            widget->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        }
        widgets.append({widget, inner.share});
    }
    return stackOf(widgets, way);
}

QWidget* PageStack::makeGroups(const Page& page, const PanelContext& context) {
    constexpr int pixelsPerShare = 1000; // more than there is room for, so the splitter keeps the proportions
    auto* groups = new QSplitter(page.groupsRun);
    groups->setChildrenCollapsible(false);
    groups->setHandleWidth(cardSpacing);
    QList<int> sizes;
    for (const PagePart& group : page.groups) {
        groups->addWidget(makePart(group, otherOrientation(page.groupsRun), context));
        sizes << pixelsPerShare * group.share;
    }
    groups->setSizes(sizes);
    if (!m_forProjector) {
        const QString key = "window/shares/" + page.name;
        groups->restoreState(storedChoice(m_state, key).toByteArray());
        connect(groups, &QSplitter::splitterMoved, this, [this, key, groups] {
            if (m_only.empty()) {
                storeChoice(m_state, key, groups->saveState());
            }
        });
    }
    return groups;
}

QWidget* PageStack::makeDrawer(const Page& page, const PanelContext& context) {
    constexpr int leastLinesOfCard = 17;
    QList<std::pair<QWidget*, int>> cards;
    for (const disenib::Panel& panel : page.drawer) {
        Card* card = makeCard(panel, context);
        card->setProperty("isInDrawer", true);
        card->layout()->setSizeConstraint(QLayout::SetNoConstraint);
        card->setMinimumSize(card->minimumSizeHint().expandedTo({0, leastLinesOfCard * fontMetrics().height()}));
        cards.append({card, 1});
    }
    auto* drawer = new QScrollArea;
    drawer->setWidget(stackOf(cards));
    drawer->setWidgetResizable(true);
    drawer->setFrameShape(QFrame::NoFrame);
    drawer->setFocusPolicy(Qt::NoFocus);
    drawer->setMinimumWidth(drawer->widget()->minimumSizeHint().width() +
                            style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    drawer->setHidden(cards.empty());
    return drawer;
}

void PageStack::addPage(const Page& page, const PanelContext& context) {
    QWidget* groups = makeGroups(page, context);
    QWidget* drawer = makeDrawer(page, context);
    auto* whole = new QWidget;
    auto* column = new QVBoxLayout(whole);
    column->setContentsMargins({});
    column->setSpacing(cardSpacing);
    if (page.toolbar) {
        auto* toolbar = new QWidget;
        toolbar->setObjectName(page.name + "Toolbar");
        toolbar->setLayout(page.toolbar(context));
        toolbar->layout()->setContentsMargins({});
        column->addWidget(optionalInLessons(toolbar));
    }
    column->addWidget(stackOf({{groups, 3}, {drawer, 1}}, Qt::Horizontal), 1);
    addTab(page, addWidget(whole));
}

void PageStack::addTab(const Page& page, int index) {
    m_tabs->addTab({});
    auto* action = new QAction(this);
    m_commands << action;
    action->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + index));
    connect(action, &QAction::triggered, m_tabs, [this, index] { m_tabs->setCurrentIndex(index); });
    followWording(m_state.session, action, page.title, [this, action, index](const QString& title) {
        action->setText(title);
        m_tabs->setTabText(index, title);
    });
    connect(&m_state.editor, &LatentEditor::cleared, this, [this, action, index, needs = page.needs] {
        const bool suitsData = m_state.editor.selection().run->data.has(needs);
        action->setEnabled(suitsData);
        if (!suitsData && currentIndex() == index) {
            m_tabs->setCurrentIndex(0);
        }
        m_tabs->setTabVisible(index, suitsData);
        arrange();
    });
}

bool PageStack::showsRun() const {
    return pageTable().at(currentIndex()).showsRun;
}

QList<Card*> PageStack::panels() const {
    QList<Card*> all = currentWidget()->findChildren<Card*>();
    all.removeIf([](const Card* card) { return card->key().isEmpty(); });
    return all;
}

void PageStack::showOnly(const QStringList& keys, const QString& pointer) {
    m_only = keys;
    m_pointer = pointer;
    arrange();
}

void PageStack::showPage(const QString& name) {
    m_tabs->setCurrentIndex(static_cast<int>(names().indexOf(name)));
}

QString PageStack::drawerKey() const {
    return (m_forProjector ? "projector/drawer/" : "window/drawer/") + names().at(currentIndex());
}

void PageStack::toggleFill(Card* panel) {
    const bool fills = panel != nullptr && panel->key() != fillingKey();
    m_state.view["filling"] = fills ? panel->key() : QString();
    arrange();
}

void PageStack::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int leastLinesOfWideWindow = 80;
    const bool isNarrow = window()->width() < leastLinesOfWideWindow * fontMetrics().height();
    if (isNarrow != m_isNarrow) {
        m_isNarrow = isNarrow;
        arrange();
    }
}

QString PageStack::fillingKey() const {
    return m_state.view.value("filling").toString();
}

bool PageStack::isInSight(const Card* panel, bool isDrawerOpen) const {
    if (!fillingKey().isEmpty()) {
        return panel->key() == fillingKey();
    }
    const bool isInDrawer = panel->property("isInDrawer").toBool();
    const bool isPointedAt = !m_pointer.isEmpty() && panel->findChild<QWidget*>(m_pointer) != nullptr;
    if (!m_only.empty()) {
        return m_only.contains(panel->key()) || (isPointedAt && isInDrawer);
    }
    const Page& page = pageTable().at(currentIndex());
    if (!isInDrawer && page.leavesOut && page.leavesOut(m_state, panel->key())) {
        return false;
    }
    if (isPointedAt) {
        return true;
    }
    if (!isDrawerOpen) {
        return !isInDrawer;
    }
    const bool makesRoomForDrawer = m_isNarrow && page.makeRoom.contains(panel->key());
    return !makesRoomForDrawer;
}

void PageStack::showDrawerButton(bool isOpen) {
    const Text& drawerTitle = pageTable().at(currentIndex()).drawerTitle;
    m_drawerButton->setChecked(isOpen);
    m_drawerButton->setText(shown(drawerTitle) + (isOpen ? " ‹" : " ›"));
    if (m_drawerButton->parentWidget() != nullptr) { // or it would open as a window
        m_drawerButton->setHidden(drawerTitle.isEmpty() || !m_only.empty());
    }
}

void PageStack::arrange() {
    const bool isDrawerOpen = storedChoice(m_state, drawerKey()).toBool();
    showDrawerButton(isDrawerOpen);
    QMap<QWidget*, bool> groups; // whether each has a panel in sight
    for (Card* panel : panels()) {
        const bool isShown = isInSight(panel, isDrawerOpen);
        panel->setPutAway(!isShown);
        panel->setFilling(panel->key() == fillingKey());
        for (QWidget* group = panel->parentWidget(); group != currentWidget(); group = group->parentWidget()) {
            groups[group] |= isShown && panel->isWanted();
        }
    }
    for (const auto& [group, isShown] : groups.asKeyValueRange()) {
        group->setVisible(isShown);
    }
    updateGeometry();
}

} // namespace disenib
