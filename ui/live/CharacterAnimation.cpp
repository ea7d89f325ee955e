#include "ui/live/CharacterAnimation.h"

#include "ui/controls/ViewUpdater.h"
#include "ui/words/Formats.h"

// The animation in which game characters copy one another.

namespace disenib {
namespace {

Vector placeInFilm(const DataInfo& info, const Samples& samples, int index) {
    Vector place;
    for (std::size_t attribute = 0; attribute < info.attributes.size(); ++attribute) {
        const float value = samples.attributes[attribute].values.values<float>()[index];
        if (info.attributes[attribute].isNumber()) {
            place.push_back(std::isnan(value) ? 0 : value);
        }
    }
    place.push_back(static_cast<float>(samples.sourceRows.values<int>()[index]));
    return place;
}

// The pictures of one class from both splits, by their numeric attributes and then by their rows in the data.
Array picturesInOrder(const Dataset& data, int label) {
    constexpr int mostPictures = 400;
    std::multimap<Vector, std::span<const char>> inOrder;
    for (const Samples* split : {&data.train, &data.test}) {
        for (int index = 0; index < split->count(); ++index) {
            if (split->label(index) == label) {
                inOrder.emplace(placeInFilm(data.info, *split, index), split->inputs.row<char>(index));
            }
        }
    }
    std::vector<char> pixels;
    int count = 0;
    for (const auto& [place, picture] : inOrder) {
        if (count == mostPictures) {
            break;
        }
        pixels.insert(pixels.end(), picture.begin(), picture.end());
        ++count;
    }
    Shape shape = data.train.inputs.shape();
    shape.front() = count;
    return {ElementType::U8, shape, std::move(pixels)};
}

// On a worker.
CharacterAnimation::Film filmOf(const Selection& selection) {
    if (!selection.data || !selection.representation->canDraw()) {
        return {};
    }
    CharacterAnimation::Film film{selection.representation};
    film.leader = placeOfLargest(selection.own.y);
    film.pictures = picturesInOrder(*selection.data, film.leader);
    film.s = selection.representation->model->encode(film.pictures).s;
    for (int frame = 0; frame < film.pictures.shape().front(); ++frame) {
        if (film.pictures.rows(frame, 1) == selection.source.pixels) {
            film.start = frame;
        }
    }
    film.followers = selection.shownClasses();
    std::erase(film.followers, film.leader);
    film.labels << CharacterAnimation::tr("leads");
    for (const int label : film.followers) {
        film.labels << classNames(selection.run->data)[label];
    }
    return film;
}

// The leader's real picture, and each follower's copy of it. On a worker.
ImageGrid frameOfFilm(const CharacterAnimation::Film& film, int frame) {
    constexpr int side = 256;
    const Array copies = drawInStyles(*film.representation->model, {rowOf(film.s, frame)}, film.followers);
    return {.images = picturesOf(joined(film.pictures.rows(frame, 1), copies), side),
            .columns = static_cast<int>(film.labels.size()),
            .columnLabels = film.labels,
            .marked = 0};
}

} // namespace

CharacterAnimation::CharacterAnimation(LatentEditor& editor) {
    setObjectName("animation");
    setAccessibleName(tr("One real character, and the others copying it"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setPlaceholder(tr("Drawing the frames…"));
    setWrapping(true);
    ViewUpdater::attach(this, editor, Follows::Choices, filmOf, [this](const Film& film) {
        if (film.pictures != m_film.pictures || film.start != m_film.start) {
            m_frame = film.start;
        }
        m_film = film;
    });
    constexpr int frameMilliseconds = 125;
    connect(&m_timer, &QTimer::timeout, this, &CharacterAnimation::showNextFrame);
    m_timer.start(frameMilliseconds);
}

void CharacterAnimation::showNextFrame() {
    if (!isVisible() || !m_film.representation) {
        return;
    }
    const int frame = m_frame;
    m_frame = (frame + 1) % static_cast<int>(m_film.pictures.shape().front());
    m_painter.submitLatest([this, film = m_film, frame](const JobQueue::Job& /*job*/) {
        const ImageGrid row = frameOfFilm(film, frame);
        return [this, row] { setGrid(row); };
    });
}

} // namespace disenib
