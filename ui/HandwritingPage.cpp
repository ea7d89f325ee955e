#include "ui/HandwritingPage.h"

#include "ui/Controls.h"
#include "ui/Explanations.h"
#include "ui/FilePickers.h"
#include "ui/PreviewPanel.h"
#include "ui/SheetCard.h"
#include "ui/Theme.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImageReader>
#include <QLineEdit>
#include <QMimeData>
#include <QMimeDatabase>

namespace disenib {

HandwritingPage::HandwritingPage(Workbench& workbench, Exporter& exporter)
    : m_workbench(workbench), m_pad(new DrawingPad), m_refusal(plainLabel()) {
    auto* seen = new Card(tr("What the model sees"),
                          tr("Your picture, prepared as the training images were, and what the model makes of it."));
    explain(seen, "seen");
    seen->body()->addWidget(new PreviewPanel(workbench, PreviewPanel::Kind::OwnPicture), 1);
    auto* all = new SheetCard(workbench, exporter,
                              {"all-classes",
                               {},
                               tr("The first picture's s, with each class in turn."),
                               Follows::Steering,
                               {makeClassPager(workbench)}});
    followWording(workbench.session(), all, tr("Every digit in this hand"), tr("Every class in this style"),
                  [all](const QString& title) { all->setTitle(title); });
    followWording(workbench.session(), m_pad, tr("Write one digit here,\nor drop a photo of one."),
                  tr("Drop a picture here,\nor draw one."),
                  [this](const QString& text) { m_pad->setInvitation(text); });
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->setSpacing(cardSpacing);
    row->addWidget(makePadCard(), 2);
    row->addWidget(stackOf({{seen, 8}, {all, 5}, {makeTextCard(exporter), 6}}), 3);

    connect(m_pad, &DrawingPad::edited, this, &HandwritingPage::encodeDrawing);
    const auto follow = [this] {
        if (const Sample& source = m_workbench.selection().source; source.index >= 0) {
            m_heldOutSource = source;
        }
    };
    connect(&workbench, &Workbench::changed, this, follow);
    connect(&workbench, &Workbench::cleared, this, follow);
}

QWidget* HandwritingPage::makePadCard() {
    auto* card = new Card({}, tr("With a mouse, a pen or a finger. It becomes the source on every page."));
    followWording(m_workbench.session(), card, tr("Your digit"), tr("Your picture"),
                  [card](const QString& title) { card->setTitle(title); });
    explain(card, "pad");
    m_pad->setObjectName("pad");
    m_pad->setAccessibleName(tr("Drawing pad"));
    m_refusal->setObjectName("refusal");
    m_refusal->setAlignment(Qt::AlignCenter);
    m_refusal->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    card->body()->addWidget(m_pad, 1);
    card->body()->addWidget(m_refusal);
    const auto add = [&](const char* name, const QString& text, const QString& buttonText, const QKeySequence& shortcut,
                         auto act) {
        QAction* action = m_commands.emplaceBack(new QAction(text, this));
        action->setShortcut(shortcut);
        action->setIconText(buttonText);
        connect(action, &QAction::triggered, this, act);
        QToolButton* button = card->addButton({}, {});
        button->setObjectName(name);
        button->setDefaultAction(action);
        return action;
    };
    QAction* undo = add("undo", tr("&Undo the Last Stroke"), tr("Undo"), QKeySequence::Undo, [this] { m_pad->undo(); });
    QAction* clear = add("clear", tr("&Clear the Pad"), tr("Clear"), {}, [this] { m_pad->clear(); });
    add("openPicture", tr("&Open a Picture…"), tr("Open…"), Qt::CTRL | Qt::SHIFT | Qt::Key_O, [this] {
        const QByteArrayList formats = QImageReader::supportedImageFormats();
        pickFileToOpen(this, tr("Open a picture"),
                       {"pictures", tr("Pictures"), QStringList(formats.begin(), formats.end())},
                       [this](const QString& path) { load([path] { return readPicture(path); }); });
    });
    add("paste", tr("&Paste a Picture"), tr("Paste"), QKeySequence::Paste, [this] {
        if (const QMimeData* content = QGuiApplication::clipboard()->mimeData();
            content == nullptr || !usePicture(*content)) {
            emit failed(tr("The clipboard holds no picture."));
        }
    });
    const auto refresh = [this, undo, clear] {
        undo->setEnabled(m_pad->canUndo());
        clear->setEnabled(!m_pad->isEmpty());
    };
    refresh();
    connect(m_pad, &DrawingPad::edited, this, refresh);
    connect(&m_workbench, &Workbench::changed, this, refresh);
    return card;
}

QWidget* HandwritingPage::makeTextCard(Exporter& exporter) {
    auto* field = new QLineEdit(QString::fromStdString(Choices().text));
    field->setObjectName("textToWrite");
    field->setAccessibleName(tr("Text to write"));
    field->setMaxLength(longestText);
    const QString hint = tr("What you type is written in the same hand, and follows the s sliders.");
    auto* card = new SheetCard(m_workbench, exporter, {"text", {}, hint, Follows::Steering, {field}});
    followWording(m_workbench.session(), card, tr("Write a number"), tr("Write something"),
                  [card](const QString& title) { card->setTitle(title); });
    const auto apply = [this, field, card, hint] {
        const RunPtr& run = m_workbench.selection().run;
        const QString unknown = run ? spell(field->text(), classNames(run->data)).unknown : QString();
        card->setHint(unknown.isEmpty() ? hint
                                        : tr("The model has no class for \"%1\", so that is left out.").arg(unknown));
        m_workbench.choose([&](Choices& choices) { choices.text = field->text().toStdString(); });
    };
    connect(field, &QLineEdit::textChanged, this, apply);
    const auto suit = [this, field, card, apply] { // only classes that are characters can write
        const QStringList names = classNames(m_workbench.selection().run->data);
        const bool writes = std::ranges::all_of(names, [](const QString& name) { return name.size() == 1; });
        card->setWanted(writes);
        if (writes && !spell(field->text(), names).unknown.isEmpty()) {
            field->setText(names.mid(0, 4).join(""));
        }
        apply();
    };
    connect(&m_workbench, &Workbench::cleared, this, suit, Qt::QueuedConnection);
    return card;
}

bool HandwritingPage::usePicture(const QMimeData& content) {
    if (const QString path = content.urls().value(0).toLocalFile();
        !path.isEmpty() && QMimeDatabase().mimeTypeForFile(path).name().startsWith("image/")) {
        load([path] { return readPicture(path); });
    } else if (content.hasImage()) {
        load([picture = content.imageData().value<QImage>()] { return picture; });
    } else {
        return false;
    }
    return true;
}

void HandwritingPage::load(const std::function<QImage()>& read) {
    const auto accepted = [this](const QImage& picture) {
        m_pad->setPicture(picture);
        m_refusal->clear();
    };
    m_workbench.usePicture(read, accepted, [this](const QString& reason) { emit failed(reason); });
}

void HandwritingPage::encodeDrawing() {
    if (m_pad->isEmpty()) {
        m_workbench.dropPicture();
        withdrawDrawing({});
        return;
    }
    QImage drawing = m_pad->image();
    if (const RunPtr& run = m_workbench.selection().run; run && run->data.options.invert && m_pad->isDrawn()) {
        drawing.invertPixels(); // it is inverted as the data was, and should stay light on dark
    }
    m_workbench.usePicture([drawing] { return drawing; }, [this](const QImage&) { m_refusal->clear(); },
                           [this](const QString& reason) { withdrawDrawing(reason); });
}

void HandwritingPage::withdrawDrawing(const QString& reason) {
    m_refusal->setText(reason);
    if (m_workbench.selection().run && m_workbench.selection().source.index < 0) {
        m_workbench.setSource(m_heldOutSource);
    }
}

// Another image may have become the source since. Undo brings the drawing back.
void HandwritingPage::showEvent(QShowEvent* /*event*/) {
    if (m_workbench.selection().source.index >= 0) {
        m_pad->clear();
    }
}

} // namespace disenib
