#include "model/analysis/Pull.h"

#include <opencv2/imgproc.hpp>

// Searches for the style that follows a drag, by Gauss-Newton steps.
namespace disenib {
namespace {

constexpr int sideOfADigit = 28; // the constants here were chosen at this size, and scale with the picture

// F32 from 0 to 1, a little blurred so that a stroke has a slope to follow.
cv::Mat softened(const Array& pictures, int index) {
    const Shape& shape = pictures.shape();
    const cv::Mat bytes(static_cast<int>(shape[1]), static_cast<int>(shape[2]), CV_8UC(static_cast<int>(shape[3])),
                        const_cast<uchar*>(pictures.row<uchar>(index).data())); // it is only read
    cv::Mat picture;
    bytes.convertTo(picture, CV_32F, 1.0 / 255);
    cv::GaussianBlur(picture, picture, {}, static_cast<double>(picture.cols) / sideOfADigit);
    return picture;
}

// 1 at `centre`, and falling off around it.
cv::Mat windowAround(const cv::Mat& picture, cv::Point2f centre) {
    constexpr double reach = 0.09; // the standard deviation, as a share of the picture's width
    cv::Mat1f window(picture.size());
    for (int y = 0; y < window.rows; ++y) {
        for (int x = 0; x < window.cols; ++x) {
            const double distance = cv::norm(cv::Point2f(cv::Point(x, y)) - centre) / (reach * window.cols);
            window(y, x) = static_cast<float>(std::exp(-distance * distance / 2));
        }
    }
    cv::Mat channels;
    cv::merge(std::vector<cv::Mat>(picture.channels(), window), channels);
    return channels;
}

// What moving all of the picture by `step` adds to it.
cv::Mat changeBy(const cv::Mat& picture, cv::Point2f step) {
    cv::Mat moved;
    cv::warpAffine(picture, moved, cv::Matx23f(1, 0, step.x, 0, 1, step.y), picture.size(), cv::INTER_LINEAR,
                   cv::BORDER_REPLICATE);
    return moved - picture;
}

// Back to the edge of the cloud of real styles, if it has left it. `z` is in deviations along each axis.
void keepInCloud(cv::Mat1f& z, const cv::Mat1f& start) {
    constexpr double mostOnOneAxis = 2.6;
    constexpr double mostBeyondUsualRadius = 1.2;
    const cv::Mat1f bound = cv::max(cv::abs(start), mostOnOneAxis);
    z = cv::min(cv::max(z, cv::Mat(-bound)), bound);
    const double radius = std::max(cv::norm(start), std::sqrt(z.rows) + mostBeyondUsualRadius);
    z *= std::min(1.0, radius / cv::norm(z));
}

// How far the class of `latent` leads the next one when the model reads its own picture, in logits. The lead falls
// abruptly at the model's boundary, so this is the least lead among the styles around it. That leaves a margin.
float leadOfClass(const Representation& representation, const Latent& latent) {
    constexpr float margin = 0.5F; // in deviations. A wider one shortens the pulls, and is no safer.
    std::vector<Latent> around{latent};
    for (const Axis& axis : representation.codes.at("s").axes) {
        for (const float step : {-margin, margin}) {
            around.push_back(latent);
            around.back().s = plus(latent.s, step * axis.deviation, axis.direction);
        }
    }
    const Array allLogits = representation.model->logits(representation.draw(around));
    const int label = placeOfLargest(latent.y);
    float least = INFINITY;
    for (int row = 0; row < std::ssize(around); ++row) {
        Vector logits = rowOf(allLogits, row);
        const float own = std::exchange(logits[label], -INFINITY);
        least = std::min(least, own - std::ranges::max(logits));
    }
    return least;
}

// The least lead that a pull may leave. A picture that is only just read rightly already looks like another class.
float leastLead(const Representation& representation, const Latent& start) {
    constexpr float shareOfUsualLead = 0.8F;
    Latent usual = start;
    for (const Axis& axis : representation.codes.at("s").axes) {
        usual.s = axis.moved(usual.s, axis.mean);
    }
    return std::min(leadOfClass(representation, start), shareOfUsualLead * leadOfClass(representation, usual));
}

// The s furthest on the way from `from` to `to` at which the class keeps its lead.
Vector lastLegibleStyle(const Representation& representation, Latent from, Vector to, float lead) {
    constexpr int halvings = 4;
    for (int halving = 0; halving < halvings; ++halving) {
        Latent middle = from;
        middle.s = between(from.s, to, 0.5F);
        if (leadOfClass(representation, middle) >= lead) {
            from = middle;
        } else {
            to = middle.s;
        }
    }
    return from.s;
}

cv::Point2f pixelAt(std::array<float, 2> shares, const Shape& image) {
    return {shares[0] * static_cast<float>(image[1]) - 0.5F, shares[1] * static_cast<float>(image[0]) - 0.5F};
}

cv::Mat asRow(const cv::Mat& picture) {
    return picture.reshape(1, 1);
}

// A style's picture, and how it changes with the style.
struct LinearPicture {
    cv::Mat picture;
    cv::Mat window;   // around the handle
    cv::Mat1f slopes; // [axes, pixels], for one deviation, with the pixels in the window weighted most
};

LinearPicture linearPictureAt(const Representation& representation, const Latent& latent, cv::Point2f handle) {
    constexpr float nudge = 0.3F;              // of an axis, in its deviations, to see what it does
    constexpr double weightOfAllPixels = 0.15; // beside the window's
    const std::vector<Axis>& axes = representation.codes.at("s").axes;
    const auto axisCount = static_cast<int>(axes.size());
    std::vector<Latent> nudged(axisCount + 1, latent); // the last stays as it is
    for (int index = 0; index < axisCount; ++index) {
        nudged[index].s = plus(latent.s, nudge * axes[index].deviation, axes[index].direction);
    }
    const Array pictures = representation.draw(nudged);

    LinearPicture linear;
    linear.picture = softened(pictures, axisCount);
    linear.window = windowAround(linear.picture, handle);
    const cv::Mat weight = linear.window + cv::Scalar::all(weightOfAllPixels);
    for (int index = 0; index < axisCount; ++index) {
        const cv::Mat slope = (softened(pictures, index) - linear.picture).mul(weight) / nudge;
        linear.slopes.push_back(cv::Mat1f(asRow(slope)));
    }
    return linear;
}

// Changes `z` by damped least squares, so that the picture changes by about `wanted`, which is [1, pixels].
void stepTowards(cv::Mat1f& z, const LinearPicture& linear, const cv::Mat& wanted) {
    constexpr float stiffness = 0.02F; // what a step of one deviation costs, against a wrong pixel's 1
    const float damping = stiffness * linear.picture.cols * linear.picture.rows / (sideOfADigit * sideOfADigit);
    const cv::Mat1f normal = linear.slopes * linear.slopes.t() + damping * cv::Mat1f::eye(z.rows, z.rows);
    z += normal.inv(cv::DECOMP_CHOLESKY) * linear.slopes * wanted.t();
}

// How much of `wanted` a change of z achieves near the handle.
double achievedShare(const cv::Mat& change, const LinearPicture& linear, const cv::Mat& wanted) {
    constexpr double mostShare = 1.2;
    const cv::Mat window = asRow(linear.window);
    const cv::Mat achieved = cv::Mat(change.t() * linear.slopes).mul(window);
    return std::clamp(achieved.dot(wanted) / (wanted.mul(window).dot(wanted) + 1e-3), 0.0, mostShare);
}

} // namespace

// In each round, the ink under the handle should move a little, and the rest should rather stay.
Vector pulledStyle(const Representation& representation, const Latent& start, const Pull& pull) {
    constexpr int rounds = 7;
    constexpr double closeEnough = 0.1;     // pixels
    constexpr double leastStepsAcross = 24; // the picture, which limits the length of a step
    const std::vector<Axis>& axes = representation.codes.at("s").axes;
    const bool hasClasses = representation.quantiles.empty();
    const float lead = hasClasses ? leastLead(representation, start) : 0;
    const cv::Point2f goal = pixelAt(pull.to, representation.gallery.inputShape());
    cv::Point2f handle = pixelAt(pull.from, representation.gallery.inputShape());

    cv::Mat1f startZ; // [axes, 1]: the style, in deviations along each axis
    for (const Axis& axis : axes) {
        startZ.push_back(axis.deviationsOf(start.s));
    }
    cv::Mat1f z = startZ.clone();
    Latent latent = start;
    for (int round = 0; round < rounds && cv::norm(goal - handle) > closeEnough; ++round) {
        const LinearPicture linear = linearPictureAt(representation, latent, handle);
        cv::Point2f step = goal - handle;
        step *= std::min(1.0, linear.picture.cols / leastStepsAcross / cv::norm(step));
        const cv::Mat wanted = asRow(changeBy(linear.picture, step).mul(linear.window));

        const cv::Mat1f before = z.clone();
        stepTowards(z, linear, wanted);
        keepInCloud(z, startZ);
        const cv::Mat1f change = z - before;
        // The handle follows the ink, so it stays behind where no style can move that.
        handle += step * achievedShare(change, linear, wanted);

        Latent next = latent;
        for (int index = 0; index < z.rows; ++index) {
            next.s = plus(next.s, change(index) * axes[index].deviation, axes[index].direction);
        }
        if (hasClasses && leadOfClass(representation, next) < lead) {
            return lastLegibleStyle(representation, latent, next.s, lead);
        }
        latent = next;
    }
    return latent.s;
}

} // namespace disenib
