#include "ui/words/Glossary.h"

#include "model/storage/Messages.h"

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

const std::vector<GlossaryEntry>& glossary() {
    static const std::vector<GlossaryEntry> entries{
        {"code", translatable("Glossary", "code, codes"),
         translatable("Glossary",
                      "A short list of numbers into which a network turns an image. The code t should hold the class, "
                      "such as which digit it is. The code s should hold all the rest, such as how it is written.")},
        {"class", translatable("Glossary", "class, style"),
         translatable("Glossary", "The class is what an image is labelled with, and is written Y. The style is "
                                  "everything else about the image. The image itself is written X.")},
        {"nat", translatable("Glossary", "nat, nats, bits"),
         translatable("Glossary",
                      "The unit of information. Naming one of N equally likely things takes ln N nats: 0.69 for a "
                      "coin, and 2.30 for one of ten digits. A bit is 0.69 nats, and the View menu can show bits.")},
        {"h_y",
         {"", "H(Y)"},
         translatable("Glossary", "All that there is to know about the class. For ten digits it is 2.30 nats.")},
        {"information", translatable("Glossary", "mutual information, I(A;B)"),
         translatable("Glossary",
                      "How many nats A tells about B. It is 0 if knowing one does not help to guess the other.")},
        {"i_ty",
         {"", "I(T;Y)"},
         translatable("Glossary", "What t tells about the class. Training raises it, and it cannot pass H(Y).")},
        {"i_xt",
         {"", "I(X;T)"},
         translatable("Glossary", "All that t tells about the image, class and style together. It is estimated from "
                                  "below and from above. Where the two bounds differ, it is shown as a range.")},
        {"i_xsy",
         {"", "I(X;S,Y)"},
         translatable("Glossary", "What s and the class together tell about the image. Training raises it by drawing "
                                  "the image again from them.")},
        {"redrawn", translatable("Glossary", "redrawn"),
         translatable("Glossary", "The gauge of the second term. It is 1 for a perfect copy of each picture, and 0 for "
                                  "the mean picture of its class, which needs nothing from s.")},
        {"i_st",
         {"", "I(S;T)"},
         translatable("Glossary",
                      "What s and t have in common. It cannot be computed, so training lowers an estimate or a bound. "
                      "The plot of this name shows a proxy: the class left in s, up to I(X;T).")},
        {"style", translatable("Glossary", "style left in t"),
         translatable("Glossary", "What t holds beyond the class C that it reads, which is I(X;T|C). It is the blue "
                                  "shade in the plot. At 0, all images that are read as one class have the same t.")},
        {"leak", translatable("Glossary", "digit left in s, class left in s, leak"),
         translatable("Glossary", "How much of the class can still be read from s alone. At least this much is there, "
                                  "and a better reader might find more.")},
        {"objective", translatable("Glossary", "objective"),
         translatable("Glossary",
                      "The sum that training makes as small as it can. A term with a minus in front of it is raised.")},
        {"compression", translatable("Glossary", "bottleneck, maximum compression"),
         translatable("Glossary", "A bottleneck is a code that may keep only part of the image. At maximum compression "
                                  "it keeps the whole class and nothing else, so I(X;T) = I(T;Y) = H(Y).")},
        {"critic", translatable("Glossary", "critic"),
         translatable("Glossary", "The paper's way to lower I(S;T). This network tries to tell whether an s and a t "
                                  "come from the same image, and the codes learn to stop it.")},
        {"bounds", translatable("Glossary", "upper bounds, class map"),
         translatable("Glossary",
                      "Our way to lower I(S;T), which is not in the paper. I(S;T) cannot exceed I(X;T|C) + I(S;C), "
                      "where C is the class that t reads. A pull draws t towards the centre of that class, whatever s "
                      "holds. A class map moves the styles of all classes onto one cloud.")},
        {"audit", translatable("Glossary", "probe, audit"),
         translatable("Glossary",
                      "A probe is a separate model that tries to read the class from s. The curve comes from a quick "
                      "one. The audit at the end of a run is slower and finds more, and a diamond marks it.")},
        {"swap", translatable("Glossary", "swap, swaps"),
         translatable("Glossary", "A picture drawn from the s of one image and another class. It works if a separate "
                                  "network reads the class that was asked for.")},
        {"beta", translatable("Glossary", "β, VIB, baseline"),
         translatable("Glossary", "The older bottlenecks, such as VIB, have only t. They pay a price β for each nat of "
                                  "I(X;T), even for the nats that name the class.")},
        {"held-out", translatable("Glossary", "held-out"),
         translatable("Glossary", "Kept out of training. The maps and all figures use such images, so they show how "
                                  "the model does on new ones.")},
        {"recorded", translatable("Glossary", "recorded run"),
         translatable(
             "Glossary",
             "A run that was trained beforehand and comes with the program. Train starts a fresh one of your own.")}};
    return entries;
}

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
