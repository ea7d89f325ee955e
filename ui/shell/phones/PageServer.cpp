#include "ui/shell/phones/PageServer.h"

#include <QHttpServer>
#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>

// Serves the page at a random path, and limits what a client may send.

namespace disenib {
namespace {

// QHttpServer keeps all of a request in memory, however long it is. This drops a connection that sends too much, or
// that asks again without reading its answer.
class LimitedListener : public QTcpServer {
public:
    using QTcpServer::QTcpServer;

    QTcpSocket* nextPendingConnection() override {
        QTcpSocket* socket = QTcpServer::nextPendingConnection();
        if (socket != nullptr) {
            limit(socket);
        }
        return socket;
    }

private:
    static void limit(QTcpSocket* socket) {
        const auto received = std::make_shared<qint64>(0); // since the last answer
        connect(socket, &QTcpSocket::bytesWritten, socket, [received] { *received = 0; });
        connect(socket, &QTcpSocket::readyRead, socket, [socket, received] {
            *received += socket->bytesAvailable();
            // Qt 6.8 also sends this signal when no byte has come.
            const bool asksAgain = socket->bytesAvailable() > 0 && socket->bytesToWrite() > 0;
            if (*received > PageServer::mostRequestBytes || asksAgain) {
                socket->abort();
            }
        });
    }
};

// 40 random bits: too many to guess, and few enough to type.
QString randomPagePath() {
    constexpr unsigned unusedBits = 64 - 40;
    constexpr int digitsAndLetters = 36;
    return '/' + QString::number(QRandomGenerator::system()->generate64() >> unusedBits, digitsAndLetters);
}

} // namespace

QList<QHostAddress> PageServer::addresses() {
    if (const QString named = qEnvironmentVariable("DISENIB_PAGE_ADDRESS"); !named.isEmpty()) {
        return {QHostAddress(named)};
    }
    QList<QHostAddress> found;
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces()) {
        if (!network.flags().testFlag(QNetworkInterface::IsRunning)) {
            continue;
        }
        for (const QNetworkAddressEntry& entry : network.addressEntries()) {
            if (entry.ip().isLoopback() || entry.ip().protocol() != QAbstractSocket::IPv4Protocol) {
                continue;
            }
            if (network.type() == QNetworkInterface::Wifi) {
                found.prepend(entry.ip());
            } else {
                found.append(entry.ip());
            }
        }
    }
    return found;
}

void PageServer::setPage(const QByteArray& page, const QString& contents) {
    m_page = page;
    m_contents = contents;
}

void PageServer::listen(const QHostAddress& address) {
    delete m_server;
    m_server = new QHttpServer(this);
    m_url.clear();
    auto* listener = new LimitedListener(m_server);
    if (!address.isNull() && listener->listen(address)) {
        const QString path = randomPagePath();
        m_server->route(path, QHttpServerRequest::Method::Get,
                        [this] { return QHttpServerResponse("text/html; charset=utf-8", m_page); });
        m_server->bind(listener);
        m_url = QString("http://%1:%2%3").arg(address.toString(), QString::number(listener->serverPort()), path);
    }
    emit changed();
}

void PageServer::stop() {
    listen({});
    emit stopped();
}

} // namespace disenib
