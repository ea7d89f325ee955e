#pragma once

#include "ui/pictures/SourcePad.h"
#include "widgets/frames/Card.h"

#include <QMimeData>

// The Handwriting page's pad, with its commands.

namespace disenib {

// The user's own picture: drawn, opened, dropped or pasted. It becomes the source on every page.
class PictureInput : public QWidget {
    Q_OBJECT

public:
    PictureInput(AppState& state, Card* card); // its buttons go in the card's header

    // For the menu bar.
    [[nodiscard]] const QList<QAction*>& commands() const { return m_commands; }
    // False if `content` holds neither a picture nor the name of a picture file.
    bool usePicture(const QMimeData& content);

private:
    void addCommands(Card* card);
    QAction* addCommand(Card* card, const char* name, const QString& menuText, const QString& buttonText);
    void enableCommands();
    void undo();
    void open();
    void paste();
    void loadFile(const QString& path);
    void load(const std::function<QImage()>& read);

    AppState& m_state;
    SourcePad* m_pad;
    QLabel* m_refusal = new ElidedLabel;
    QList<QAction*> m_commands;
    QAction* m_undo = nullptr;
    QAction* m_clear = nullptr;
};

} // namespace disenib
