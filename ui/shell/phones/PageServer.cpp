#include "ui/shell/phones/PageServer.h"

#include <QHttpServer>
#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QTcpServer>
#include <QTcpSocket>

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
            const auto received = std::make_shared<qint64>(0); // since the last answer
            connect(socket, &QTcpSocket::bytesWritten, socket, [received] { *received = 0; });
            connect(socket, &QTcpSocket::readyRead, socket, [socket, received] {
                *received += socket->bytesAvailable();
                if (*received > PageServer::mostRequestBytes || socket->bytesToWrite() > 0) {
                    socket->abort();
                }
            });
        }
        return socket;
    }
};

} // namespace

QList<QHostAddress> PageServer::addresses() {
    if (const QString named = qEnvironmentVariable("DISENIB_PAGE_ADDRESS"); !named.isEmpty()) {
        return {QHostAddress(named)};
    }
    QList<QHostAddress> found;
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : network.addressEntries()) {
            if (network.flags().testFlag(QNetworkInterface::IsRunning) && !entry.ip().isLoopback() &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol) {
                found.insert(network.type() == QNetworkInterface::Wifi ? 0 : found.size(), entry.ip());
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
    delete std::exchange(m_server, new QHttpServer(this));
    m_url.clear();
    auto* listener = new LimitedListener(m_server);
    if (!address.isNull() && listener->listen(address)) {
        const QString path = '/' + QString::number(QRandomGenerator::system()->generate64() >> 24U, 36); // 40 bits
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
