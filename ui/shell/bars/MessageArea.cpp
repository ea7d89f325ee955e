#include "ui/shell/bars/MessageArea.h"

#include "model/run/Warnings.h"
#include "ui/controls/Controls.h"
#include "ui/shell/lessons/StepView.h"
#include "widgets/frames/Banner.h"

#include <QPushButton>

// Decides when each banner shows, and what it says.

namespace disenib {
namespace {

// At step 0 if there was none.
Change lastSwitchOfWay(const Plan& plan) {
    Change last;
    for (const Change& change : plan.changes()) {
        const Settings before = change.step > 0 ? plan.at(change.step - 1) : plan.initial();
        if (wayOf(plan.at(change.step)) != wayOf(before)) {
            last = change;
        }
    }
    return last;
}

QString warningSentencesOf(const Run& run) {
    QStringList sentences;
    if (run.metrics) {
        for (const Text& warning : warningsOf(*run.metrics, run)) {
            sentences << shown(warning);
        }
    }
    return sentences.join(' ');
}

void sayOrHide(Banner* banner, const QString& text, Banner::Tone tone) {
    if (text.isEmpty()) {
        banner->hide();
    } else {
        banner->say(text, tone);
    }
}

} // namespace

QWidget* makeWarnings(AppState& state) {
    auto* banner = new Banner;
    banner->setObjectName("warnings");
    QObject::connect(&state.session, &Session::runChanged, banner, [&session = state.session, banner] {
        sayOrHide(banner, warningSentencesOf(*session.run()), Banner::Tone::Notice);
    });
    return wrappedOnlyInLessons(banner, state);
}

MessageArea::MessageArea(AppState& state, FileCommands& files) : m_state(state) {
    addMessage();
    addRecoveryOffer(state.document, files);
    addDataRequest(state.session, files);
    if (!state.isOfLesson) {
        addWelcome();
        addTwinsOffer();
    }
}

void MessageArea::addMessage() {
    Banner* banner = addBanner("message");
    connect(banner->addButton(tr("Dismiss")), &QPushButton::clicked, this, [this] { m_state.showNotice({}); });
    connect(&m_state, &AppState::messageChanged, banner, [&state = m_state, banner] {
        const AppState::Message& message = state.message();
        sayOrHide(banner, message.text, message.isProblem ? Banner::Tone::Problem : Banner::Tone::Notice);
    });
}

void MessageArea::addWelcome() {
    m_welcome = new Banner;
    m_welcome->setObjectName("welcome");
    QWidget* holder = stackOf({{m_welcome, 1}});
    holder->setProperty("isDetail", true); // a projector has no room for it
    addWidget(holder);
    const auto dismiss = [this] {
        storeChoice(m_state, "window/welcomed", true);
        refreshWelcome();
    };
    const QPushButton* lesson = m_welcome->addButton(tr("Start the first lesson"));
    connect(lesson, &QPushButton::clicked, this, dismiss);
    connect(lesson, &QPushButton::clicked, this, &MessageArea::firstLessonChosen);
    connect(m_welcome->addButton(tr("Dismiss")), &QPushButton::clicked, this, dismiss);
    connect(&m_state.editor, &LatentEditor::cleared, this, &MessageArea::refreshWelcome);
}

void MessageArea::setLivePageShown(bool isShown) {
    m_isLivePageShown = isShown;
    refreshWelcome();
}

void MessageArea::refreshWelcome() {
    if (m_welcome == nullptr) {
        return;
    }
    const RunPtr& run = m_state.session.run();
    if (m_isLivePageShown && run && run->data.holdsDigits && run->has(Needs::S) &&
        !storedChoice(m_state, "window/welcomed").toBool()) {
        m_welcome->say(tr("Can a network keep what was written apart from how it was written? Move a slider, and then "
                          "try “not at all” above."));
    } else {
        m_welcome->hide();
    }
}

void MessageArea::addTwinsOffer() {
    Banner* offer = addBanner("twinsOffer");
    const QPushButton* both = offer->addButton(tr("Train them side by side"));
    connect(both, &QPushButton::clicked, offer, &QWidget::hide);
    connect(both, &QPushButton::clicked, this, &MessageArea::twinsChosen);
    connect(offer->addButton(tr("Dismiss")), &QPushButton::clicked, offer, &QWidget::hide);
    connect(&m_state.session, &Session::runChanged, offer, [this, offer] { refreshTwinsOffer(offer); });
}

void MessageArea::refreshTwinsOffer(Banner* offer) {
    const Plan& plan = m_state.session.run()->plan;
    const Change last = lastSwitchOfWay(plan);
    // Each switch gets one offer, also when the window is built again.
    const QPointF stepAndValue(last.step, last.value);
    if (m_state.view["switch"].toPointF() == stepAndValue) {
        return;
    }
    m_state.view["switch"] = stepAndValue;
    if (last.step > 0 && last.step == plan.lastStep()) {
        offer->say(tr("This run has finished, so the switch changes nothing until you train more. One run for each "
                      "way shows the difference."));
    } else if (last.step > 0 && wayOf(plan.at(last.step)) == Way::NotAtAll) {
        offer->say(tr("Without the I(S;T) term, the class returns to s, and the style to t. One run for each way "
                      "shows the whole difference."));
    } else {
        offer->hide();
    }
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
    connect(&session, &Session::runChanged, request, [&session, request] {
        if (session.data()) {
            request->hide();
        }
    });
}

} // namespace disenib
