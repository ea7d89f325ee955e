#include "ui/MessageArea.h"

#include "widgets/Banner.h"

#include <QPushButton>

namespace disenib {

MessageArea::MessageArea(Session& session, Document& document, FileCommands& files) : m_message(addBanner("message")) {

    connect(m_message->addButton(tr("Dismiss")), &QPushButton::clicked, m_message, &QWidget::hide);
    connect(&session, &Session::failed, this, &MessageArea::showProblem);
    connect(&document, &Document::failed, this, &MessageArea::showProblem);
    connect(&session, &Session::noticed, this, &MessageArea::showNotice);
    connect(&document, &Document::noticed, this, &MessageArea::showNotice);
    addRecoveryOffer(document, files);
    addDataRequest(session, files);
}

void MessageArea::showNotice(const QString& text) {
    m_message->say(text);
}

void MessageArea::showProblem(const QString& text) {
    m_message->say(text, Banner::Tone::Problem);
}

Banner* MessageArea::addBanner(const char* name) {
    auto* banner = new Banner;
    banner->setObjectName(name);
    addWidget(banner);
    return banner;
}

void MessageArea::addRecoveryOffer(Document& document, FileCommands& files) {
    Banner* offer = addBanner("recoveryOffer");
    connect(offer->addButton(tr("Recover it")), &QPushButton::clicked, this,
            [&] { files.confirmDiscard([&document] { document.recover(); }); });
    connect(offer->addButton(tr("Discard it")), &QPushButton::clicked, &document, &Document::discardRecoverable);
    connect(&document, &Document::changed, offer, [&document, offer] {
        if (const std::optional<QDateTime> savedAt = document.recoverable()) {
            offer->say(tr("A window closed unexpectedly with an unsaved run. It was autosaved at %1.")
                           .arg(QLocale().toString(*savedAt, QLocale::ShortFormat)));
        } else {
            offer->hide();
        }
    });
}

void MessageArea::addDataRequest(Session& session, FileCommands& files) {
    Banner* request = addBanner("dataRequest");
    connect(request->addButton(tr("Locate the data…")), &QPushButton::clicked, &files.data(), &DataCommands::locate);
    connect(request->addButton(tr("Not now")), &QPushButton::clicked, request, &QWidget::hide);
    connect(&session, &Session::dataNeeded, request, [&session, request] {
        request->say(tr("That needs this run's data, and it is no longer at \"%1\". Where is it now?")
                         .arg(QString::fromStdString(session.run()->data.location)));
    });
    connect(&session, &Session::runReplaced, request, &QWidget::hide);
    connect(&session, &Session::changed, request, [&session, request] {
        if (session.data()) {
            request->hide();
        }
    });
}

} // namespace disenib
