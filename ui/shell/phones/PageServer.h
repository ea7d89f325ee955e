#pragma once

#include <QHostAddress>
#include <QUrl>

class QHttpServer;

// The web server that gives a class's phones the page.

namespace disenib {

// Serves one page on the local network, at one address until it is stopped. It lives on the GUI thread.
class PageServer : public QObject {
    Q_OBJECT

public:
    static constexpr qint64 mostRequestBytes = 16'384; // a browser sends under 1,000

    // This computer's, with Wi-Fi first. DISENIB_PAGE_ADDRESS names one to use instead.
    static QList<QHostAddress> addresses();

    // `contents` says what the page holds. A page that is being served is replaced, and keeps its address.
    void setPage(const QByteArray& page, const QString& contents);
    // Gives the page a new address on that network. It has none afterwards if that failed.
    void listen(const QHostAddress& address);
    void stop();

    [[nodiscard]] QUrl url() const { return m_url; } // empty while nothing is served
    [[nodiscard]] QString contents() const { return m_contents; }

signals:
    void changed(); // url()
    void stopped();

private:
    QByteArray m_page;
    QString m_contents;
    QUrl m_url;
    QHttpServer* m_server = nullptr;
};

} // namespace disenib
