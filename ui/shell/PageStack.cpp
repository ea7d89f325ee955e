#include "ui/shell/PageStack.h"

#include "ui/shared/Controls.h"
#include "ui/shared/Theme.h"
#include "ui/shell/PageTable.h"

namespace disenib {
namespace {

QList<int> sharesOf(const Page& page) {
    QList<int> sizes;
    std::ranges::transform(page.groups, std::back_inserter(sizes),
                           [](const Page::Group& group) { return 1000 * group.share; });
    return sizes;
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
    arrange();
}

QStringList PageStack::names() {
    QStringList all;
    std::ranges::transform(pageTable(), std::back_inserter(all), &Page::name);
    return all;
}

void PageStack::addPage(const Page& page, const PanelContext& context) {
    auto* groups = new QSplitter(page.groupsRun);
    groups->setChildrenCollapsible(false);
    groups->setHandleWidth(cardSpacing);
    for (const Page::Group& group : page.groups) {
        QList<std::pair<QWidget*, int>> cards;
        for (const auto& [panel, share] : group.panels) {
            Card* card = panel.makeCard(context);
            connect(card, &Card::fillRequested, this, [this, card] { toggleFill(card); });
            cards.append({card, share});
        }
        groups->addWidget(stackOf(cards, page.groupsRun == Qt::Horizontal ? Qt::Vertical : Qt::Horizontal));
    }
    groups->setSizes(sharesOf(page));
    if (const QString key = page.name == "live" ? "window/columns" : "window/" + page.name; !m_forProjector) {
        groups->restoreState(QSettings().value(key).toByteArray());
        connect(groups, &QSplitter::splitterMoved, this, [=, this] {
            if (m_only.empty()) {
                QSettings().setValue(key, groups->saveState());
            }
        });
    }
    auto* column = new QVBoxLayout(new QWidget);
    column->setContentsMargins({});
    column->setSpacing(cardSpacing);
    if (page.toolbar) {
        column->addLayout(page.toolbar(context));
    }
    column->addWidget(groups, 1);

    const int index = addWidget(column->parentWidget());
    m_tabs->addTab({});
    QAction* action = m_commands.emplaceBack(new QAction(this));
    action->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + index));
    connect(action, &QAction::triggered, m_tabs, [this, index] { m_tabs->setCurrentIndex(index); });
    followWording(m_state.session, action, page.titleForDigits, page.title, [=, this](const QString& title) {
        action->setText(title);
        m_tabs->setTabText(index, title);
    });
}

QList<Card*> PageStack::panels() const {
    QList<Card*> all = currentWidget()->findChildren<Card*>();
    all.removeIf([](const Card* card) { return card->key().isEmpty(); });
    return all;
}

void PageStack::showOnly(const QStringList& keys) {
    m_only = keys;
    const Page& page = pageTable().at(currentIndex());
    auto* groups = currentWidget()->findChild<QSplitter*>();
    // A few panels beside a lesson are better wide than tall.
    if (const auto way = keys.empty() || currentIndex() > 0 ? page.groupsRun : Qt::Vertical;
        way != groups->orientation()) {
        groups->setOrientation(way);
        groups->setSizes(sharesOf(page));
    }
    arrange();
}

void PageStack::toggleFill(Card* panel) {
    QVariant& filling = m_state.view["filling"];
    filling = panel == nullptr || filling == panel->key() ? QString() : panel->key();
    arrange();
}

void PageStack::arrange() {
    const QString filling = m_state.view.value("filling").toString();
    QMap<QWidget*, bool> groups; // whether each has a panel in sight
    for (Card* panel : panels()) {
        const bool isShown = !filling.isEmpty() ? panel->key() == filling
                             : !m_only.empty()  ? m_only.contains(panel->key())
                                                : !m_forProjector || !panel->property("isDetailPanel").toBool();
        panel->setPutAway(!isShown);
        panel->setFilling(panel->key() == filling);
        groups[panel->parentWidget()] |= isShown;
    }
    for (const auto& [group, isShown] : groups.asKeyValueRange()) {
        group->setVisible(isShown);
    }
    updateGeometry();
}

} // namespace disenib
