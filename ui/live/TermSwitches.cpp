#include "ui/controls/Controls.h"
#include "ui/controls/Theme.h"
#include "ui/live/LivePanels.h"
#include "ui/words/Glossary.h"

// The objective, with a switch for each term.
namespace disenib {
namespace {

struct ObjectiveTerm {
    QString formula;
    QString glossaryKey;
    QColor colour;
    QString aim;
};

ObjectiveTerm describeTerm(const Term& term, const DataInfo& data) {
    const Wording naming = Wording(translatable("Live", "name the class"), translatable("Live", "name the digit"),
                                   translatable("Live", "name the character"));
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

struct TermColumn {
    QCheckBox* box;
    TermLabel* aim; // it leads to the term's entry in the glossary
};

void showObjective(const QList<TermColumn>& columns, const Session& session) {
    const std::vector<Term> terms = session.engine().objective(*session.run()).terms;
    for (std::size_t index = 0; const auto& [box, aim] : columns) {
        const Term term = index < terms.size() ? terms[index] : Term{Term::Kind::Safeguards};
        const ObjectiveTerm words = describeTerm(term, session.run()->data);
        QPalette palette = box->palette();
        palette.setColor(QPalette::WindowText, term.isOn ? words.colour : neutralColour);
        box->setPalette(palette);
        box->setText(words.formula);
        box->setChecked(term.isOn);
        box->setHidden(words.formula.isEmpty());
        aim->setTerm(term.isOn || words.formula.isEmpty() ? words.aim : QObject::tr("left out"), words.glossaryKey);
        ++index;
    }
}

// In the middle of the user's own run it acts from that step on. Otherwise it gives a run of its own.
void switchTerm(const PanelContext& context, Term::Kind kind, bool isOn) {
    Session& session = context.state.session;
    const Settings usual = session.preset();
    Settings settings = session.settings();
    if (kind == Term::Kind::Prediction) {
        settings.predictionWeight = isOn ? usual.predictionWeight : 0;
    } else if (kind == Term::Kind::Reconstruction) {
        settings.reconstructionWeight = isOn ? usual.reconstructionWeight : 0;
    } else if (kind == Term::Kind::Compression) {
        settings.beta = isOn ? usual.beta : 0;
    } else {
        settings = session.settingsFor(isOn ? usual.way : Way::NotAtAll);
    }
    if (session.run()->isFinished() || context.state.document.isQuickToRemake()) {
        startTrial(context, settings);
    } else {
        session.setLiveSettings(settings);
    }
}

} // namespace

QWidget* makeTermSwitches(const PanelContext& context) {
    constexpr int mostTerms = 3;
    const Session& session = context.state.session;
    auto* whole = new QWidget;
    whole->setObjectName("objective");
    auto* grid = new QGridLayout(whole);
    grid->setContentsMargins(0, 0, whole->fontMetrics().height(), 0);
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(2 * whole->fontMetrics().height() / 3);
    auto* verb = new TermLabel;
    verb->setTerm(QObject::tr("minimise"), "objective");
    grid->addWidget(verb, 0, 0);
    QList<TermColumn> columns;
    for (int index = 0; index < mostTerms; ++index) {
        const TermColumn column{new QCheckBox, new TermLabel};
        column.box->setObjectName("term" + QString::number(index + 1));
        column.box->setAccessibleName(QObject::tr("Term %1 of the objective").arg(index + 1));
        QFont bold = whole->font();
        bold.setWeight(QFont::DemiBold);
        column.box->setFont(bold);
        QFont small = whole->font();
        small.setPointSizeF(0.9 * small.pointSizeF());
        column.aim->setFont(small);
        grid->addWidget(column.box, 0, index + 1, Qt::AlignHCenter);
        grid->addWidget(column.aim, 1, index + 1, Qt::AlignHCenter);
        columns << column;
    }
    const auto refresh = [columns, &session] { showObjective(columns, session); };
    for (int index = 0; index < mostTerms; ++index) {
        QObject::connect(columns[index].box, &QCheckBox::clicked, whole, [=, &context, &session](bool isOn) {
            if (!session.run()) { // the first one is still opening
                return;
            }
            switchTerm(context, session.engine().objective(*session.run()).terms.at(index).kind, isOn);
            refresh(); // the user may decline, and a run may take a moment to come
        });
    }
    QObject::connect(&session, &Session::runChanged, whole, refresh);
    return whole;
}

} // namespace disenib
