#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/live/FlowView.h"
#include "ui/live/LivePanels.h"
#include "ui/words/Glossary.h"

// The Live page's main panel, with the objective in its header.

namespace disenib {
namespace {

struct ObjectiveTerm {
    QString formula;
    QString glossaryKey;
    QColor colour;
    QString aim;
};

ObjectiveTerm describeTerm(const Term& term, const DataInfo& data) {
    const Wording naming = Wording(translatable("Live", "name the class"), translatable("Live", "name the digit"));
    switch (term.kind) {
    case Term::Kind::Prediction:
        return {term.formula, "i_ty", tColour, naming.of(&data)};
    case Term::Kind::Reconstruction:
        return {term.formula, "i_xsy", sColour, QObject::tr("draw it again")};
    case Term::Kind::Independence:
        return {term.formula, "i_st", criticColour, QObject::tr("share nothing")};
    case Term::Kind::Compression:
        return {term.formula, "beta", compressionColour, QObject::tr("keep little")};
    case Term::Kind::Safeguards:
        break;
    }
    return {};
}

struct TermLabels {
    TermLabel* formula;
    QLabel* aim;
};

// The labels that are left over are emptied.
void showObjective(const QList<TermLabels>& columns, const Session& session) {
    std::vector<ObjectiveTerm> terms;
    for (const Term& term : session.engine().objective(*session.run()).terms) {
        terms.push_back(describeTerm(term, session.run()->data));
        if (!term.isOn) {
            terms.back().colour = neutralColour;
            terms.back().aim = QObject::tr("left out");
        }
    }
    terms.resize(columns.size());
    for (qsizetype index = 0; index < columns.size(); ++index) {
        const ObjectiveTerm& term = terms[index];
        columns[index].formula->setColour(term.colour);
        columns[index].formula->setTerm(term.formula, term.glossaryKey);
        columns[index].aim->setText(term.aim);
    }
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
    QList<TermLabels> columns;
    for (int column = 1; column <= mostTerms; ++column) {
        const TermLabels labels{new TermLabel, captionLabel()};
        labels.formula->setFont(bold);
        grid->addWidget(labels.formula, 0, column, Qt::AlignHCenter);
        grid->addWidget(labels.aim, 1, column, Qt::AlignHCenter);
        columns << labels;
    }
    QObject::connect(&session, &Session::runChanged, whole, [columns, &session] { showObjective(columns, session); });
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
        .title = translatable("Live", "One image, two codes"),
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
