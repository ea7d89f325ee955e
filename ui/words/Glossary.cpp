#include "ui/words/Glossary.h"

#include "model/storage/Messages.h"
#include "ui/words/GlossaryEntries.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QTextBrowser>
#include <QVBoxLayout>

// The glossary's dialog, and the label that links to it.

namespace disenib {
namespace {

// The key of each spelling that is worth a link. The commonest words would only clutter a text.
QMap<QString, QString> keysOfSpellings() {
    QMap<QString, QString> keys;
    for (const GlossaryEntry& entry : glossary()) {
        if (entry.key != "code" && entry.key != "class") {
            for (const QString& spelling : shown(entry.term).split(", ")) {
                keys[spelling] = entry.key;
            }
        }
    }
    return keys;
}

// It finds any of them as a whole word, and prefers the longest.
QRegularExpression patternOf(QStringList spellings) {
    std::ranges::sort(spellings, std::greater(), &QString::size);
    for (QString& spelling : spellings) {
        spelling = QRegularExpression::escape(spelling);
    }
    return QRegularExpression("(?<![A-Za-z])(" + spellings.join('|') + ")(?![A-Za-z])");
}

QString glossaryHtml(const QString& highlightedKey) {
    QString html;
    for (const GlossaryEntry& entry : glossary()) {
        const QString style = entry.key == highlightedKey ? "background: rgba(42, 125, 212, 20%)" : "";
        html += QString("<p style='%1'><a name='%2'><b>%3</b></a><br>%4</p>")
                    .arg(style, entry.key, shown(entry.term).toHtmlEscaped(), shown(entry.meaning).toHtmlEscaped());
    }
    return html;
}

} // namespace

void showGlossary(QWidget* parent, const QString& key) {
    auto* dialog = new QDialog(parent->window());
    dialog->setObjectName("glossary");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(TermLabel::tr("Glossary"));
    auto* text = new QTextBrowser;
    text->setAccessibleName(dialog->windowTitle());
    text->document()->setDocumentMargin(12);
    text->setHtml(glossaryHtml(key));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(dialog);
    column->addWidget(text);
    column->addWidget(buttons);
    dialog->resize(QSize(32, 27) * dialog->fontMetrics().height());
    dialog->open();
    text->scrollToAnchor(key);
}

TermLabel::TermLabel(const QString& words)
    : m_keyOfSpelling(keysOfSpellings()), m_anySpelling(patternOf(m_keyOfSpelling.keys())) {
    setTextFormat(Qt::RichText);
    setTextInteractionFlags(Qt::LinksAccessibleByMouse);
    setContextMenuPolicy(Qt::NoContextMenu);
    setFocusPolicy(Qt::NoFocus);
    connect(this, &QLabel::linkActivated, this, [this](const QString& key) { showGlossary(this, key); });
    setWords(words);
}

QString TermLabel::link(const QString& words, const QString& key) const {
    return QString("<a href='%1' style='color: %2'>%3</a>")
        .arg(key, palette().color(foregroundRole()).name(QColor::HexArgb), words.toHtmlEscaped());
}

void TermLabel::setWords(const QString& words) {
    if (words == m_words) {
        return;
    }
    m_words = words;
    QString html;
    QStringList linkedKeys; // a term is a link only where it first stands
    qsizetype written = 0;
    for (const QRegularExpressionMatch& match : m_anySpelling.globalMatch(words)) {
        const QString key = m_keyOfSpelling.value(match.captured());
        if (linkedKeys.contains(key)) {
            continue;
        }
        html += words.mid(written, match.capturedStart() - written).toHtmlEscaped();
        html += link(match.captured(), key);
        written = match.capturedEnd();
        linkedKeys << key;
    }
    html += words.mid(written).toHtmlEscaped();
    setText(html.replace('\n', "<br>"));
}

void TermLabel::setTerm(const QString& words, const QString& key) {
    m_words = words;
    setText(link(words, key));
}

void TermLabel::setColour(const QColor& colour) {
    QPalette own = palette();
    own.setColor(foregroundRole(), colour);
    setPalette(own);
}

} // namespace disenib
