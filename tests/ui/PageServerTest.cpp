#include "tests/support/Test.h"
#include "ui/shell/PageServerDialog.h"

#include <QNetworkAccessManager>
#include <QNetworkProxy>
#include <QNetworkReply>

namespace disenib {

class PageServerTest : public QObject {
    Q_OBJECT

    // The status and the body. The status is 0 where nothing answers.
    static std::pair<int, QByteArray> fetched(const QUrl& url, const QByteArray& verb = "GET") {
        QNetworkAccessManager network;
        network.setProxy(QNetworkProxy::NoProxy);
        QNetworkReply* reply = network.sendCustomRequest(QNetworkRequest(url), verb);
        return QTest::qWaitFor([reply] { return reply->isFinished(); }, 20'000)
                   ? std::pair(reply->attribute(QNetworkRequest::HttpStatusCodeAttribute).toInt(), reply->readAll())
                   : std::pair(-1, QByteArray());
    }

private Q_SLOTS:
    void itServesOnePageWhileItIsOpen() {
        const QByteArray page = QByteArray("<p>page</p>").repeated(300'000);
        auto* dialog = new PageServerDialog(page, {}, {QHostAddress(QHostAddress::LocalHost)}, nullptr);
        dialog->open();
        const QUrl url = dialog->url();
        QVERIFY(fetched(url) == std::pair(200, page));
        QCOMPARE(fetched(url.resolved({"/"})).first, 404);
        QCOMPARE(fetched(url.resolved({url.path() + "/other"})).first, 404);
        QCOMPARE(fetched(url, "DELETE").first, 404);
        dialog->reject();
        QCOMPARE(fetched(url).first, 0);
    }
    void withNoNetworkNothingIsServed() { QVERIFY(PageServerDialog("page", {}, {}, nullptr).url().isEmpty()); }
};

REGISTER_TEST(PageServerTest)

} // namespace disenib

#include "PageServerTest.moc"
