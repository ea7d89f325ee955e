#include "model/core/Metrics.h"

#include <algorithm>

// The table of figures.
namespace disenib {

const std::vector<Metric>& metricTable() {
    using M = Metrics;
    using enum Unit;
    static const std::vector<Metric> table{
        {"step", &M::step, Count, Needs::Nothing, translatable("Metrics", "step")},
        {"accuracy", &M::accuracy, Share, Needs::Classes, translatable("Metrics", "Accuracy"),
         translatable("Metrics", "How often the decoder names the right class from the noiseless t.")},
        {"h_y", &M::hY, Nats, Needs::Classes, translatable("Metrics", "H(Y)")},
        {"i_ty", &M::iTY, Nats, Needs::Nothing, translatable("Metrics", "I(T;Y)"),
         translatable("Metrics", "What t tells of the target, at least. It cannot exceed H(Y).")},
        {"i_xt", &M::iXT, Nats, Needs::NoisyT, translatable("Metrics", "I(X;T)"),
         translatable("Metrics",
                      "What t tells of the input. At maximum compression it falls to H(Y). A range runs from "
                      "its lower bound to its upper bound.")},
        {"i_st_critic", &M::iSTCritic, Nats, Needs::S, translatable("Metrics", "I(S;T), critic"),
         translatable("Metrics", "The critic's own estimate, up to I(X;T). It finds less than the audit does.")},
        {"i_st_audit", &M::iSTAudit, Nats, Needs::S, translatable("Metrics", "Leak, I(S;Y)"),
         translatable("Metrics",
                      "The leak: what a separate probe learns of the target from the exported s, at least.")},
        {"label_leak_accuracy", &M::labelLeakAccuracy, Share, Needs::ClassesAndS,
         translatable("Metrics", "Class from s"),
         translatable("Metrics", "How often the audit's probe names the true class from s alone.")},
        {"reconstruction_mse", &M::reconstructionMse, Plain, Needs::S, translatable("Metrics", "Redrawing error"),
         translatable("Metrics",
                      "The reconstruction's mean squared error, for pixels from 0 to 1 or for scaled columns.")},
        {"r2", &M::r2, Plain, Needs::Number, translatable("Metrics", "R² from t"),
         translatable("Metrics", "The share of the number's variance that the decoder recovers from the noiseless t.")},
        {"mae", &M::mae, Plain, Needs::Number, translatable("Metrics", "Mean error"),
         translatable("Metrics", "The decoder's mean absolute error, in the target's units.")},
        {"leak_r2", &M::leakR2, Plain, Needs::NumberAndS, translatable("Metrics", "R² from s"),
         translatable("Metrics",
                      "The share of the number's variance that the audit's probe recovers from s with its noise.")},
        {"balanced_accuracy", &M::balancedAccuracy, Share, Needs::Classes, translatable("Metrics", "Balanced accuracy"),
         translatable("Metrics", "The accuracy if all classes were equally common.")},
        {"auc", &M::auc, Plain, Needs::Classes, translatable("Metrics", "AUC"),
         translatable("Metrics",
                      "For two classes: how often the decoder ranks one sample of each rightly. 0.5 is guessing.")},
        {"noiseless_leak", &M::noiselessLeak, Nats, Needs::S, translatable("Metrics", "Leak, noiseless"),
         translatable("Metrics", "The same audit of s without its noise, which is what the sliders use.")},
        {"noiseless_leak_accuracy", &M::noiselessLeakAccuracy, Share, Needs::ClassesAndS,
         translatable("Metrics", "Class from noiseless s"),
         translatable("Metrics", "How often that audit's probe names the true class.")},
        {"noiseless_leak_r2", &M::noiselessLeakR2, Plain, Needs::NumberAndS,
         translatable("Metrics", "R² from noiseless s"),
         translatable("Metrics", "The share of the number's variance that that audit's probe recovers.")},
        {"variety", &M::variety, Plain, Needs::ImagesAndS},
        {"i_xt_upper", &M::iXTUpper, Nats, Needs::NoisyT},
        {"style_in_t", &M::styleInT, Nats, Needs::NoisyT, translatable("Metrics", "Left in t"),
         translatable("Metrics", "I(X;T|C): what t tells of the input beyond the class that it reads, at least.")},
        {"redrawn", &M::redrawn, Plain, Needs::ImageClassesAndS, translatable("Metrics", "Redrawn"),
         translatable("Metrics", "How much of what sets a picture apart within its class is drawn again. The class's "
                                 "mean picture scores 0, and a perfect copy 1.")},

        // From here on, they are measured only when a run finishes.
        {"swap_accuracy", &M::swapAccuracy, Share, Needs::ClassesAndS, translatable("Metrics", "Swaps that work"),
         translatable("Metrics", "How often a separate classifier reads R(s, another class) as that class. It is "
                                 "measured when a run finishes.")},
        {"swap_error", &M::swapError, Plain, Needs::ImageClassesAndS, translatable("Metrics", "Swap error"),
         translatable("Metrics", "The squared error of a swap against the true picture, over that of the class's mean "
                                 "picture. 0 is perfect.")},
        {"right_pose", &M::rightPose, Share, Needs::ImageClassesAndS, translatable("Metrics", "Right pose"),
         translatable("Metrics", "How often the true picture is the one of its class that is nearest to the swap.")},
        {"writer_match", &M::writerMatch, Share, Needs::ImageClassesAndS, translatable("Metrics", "Writer match"),
         translatable(
             "Metrics",
             "How often a swap is nearer to its writer's real digit than to another writer's. Chance is 50%.")},
        {"swap_correlation", &M::swapCorrelation, Plain, Needs::NumberAndS,
         translatable("Metrics", "Swaps that follow, r"),
         translatable("Metrics", "The correlation between another sample's number and what a separate network reads in "
                                 "R(s, that number).")},
        {"blur", &M::blur, Plain, Needs::ImagesAndS, translatable("Metrics", "Blur"),
         translatable("Metrics", "Grey pixels for each unit of ink in the swaps, over the same in real images. 1 is as "
                                 "sharp as the data.")},
        {"swap_judge_accuracy", &M::swapJudgeAccuracy, Share, Needs::ClassesAndS},
        {"swap_judge_correlation", &M::swapJudgeCorrelation, Plain, Needs::NumberAndS},
        {"chance_accuracy", &M::chanceAccuracy, Share, Needs::Classes},
        {"i_xt_ceiling", &M::iXTCeiling, Nats, Needs::Nothing},
        {"test_count", &M::testCount, Count, Needs::Nothing},
        {"audit_samples", &M::auditSamples, Count, Needs::S},
    };
    return table;
}

std::span<const Metric> liveMetrics() {
    const Metric* firstSlowOne = &findMetric(&Metrics::swapAccuracy);
    return {metricTable().data(), firstSlowOne};
}

const Metric& findMetric(double Metrics::*member) {
    return *std::ranges::find(metricTable(), member, &Metric::member);
}

bool Metrics::operator==(const Metrics& other) const {
    for (const Metric& metric : metricTable()) {
        const double own = this->*metric.member;
        const double others = other.*metric.member;
        const bool areBothMissing = std::isnan(own) && std::isnan(others);
        if (own != others && !areBothMissing) {
            return false;
        }
    }
    return attributes == other.attributes && isIncomplete == other.isIncomplete;
}

} // namespace disenib
