#include "ui/shell/phones/PageServerControls.h"

#include "model/data/Datasets.h"
#include "ui/shell/menus/Menus.h"
#include "ui/shell/menus/Sharing.h"
#include "widgets/frames/Card.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <qrencode.h>

// Starts serving the open run's page, and shows its QR code.

namespace disenib {
namespace {

QPixmap qrCodeOf(const QUrl& url, int side) {
    constexpr int margin = 4; // the standard's
    const std::unique_ptr<QRcode, decltype(&QRcode_free)> code(
        QRcode_encodeString8bit(url.toEncoded(), 0, QR_ECLEVEL_M), QRcode_free);
    QImage image(code->width + 2 * margin, code->width + 2 * margin, QImage::Format_RGB32);
    image.fill(Qt::white);
    for (int y = 0; y < code->width; ++y) {
        for (int x = 0; x < code->width; ++x) {
            const bool isDark = (code->data[y * code->width + x] & 1U) != 0;
            image.setPixelColor(margin + x, margin + y, isDark ? Qt::black : Qt::white);
        }
    }
    const int wholeScale = std::max(side / image.width(), 1); // keeps the squares equal
    return QPixmap::fromImage(image.scaledToWidth(wholeScale * image.width()));
}

// It blocks nothing, and closing it only puts the code away.
class QrCodeDialog : public QDialog {
public:
    QrCodeDialog(PageServer& server, QWidget* window) : QDialog(window), m_server(server) {
        setObjectName("qrCode");
        setWindowTitle(QObject::tr("The page on phones"));
        setAttribute(Qt::WA_DeleteOnClose);
        m_code->setAlignment(Qt::AlignCenter);
        m_address->setAlignment(Qt::AlignCenter);
        m_address->setStyleSheet("font-weight: 600");
        m_address->setTextInteractionFlags(Qt::TextSelectableByMouse);
        QComboBox* networks = makeNetworkBox();
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_code);
        column->addWidget(m_address);
        column->addWidget(networks);
        column->addWidget(makeWarning());
        column->addWidget(makeButtons());
        networks->setVisible(networks->count() > 1);
        showAddress();
        connect(&server, &PageServer::stopped, this, &QDialog::close);
    }

private:
    QComboBox* makeNetworkBox() {
        auto* box = new QComboBox;
        box->setAccessibleName(QObject::tr("This computer's address"));
        for (const QHostAddress& own : PageServer::addresses()) {
            box->addItem(own.toString());
        }
        box->setCurrentText(m_server.url().host());
        connect(box, &QComboBox::textActivated, this, [this](const QString& host) {
            if (host != m_server.url().host()) {
                m_server.listen(QHostAddress(host));
                showAddress();
            }
        });
        return box;
    }

    [[nodiscard]] QLabel* makeWarning() const {
        const QString reach = QObject::tr(
            "Anyone who has this address and can reach this computer's network can open the page, until you "
            "stop it. Nothing else is served.");
        QLabel* label = plainLabel(reach + ' ' + m_server.contents() + ' ' +
                                   QObject::tr("Phones cannot reach WSL's default network."));
        label->setWordWrap(true);
        return label;
    }

    QWidget* makeButtons() {
        auto* buttons = new QDialogButtonBox;
        buttons->addButton(QObject::tr("Hide the code"), QDialogButtonBox::AcceptRole)->setDefault(true);
        const QPushButton* stop = buttons->addButton(QObject::tr("Stop"), QDialogButtonBox::DestructiveRole);
        connect(stop, &QPushButton::clicked, &m_server, &PageServer::stop);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        return buttons;
    }

    void showAddress() {
        const QUrl url = m_server.url();
        if (url.isEmpty()) {
            m_code->setPixmap({});
            m_address->setText(
                QObject::tr("There is no network to serve on. Connect this computer to the one that the phones use."));
        } else {
            m_code->setPixmap(qrCodeOf(url, parentWidget()->screen()->availableSize().height() / 2));
            m_address->setText(url.toString());
        }
    }

    PageServer& m_server;
    QLabel* m_code = new QLabel;
    QLabel* m_address = plainLabel();
};

void showQrCode(PageServer& server, QWidget* window) {
    delete window->findChild<QDialog*>("qrCode");
    auto* dialog = new QrCodeDialog(server, window);
    dialog->show();
}

void servePage(PageServer& server, const QByteArray& html, const QString& contents, QWidget* window) {
    server.setPage(html, contents);
    if (server.url().isEmpty()) {
        server.listen(PageServer::addresses().value(0));
    }
    showQrCode(server, window);
}

void serveOpenRun(AppState& state, PageServer& server, QWidget* window) {
    WebPage page = pageOfOpenRun(state);
    page.holdsSamples = isPublic(page.run.data);
    state.exports.submit([page, &server, &engine = state.session.engine(), window](const JobQueue::Job& /*job*/) {
        const QByteArray html = page.html(engine);
        const QString contents = page.disclosure();
        return [&server, html, contents, window] { servePage(server, html, contents, window); };
    });
}

} // namespace

QAction* makeServeAction(AppState& state, PageServer& server, QWidget* window) {
    // The code belongs to the top window, which outlasts `window`.
    return makePageAction(state, window, QObject::tr("Show the Page on &Phones…"),
                          [&state, &server, window] { serveOpenRun(state, server, window->window()); });
}

QWidget* makeServingSign(PageServer& server) {
    QToolButton* code =
        toolButton(QObject::tr("● On phones"), QObject::tr("The page is being served. Show its QR code."));
    QToolButton* stop = toolButton(QObject::tr("Stop"), QObject::tr("Stop serving the page."));
    code->setStyleSheet("color: white; background: #00805e; border-radius: 4px; padding: 2px 6px; font-weight: 600");
    stop->setObjectName("stopServing");
    QWidget* sign = stackOf({{code, 0}, {stop, 0}}, Qt::Horizontal);
    sign->layout()->setContentsMargins(0, 0, cardSpacing, 0);
    if (server.url().isEmpty()) {
        sign->hide();
    }
    QObject::connect(&server, &PageServer::changed, sign, [&server, sign] { sign->setHidden(server.url().isEmpty()); });
    QObject::connect(code, &QToolButton::clicked, sign, [&server, sign] { showQrCode(server, sign->window()); });
    QObject::connect(stop, &QToolButton::clicked, &server, &PageServer::stop);
    return sign;
}

} // namespace disenib
