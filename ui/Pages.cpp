#include "ui/Pages.h"

#include "ui/ComparePage.h"
#include "ui/Controls.h"
#include "ui/EvaluatePage.h"
#include "ui/ExperimentsPage.h"
#include "ui/HandwritingPage.h"
#include "ui/LatentsPage.h"
#include "ui/LivePage.h"
#include "ui/Theme.h"

namespace disenib {

Pages::Pages(Desk& desk, Exporter& exporter, bool forProjector)
    : m_forProjector(forProjector), m_live(new LivePage(desk.workbench, exporter)),
      m_handwriting(new HandwritingPage(desk.workbench, exporter)) {
    addPage(m_live, tr("Live"));
    addPage(new LatentsPage(desk.workbench, exporter), tr("Latents"));
    QAction* own = addPage(m_handwriting, {});
    followWording(desk.session, own, tr("Handwriting"), tr("Your picture"), [this, own](const QString& title) {
        own->setText(title);
        m_tabs->setTabText(indexOf(m_handwriting), title);
    });
    addPage(new ExperimentsPage(desk.workbench, exporter), tr("Experiments"));
    addPage(new ComparePage(desk.lab, exporter), tr("Compare"));
    addPage(new EvaluatePage(desk.workbench, exporter), tr("Evaluate"));

    m_tabs->setObjectName("pages");
    m_tabs->setAccessibleName(tr("Pages"));
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setStyleSheet(
        QString("QTabBar { font-weight: 600 } QTabBar::tab { padding: 3px 11px; border-bottom: 3px solid transparent }"
                " QTabBar::tab:hover, QTabBar::tab:focus { background: palette(base) }"
                " QTabBar::tab:selected { color: %1; border-color: %1 }")
            .arg(tColour.name()));
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int index) {
        setCurrentIndex(index);
        showOnly({});
    });
    for (Card* panel : findChildren<Card*>()) {
        connect(panel, &Card::fillRequested, this, [this, panel] { toggleFill(panel); });
    }
    arrange();
}

QStringList Pages::names() {
    return {"live", "latents", "handwriting", "experiments", "compare", "evaluate"};
}

QAction* Pages::addPage(QWidget* page, const QString& title) {
    const int index = addWidget(page);
    m_tabs->addTab(title);
    QAction* action = m_commands.emplaceBack(new QAction(title, this));
    action->setShortcut(Qt::CTRL | Qt::Key(Qt::Key_1 + index));
    connect(action, &QAction::triggered, m_tabs, [this, index] { m_tabs->setCurrentIndex(index); });
    return action;
}

QList<Card*> Pages::panels() const {
    QList<Card*> all = currentWidget()->findChildren<Card*>();
    all.removeIf([](const Card* card) { return card->key().isEmpty(); });
    return all;
}

void Pages::showOnly(const QStringList& keys) {
    m_only = keys;
    if (const auto way = keys.empty() ? Qt::Horizontal : Qt::Vertical; way != m_live->orientation()) {
        m_live->setOrientation(way); // a few panels beside a lesson are better wide than tall
        m_live->setSizes({260, 450, 545});
    }
    toggleFill(nullptr);
}

void Pages::toggleFill(Card* panel) {
    m_filling = m_filling == panel ? nullptr : panel;
    arrange();
}

void Pages::arrange() {
    // Too small, or too fiddly, for a room.
    const QStringList details{"model",     "figures",    "error",      "map-options",    "source",   "random-styles",
                              "confusion", "comparison", "attack-map", "generalisation", "outliers", "roc"};
    QMap<QWidget*, bool> columns; // whether each has a panel in sight
    for (Card* panel : panels()) {
        const bool isShown = m_filling != nullptr ? panel == m_filling
                             : !m_only.empty()    ? m_only.contains(panel->key())
                                                  : !m_forProjector || !details.contains(panel->key());
        panel->setPutAway(!isShown);
        panel->setFilling(panel == m_filling);
        for (QWidget* column = panel->parentWidget(); column != currentWidget(); column = column->parentWidget()) {
            columns[column] |= isShown;
        }
    }
    for (const auto& [column, isShown] : columns.asKeyValueRange()) {
        column->setVisible(isShown);
    }
    updateGeometry();
}

} // namespace disenib
