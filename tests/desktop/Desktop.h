#pragma once

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLocalSocket>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

// Drives the built program with real clicks and keys.

namespace disenib {

// The built program on an X server of its own, with a window manager. xdotool sends it real clicks and keys, and
// WidgetReporter says what is on the screen. Whatever does not happen in time throws, which fails the test.
class Desktop {
public:
    using Control = QJsonObject; // WidgetReporter.cpp has the keys

    // As X numbers them.
    enum class Button : std::uint8_t { Left = 1, WheelUp = 4, WheelDown = 5 };

    // `variables` are added to the program's environment.
    explicit Desktop(const QMap<QString, QString>& variables = {}) {
        startServerAndManager();
        startProgram(variables);
        awaitText("activity", "Recorded run");
    }

    ~Desktop() {
        for (QProcess* process : {&m_program, &m_manager, &m_server}) {
            process->terminate();
            process->waitForFinished();
        }
    }

    // Those of the frontmost window or popup whose `key` is `value`.
    QList<Control> controls(const QString& key, const QString& value) {
        QList<Control> found;
        for (const QJsonValue control : report().value("controls").toArray()) {
            if (control[key] == value) {
                found << control.toObject();
            }
        }
        return found;
    }

    // It waits for the control to appear, enabled.
    Control control(const QString& key, const QString& value) {
        Control found;
        await(value + " to appear", [&] {
            found = controls(key, value).value(0);
            return found["isEnabled"].toBool();
        });
        return found;
    }

    void click(const Control& control) { clickAt(control["x"].toInt(), control["y"].toInt()); }
    void click(const QString& name) { click(control("name", name)); }
    void clickAt(int x, int y, Button button = Button::Left) {
        xdotool(
            {"mousemove", QString::number(x), QString::number(y), "click", QString::number(static_cast<int>(button))});
    }
    void press(const QString& keys) { xdotool({"key", keys}); }
    void enter(const QString& text) {
        xdotool({"type", text});
        press("Return");
    }

    // "window", "dialog" or "popup".
    QString front() { return report().value("front").toString(); }
    void awaitFront(const QString& role, const QString& after) {
        await("the " + role + " after " + after, [&] { return front() == role; });
    }

    QString textOf(const QString& name) { return controls("name", name).value(0)["text"].toString(); }
    void awaitText(const QString& name, const QString& part) {
        await(name + " to say " + part, [&] { return textOf(name).contains(part); });
    }

    static void await(const QString& what, const std::function<bool()>& condition) {
        require(QTest::qWaitFor(condition, patience), what);
    }

    // Whether the program ends by itself, and without a failure.
    bool quits() {
        await("the program to quit", [this] { return m_program.state() == QProcess::NotRunning; });
        return m_program.exitStatus() == QProcess::NormalExit && m_program.exitCode() == 0;
    }

    const QTemporaryDir folder;

private:
    static constexpr int patience = 60'000; // milliseconds. Other tests may be using the cores.

    static void require(bool happened, const QString& what) {
        if (!happened) {
            qWarning("Waited in vain for %s.", qPrintable(what));
            throw std::runtime_error(what.toStdString());
        }
    }

    void startServerAndManager() {
        m_server.start("Xvfb", {"-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"});
        require(m_server.waitForReadyRead(patience), "Xvfb to start");
        m_environment.insert("DISPLAY", ':' + QString(m_server.readAll()).trimmed());
        m_environment.insert("HOME", folder.path());
        m_environment.insert("XDG_CONFIG_HOME", folder.filePath("config"));
        m_environment.insert("XDG_DATA_HOME", folder.filePath("data"));
        m_environment.insert("QT_QPA_PLATFORM", "xcb");
        m_environment.remove("QT_QPA_PLATFORMTHEME"); // a desktop's own file dialog would be another program
        m_environment.remove("XDG_CURRENT_DESKTOP");
        m_manager.setProcessEnvironment(m_environment);
        m_manager.start("openbox", {"--sm-disable", "--startup", "echo ready"});
        require(m_manager.waitForReadyRead(patience), "the window manager to start");
    }

    void startProgram(const QMap<QString, QString>& variables) {
        QProcessEnvironment own = m_environment;
        own.insert("QT_PLUGIN_PATH", PLUGIN_FOLDER);
        own.insert("QT_QPA_GENERIC_PLUGINS", "WidgetReporter:" + socketPath());
        own.insert("DISENIB_PAGE_ADDRESS", "127.0.0.1");
        for (const auto& [name, value] : variables.asKeyValueRange()) {
            own.insert(name, value);
        }
        m_program.setProcessEnvironment(own);
        m_program.setWorkingDirectory(folder.path());
        m_program.setProcessChannelMode(QProcess::ForwardedErrorChannel);
        m_program.start(PROGRAM, {});
    }

    [[nodiscard]] QString socketPath() const { return folder.filePath("widgets"); }

    // It is empty if the program does not answer.
    QJsonObject report() {
        QLocalSocket socket;
        socket.connectToServer(socketPath());
        while (!socket.canReadLine()) {
            if (!socket.waitForReadyRead(patience)) {
                return {};
            }
        }
        return QJsonDocument::fromJson(socket.readLine()).object();
    }

    void xdotool(const QStringList& arguments) {
        QProcess tool;
        tool.setProcessEnvironment(m_environment);
        tool.start("xdotool", arguments);
        require(tool.waitForFinished(patience) && tool.exitCode() == 0, "xdotool " + arguments.join(' '));
    }

    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    QProcess m_server;
    QProcess m_manager;
    QProcess m_program;
};

} // namespace disenib
