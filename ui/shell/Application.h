#pragma once

#include <QApplication>

// The application object of the window.

namespace disenib {

// Turns an exception in a slot or an event handler into a signal, so that the window and its run live on.
class Application : public QApplication {
    Q_OBJECT

public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

signals:
    void failed(const QString& message);
};

} // namespace disenib
