#include "model/analysis/PictureReader.h"
#include "model/data/pictures/Pictures.h"
#include "ui/handwriting/HandwritingPanels.h"
#include "ui/panels/Panel.h"
#include "ui/words/Formats.h"
#include "widgets/pictures/ImageGridView.h"

#include <QBoxLayout>
#include <QMenu>

// The panel that shows what the model reads in the user's picture.

namespace disenib {
namespace {

struct PictureReading {
    ImageGrid grid;
    QString sentence;
};

// The parts of the user's picture, each with the model's copy.
ImageGrid partsWithCopies(const Selection& selection, const std::vector<PictureReader::Part>& parts) {
    constexpr int mostShown = 20;
    constexpr int side = 140;
    std::vector<Latent> latents;
    for (int part = 0; part < mostShown && part < std::ssize(parts); ++part) {
        latents.push_back(parts[part].codes);
    }
    ImageGrid grid{.images = picturesOf(selection.source.parts.rows(0, mostShown), side),
                   .columns = static_cast<int>(latents.size())};
    if (!selection.representation->canDraw()) {
        return grid;
    }
    grid.images << picturesOf(selection.representation->draw(latents), side);
    const QStringList labels{QObject::tr("yours"), QObject::tr("its copy")};
    if (parts.size() == 1) { // a single part has its copy beside it
        grid.columnLabels = labels;
    } else {
        grid.rowLabels = labels;
    }
    grid.columns = std::max(grid.columns, 2);
    return grid;
}

QString sentenceOfReading(const Selection& selection, const std::vector<PictureReader::Part>& parts) {
    const QStringList names = classNames(selection.run->data);
    QString guess;
    QString sureText; // with a ? for each part that is unsure
    bool isUnsure = false;
    for (const PictureReader::Part& part : parts) {
        guess += names[part.label];
        sureText += part.isUnsure ? "?" : names[part.label];
        isUnsure = isUnsure || part.isUnsure;
    }
    if (selection.source.isTurned && isUnsure) {
        return QObject::tr("Turn the picture upright. As it lies, the best guess is %1").arg(guess);
    }
    if (!selection.source.corrections.empty()) {
        return QObject::tr("With your correction, it reads %1").arg(sureText);
    }
    if (!isUnsure) {
        return QObject::tr("It reads %1").arg(guess);
    }
    if (parts.size() == 1) {
        return QObject::tr("Unsure: it has seen nothing like this. Its best guess is %1").arg(guess);
    }
    return QObject::tr("It reads %1, and at best guesses %2").arg(sureText, guess);
}

// A reader is slow to make, so this keeps it for as long as the model stays the same. The job's thread owns it.
class CachedReader {
public:
    PictureReading read(const Selection& selection) {
        if (selection.source.index >= 0) { // a held-out image
            return {};
        }
        if (m_representation != selection.representation) {
            m_reader = std::make_unique<PictureReader>(selection.representation->model, selection.run->gallery);
            m_representation = selection.representation;
        }
        const std::vector<PictureReader::Part> parts =
            m_reader->read(selection.source.parts, selection.source.corrections);
        const ImageGrid grid = partsWithCopies(selection, parts);
        return {grid, sentenceOfReading(selection, parts)};
    }

private:
    RepresentationPtr m_representation;
    std::unique_ptr<PictureReader> m_reader;
};

// A click on one of the user's digits, or on its copy, asks which class it really is.
void offerCorrection(ImageGridView* view, LatentEditor& editor, int cell) {
    const Selection& selection = editor.selection();
    if (selection.source.index >= 0) {
        return;
    }
    const int part = selection.source.parts.shape().front() == 1 ? 0 : cell % view->grid().columns;
    auto* menu = new QMenu(view);
    menu->setObjectName("corrections");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(QObject::tr("It really is:"))->setEnabled(false);
    const QStringList names = classNames(selection.run->data);
    for (int label = 0; label < names.size(); ++label) {
        const QString text = QString(names[label]).replace('&', "&&");
        menu->addAction(text, &editor, [&editor, part, label] { editor.correct(part, label); });
    }
    QObject::connect(&editor, &LatentEditor::cleared, menu, &QMenu::close);
    menu->popup(view->mapToGlobal(view->cellRect(cell).center()));
}

QLabel* makeReadingSentence() {
    QLabel* sentence = new ElidedLabel;
    sentence->setObjectName("reading");
    sentence->setAlignment(Qt::AlignCenter);
    QFont large = sentence->font();
    large.setPointSizeF(large.pointSizeF() * 1.4);
    large.setWeight(QFont::DemiBold);
    sentence->setFont(large);
    return sentence;
}

QWidget* buildReading(Card* card, const PanelContext& context) {
    LatentEditor& editor = context.state.editor;
    ImageGridView* view = addGridView(card, "prepared");
    view->setPlaceholder(QObject::tr("Your picture appears here."));
    view->makeChoosable();
    QObject::connect(view, &ImageGridView::chosen, view,
                     [view, &editor](int cell) { offerCorrection(view, editor, cell); });
    QLabel* sentence = makeReadingSentence();
    card->body()->addWidget(sentence);

    const auto reader = std::make_shared<CachedReader>();
    const auto read = [reader](const Selection& selection) { return reader->read(selection); };
    ViewUpdater::attach(card, editor, Follows::Choices, read, [=](const PictureReading& reading) {
        view->setGrid(reading.grid);
        sentence->setText(reading.sentence);
    });
    return view;
}

} // namespace

Panel readingPanel() {
    return {.name = "seen",
            .title = translatable("Handwriting", "What the model reads"),
            .hint = translatable("Handwriting",
                                 "Your picture, and the model's copy. Click one that is misread to correct it."),
            .explanation =
                translatable("Handwriting", "A number is read digit by digit. Where the copy is much worse than the "
                                            "copies of held-out images are, the model says that it is unsure."),
            .formula = "x′ = R(E_s(x), D(E_t(x)))",
            .build = buildReading};
}

} // namespace disenib
