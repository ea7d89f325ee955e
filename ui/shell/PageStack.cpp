#include "ui/shell/PageStack.h"

#include "model/runs/Messages.h"
#include "ui/panels/Controls.h"
#include "ui/panels/Theme.h"
#include "ui/shell/PageTable.h"

#include <QScrollArea>

namespace disenib {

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
    arrange();
}

QStringList PageStack::names() {
    QStringList all;
    std::ranges::transform(pageTable(), std::back_inserter(all), &Page::name);
    return all;
}

QWidget* PageStack::makePart(const PagePart& part, Qt::Orientation way, const PanelContext& context) {
    if (part.panel) {
        Card* card = part.panel->makeCard(context);
        connect(card, &Card::fillRequested, this, [this, card] { toggleFill(card); });
        return card;
    }
    QList<std::pair<QWidget*, int>> widgets;
    for (const PagePart& inner : part.parts) {
        widgets.append({makePart(inner, way == Qt::Vertical ? Qt::Horizontal : Qt::Vertical, context), inner.share});
        if (way == Qt::Horizontal) { // or their contents would overrule their shares
            widgets.last().first->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        }
    }
    return stackOf(widgets, way);
}

void PageStack::addPage(const Page& page, const PanelContext& context) {
    auto* groups = new QSplitter(page.groupsRun);
    groups->setChildrenCollapsible(false);
    groups->setHandleWidth(cardSpacing);
    QList<int> sizes;
    for (const PagePart& group : page.groups) {
        groups->addWidget(makePart(group, page.groupsRun == Qt::Horizontal ? Qt::Vertical : Qt::Horizontal, context));
        sizes << 1000 * group.share;
    }
    groups->setSizes(sizes);
    if (const QString key = "window/shares/" + page.name; !m_forProjector) {
        groups->restoreState(storedChoice(m_state, key).toByteArray());
        connect(groups, &QSplitter::splitterMoved, this, [=, this] {
            if (m_only.empty()) {
                storeChoice(m_state, key, groups->saveState());
            }
        });
    }

    auto* drawer = new QScrollArea;
    QList<std::pair<QWidget*, int>> cards;
    for (const auto& panel : page.drawer) {
        QWidget* card = cards.emplaceBack(makePart({panel, 1}, Qt::Vertical, context), 1).first;
        card->setProperty("isInDrawer", true);
        card->layout()->setSizeConstraint(QLayout::SetNoConstraint);
        card->setMinimumSize(card->minimumSizeHint().expandedTo({0, 17 * fontMetrics().height()}));
    }
    drawer->setWidget(stackOf(cards));
    drawer->setWidgetResizable(true);
    drawer->setFrameShape(QFrame::NoFrame);
    drawer->setFocusPolicy(Qt::NoFocus);
    drawer->setMinimumWidth(drawer->widget()->minimumSizeHint().width() +
                            style()->pixelMetric(QStyle::PM_ScrollBarExtent));
    drawer->setHidden(cards.empty());

    auto* column = new QVBoxLayout(new QWidget);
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

    const int index = addWidget(column->parentWidget());
    m_tabs->addTab({});
    QAction* action = m_commands.emplaceBack(new QAction(this));
    action->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + index));
    connect(action, &QAction::triggered, m_tabs, [this, index] { m_tabs->setCurrentIndex(index); });
    followWording(m_state.session, action, page.title, [=, this](const QString& title) {
        action->setText(title);
        m_tabs->setTabText(index, title);
    });
    connect(&m_state.editor, &LatentEditor::cleared, this, [=, this, needs = page.needs] {
        action->setEnabled(m_state.editor.selection().run->data.has(needs));
        m_tabs->setCurrentIndex(!action->isEnabled() && currentIndex() == index ? 0 : currentIndex());
        m_tabs->setTabVisible(index, action->isEnabled());
        arrange();
    });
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
    QVariant& filling = m_state.view["filling"];
    filling = panel == nullptr || filling == panel->key() ? QString() : panel->key();
    arrange();
}

void PageStack::resizeEvent(QResizeEvent* /*event*/) {
    if (const bool isNarrow = window()->width() < 80 * fontMetrics().height();
        std::exchange(m_isNarrow, isNarrow) != isNarrow) {
        arrange();
    }
}

void PageStack::arrange() {
    const QString filling = m_state.view.value("filling").toString();
    const Text& drawerTitle = pageTable().at(currentIndex()).drawerTitle;
    const bool isOpen = storedChoice(m_state, drawerKey()).toBool();
    m_drawerButton->setChecked(isOpen);
    m_drawerButton->setText(shown(drawerTitle) + (isOpen ? " ‹" : " ›"));
    if (m_drawerButton->parentWidget() != nullptr) {
        m_drawerButton->setHidden(drawerTitle.isEmpty() || !m_only.empty());
    }

    QMap<QWidget*, bool> groups; // whether each has a panel in sight
    for (Card* panel : panels()) {
        const bool isPointedAt = !m_pointer.isEmpty() && panel->findChild<QWidget*>(m_pointer) != nullptr;
        const bool givesWay = isOpen && m_isNarrow && pageTable().at(currentIndex()).makeRoom.contains(panel->key());
        const bool isShown =
            !filling.isEmpty() ? panel->key() == filling
            : !m_only.empty()
                ? m_only.contains(panel->key()) || (isPointedAt && panel->property("isInDrawer").toBool())
                : (isOpen && !givesWay) || isPointedAt || (!isOpen && !panel->property("isInDrawer").toBool());
        panel->setPutAway(!isShown);
        panel->setFilling(panel->key() == filling);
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
