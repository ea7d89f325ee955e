#include <QApplication>
#include <QDialog>
#include <QGenericPlugin>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocalServer>
#include <QLocalSocket>
#include <QMenuBar>
#include <QTabBar>

// A Qt plugin that tells the desktop test where the program's controls are. It only looks, on the GUI thread.

namespace disenib {
namespace {

// `area` is in the coordinates of `owner`.
QJsonObject describe(const QWidget* owner, const QString& kind, const QString& text, const QRect& area) {
    const QPoint middle = owner->mapToGlobal(area.center());
    return {{"kind", kind},
            {"text", QString(text).remove('&')},
            {"x", middle.x()},
            {"y", middle.y()},
            {"isInSight", owner->visibleRegion().contains(area.center())},
            {"isEnabled", owner->isEnabled()}};
}

QString kindOf(const QWidget* widget) {
    return widget->cursor() == Qt::WhatsThisCursor ? "explainer" : widget->metaObject()->className();
}

template <typename Menu> void addEntries(const Menu* menu, const QString& kind, QJsonArray& controls) {
    for (QAction* action : menu->actions()) {
        if (action->isVisible() && !action->isSeparator()) {
            QJsonObject entry = describe(menu, kind, action->text(), menu->actionGeometry(action));
            entry["isEnabled"] = action->isEnabled();
            entry["hasMenu"] = action->menu() != nullptr;
            controls << entry;
        }
    }
}

// The controls of the window that gets the user's input now.
QJsonObject report() {
    const QWidget* popup = QApplication::activePopupWidget();
    const QWidget* front = popup != nullptr ? popup : QApplication::activeWindow();
    if (front == nullptr) {
        return {{"front", "none"}};
    }
    QJsonArray controls;
    if (const auto* menu = qobject_cast<const QMenu*>(front)) {
        addEntries(menu, "entry", controls);
    }
    for (const QWidget* widget : front->findChildren<QWidget*>()) {
        if (!widget->isVisible() || widget->window() != front) {
            continue;
        }
        QJsonObject control = describe(widget, kindOf(widget), widget->property("text").toString(), widget->rect());
        control["name"] = widget->objectName();
        controls << control;
        if (const auto* bar = qobject_cast<const QMenuBar*>(widget)) {
            addEntries(bar, "menu", controls);
        }
        if (const auto* tabs = qobject_cast<const QTabBar*>(widget)) {
            for (int index = 0; index < tabs->count(); ++index) {
                controls << describe(tabs, "tab", tabs->tabText(index), tabs->tabRect(index));
            }
        }
    }
    QString role = "window";
    if (popup != nullptr) {
        role = "popup";
    } else if (qobject_cast<const QDialog*>(front) != nullptr) {
        role = "dialog";
    }
    return {{"front", role}, {"controls", controls}};
}

} // namespace

class WidgetReporter : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "WidgetReporter.json")

public:
    // Each connection to the socket at `path` gets one report, as a line of JSON.
    QObject* create(const QString& /*key*/, const QString& path) override {
        auto* server = new QLocalServer;
        connect(server, &QLocalServer::newConnection, server, [server] {
            QLocalSocket* socket = server->nextPendingConnection();
            connect(socket, &QLocalSocket::disconnected, socket, &QObject::deleteLater);
            socket->write(QJsonDocument(report()).toJson(QJsonDocument::Compact) + '\n');
        });
        server->listen(path);
        return server;
    }
};

} // namespace disenib

#include "WidgetReporter.moc"
