#pragma once

#include <QTcpServer>
#include <QTcpSocket>

namespace disenib {

// A web server on the loopback address. The first part of a path says how it behaves.
class Mirror : public QTcpServer {
public:
    QMap<QString, QByteArray> files;
    QStringList requests;

    Mirror() {
        qputenv("no_proxy", "127.0.0.1");
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(*socket); });
        });
    }

    [[nodiscard]] QString url(const QString& behaviour) const {
        return QString("http://127.0.0.1:%1/%2").arg(serverPort()).arg(behaviour);
    }

private:
    void answer(QTcpSocket& socket) {
        const QString path = requests.emplaceBack(QString(socket.readAll()).section(' ', 1, 1));
        const QString behaviour = path.section('/', 1, 1);
        const QByteArray body = behaviour == "html"    ? "<html>Sign in</html>"
                                : behaviour == "other" ? files.last()
                                                       : files.value(path.section('/', -1));
        const QByteArray status = behaviour.toInt() > 0 ? behaviour.toUtf8() : body.isEmpty() ? "404" : "200";
        socket.write("HTTP/1.1 " + status +
                     " X\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n");
        socket.write(behaviour == "cut" || behaviour == "stall" ? body.left(body.size() / 2) : body);
        if (behaviour != "stall") {
            socket.disconnectFromHost();
        }
    }
};

} // namespace disenib
