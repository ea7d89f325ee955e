#pragma once

#include "model/lessons/LessonPlayer.h"
#include "ui/words/Glossary.h"
#include "widgets/frames/Card.h"

namespace disenib {

// The side panel of a lesson: what to look at, a prediction, and the outcome.
class LessonPanel : public Card {
    Q_OBJECT

public:
    explicit LessonPanel(LessonPlayer& player);

signals:
    void finished(); // Next, on the last step
    void left();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void showStep();
    void refresh();
    [[nodiscard]] QString outcome() const;

    LessonPlayer& m_player;
    QPushButton* m_steps = new QPushButton;
    QScrollArea* m_scroll = new QScrollArea;
    TermLabel* m_outcome = nullptr;
    QButtonGroup* m_choices = nullptr;
    QPushButton* m_show = new QPushButton;
    QPushButton* m_back = new QPushButton(tr("Back"));
    QPushButton* m_next = new QPushButton;
};

} // namespace disenib
