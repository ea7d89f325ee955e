#include "ui/shell/MessageArea.h"

#include "widgets/Banner.h"

#include <QPushButton>

namespace disenib {

MessageArea::MessageArea(AppState& state, FileCommands& files) {
    Banner* banner = addBanner("message");
    connect(banner->addButton(tr("Dismiss")), &QPushButton::clicked, this, [&state] { state.showNotice({}); });
    connect(&state, &AppState::messageChanged, banner, [&state, banner] {
        const auto& [text, isProblem] = state.message();
        text.isEmpty() ? banner->hide() : banner->say(text, isProblem ? Banner::Tone::Problem : Banner::Tone::Notice);
    });
    addRecoveryOffer(state.document, files);
    addDataRequest(state.session, files);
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
