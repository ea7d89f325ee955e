#include "ui/shell/phones/PageServerControls.h"

#include "model/data/Datasets.h"
#include "ui/shell/menus/ExportMenu.h"
#include "widgets/frames/Card.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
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

// It blocks nothing, and closing it only puts the code away.
void showQrCode(PageServer& server, QWidget* window) {
    delete window->findChild<QDialog*>("qrCode");
    auto* dialog = new QDialog(window);
    dialog->setObjectName("qrCode");
    dialog->setWindowTitle(QObject::tr("The page on phones"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    auto* code = new QLabel;
    code->setAlignment(Qt::AlignCenter);
    QLabel* address = plainLabel();
    address->setAlignment(Qt::AlignCenter);
    address->setStyleSheet("font-weight: 600");
    address->setTextInteractionFlags(Qt::TextSelectableByMouse);
    auto* networks = new QComboBox;
    networks->setAccessibleName(QObject::tr("This computer's address"));
    for (const QHostAddress& own : PageServer::addresses()) {
        networks->addItem(own.toString());
    }
    networks->setCurrentText(server.url().host());
    QLabel* reach = plainLabel(
        QObject::tr("Anyone who has this address and can reach this computer's network can open the page, until you "
                    "stop it. Nothing else is served.") +
        ' ' + server.contents() + ' ' + QObject::tr("Phones cannot reach WSL's default network."));
    reach->setWordWrap(true);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(QObject::tr("Hide the code"), QDialogButtonBox::AcceptRole)->setDefault(true);
    const QPushButton* stop = buttons->addButton(QObject::tr("Stop"), QDialogButtonBox::DestructiveRole);
    auto* column = new QVBoxLayout(dialog);
    for (QWidget* part : std::initializer_list<QWidget*>{code, address, networks, reach, buttons}) {
        column->addWidget(part);
    }
    networks->setVisible(networks->count() > 1);

    const auto showAddress = [=, &server] {
        const QUrl url = server.url();
        code->setPixmap(url.isEmpty() ? QPixmap() : qrCodeOf(url, window->screen()->availableSize().height() / 2));
        address->setText(
            url.isEmpty()
                ? QObject::tr("There is no network to serve on. Connect this computer to the one that the phones use.")
                : url.toString());
    };
    showAddress();
    QObject::connect(networks, &QComboBox::textActivated, dialog, [&server, showAddress](const QString& host) {
        if (host != server.url().host()) {
            server.listen(QHostAddress(host));
            showAddress();
        }
    });
    QObject::connect(&server, &PageServer::stopped, dialog, &QDialog::close);
    QObject::connect(stop, &QPushButton::clicked, &server, &PageServer::stop);
    QObject::connect(buttons, &QDialogButtonBox::accepted, dialog, &QDialog::accept);
    dialog->show();
}

} // namespace

QAction* makeServeAction(AppState& state, PageServer& server, QWidget* window) {
    return makePageAction(state, window, QObject::tr("Show the Page on &Phones…"), [&state, &server, window] {
        WebPage page = pageOfOpenRun(state);
        page.holdsSamples = isPublic(page.run.data);
        const Engine& engine = state.session.engine();
        state.exports.submit([page, &server, &engine, top = window->window()](const JobQueue::Job& /*job*/) {
            return [&server, top, html = page.html(engine), contents = page.disclosure()] {
                server.setPage(html, contents);
                if (server.url().isEmpty()) {
                    server.listen(PageServer::addresses().value(0));
                }
                showQrCode(server, top);
            };
        });
    });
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
