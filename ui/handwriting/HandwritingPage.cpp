#include "ui/controls/Controls.h"
#include "ui/handwriting/HandwritingPanels.h"
#include "ui/handwriting/PictureInput.h"
#include "ui/panels/Panel.h"

// The Handwriting page, where the model copies the user's own hand.

namespace disenib {
namespace {

void addClassPager(Card* card, ImageGridView* view, AppState& state) {
    card->addToHeader(makeClassPager(state.editor));
    QObject::connect(&state.editor, &LatentEditor::cleared, view, [view, &state] {
        view->setWrapping(state.editor.selection().run->data.holdsDigits); // digits need no labels
    });
}

void hintAtUnknownCharacters(Card* card, const QString& text, const RunPtr& run) {
    const QString unknown = run ? spell(text, classNames(run->data)).unknown : QString();
    if (unknown.isEmpty()) {
        card->setHint(QObject::tr("What you type is written in the same hand, and follows the s sliders."));
    } else {
        card->setHint(QObject::tr("The model has no class for \"%1\", so that is left out.").arg(unknown));
    }
}

bool areSingleCharacters(const QStringList& names) {
    return std::ranges::all_of(names, [](const QString& name) { return name.size() == 1; });
}

void addTextField(Card* card, ImageGridView* /*view*/, AppState& state) {
    LatentEditor& editor = state.editor;
    auto* field = new QLineEdit(QString::fromStdString(editor.selection().text));
    field->setObjectName("textToWrite");
    field->setAccessibleName(QObject::tr("Text to write"));
    field->setMaxLength(longestText);
    card->addToHeader(field);

    QObject::connect(field, &QLineEdit::textChanged, card, [=, &editor](const QString& text) {
        hintAtUnknownCharacters(card, text, editor.selection().run);
        editor.choose([&](Choices& choices) { choices.text = text.toStdString(); });
    });
    QObject::connect(&editor, &LatentEditor::cleared, card, [=, &editor] {
        card->setWanted(areSingleCharacters(classNames(editor.selection().run->data)));
        hintAtUnknownCharacters(card, field->text(), editor.selection().run);
    });
    // A text that the new run cannot write gives way to its first few classes.
    const auto suitTextToRun = [=, &editor] {
        constexpr int length = 4;
        const QStringList names = classNames(editor.selection().run->data);
        if (card->isWanted() && !spell(field->text(), names).unknown.isEmpty()) {
            field->setText(names.mid(0, length).join(""));
        }
    };
    QObject::connect(&state.session, &Session::runReplaced, card, suitTextToRun, Qt::QueuedConnection);
}

QWidget* buildPad(Card* card, const PanelContext& context) {
    auto* input = new PictureInput(context.state, card);
    card->body()->addWidget(input, 1);
    return input;
}

Panel padPanel() {
    return {.name = "pad",
            .title = Wording(translatable("Handwriting", "Your picture"), translatable("Handwriting", "Your hand")),
            .hint =
                translatable("Handwriting", "With a mouse, a pen or a finger. It becomes the source on every page."),
            .explanation = translatable(
                "Handwriting",
                "Draw here, or bring a picture. It is cropped, centred and scaled as the training images were."),
            .build = buildPad};
}

Panel allClassesPanel() {
    return gridPanel(
        {.name = "all-classes",
         .title = Wording(translatable("Handwriting", "Every class in this style"),
                          translatable("Handwriting", "Every digit in this hand")),
         .hint = translatable("Handwriting", "A framed one is the source. The rest get its slant, weight and width."),
         .explanation =
             translatable("Handwriting", "A class that you wrote is drawn from its own s. The others get the mean pose "
                                         "of all that you wrote, because loops and crossbars do not carry over from "
                                         "one class to another. A held-out source gives its whole s to every class."),
         .formula = "R(s, y)"},
        translatable("Figures", "every class in the source's style"), allClassesImages, Follows::Steering,
        addClassPager);
}

Panel writtenTextPanel() {
    return gridPanel(
        {.name = "text",
         .title =
             Wording(translatable("Handwriting", "Write something"), translatable("Handwriting", "Write a number")),
         .explanation = translatable("Handwriting", "Each character that you type is drawn as in the panel above."),
         .formula = "R(s, y₁) R(s, y₂) …",
         .needs = Needs::ImageClasses},
        translatable("Figures", "a number in the source's style"), writtenImages, Follows::Steering, addTextField);
}

} // namespace

Page handwritingPage() {
    const PagePart left(2, {{padPanel(), 1}});
    const PagePart right(3, {{readingPanel(), 8}, {allClassesPanel(), 5}, {writtenTextPanel(), 6}});
    return {.name = "handwriting",
            .title = Wording(translatable("Pages", "Your picture"), translatable("Pages", "Handwriting")),
            .needs = Needs::ImageClasses,
            .groups = {left, right}};
}

} // namespace disenib
