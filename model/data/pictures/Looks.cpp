#include "model/data/pictures/Looks.h"

#include "model/core/Ways.h"
#include "model/data/handwriting/Glyphs.h"
#include "model/data/pictures/Foreground.h"
#include "model/data/pictures/LookMeasures.h"
#include "model/data/pictures/Pixels.h"

#include <opencv2/imgproc.hpp>

// Settles a set's look, redraws its glyphs where needed, and says what that means for the recipe.
namespace disenib {
namespace {

// For characters: the colour of the ground, and in each row the columns that any training image uses.
void measureGround(Dataset& data) {
    constexpr int faintestPart = 12; // grey levels
    Look& look = data.info.look;
    const cv::Mat first = imageAt(data.train.inputs, 0);
    const cv::Scalar ground = foregroundOf(first).ground;
    for (int channel = 0; channel < first.channels(); ++channel) {
        const double level = look.isNegated ? 255 - ground[channel] : ground[channel];
        look.ground.push_back(static_cast<float>(level / 255));
    }
    cv::Mat furthest = cv::Mat::zeros(first.size(), first.type());
    cv::Mat gaps;
    for (int index = 0; index < data.train.count(); ++index) {
        cv::absdiff(imageAt(data.train.inputs, index), ground, gaps);
        furthest = cv::max(furthest, gaps);
    }
    for (int row = 0; row < first.rows; ++row) {
        const cv::Rect used = cv::boundingRect(furthest.row(row).reshape(1) > faintestPart);
        look.usedColumns.push_back(used.x / first.channels());
        look.usedColumns.push_back((used.br().x + first.channels() - 1) / first.channels());
    }
}

bool needsRedrawing(const Dataset& data, const DataOptions& options, const LookMeasures& measures) {
    constexpr int largestKeptSide = 40;
    constexpr double thinnestKeptGlyph = 0.08; // MNIST has 0.17
    const Shape shape = data.train.inputShape();
    const bool isLarge = options.width == 0 && std::max(shape[0], shape[1]) > largestKeptSide;
    const bool wasShrunk = data.report.storedShape[0] > 2 * shape[0]; // which leaves thin strokes faint
    return isLarge || wasShrunk || medianOf(measures.thicknesses) < thinnestKeptGlyph;
}

Text noteOnKind(Look::Kind kind) {
    switch (kind) {
    case Look::Kind::Glyphs:
        return translatable("Data", "These look like ink on paper. They get sliders for slant, thickness and width, "
                                    "and photos are read glyph by glyph.");
    case Look::Kind::FlatShapes:
        return translatable("Data", "These look like flat shapes that move about on a plain ground. They get sliders "
                                    "for place, size and rotation.");
    case Look::Kind::Characters:
        return translatable("Data", "These look like characters on a plain ground, whose colours tell who they are. So "
                                    "s sees only their outline, and the paper's critic keeps t and s apart.");
    case Look::Kind::Objects:
        return translatable("Data", "These look like objects on a plain ground. They get the general recipe.");
    default:
        return translatable(
            "Data", "These look like neither ink on paper nor objects on a plain ground. They get the general recipe.");
    }
}

// It takes the number of training images in a class.
Text noteOnFewImages(Look::Kind kind) {
    if (kind == Look::Kind::Glyphs) {
        return translatable(
            "Data",
            "With about %1 training images a class, moved copies are added, and the critic helps the class map.");
    }
    return translatable("Data", "With about %1 training images a class, the critic helps the class map.");
}

void noteLook(Dataset& data) {
    const Look& look = data.info.look;
    if (look.isNegated) {
        data.report.note(translatable(
            "Data",
            "The ground is light, so the networks work on the negative. Pictures are still shown as you gave them."));
    }
    if (!data.info.hasClasses()) {
        return;
    }
    data.report.note(noteOnKind(look.kind));
    const int inAClass = data.train.count() / data.info.classCount();
    if (inAClass < enoughImagesInAClass && look.kind != Look::Kind::Characters) {
        data.report.note(noteOnFewImages(look.kind).arg(inAClass));
    }
}

// Whether DigitVariants.h can add strokes to these.
bool areLikeMnist(const Dataset& data) {
    for (const std::string& name : data.info.classNames) {
        if (name.size() != 1 || std::isdigit(static_cast<uchar>(name[0])) == 0) {
            return false;
        }
    }
    const GlyphForm mnist;
    const GlyphForm own = glyphFormOf(data.train);
    return own.size == mnist.size && own.channels == 1 && own.boxSide <= mnist.boxSide + 1 &&
           own.centre == mnist.centre;
}

} // namespace

Look::Kind kindOfImages(const Samples& images) {
    return kindOf(measureLook(images));
}

void redrawGlyphs(Dataset& data, const DataOptions& options, const Progress& progress) {
    const cv::Size size = options.width > 0 ? cv::Size(options.width, options.height) : GlyphForm().size;
    data.train.inputs = redrawnGlyphs(data.train.inputs, size, stage(progress, 0, 0.8));
    data.test.inputs = redrawnGlyphs(data.test.inputs, size, stage(progress, 0.8, 1));
    data.report.note(
        translatable("Data", "Each glyph was cropped, scaled to %1×%2 and thickened, as MNIST's digits were.")
            .arg(size.width)
            .arg(size.height));
}

void settleLook(Dataset& data, const DataOptions& options, const DataInfo* run, const Progress& progress) {
    const LookMeasures measures = measureLook(data.train);
    Look& look = data.info.look;
    look.kind = kindOf(measures);
    const bool isOnLight = hasLightGround(measures, look.kind);
    look.isNegated = isOnLight && !options.invert.has_value();
    if (run != nullptr) {
        look.isRedrawn = run->look.isRedrawn;
    } else {
        // Scaling each glyph alike could destroy a number that is its target.
        look.isRedrawn =
            look.kind == Look::Kind::Glyphs && data.info.hasClasses() && needsRedrawing(data, options, measures);
    }
    if (look.isRedrawn) {
        redrawGlyphs(data, options, progress);
    }
    if (isOnLight && !look.isNegated && look.kind != Look::Kind::Characters) {
        look.kind = Look::Kind::Objects; // a pose can move only what is light on dark
    }
    if (look.kind == Look::Kind::Characters) {
        measureGround(data);
    }
    data.info.holdsDigits = look.kind == Look::Kind::Glyphs && data.info.hasClasses() && areLikeMnist(data);
    noteLook(data);
}

} // namespace disenib
