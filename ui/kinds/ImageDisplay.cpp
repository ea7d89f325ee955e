#include "model/core/Sampling.h"
#include "model/data/pictures/Pictures.h"
#include "model/graph/Pose.h"
#include "model/storage/Messages.h"
#include "ui/controls/ViewUpdater.h"
#include "ui/kinds/Displays.h"
#include "ui/words/Formats.h"
#include "widgets/frames/Card.h"
#include "widgets/pictures/ImageGridView.h"
#include "widgets/pictures/PullView.h"

#include <QMenu>
#include <QWidgetAction>

// How the window shows inputs that are images.
namespace disenib {
namespace {

// It offers the gallery a page at a time, and the source. It deletes itself as it closes.
class ImageChooser : public QMenu {
public:
    ImageChooser(LatentEditor& editor, QWidget* parent, UseSample use);

    void openAt(QPoint place); // on the screen

private:
    [[nodiscard]] int pageLength() const;
    void showPage();
    void turnPage();
    void pick(const Sample& sample);

    static constexpr int columns = 10;
    static constexpr int rows = 5;

    Samples m_gallery;
    std::vector<int> m_order; // of the gallery, with the shown page first
    UseSample m_use;
    ImageGridView* m_grid;
};

ImageChooser::ImageChooser(LatentEditor& editor, QWidget* parent, UseSample use)
    : QMenu(parent), m_gallery(editor.selection().run->gallery), m_order(browsingOrder(m_gallery)),
      m_use(std::move(use)), m_grid(new ImageGridView(36)) {
    setAttribute(Qt::WA_DeleteOnClose);
    m_grid->setObjectName("chooser");
    m_grid->makeChoosable();

    auto* card = new Card(QObject::tr("Pick a held-out image"));
    card->body()->addWidget(m_grid);
    showPage();
    QToolButton* source = card->addButton(QObject::tr("The source"),
                                          QObject::tr("The image that the sliders steer, which may be your own."));
    QToolButton* others = card->addButton(QObject::tr("Others"), {});
    auto* holder = new QWidgetAction(this);
    holder->setDefaultWidget(card);
    addAction(holder);

    connect(source, &QToolButton::clicked, this, [this, sample = editor.selection().source] { pick(sample); });
    connect(others, &QToolButton::clicked, this, [this] { turnPage(); });
    connect(m_grid, &ImageGridView::chosen, this, [this](int cell) { pick(Sample::of(m_gallery, m_order.at(cell))); });
    connect(&editor, &LatentEditor::cleared, this, &QMenu::close);
}

void ImageChooser::openAt(QPoint place) {
    popup(place);
    m_grid->setFocus();
}

int ImageChooser::pageLength() const {
    return std::min(rows * columns, static_cast<int>(m_order.size()));
}

void ImageChooser::showPage() {
    constexpr int side = 56;
    const Samples page = m_gallery.subset(std::span(m_order).first(pageLength()));
    m_grid->setGrid({.images = picturesOf(page.inputs, side), .columns = columns});
}

void ImageChooser::turnPage() {
    std::ranges::rotate(m_order, m_order.begin() + pageLength());
    showPage();
}

void ImageChooser::pick(const Sample& sample) {
    close();
    m_use(sample);
}

Text findingOf(const Effect& effect) {
    if (effect.namesTheAxis) {
        return translatable("Axes", "It changes %1: r = %2 on %3 decoded images, within classes.");
    }
    if (std::abs(effect.correlation) >= strongCorrelation) {
        return translatable("Axes", "It changes %1 (r = %2 on %3 decoded images), but another direction does so more.");
    }
    return translatable("Axes",
                        "No measured trait follows it closely. The nearest is %1: r = %2 on %3 decoded images.");
}

void nameByEffect(NamedAxis& axis, const Effect& effect, const DataInfo& data) {
    const QString trait = traitName(effect.trait, data);
    const QString correlation = formatNumber(std::abs(effect.correlation));
    axis.evidence += '\n' + shown(findingOf(effect).arg(trait).arg(correlation).arg(effect.imageCount));
    if (!effect.namesTheAxis) {
        return;
    }
    axis.name = trait;
    axis.hasMeaning = true;
    if (effect.correlation < 0) {
        axis.reverse();
    }
}

// On a worker.
ImageGrid redrawnPicture(const Selection& selection) {
    constexpr int side = 336;
    if (!selection.representation->canDraw()) {
        return {};
    }
    return {.images = picturesOf(selection.representation->draw({selection.codes}), side)};
}

std::array<float, 2> pulledPlaceOf(QPointF point) {
    return {static_cast<float>(point.x()), static_cast<float>(point.y())};
}

class ImageDisplay : public InputDisplay {
public:
    [[nodiscard]] QStringList describeInput(const DataInfo& /*data*/, const Samples& /*samples*/,
                                            int /*index*/) const override {
        return {};
    }

    void nameDirection(NamedAxis& axis, const Selection& selection, int index, QStringList& /*taken*/) const override {
        if (namedPoseSize(selection.run->plan.initial()) > 0) {
            return; // the pose's own dimensions have the traits' names
        }
        const std::vector<Effect>& effects = selection.representation->effects.get();
        if (index < std::ssize(effects)) {
            nameByEffect(axis, effects[index], selection.run->data);
        }
    }

    [[nodiscard]] FlowLayout flowLayout() const override {
        return {.inputStretch = 5, .outputStretch = 10, .isOutputSquare = true};
    }

    // A picture whose strokes can be pulled.
    [[nodiscard]] QWidget* makeRedrawnView(LatentEditor& editor) const override {
        auto* view = new PullView;
        view->setObjectName("reconstruction");
        QObject::connect(&editor, &LatentEditor::changed, view, [view, &editor] {
            const RepresentationPtr& representation = editor.selection().representation;
            const bool isBaseline = representation && !representation->canDraw();
            view->setPlaceholder(isBaseline ? QObject::tr("A baseline has no s to draw from.") : QString());
        });
        QObject::connect(view, &PullView::grabbed, &editor, &LatentEditor::grab);
        QObject::connect(view, &PullView::pulled, &editor, [&editor](QPointF from, QPointF to) {
            editor.pull({pulledPlaceOf(from), pulledPlaceOf(to)});
        });
        ViewUpdater::attach(view, editor, Follows::EachMove, redrawnPicture,
                            [view](const ImageGrid& grid) { view->setGrid(grid); });
        return view;
    }

    void chooseSample(LatentEditor& editor, QWidget* parent, QPoint place, const UseSample& use) const override {
        auto* chooser = new ImageChooser(editor, parent, use);
        chooser->openAt(place);
    }
};

} // namespace

const InputDisplay& inputDisplayOf(const DataInfo& data) {
    static const ImageDisplay images;
    return *inputDisplays.partFor(data, &images);
}

void chooseSample(LatentEditor& editor, QWidget* parent, QPoint place, const UseSample& use) {
    const RunPtr run = editor.selection().run;
    if (run) {
        inputDisplayOf(run->data).chooseSample(editor, parent, place, use);
    }
}

} // namespace disenib
