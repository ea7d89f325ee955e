#pragma once

#include "model/live/AppState.h"

#include <QDialog>
#include <QHostAddress>
#include <QUrl>

class QHttpServer;
class QLabel;

namespace disenib {

// Serves one page on the local network while it is open, and shows the page's address as a QR code.
class PageServerDialog : public QDialog {
    Q_OBJECT

public:
    // It listens on one of `addresses` at a time. `contents` says what the page holds.
    PageServerDialog(QByteArray page, const QString& contents, const QList<QHostAddress>& addresses, QWidget* parent);

    [[nodiscard]] QUrl url() const { return m_url; } // empty while nothing is served

private:
    void serveOn(const QHostAddress& address);

    QByteArray m_page;
    QUrl m_url;
    QHttpServer* m_server = nullptr;
    QLabel* m_code;
    QLabel* m_address;
};

// File > Show the Page on Phones.
QAction* makeServeAction(AppState& state, QWidget* window);

} // namespace disenib
