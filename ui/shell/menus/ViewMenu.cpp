#include "ui/shell/menus/Menus.h"

#include <QActionGroup>

// Builds the View menu: the pages, projector mode, and the preferences.

namespace disenib {
namespace {

class ViewMenu : public QMenu {
public:
    ViewMenu(WindowContent* content, Preferences preferences, bool isInLesson)
        : QMenu(WindowContent::tr("&View"), content), m_content(content), m_preferences(std::move(preferences)),
          m_isInLesson(isInLesson) {
        addActions(content->pages().commands());
        addSeparator();
        m_projector = addSwitch(WindowContent::tr("&Projector Mode"), &Preferences::projector);
        m_projector->setShortcut(Qt::Key_F11);
        QMenu* fill = addMenu(WindowContent::tr("&Fill the Window With"));
        connect(fill, &QMenu::aboutToShow, this, [this, fill] { listPanels(fill); });
        addAction(WindowContent::tr("&Back to All Panels, or Leave Projector Mode"), Qt::Key_Escape, this,
                  &ViewMenu::goBack);
        addSeparator();
        addSwitch(WindowContent::tr("Information in B&its"), &Preferences::bits);
        const Choice asSystem{WindowContent::tr("As the System"), ""};
        addChoices(WindowContent::tr("&Colours"), &Preferences::colours,
                   {asSystem, {WindowContent::tr("Light"), "light"}, {WindowContent::tr("Dark"), "dark"}});
        addChoices(WindowContent::tr("&Language"), &Preferences::language,
                   {asSystem, {"English", "en"}, {"简体中文", "zh_CN"}});
    }

private:
    struct Choice {
        QString text;
        QString value;
    };

    QAction* addPreference(QMenu* menu, const QString& text, const Preferences& chosen, bool isOn) {
        QAction* action = menu->addAction(text, this, [this, chosen] { emit m_content->preferencesChosen(chosen); });
        action->setCheckable(true);
        action->setChecked(isOn);
        return action;
    }

    QAction* addSwitch(const QString& text, bool Preferences::*member) {
        const bool isOn = m_preferences.*member;
        Preferences chosen = m_preferences;
        chosen.*member = !isOn;
        return addPreference(this, text, chosen, isOn);
    }

    void addChoices(const QString& text, QString Preferences::*member, const QList<Choice>& choices) {
        QMenu* submenu = addMenu(text);
        auto* group = new QActionGroup(submenu);
        for (const Choice& choice : choices) {
            Preferences chosen = m_preferences;
            chosen.*member = choice.value;
            group->addAction(addPreference(submenu, choice.text, chosen, m_preferences.*member == choice.value));
        }
    }

    void listPanels(QMenu* menu) {
        PageStack& pages = m_content->pages();
        menu->clear();
        for (Card* panel : pages.panels()) {
            QAction* action =
                menu->addAction(panel->accessibleName(), this, [&pages, panel] { pages.toggleFill(panel); });
            action->setEnabled(panel->isWanted() && panel->isEnabled());
        }
    }

    void goBack() {
        const bool isFilled = std::ranges::any_of(m_content->pages().panels(), &Card::isFilling);
        if (!isFilled && m_projector->isChecked() && !m_isInLesson) {
            m_projector->trigger();
        } else {
            m_content->pages().toggleFill(nullptr);
        }
    }

    WindowContent* m_content;
    Preferences m_preferences;
    bool m_isInLesson;
    QAction* m_projector;
};

} // namespace

QMenu* makeViewMenu(WindowContent* content, const Preferences& preferences, bool isInLesson) {
    return new ViewMenu(content, preferences, isInLesson);
}

} // namespace disenib
