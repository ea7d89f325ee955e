#include "ui/handwriting/PictureInput.h"

#include "ui/controls/Controls.h"
#include "ui/saving/FilePickers.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QImageReader>
#include <QMimeData>
#include <QMimeDatabase>

// The Handwriting page's pad, with its commands.

namespace disenib {

PictureInput::PictureInput(AppState& state, Card* card) : m_state(state), m_pad(new SourcePad(state)) {
    m_pad->setObjectName("pad");
    m_pad->setMinimumSize(160, 160);
    m_refusal->setObjectName("refusal");
    m_refusal->setAlignment(Qt::AlignCenter);
    const Wording invitation =
        Wording(translatable("Handwriting", "Drop a picture here,\nor draw one."),
                translatable("Handwriting", "Write a digit or a number here,\nor drop a photo of one."));
    followWording(state.session, m_pad, invitation, [this](const QString& text) { m_pad->setInvitation(text); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_pad, 1);
    column->addWidget(m_refusal);
    addCommands(card);
    connect(m_pad, &SourcePad::judged, m_refusal, &QLabel::setText);
}

QAction* PictureInput::addCommand(Card* card, const char* name, const QString& menuText, const QString& buttonText) {
    auto* action = new QAction(menuText, this);
    action->setIconText(buttonText);
    m_commands << action;
    QToolButton* button = card->addButton({}, {});
    button->setObjectName(name);
    button->setDefaultAction(action);
    return action;
}

void PictureInput::addCommands(Card* card) {
    m_undo = addCommand(card, "undo", tr("&Undo the Last Stroke or Pull"), tr("Undo"));
    m_undo->setShortcut(QKeySequence::Undo);
    connect(m_undo, &QAction::triggered, this, &PictureInput::undo);

    m_clear = addCommand(card, "clear", tr("&Clear the Pad"), tr("Clear"));
    connect(m_clear, &QAction::triggered, m_pad, &DrawingPad::clear);

    QAction* opening = addCommand(card, "openPicture", tr("&Open a Picture…"), tr("Open…"));
    opening->setShortcut(Qt::CTRL | Qt::SHIFT | Qt::Key_O);
    connect(opening, &QAction::triggered, this, &PictureInput::open);

    QAction* pasting = addCommand(card, "paste", tr("&Paste a Picture"), tr("Paste"));
    pasting->setShortcut(QKeySequence::Paste);
    connect(pasting, &QAction::triggered, this, &PictureInput::paste);

    enableCommands();
    connect(&m_state, &AppState::padChanged, this, &PictureInput::enableCommands);
    connect(&m_state.editor, &LatentEditor::changed, this, &PictureInput::enableCommands);
}

void PictureInput::enableCommands() {
    m_undo->setEnabled(m_pad->canUndo() || m_state.editor.canUndoPull());
    m_clear->setEnabled(!m_pad->isEmpty());
}

// On the other pages, a pull is undone before a stroke.
void PictureInput::undo() {
    if (!isVisible() && m_state.editor.canUndoPull()) {
        m_state.editor.undoPull();
    } else {
        m_pad->undo();
    }
}

void PictureInput::open() {
    const QByteArrayList formats = QImageReader::supportedImageFormats();
    const FileKind pictures{.folderKey = "pictures",
                            .description = tr("Pictures"),
                            .suffixes = QStringList(formats.begin(), formats.end())};
    pickFileToOpen(this, tr("Open a picture"), pictures, [this](const QString& path) { loadFile(path); });
}

void PictureInput::paste() {
    const QMimeData* content = QGuiApplication::clipboard()->mimeData();
    if (content == nullptr || !usePicture(*content)) {
        m_state.showProblem(tr("The clipboard holds no picture."));
    }
}

bool PictureInput::usePicture(const QMimeData& content) {
    const QString path = content.urls().value(0).toLocalFile();
    if (!path.isEmpty() && QMimeDatabase().mimeTypeForFile(path).name().startsWith("image/")) {
        loadFile(path);
        return true;
    }
    if (content.hasImage()) {
        load([picture = content.imageData().value<QImage>()] { return picture; });
        return true;
    }
    return false;
}

void PictureInput::loadFile(const QString& path) {
    load([path] { return readPicture(path); });
}

// The window may be rebuilt while a picture is prepared, so the replies check that this widget is still there.
void PictureInput::load(const std::function<QImage()>& read) {
    const auto accepted = [self = QPointer(this)](const QImage& picture) {
        if (self) {
            self->m_pad->setPicture(picture);
            self->m_refusal->clear();
        }
    };
    const auto refused = [&state = m_state](const QString& reason) { state.showProblem(reason); };
    m_state.editor.usePicture(read, accepted, refused);
}

} // namespace disenib
