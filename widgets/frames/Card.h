#pragma once

#include "widgets/parts/Events.h"
#include "widgets/parts/Labels.h"
#include "widgets/parts/Parts.h"

#include <QBoxLayout>
#include <QFrame>

// The frame round each panel. This header also brings the small parts that cards are filled with.

namespace disenib {

// A rounded frame with a title, and a hint of one line on what to look for.
class Card : public QFrame {
    Q_OBJECT

public:
    explicit Card(const QString& title, const QString& hint = {});

    [[nodiscard]] QVBoxLayout* body() const { return m_body; }
    void setTitle(const QString& title);
    void setHint(const QString& hint);
    // Covers the content with `reason`, and disables it. An empty one undoes that.
    void setUnavailable(const QString& reason);
    void addToHeader(QWidget* widget, bool first = false);
    QToolButton* addButton(const QString& text, const QString& tip);
    // A flat button that is painted only while the pointer or the focus is in the card.
    QToolButton* addQuietButton(const QString& text, const QString& tip);

    // Makes it one of a page's panels: it gets a key, and buttons that explain it and let it fill the page.
    void makePanel(const QString& key, const QString& words, const QString& formula);
    [[nodiscard]] const QString& key() const { return m_key; }
    // It is in sight while its owner wants it, and its page has not put it away.
    void setWanted(bool wanted);
    void setPutAway(bool putAway);
    void setFilling(bool filling);
    [[nodiscard]] bool isWanted() const { return m_isWanted; }
    [[nodiscard]] bool isFilling() const { return m_fill != nullptr && m_fill->isChecked(); }

signals:
    void fillRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void enterEvent(QEnterEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    void buildCover();
    void buildHeader();
    QToolButton* addSymbolButton(const QString& symbol, const QString& name);
    void repaintCorner();

    QVBoxLayout* m_body;
    QHBoxLayout* m_header;
    QLabel* m_title;
    QLabel* m_hint;
    QLabel* m_cover;                         // says why the content is unavailable
    QHBoxLayout* m_corner = new QHBoxLayout; // holds the quiet buttons
    QToolButton* m_fill = nullptr;           // only a panel has one
    QString m_key;
    bool m_isWanted = true;
    bool m_isPutAway = false;
};

} // namespace disenib
