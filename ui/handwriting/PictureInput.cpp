#include "ui/handwriting/PictureInput.h"

#include "ui/panels/Controls.h"

#include "ui/saving/FilePickers.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImageReader>
#include <QLineEdit>
#include <QMimeData>
#include <QMimeDatabase>

namespace disenib {

PictureInput::PictureInput(AppState& state, Card* card) : m_state(state), m_pad(new SourcePad(state)) {
    m_pad->setObjectName("pad");
    m_pad->setMinimumSize(160, 160);
    m_refusal->setObjectName("refusal");
    m_refusal->setAlignment(Qt::AlignCenter);
    followWording(
        state.session, m_pad,
        Wording(translatable("Handwriting", "Drop a picture here,\nor draw one."))
            .forDigits(translatable("Handwriting", "Write a digit or a number here,\nor drop a photo of one.")),
        [this](const QString& text) { m_pad->setInvitation(text); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_pad, 1);
    column->addWidget(m_refusal);
    addCommands(card);
    connect(m_pad, &SourcePad::judged, m_refusal, &QLabel::setText);
}

void PictureInput::addCommands(Card* card) {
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
    QAction* undo = add("undo", tr("&Undo the Last Stroke or Pull"), tr("Undo"), QKeySequence::Undo, [this] {
        isVisible() || !m_state.editor.canUndoPull() ? m_pad->undo() : m_state.editor.undoPull();
    });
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
            m_state.showProblem(tr("The clipboard holds no picture."));
        }
    });
    const auto refresh = [this, undo, clear] {
        undo->setEnabled(m_pad->canUndo() || m_state.editor.canUndoPull());
        clear->setEnabled(!m_pad->isEmpty());
    };
    refresh();
    connect(&m_state, &AppState::padChanged, this, refresh);
    connect(&m_state.editor, &LatentEditor::changed, this, refresh);
}

bool PictureInput::usePicture(const QMimeData& content) {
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

// The window may be rebuilt while a picture is prepared, so the replies check that this widget is still there.
void PictureInput::load(const std::function<QImage()>& read) {
    const auto accepted = [self = QPointer(this)](const QImage& picture) {
        if (self) {
            self->m_pad->setPicture(picture);
            self->m_refusal->clear();
        }
    };
    m_state.editor.usePicture(read, accepted, [&state = m_state](const QString& reason) { state.showProblem(reason); });
}

} // namespace disenib
