#include "model/analysis/Pull.h"

#include <opencv2/imgproc.hpp>

namespace disenib {
namespace {

constexpr float nudge = 0.3F;      // of an axis, in its deviations, to see what it does
constexpr float stiffness = 0.02F; // what a step of one deviation costs, against a wrong pixel's 1

// F32 from 0 to 1, a little blurred so that a stroke has a slope to follow.
cv::Mat softened(const Array& pictures, int index) {
    const Shape& shape = pictures.shape();
    cv::Mat picture;
    cv::Mat(static_cast<int>(shape[1]), static_cast<int>(shape[2]), CV_8UC(static_cast<int>(shape[3])),
            const_cast<uchar*>(pictures.row<uchar>(index).data()))
        .convertTo(picture, CV_32F, 1.0 / 255);
    cv::GaussianBlur(picture, picture, {}, picture.cols / 28.0);
    return picture;
}

// 1 at `centre`, and falling off around it.
cv::Mat windowAround(const cv::Mat& picture, cv::Point2f centre) {
    cv::Mat1f window(picture.size());
    for (int y = 0; y < window.rows; ++y) {
        for (int x = 0; x < window.cols; ++x) {
            const double distance = cv::norm(cv::Point2f(cv::Point(x, y)) - centre) / (0.09 * window.cols);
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
    const cv::Mat1f bound = cv::max(cv::abs(start), 2.6);
    z = cv::min(cv::max(z, cv::Mat(-bound)), bound);
    z *= std::min(1.0, std::max(cv::norm(start), std::sqrt(z.rows) + 1.2) / cv::norm(z));
}

// How far the class of `latent` leads the next one when the model reads its own picture, in logits.
float leadOfClass(const Representation& representation, const Latent& latent) {
    Vector logits = rowOf(representation.model->logits(representation.draw({latent})), 0);
    const float own = std::exchange(logits[placeOfLargest(latent.y)], -INFINITY);
    return own - std::ranges::max(logits);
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

} // namespace

// Each round is a Gauss-Newton step: the ink under the handle should move, and the rest should rather stay.
Vector pulledStyle(const Representation& representation, const Latent& start, const Pull& pull) {
    constexpr int rounds = 7;
    const std::vector<Axis>& axes = representation.codes.at("s").axes;
    const Shape shape = representation.gallery.inputShape();
    const auto pixelAt = [&](std::array<float, 2> place) {
        return cv::Point2f(place[0] * static_cast<float>(shape[1]) - 0.5F,
                           place[1] * static_cast<float>(shape[0]) - 0.5F);
    };
    cv::Mat1f first;
    for (const Axis& axis : axes) {
        first.push_back((dot(start.s, axis.direction) - axis.mean) / std::max(axis.deviation, 1e-6F));
    }
    const bool hasClasses = representation.quantiles.empty();
    const float lead = hasClasses ? leastLead(representation, start) : 0;
    cv::Mat1f z = first.clone();
    Latent latent = start;
    cv::Point2f handle = pixelAt(pull.from);
    for (int round = 0; round < rounds && cv::norm(pixelAt(pull.to) - handle) > 0.1; ++round) {
        std::vector<Latent> nudged(axes.size() + 1, latent);
        for (std::size_t index = 0; index < axes.size(); ++index) {
            nudged[index].s = plus(latent.s, nudge * axes[index].deviation, axes[index].direction);
        }
        const Array pictures = representation.draw(nudged);
        const cv::Mat picture = softened(pictures, z.rows);
        const cv::Mat window = windowAround(picture, handle);
        const cv::Mat weight = window + cv::Scalar::all(0.15);
        cv::Point2f step = pixelAt(pull.to) - handle;
        step *= std::min(1.0, picture.cols / 24.0 / cv::norm(step));
        const cv::Mat wanted = cv::Mat(changeBy(picture, step).mul(window)).reshape(1, 1);
        cv::Mat1f slopes; // [axes, pixels]
        for (int index = 0; index < z.rows; ++index) {
            slopes.push_back(
                cv::Mat1f(cv::Mat((softened(pictures, index) - picture).mul(weight) / nudge).reshape(1, 1)));
        }
        const cv::Mat1f before = z.clone();
        const cv::Mat1f normal =
            slopes * slopes.t() + stiffness * picture.cols * picture.rows / 784 * cv::Mat1f::eye(z.rows, z.rows);
        z += normal.inv(cv::DECOMP_CHOLESKY) * slopes * wanted.t();
        keepInCloud(z, first);
        // The handle follows the ink, so it stays behind where no style can move that.
        const cv::Mat reached = cv::Mat(cv::Mat(z - before).t() * slopes).mul(window.reshape(1, 1));
        handle +=
            step * std::clamp(reached.dot(wanted) / (wanted.mul(window.reshape(1, 1)).dot(wanted) + 1e-3), 0.0, 1.2);
        Latent next = latent;
        for (int index = 0; index < z.rows; ++index) {
            next.s = plus(next.s, (z(index) - before(index)) * axes[index].deviation, axes[index].direction);
        }
        if (hasClasses && leadOfClass(representation, next) < lead) {
            return lastLegibleStyle(representation, latent, next.s, lead);
        }
        latent = next;
    }
    return latent.s;
}

} // namespace disenib
