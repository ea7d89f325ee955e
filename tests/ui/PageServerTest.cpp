#include "ui/shell/phones/PageServer.h"
#include "tests/support/Test.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>
#include <QTcpSocket>

// The server that offers the exported page to a room, on the loopback address.

namespace disenib {

class PageServerTest : public QObject {
    Q_OBJECT

    // The status and the body. The status is 0 where nothing answers, and -1 where the answer never ends.
    static std::pair<int, QByteArray> fetched(const QUrl& url, const QByteArray& verb = "GET") {
        QNetworkAccessManager network;
        network.setProxy(QNetworkProxy::NoProxy);
        QNetworkReply* reply = network.sendCustomRequest(QNetworkRequest(url), verb);
        if (!QTest::qWaitFor([reply] { return reply->isFinished(); }, 20'000)) {
            return {-1, {}};
        }
        return {reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(), reply->readAll()};
    }

private Q_SLOTS:
    void itServesOnePageUntilItIsStopped() {
        const QByteArray page = QByteArray("<p>page</p>").repeated(300'000);
        PageServer server;
        server.setPage(page, {});
        server.listen(QHostAddress::LocalHost);
        const QUrl url = server.url();
        QVERIFY(fetched(url) == std::pair(200, page));
        QCOMPARE(fetched(url.resolved({"/"})).first, 404);
        QCOMPARE(fetched(url.resolved({url.path() + "/other"})).first, 404);
        QCOMPARE(fetched(url, "DELETE").first, 404);
        server.setPage("another", {});
        QCOMPARE(fetched(url).second, "another");
        server.stop();
        QCOMPARE(fetched(url).first, 0);
    }

    void aLongRequestIsCutOff() {
        PageServer server;
        server.setPage("page", {});
        server.listen(QHostAddress::LocalHost);
        for (const QByteArray start : {"GET / HTTP/1.1\r\nX: ", "POST / HTTP/1.1\r\nContent-Length: 999999\r\n\r\n"}) {
            QTcpSocket client;
            client.setProxy(QNetworkProxy::NoProxy);
            client.connectToHost(QHostAddress::LocalHost, server.url().port());
            QVERIFY(client.waitForConnected());
            client.write(start + QByteArray(4 * PageServer::mostRequestBytes, 'a'));
            QTRY_COMPARE(client.state(), QAbstractSocket::UnconnectedState);
        }
        QCOMPARE(fetched(server.url()).second, "page");
    }

    void withNoNetworkNothingIsServed() {
        PageServer server;
        server.listen({});
        QVERIFY(server.url().isEmpty());
    }
};

REGISTER_TEST(PageServerTest)

} // namespace disenib

#include "PageServerTest.moc"
