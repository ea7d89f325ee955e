#include "model/analysis/PictureReader.h"
#include "model/data/Pictures.h"
#include "ui/words/Formats.h"
#include "ui/pictures/GridPanel.h"
#include "widgets/pictures/ImageGridView.h"

#include <QBoxLayout>
#include <QMenu>

namespace disenib {
namespace {

struct PictureReading {
    ImageGrid grid;
    QString sentence;
};

PictureReading readingOf(const Selection& selection, const PictureReader& reader) {
    constexpr int mostShown = 20;
    const std::vector<PictureReader::Part> parts = reader.read(selection.source.parts, selection.source.corrections);
    const QStringList names = classNames(selection.run->data);
    QStringList labels;
    QString guess;
    std::vector<Latent> latents;
    for (const PictureReader::Part& part : parts) {
        labels << (part.isUnsure ? "?" : names[part.label]);
        guess += names[part.label];
        latents.push_back(part.codes);
    }
    latents.resize(std::min<std::size_t>(latents.size(), mostShown));
    ImageGrid grid{picturesOf(selection.source.parts.rows(0, mostShown), 140), static_cast<int>(latents.size())};
    if (selection.representation->canDraw()) {
        grid.images << picturesOf(selection.representation->draw(latents), 140);
        (parts.size() == 1 ? grid.columnLabels : grid.rowLabels) =
            QStringList{QObject::tr("yours"), QObject::tr("its copy")};
        grid.columns = std::max(grid.columns, 2);
    }
    const bool isUnsure = std::ranges::any_of(parts, &PictureReader::Part::isUnsure);
    if (selection.source.isTurned && isUnsure) {
        return {grid, QObject::tr("Turn the picture upright. As it lies, the best guess is %1").arg(guess)};
    }
    if (!selection.source.corrections.empty()) {
        return {grid, QObject::tr("With your correction, it reads %1").arg(labels.join(QString()))};
    }
    return {grid, !isUnsure ? QObject::tr("It reads %1").arg(guess)
                  : parts.size() == 1
                      ? QObject::tr("Unsure: it has seen nothing like this. Its best guess is %1").arg(guess)
                      : QObject::tr("It reads %1, and at best guesses %2").arg(labels.join(QString()), guess)};
}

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
    for (int label = 0; const QString& name : classNames(selection.run->data)) {
        menu->addAction(QString(name).replace('&', "&&"), &editor,
                        [&editor, part, label] { editor.correct(part, label); });
        ++label;
    }
    QObject::connect(&editor, &LatentEditor::cleared, menu, &QMenu::close);
    menu->popup(view->mapToGlobal(view->cellRect(cell).center()));
}

QWidget* buildReading(Card* card, const PanelContext& context) {
    struct Cache { // the job's thread owns it
        RepresentationPtr representation;
        std::unique_ptr<PictureReader> reader;
    };
    ImageGridView* view = addGridView(card, "prepared");
    QLabel* sentence = new ElidedLabel;
    view->setPlaceholder(QObject::tr("Your picture appears here."));
    view->makeChoosable();
    QObject::connect(view, &ImageGridView::chosen, view,
                     [view, &editor = context.state.editor](int cell) { offerCorrection(view, editor, cell); });
    sentence->setObjectName("reading");
    sentence->setAlignment(Qt::AlignCenter);
    QFont large = sentence->font();
    large.setPointSizeF(large.pointSizeF() * 1.4);
    large.setWeight(QFont::DemiBold);
    sentence->setFont(large);
    card->body()->addWidget(sentence);
    const auto read = [cache = std::make_shared<Cache>()](const Selection& selection) {
        if (selection.source.index >= 0) {
            return PictureReading();
        }
        if (cache->representation != selection.representation) {
            *cache = {selection.representation,
                      std::make_unique<PictureReader>(selection.representation->model, selection.run->gallery)};
        }
        return readingOf(selection, *cache->reader);
    };
    ViewUpdater::attach(card, context.state.editor, Follows::Choices, read, [=](const PictureReading& reading) {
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
