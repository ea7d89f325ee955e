#pragma once

#include "model/core/Text.h"

#include <QLabel>
#include <QMap>
#include <QRegularExpression>
#include <QString>

// The glossary's entries, its dialog, and the label that links to it.
namespace disenib {

struct GlossaryEntry {
    QString key;
    Text term; // each of its spellings, with commas between them
    Text meaning;
};

// In the order in which a newcomer needs them.
const std::vector<GlossaryEntry>& glossary();

// Opens the glossary at the entry with this key, or at its top.
void showGlossary(QWidget* parent, const QString& key = {});

// A label in which each term of the glossary leads to its entry. Its words are never taken for markup.
class TermLabel : public QLabel {
    Q_OBJECT

public:
    explicit TermLabel(const QString& words = {});

    void setWords(const QString& words);
    // All of `words` leads to the entry with this key.
    void setTerm(const QString& words, const QString& key);
    void setColour(const QColor& colour);
    [[nodiscard]] const QString& words() const { return m_words; }

private:
    [[nodiscard]] QString link(const QString& words, const QString& key) const;

    QString m_words;
    // These are in the user's language. A change of language rebuilds every widget, and so these too.
    QMap<QString, QString> m_keyOfSpelling;
    QRegularExpression m_anySpelling;
};

} // namespace disenib
