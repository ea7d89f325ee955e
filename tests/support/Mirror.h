#pragma once

#include <QTcpServer>
#include <QTcpSocket>

// A download mirror for tests, on the loopback address.
namespace disenib {

// The first part of a path says how it behaves: a number is the HTTP status, "html" sends a web page, "other" another
// file, "cut" half of the file, and "stall" half and then nothing. Any other word serves the file.
class Mirror : public QTcpServer {
public:
    QMap<QString, QByteArray> files;
    QStringList requests;

    Mirror() {
        qputenv("no_proxy", "127.0.0.1");
        listen(QHostAddress::LocalHost);
        connect(this, &QTcpServer::newConnection, this, &Mirror::acceptConnection);
    }

    [[nodiscard]] QString url(const QString& behaviour) const {
        return QString("http://127.0.0.1:%1/%2").arg(serverPort()).arg(behaviour);
    }

private:
    void acceptConnection() {
        QTcpSocket* socket = nextPendingConnection();
        connect(socket, &QTcpSocket::readyRead, socket, [this, socket] { answer(*socket); });
    }

    [[nodiscard]] QByteArray bodyFor(const QString& behaviour, const QString& fileName) const {
        if (behaviour == "html") {
            return "<html>Sign in</html>";
        }
        return behaviour == "other" ? files.last() : files.value(fileName);
    }

    static QByteArray statusFor(const QString& behaviour, const QByteArray& body) {
        if (behaviour.toInt() > 0) {
            return behaviour.toUtf8();
        }
        return body.isEmpty() ? "404" : "200";
    }

    void answer(QTcpSocket& socket) {
        const QString path = QString(socket.readAll()).section(' ', 1, 1);
        requests << path;
        const QString behaviour = path.section('/', 1, 1);
        const QByteArray body = bodyFor(behaviour, path.section('/', -1));
        socket.write("HTTP/1.1 " + statusFor(behaviour, body) +
                     " X\r\nConnection: close\r\nContent-Length: " + QByteArray::number(body.size()) + "\r\n\r\n");
        const bool sendsHalf = behaviour == "cut" || behaviour == "stall";
        socket.write(sendsHalf ? body.left(body.size() / 2) : body);
        if (behaviour != "stall") {
            socket.disconnectFromHost();
        }
    }
};

} // namespace disenib
