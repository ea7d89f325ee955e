#include "model/data/pictures/Looks.h"

#include "model/core/Samples.h"
#include "model/core/Sampling.h"
#include "model/core/Ways.h"
#include "model/data/handwriting/Glyphs.h"
#include "model/data/pictures/Foreground.h"
#include "model/data/pictures/Photographs.h"
#include "model/data/pictures/PictureFiles.h"
#include "model/data/pictures/Pixels.h"

#include <opencv2/core.hpp>
#include <opencv2/imgproc.hpp>

// Settles a set's look, redraws its glyphs where needed, and says what that means for the recipe.
namespace disenib {
namespace {

const Shape outlineShape{16, 16, 1};

// Each has one value for every measured image that is not blank.
struct LookMeasures {
    std::vector<double> plainShares; // of the border
    std::vector<double> groundTones; // from 0 to 255
    std::vector<double> inkTones;
    std::vector<double> thicknesses; // the width of the thickest part, over the object's longest side
    std::vector<double> flatnesses;  // how evenly the inside has the ink's full strength, up to 1
    std::vector<double> hueSpreads;  // how far the colours are from being shades of one
    std::vector<cv::Vec4d> places;   // of the object's middle, in units of its longest side
    std::vector<cv::Vec4d> colours;  // the object's mean colour
    std::vector<int> labels;
    std::vector<cv::Mat> outlines; // filled, and small
};

double toneOf(const cv::Scalar& colour, int channels) {
    return colour.dot(cv::Scalar::all(1)) / channels;
}

// The share of the pixels' departures from the ground that does not point towards the ink's colour.
double hueSpreadOf(const cv::Mat& image, const Foreground& found) {
    cv::Mat departures;
    cv::subtract(image, found.ground, departures, cv::noArray(), CV_32F);
    const cv::Scalar towardsInk = (found.inkColour - found.ground) / cv::norm(found.inkColour - found.ground);
    cv::Mat along;
    cv::transform(departures, along, cv::Mat(towardsInk).rowRange(0, image.channels()).t());
    return 1 - cv::norm(along, cv::NORM_L2SQR) / cv::norm(departures, cv::NORM_L2SQR);
}

// The width of the widest part of a mask.
double thicknessOf(const cv::Mat& object) {
    cv::Mat depth;
    cv::distanceTransform(withMargin(object, 1), depth, cv::DIST_L2, cv::DIST_MASK_PRECISE);
    return 2 * cv::norm(depth, cv::NORM_INF) - 1;
}

// The mean squared distance of each value from the mean of its group.
double varianceWithin(const std::vector<cv::Vec4d>& values, const std::vector<int>& groups) {
    std::map<int, cv::Vec4d> sums;
    std::map<int, int> counts;
    for (std::size_t at = 0; at < values.size(); ++at) {
        sums[groups[at]] += values[at];
        ++counts[groups[at]];
    }
    double squares = 0;
    for (std::size_t at = 0; at < values.size(); ++at) {
        squares += cv::norm(values[at] - sums[groups[at]] / counts[groups[at]], cv::NORM_L2SQR);
    }
    return squares / static_cast<double>(std::max<std::size_t>(values.size() - counts.size(), 1));
}

LookMeasures measureLook(const Samples& images) {
    constexpr int measuredImages = 300;
    constexpr int faintestPart = 50; // of 255. Paler pixels count as ground.
    LookMeasures measures;
    for (const int index : spreadIndices(images.count(), measuredImages)) {
        const cv::Mat image = imageAt(images.inputs, index);
        const Foreground found = foregroundOf(image);
        if (found.isBlank()) {
            continue;
        }
        const cv::Mat ink = found.ink();
        const cv::Mat object = ink > faintestPart;
        const cv::Rect box = cv::boundingRect(object);
        const double side = longestSide(box.size());
        cv::Mat inside;
        cv::erode(object, inside, cv::Mat());
        measures.plainShares.push_back(found.plainShare);
        measures.groundTones.push_back(toneOf(found.ground, image.channels()));
        measures.inkTones.push_back(toneOf(cv::mean(image, object), image.channels()));
        measures.thicknesses.push_back(thicknessOf(object) / side);
        measures.flatnesses.push_back(cv::mean(ink, cv::countNonZero(inside) > 0 ? inside : object)[0] / 255);
        measures.hueSpreads.push_back(hueSpreadOf(image, found));
        measures.places.emplace_back((box.x + (box.width - image.cols) / 2.0) / side,
                                     (box.y + (box.height - image.rows) / 2.0) / side);
        measures.colours.push_back(cv::mean(image, object));
        measures.labels.push_back(images.label(index));
        measures.outlines.push_back(conformed(object, outlineShape, /*invert=*/false));
    }
    return measures;
}

// Whether the classes share their outlines, as characters in the same poses do and different objects do not.
bool haveCommonOutlines(const LookMeasures& measures) {
    constexpr double leastShareInClass = 0.6; // of the outlines' variance
    const Array outlines = arrayOfImages(measures.outlines, outlineShape);
    const Shape count{std::ssize(measures.labels)};
    const Samples byClass{outlines, {ElementType::I32, count, measures.labels}};
    const Samples asOne{outlines, {ElementType::I32, count, std::vector<int>(measures.labels.size())}};
    return errorOfClassMeans(byClass) > leastShareInClass * errorOfClassMeans(asOne);
}

// docs/data.md has the rules.
Look::Kind kindOf(const LookMeasures& measures) {
    constexpr double leastPlainShare = 0.7;
    constexpr double mostGroundRange = 80;  // grey levels, between the darker and the lighter grounds of a set
    constexpr double thickestStroke = 0.18; // of handwriting, which may be uneven in strength
    constexpr double thickestPrint = 0.33;  // bold print has 0.25, and garments 0.4
    constexpr double leastFlatnessOfPrint = 0.82;
    constexpr double mostHueSpread = 0.03; // of one ink
    constexpr double leastFlatness = 0.9;
    constexpr double leastWander = 0.15;      // of the object's own size
    constexpr double mostColourInClass = 0.2; // as a share of all the variance in colour
    const double groundRange = quantileOf(measures.groundTones, 0.9) - quantileOf(measures.groundTones, 0.1);
    if (medianOf(measures.plainShares) < leastPlainShare || groundRange > mostGroundRange) {
        return Look::Kind::Scenes;
    }
    const bool hasOneInk = medianOf(measures.hueSpreads) < mostHueSpread;
    const double thickness = medianOf(measures.thicknesses);
    const bool isPrint = thickness < thickestPrint && medianOf(measures.flatnesses) > leastFlatnessOfPrint;
    if (hasOneInk && (thickness < thickestStroke || isPrint)) {
        return Look::Kind::Glyphs;
    }
    const std::vector<int> oneGroup(measures.labels.size());
    const bool isGrey = measures.colours.front()[1] == 0 && measures.colours.front()[2] == 0;
    if (hasOneInk && medianOf(measures.flatnesses) > leastFlatness) {
        const bool wanders = std::sqrt(varianceWithin(measures.places, oneGroup)) > leastWander;
        return isGrey && wanders ? Look::Kind::FlatShapes : Look::Kind::Objects;
    }
    const bool classTellsColour = varianceWithin(measures.colours, measures.labels) <
                                  mostColourInClass * varianceWithin(measures.colours, oneGroup);
    return !isGrey && classTellsColour && haveCommonOutlines(measures) ? Look::Kind::Characters : Look::Kind::Objects;
}

// Whether the images have a plain ground that is lighter than what stands on it.
bool hasLightGround(const LookMeasures& measures, Look::Kind kind) {
    const double ground = medianOf(measures.groundTones);
    const bool isLighterThanInk = ground > medianOf(measures.inkTones) + 1;
    return kind != Look::Kind::Scenes && isLighterThanInk && (kind == Look::Kind::Glyphs || ground > 127);
}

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

// As a typeface does. A pose and a narrow s cannot draw such a class.
bool classesHoldManyGlyphs(const Dataset& data, const DataInfo* run) {
    if (run != nullptr) {
        return run->look.kind == Look::Kind::Objects;
    }
    if (!data.info.hasClasses()) {
        return false;
    }
    Samples some = fewOfEachClass(data.train);
    some.inputs = redrawnGlyphs(some.inputs, GlyphForm().size, [](double) {}); // thin strokes would hardly overlap
    return dimensionsOf(some) > manyDimensions;
}

bool needsRedrawing(const Dataset& data, const DataOptions& options, const LookMeasures& measures) {
    constexpr int largestKeptSide = 40;
    constexpr double thinnestKeptGlyph = 0.08; // MNIST has 0.17
    const Shape shape = data.train.inputShape();
    const bool isLarge = options.width == 0 && std::max(shape[0], shape[1]) > largestKeptSide;
    const bool wasShrunk = data.report.storedShape[0] > 2 * shape[0]; // which leaves thin strokes faint
    return isLarge || wasShrunk || medianOf(measures.thicknesses) < thinnestKeptGlyph;
}

Text noteOnKind(const Look& look) {
    if (look.isPainted) {
        return translatable("Data", "These get the recipe for photographs. The width of s follows from how much the "
                                    "pictures of one class vary.");
    }
    switch (look.kind) {
    case Look::Kind::Glyphs:
        return translatable("Data", "These look like ink on paper. They get sliders for slant, thickness and width, "
                                    "and photos are read glyph by glyph.");
    case Look::Kind::FlatShapes:
        return translatable("Data", "These look like flat shapes that move about on a plain ground. They get sliders "
                                    "for place, size and rotation.");
    case Look::Kind::Characters:
        return translatable("Data", "These look like characters on a plain ground, whose colours tell who they are. So "
                                    "s sees only their outline, and the paper's critic keeps t and s apart.");
    default:
        return translatable("Data", "There are enough pictures for the class map, so they get the general recipe.");
    }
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
    data.report.note(noteOnKind(look));
    const int inAClass = data.train.count() / data.info.classCount();
    if (inAClass < enoughImagesInAClass && look.kind == Look::Kind::Glyphs) {
        data.report.note(
            translatable(
                "Data",
                "With about %1 training images a class, moved copies are added, and the critic helps the class map.")
                .arg(inAClass));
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

// A tight crop may have ink all along its border, so the paper is the middle tone of all pixels.
std::optional<int> paperOfCroppedGlyphs(const QStringList& paths, int backdrop, const Progress& progress) {
    constexpr int measuredPictures = 40;
    std::vector<cv::Mat> pictures;
    std::vector<double> tones;
    for (const int index : spreadIndices(static_cast<int>(paths.size()), measuredPictures)) {
        progress(0);
        if (readDeepPicture(paths[index])) {
            return std::nullopt; // an instrument's pictures, and no crops of a page
        }
        if (const std::optional<QImage> picture = pictureIfReadable(paths[index])) {
            const cv::Mat small = scaledToSide(pixelsOf(*picture, backdrop), sideOfPaper);
            const cv::Mat1b grey = conformed(small, {small.rows, small.cols, 1}, /*invert=*/false);
            tones.insert(tones.end(), grey.begin(), grey.end());
            pictures.push_back(small);
        }
    }
    const int paper = cvRound(medianOf(tones));
    const Shape shape{sideOfPaper, sideOfPaper, 3};
    for (cv::Mat& picture : pictures) {
        picture = conformed(onPaper(picture, paper), shape, /*invert=*/false);
    }
    const Array oneClass{ElementType::I32, {std::ssize(pictures)}, std::vector<int>(pictures.size())};
    const auto isPaper = [paper](double tone) { return std::abs(tone - paper) < 16; };
    const bool isMostlyPaper = 2 * std::ranges::count_if(tones, isPaper) > std::ssize(tones); // as no photograph is
    if (!isMostlyPaper || kindOfImages({arrayOfImages(pictures, shape), oneClass}) != Look::Kind::Glyphs) {
        return std::nullopt;
    }
    return paper;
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
    if (look.kind == Look::Kind::Glyphs && classesHoldManyGlyphs(data, run)) {
        look.kind = Look::Kind::Objects;
    }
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
    settlePhotographs(data, options, run);
    data.info.holdsDigits = look.kind == Look::Kind::Glyphs && data.info.hasClasses() && areLikeMnist(data);
    noteLook(data);
}

} // namespace disenib
