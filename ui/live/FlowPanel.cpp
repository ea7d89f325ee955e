#include "model/core/Ways.h"
#include "ui/live/FlowView.h"
#include "ui/panels/Controls.h"
#include "ui/words/Glossary.h"
#include "ui/panels/Panel.h"
#include "ui/panels/Theme.h"

namespace disenib {
namespace {

struct ObjectiveTerm {
    QString formula;
    QString glossaryKey;
    QColor colour;
    QString aim;
};

std::vector<ObjectiveTerm> objectiveTermsOf(const Run& run) {
    const Settings settings = run.plan.at(run.step());
    const Wording naming = Wording(translatable("Live", "name the class"))
                               .forDigits(translatable("Live", "name the digit"))
                               .forRows(translatable("Live", "predict y"))
                               .forNumber(translatable("Live", "predict y"));
    std::vector<ObjectiveTerm> terms{{"− I(T;Y)", "i_ty", tColour, naming.of(&run.data)}};
    if (settings.has(Needs::S)) {
        const bool isOn = wayOf(settings) != Way::NotAtAll;
        terms.push_back({"− I(X;S,Y)", "i_xsy", sColour, QObject::tr("draw it again")});
        terms.push_back({"+ I(S;T)", "i_st", isOn ? criticColour : neutralColour,
                         isOn ? QObject::tr("share nothing") : QObject::tr("left out")});
    } else if (settings.has(Needs::Beta)) {
        terms.push_back({settings.method.starts_with("squared") ? "+ β·I(X;T)²" : "+ β·I(X;T)", "beta",
                         compressionColour, QObject::tr("keep little")});
    }
    return terms;
}

// Each term in the colour of its part, over what it asks for.
QWidget* makeObjective(const Session& session) {
    constexpr int mostTerms = 3;
    auto* whole = new QWidget;
    whole->setObjectName("objective");
    auto* grid = new QGridLayout(whole);
    grid->setContentsMargins(0, 0, 2 * whole->fontMetrics().height(), 0);
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(2 * whole->fontMetrics().height() / 3);
    auto* verb = new TermLabel;
    verb->setTerm(QObject::tr("minimise"), "objective");
    grid->addWidget(verb, 0, 0);
    QFont bold = whole->font();
    bold.setWeight(QFont::DemiBold);
    for (int index = 0; index < mostTerms; ++index) {
        auto* formula = new TermLabel;
        QLabel* aim = captionLabel();
        formula->setFont(bold);
        grid->addWidget(formula, 0, index + 1, Qt::AlignHCenter);
        grid->addWidget(aim, 1, index + 1, Qt::AlignHCenter);
        QObject::connect(&session, &Session::runChanged, whole, [=, &session] {
            const auto terms = session.run() ? objectiveTermsOf(*session.run()) : std::vector<ObjectiveTerm>();
            const ObjectiveTerm term = index < std::ssize(terms) ? terms[index] : ObjectiveTerm();
            formula->setColour(term.colour);
            formula->setTerm(term.formula, term.glossaryKey);
            aim->setText(term.aim);
        });
    }
    return whole;
}

QWidget* buildFlow(Card* card, const PanelContext& context) {
    LatentEditor& editor = context.state.editor;
    QToolButton* randomise =
        toolButton(QObject::tr("Randomise"), QObject::tr("Take t from one random sample and s from another."));
    randomise->setObjectName("randomise");
    randomise->setProperty("isDetail", true);
    QObject::connect(randomise, &QToolButton::clicked, &editor, &LatentEditor::randomise);
    card->addToHeader(optionalInLessons(makeObjective(editor.session())));
    card->addToHeader(optionalInLessons(randomise));
    card->addToHeader(optionalInLessons(makeResetButton(editor)));
    card->body()->addWidget(new FlowView(context.state), 1);
    return card;
}

} // namespace

Panel flowPanel() {
    return {
        .name = "try-it",
        .title =
            Wording(translatable("Live", "One image, two codes")).forRows(translatable("Live", "One row, two codes")),
        .explanation = translatable(
            "Live",
            "The model boils the input down to two codes, t and s, and draws it again from them. Click a network to "
            "see what it does.\n"
            "Each point on a map is a held-out sample, in the colour of its class. Training should shrink t to one "
            "point for each class, and mix the colours in s.\n"
            "To steer the picture, move a slider, drag the ring on a map, or pull a stroke. Ctrl+Z undoes a pull."),
        .build = buildFlow};
}

} // namespace disenib
