#include "ui/shell/lessons/StepView.h"
#include "ui/controls/Controls.h"

#include <QGraphicsBlurEffect>

// Finds the widgets that a lesson may name, and shows, hides or blurs them for its step.

namespace disenib {
namespace {

constexpr const char* wrappedInLessonsProperty = "isWrappedInLessons";

QStringList sortedWithoutDuplicates(QStringList names) {
    names.removeDuplicates();
    names.sort();
    return names;
}

bool showsOptionalControl(const LessonStep& step, const QString& name, bool isBeforeExperiment) {
    if (step.laterControls.contains(name)) {
        return !isBeforeExperiment;
    }
    return !step.controls || step.controls->contains(name) || name == step.pointer;
}

void blurAnswers(const LessonStep& step, bool isVoting, const QWidget* content) {
    constexpr double radiusForText = 0.8; // in lines
    constexpr double radiusForPictures = 2;
    const QStringList used = step.controls.value_or(QStringList());
    for (QWidget* widget : content->findChildren<QWidget*>()) {
        const bool explains = widget->property("explains").toBool() && !used.contains(widget->objectName());
        const bool isBlurred = isVoting && (explains || step.hidden.contains(widget->objectName()));
        if (!isBlurred) {
            widget->setGraphicsEffect(nullptr);
        } else if (widget->graphicsEffect() == nullptr) {
            const bool isText = explains || widget->inherits("QLabel");
            auto* blur = new QGraphicsBlurEffect;
            blur->setBlurRadius(content->fontMetrics().height() * (isText ? radiusForText : radiusForPictures));
            widget->setGraphicsEffect(blur);
        }
    }
}

} // namespace

QWidget* wrappedOnlyInLessons(QWidget* control, const AppState& state) {
    control->setProperty(wrappedInLessonsProperty, true);
    return state.isOfLesson ? optionalInLessons(control) : control;
}

LessonTargets lessonTargetsIn(const QWidget* content) {
    QStringList panels;
    QStringList controls;
    QStringList optionalControls = optionalParts(content).keys();
    for (const QWidget* widget : content->findChildren<QWidget*>()) {
        const auto* card = qobject_cast<const Card*>(widget);
        if (card != nullptr && !card->key().isEmpty()) {
            panels << card->key();
        }
        const QString name = widget->objectName();
        const bool isInDialog = widget->window() != content->window();
        if (!name.isEmpty() && !name.startsWith("qt_") && !isInDialog) {
            controls << name;
        }
        if (widget->property(wrappedInLessonsProperty).toBool()) {
            optionalControls << name;
        }
    }
    return {.pages = PageStack::names(),
            .panels = panels,
            .controls = sortedWithoutDuplicates(controls),
            .optionalControls = sortedWithoutDuplicates(optionalControls)};
}

void showPartsOfStep(const LessonPlayer& player, PageStack& pages, const QWidget* content) {
    const LessonStep& step = player.step();
    const bool isBefore = player.isBeforeExperiment();
    pages.showOnly(isBefore || step.laterPanels.empty() ? step.panels : step.laterPanels, step.pointer);
    const QMultiMap<QString, QWidget*> wrappers = optionalParts(content);
    for (const auto& [name, wrapper] : wrappers.asKeyValueRange()) {
        wrapper->setVisible(showsOptionalControl(step, name, isBefore));
    }
    blurAnswers(step, isBefore && !step.question.isEmpty(), content);
}

} // namespace disenib
