#include "ui/shell/PageServerDialog.h"

#include "model/data/Datasets.h"
#include "ui/shell/ExportMenu.h"
#include "widgets/Card.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHttpServer>
#include <QNetworkInterface>
#include <QRandomGenerator>
#include <QTcpServer>
#include <qrencode.h>

namespace disenib {
namespace {

QPixmap qrCodeOf(const QUrl& url, int side) {
    constexpr int margin = 4; // the standard's
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(url.toEncoded(), 0, QR_ECLEVEL_M), QRcode_free);
    QImage image(code->width + 2 * margin, code->width + 2 * margin, QImage::Format_RGB32);
    image.fill(Qt::white);
    for (int at = 0; at < code->width * code->width; ++at) {
        image.setPixelColor(margin + at % code->width, margin + at / code->width,
                            (code->data[at] & 1U) != 0 ? Qt::black : Qt::white);
    }
    return QPixmap::fromImage(image.scaledToWidth(std::max(side / image.width(), 1) * image.width()));
}

// Wi-Fi first, since that is where the phones are.
QList<QHostAddress> networkAddresses() {
    QList<QHostAddress> addresses;
    for (const QNetworkInterface& network : QNetworkInterface::allInterfaces()) {
        for (const QNetworkAddressEntry& entry : network.addressEntries()) {
            if (network.flags().testFlag(QNetworkInterface::IsRunning) && !entry.ip().isLoopback() &&
                entry.ip().protocol() == QAbstractSocket::IPv4Protocol) {
                addresses.insert(network.type() == QNetworkInterface::Wifi ? 0 : addresses.size(), entry.ip());
            }
        }
    }
    return addresses;
}

} // namespace

PageServerDialog::PageServerDialog(QByteArray page, const QString& contents, const QList<QHostAddress>& addresses,
                                   QWidget* parent)
    : QDialog(parent), m_page(std::move(page)), m_code(new QLabel), m_address(plainLabel()) {
    setObjectName("pageServer");
    setWindowTitle(tr("The page on phones"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_code->setAlignment(Qt::AlignCenter);
    m_address->setAlignment(Qt::AlignCenter);
    m_address->setStyleSheet("font-weight: 600");
    m_address->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* networks = new QComboBox;
    networks->setAccessibleName(tr("This computer's address"));
    std::ranges::for_each(addresses,
                          [networks](const QHostAddress& address) { networks->addItem(address.toString()); });
    QLabel* reach = plainLabel(tr("Anyone who has this address and can reach this computer's network can open the "
                                  "page, until you close this dialog. Nothing else is served.") +
                               ' ' + contents);
    reach->setWordWrap(true);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{m_code, m_address, networks, reach, buttons}) {
        column->addWidget(part);
    }
    networks->setVisible(addresses.size() > 1);
    connect(networks, &QComboBox::activated, this, [this, addresses](int index) { serveOn(addresses[index]); });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(this, &QDialog::finished, this, [this] { serveOn({}); });
    serveOn(addresses.value(0));
}

void PageServerDialog::serveOn(const QHostAddress& address) {
    delete std::exchange(m_server, new QHttpServer(this));
    auto* listener = new QTcpServer(m_server);
    m_url.clear();
    m_code->clear();
    if (address.isNull() || !listener->listen(address)) {
        m_address->setText(
            tr("There is no network to serve on. Connect this computer to the one that the phones use."));
        return;
    }
    const QString path =
        '/' + QString::number(QRandomGenerator::system()->generate64() >> 24U, 36); // too long to guess
    m_server->route(path, QHttpServerRequest::Method::Get,
                    [this] { return QHttpServerResponse("text/html; charset=utf-8", m_page); });
    m_server->bind(listener);
    m_url = QString("http://%1:%2%3").arg(address.toString(), QString::number(listener->serverPort()), path);
    m_code->setPixmap(qrCodeOf(m_url, screen()->availableSize().height() / 2));
    m_address->setText(m_url.toString());
}

QAction* makeServeAction(AppState& state, QWidget* window) {
    return makePageAction(state, window, PageServerDialog::tr("Show the Page on &Phones…"), [&state, window] {
        WebPage page = pageOfOpenRun(state);
        page.holdsSamples = isPublic(page.run.data);
        state.exports.submit(
            [page, window = QPointer(window), &engine = state.session.engine()](const JobQueue::Job& /*job*/) {
                return [window, html = page.html(engine), contents = page.disclosure()] {
                    if (window) {
                        (new PageServerDialog(html, contents, networkAddresses(), window))->open();
                    }
                };
            });
    });
}

} // namespace disenib
