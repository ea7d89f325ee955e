#pragma once

#include "model/lessons/LessonPlayer.h"
#include "ui/words/Glossary.h"
#include "widgets/frames/Card.h"

// The side panel of a lesson.

namespace disenib {

// It says what to look at, takes a prediction, and gives the outcome.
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
    QMenu* makeStepsMenu();
    void addShortcuts();
    [[nodiscard]] bool isAtLastStep() const;
    void goToNextStep();
    void showStep();
    void refresh();
    [[nodiscard]] QString showButtonText() const;
    [[nodiscard]] QString outcome() const; // with its readings filled in
    [[nodiscard]] QString readingText(const Reading& reading) const;
    [[nodiscard]] QString verdictOnPrediction() const; // empty if there is nothing to say

    LessonPlayer& m_player;
    QPushButton* m_steps = new QPushButton;
    QLabel* m_heading = plainLabel();
    QScrollArea* m_scroll = new QScrollArea;
    TermLabel* m_outcome = nullptr;
    QPushButton* m_show = new QPushButton;
    QPushButton* m_back = new QPushButton(tr("Back"));
    QPushButton* m_next = new QPushButton;
};

} // namespace disenib
