#include "model/core/Settings.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace disenib {

const std::vector<Setting>& settingsTable() {
    using S = Settings;
    constexpr Applies live = Applies::Live;
    constexpr Applies restart = Applies::AtRestart;
    static const std::vector<Setting> table{
        {"independence_weight", &S::independenceWeight, 0, 100, 0.5, live,
         translatable("Settings", "Independence weight"),
         translatable("Settings", "Weight of the I(S;T) term, which drives the class out of s. 0 switches it off."),
         Needs::S, "λ·I(S;T)"},
        {"beta", &S::beta, 0, 100, 0.01, live, translatable("Settings", "Multiplier β"),
         translatable("Settings",
                      "A baseline's weight on its bound of I(X;T). Larger ones compress more, and predict worse."),
         Needs::Beta, "−I(T;Y) + β·I(X;T)"},
        {"prediction_weight", &S::predictionWeight, 0, 100, 0.25, live, translatable("Settings", "Prediction weight"),
         translatable("Settings", "Weight of the prediction loss, which puts the target into t."), Needs::Nothing,
         "−λ·mean log D(y|t)"},
        {"reconstruction_weight", &S::reconstructionWeight, 0, 100, 0.02, live,
         translatable("Settings", "Reconstruction weight"),
         translatable("Settings", "Weight of the error summed over pixels or columns, which puts the rest into s."),
         Needs::S, "λ·Σ (R(s, y) − x)²"},
        {"learning_rate", &S::learningRate, 1e-6, 10, 5e-4, live, translatable("Settings", "Learning rate"),
         translatable("Settings", "Adam's rate for all but the critic. It falls to 0 late in the run."), Needs::Nothing,
         "w ← w − λ·m / √v"},
        {"steps", &S::steps, 1, 1e7, 500, restart, translatable("Settings", "Steps"),
         translatable("Settings", "Length of the schedule, in batches.")},
        {"warmup_steps", &S::warmupSteps, 0, 1e6, 10, restart, translatable("Settings", "Warm-up steps"),
         translatable("Settings", "The learning rate rises from 0 over so many steps.")},
        {"decay_share", &S::decayShare, 0.01, 1, 0.1, restart, translatable("Settings", "Share of decay"),
         translatable("Settings", "The learning rate falls to 0 over this last share of the schedule.")},
        {"reconstructor_momentum", &S::reconstructorMomentum, 0, 0.99, 0.1, restart,
         translatable("Settings", "Reconstructor's momentum"),
         translatable("Settings", "Adam's β₁ for the reconstructor. A higher one learns in fewer steps."), Needs::S},
        {"seed", &S::seed, 0, 2147483647, 1, restart, translatable("Settings", "Seed"),
         translatable("Settings", "Decides the first weights, the order of the images and all noise.")},
        {"threads", &S::threads, 0, 256, 1, restart, translatable("Settings", "Threads"),
         translatable("Settings", "Threads that train. 0 picks a number that suits the machine.")},
        {"batch_size", &S::batchSize, 2, 1024, 32, restart, translatable("Settings", "Batch size"),
         translatable("Settings", "Images in one step.")},
        {"t_size", &S::tSize, 1, 100, 1, restart, translatable("Settings", "Dimensions of t"),
         translatable("Settings", "Width of the code that predicts the class.")},
        {"t_sigma", &S::tSigma, 0, 10, 0.1, restart, translatable("Settings", "Noise on t"),
         translatable("Settings", "Standard deviation of the Gaussian noise added to t. At 0 VIB and NIB learn their "
                                  "own, and the others have none."),
         Needs::Nothing, "t = E_t(x) + σ·N(0, 1)"},
        {"t_bound", &S::tBound, 0, 100, 0.5, restart, translatable("Settings", "Bound of t"),
         translatable("Settings", "The noiseless t stays between minus and plus this. 0 leaves it unbounded."),
         Needs::Nothing, "E_t(x) = b·tanh(h)"},
        {"t_simplex", &S::tSimplex, 0, 1, 1, restart, translatable("Settings", "t on a simplex"),
         translatable("Settings", "On, a softmax bounds t to a simplex with a corner for each class. Off, tanh bounds "
                                  "it to a cube."),
         Needs::Nothing, "E_t(x) = b·softmax(2h)"},
        {"s_size", &S::sSize, 1, 64, 1, restart, translatable("Settings", "Dimensions of s"),
         translatable("Settings", "Width of the code that holds everything but the class."), Needs::S},
        {"s_sigma", &S::sSigma, 0.01, 10, 0.1, restart, translatable("Settings", "Noise on s"),
         translatable("Settings", "Standard deviation of the Gaussian noise added to s."), Needs::S,
         "s = E_s(x) + σ·N(0, 1)"},
        {"overflow_weight", &S::overflowWeight, 0, 100, 1, restart, translatable("Settings", "Overflow weight"),
         translatable("Settings", "Weight of the penalty on s, and on an unbounded t, beyond plus or minus 3."),
         Needs::S, "λ·mean max(|z| − 3, 0)²"},
        {"t_channels", &S::tChannels, 0, 128, 8, restart, translatable("Settings", "Channels for t"),
         translatable("Settings", "Width of the first of two convolutions in the encoder of t. 0 leaves them out.")},
        {"s_channels", &S::sChannels, 0, 128, 8, restart, translatable("Settings", "Channels for s"),
         translatable("Settings", "The same for the encoder of s and, mirrored, for the reconstructor."), Needs::S},
        {"outer_width", &S::outerWidth, 4, 1024, 32, restart, translatable("Settings", "Outer layer width"),
         translatable("Settings", "The hidden layer next to the input, in the encoders and the reconstructor.")},
        {"inner_width", &S::innerWidth, 4, 1024, 32, restart, translatable("Settings", "Inner layer width"),
         translatable("Settings", "The hidden layer next to the code, in the encoders and the reconstructor.")},
        {"s_width", &S::sWidth, 0, 1024, 32, restart, translatable("Settings", "Layer width for s"),
         translatable("Settings", "Above 0, it replaces those two widths in the encoder of s and the reconstructor."),
         Needs::S},
        {"critic_width", &S::criticWidth, 4, 1024, 32, restart, translatable("Settings", "Critic width"),
         translatable("Settings", "Each of the critic's two hidden layers."), Needs::S},
        {"critic_rank", &S::criticRank, 0, 256, 8, restart, translatable("Settings", "Critic rank"),
         translatable("Settings", "Above 0 the critic is f(s) · g(t), with so many terms, and sees all pairs of a "
                                  "batch. At 0 it is one network on [s, t]."),
         Needs::S, "W(s, t) = Σ_i f_i(s)·g_i(t)"},
        {"critic_updates", &S::criticUpdates, 1, 20, 1, restart, translatable("Settings", "Critic updates"),
         translatable("Settings", "Updates of the critic in one step."), Needs::S},
        {"critic_rate", &S::criticRate, 1e-6, 10, 5e-4, restart, translatable("Settings", "Critic's learning rate"),
         translatable("Settings", "Adam's rate for the critic. It stays constant."), Needs::S, "w ← w − λ·m / √v"},
        {"t_gradient_share", &S::tGradientShare, 0, 1, 0.1, restart, translatable("Settings", "Share of I(S;T) for t"),
         translatable("Settings", "How much of the I(S;T) term's gradient reaches the encoder of t."), Needs::S,
         "λ·∇_t I(S;T)"},
        {"neighbour_radius", &S::neighbourRadius, 0, 100, 0.5, restart, translatable("Settings", "Neighbour radius"),
         translatable("Settings", "Codes t closer than this are averaged before they are shuffled, as in the authors' "
                                  "code. It is no part of the objective. 0 is off."),
         Needs::S, "mean {t′ : |t′ − t| ≤ r}"},
        {"shift", &S::shift, 0, 8, 0.5, restart, translatable("Settings", "Random shift"),
         translatable("Settings", "Largest random shift of the images that train t, in pixels.")},
        {"rotation", &S::rotation, 0, 180, 5, restart, translatable("Settings", "Random rotation"),
         translatable("Settings", "Largest random turn of the images that train t, in degrees.")},
        {"zoom", &S::zoom, 0, 0.5, 0.05, restart, translatable("Settings", "Random zoom"),
         translatable("Settings", "Largest random stretch of the images that train t, as a fraction.")},
        {"adversarial_epsilon", &S::adversarialEpsilon, 0, 0.5, 0.05, restart,
         translatable("Settings", "Adversarial training"),
         translatable("Settings", "Half of each batch is attacked this strongly before it trains t. It is no part of "
                                  "the objective. 0 is off."),
         Needs::Nothing, "x + U(−2ε, 2ε) + ε·sign ∇ₓL"},
        {"direct_weight", &S::directWeight, 0, 100, 0.5, restart, translatable("Settings", "Direct weight"),
         translatable("Settings", "Weight of a cross-entropy on t before its bound, which goes on teaching where the "
                                  "bound is flat. t needs a dimension a class. It is no part of the objective."),
         Needs::Nothing, "−λ·mean log softmax(h)_y"},
        {"outlier_weight", &S::outlierWeight, 0, 100, 0.1, restart, translatable("Settings", "Outlier weight"),
         translatable("Settings", "Weight of t, before its bound, favouring no class for images whose pixels are "
                                  "scrambled. It is no part of the objective."),
         Needs::Nothing, "−λ·mean_c log softmax(h)_c"},
        {"pose",
         &S::pose,
         0,
         2,
         1,
         restart,
         translatable("Settings", "Pose"),
         translatable("Settings", "The first dimensions of s move what R paints: the slant, thickness and width of "
                                  "strokes, or the place, size and rotation of objects."),
         Needs::S,
         {},
         {{"none", translatable("Settings", "none")},
          {"strokes", translatable("Settings", "strokes")},
          {"objects", translatable("Settings", "objects")}}},
        {"trait_weight", &S::traitWeight, 0, 100, 0.1, restart, translatable("Settings", "Trait weight"),
         translatable("Settings", "Weight of tying each named dimension of the pose to that trait, as measured on the "
                                  "image within its class."),
         Needs::S, "λ·Σ (s_i / 2 − z_i(x))²"},
        {"absolute_share", &S::absoluteShare, 0, 1, 0.1, restart, translatable("Settings", "Share of absolute error"),
         translatable("Settings", "How much of the reconstruction's error is absolute, not squared. It draws a median "
                                  "in place of a blurred mean."),
         Needs::S, "(1 − a)·(x′ − x)² + a·|x′ − x|"},
        {"grey_weight", &S::greyWeight, 0, 10, 0.05, restart, translatable("Settings", "Grey weight"),
         translatable("Settings",
                      "Adds a cost for grey pixels to the reconstruction's error. It suits ink on a plain ground."),
         Needs::S, "λ·x′·(1 − x′)"},
        {"blend_weight", &S::blendWeight, 0, 100, 0.01, restart, translatable("Settings", "Blend weight"),
         translatable(
             "Settings",
             "Weight of training R on blends of two classes, so that a stroke moves between them and does not fade."),
         Needs::S},
        {"moment_share", &S::momentShare, 0, 100, 0.1, restart, translatable("Settings", "Moments' share"),
         translatable(
             "Settings",
             "Times the Independence weight, the weight of every class having the same mean and variance in s."),
         Needs::S, "λ·mean_y |m(s|y) − m(s)|²"},
        {"length_share", &S::lengthShare, 0, 100, 0.001, restart, translatable("Settings", "Length's share"),
         translatable("Settings",
                      "Times the Independence weight, the weight of the squared length of s beyond its pose."),
         Needs::S, "λ·Σ s_i²"},
        {"critic_memory", &S::criticMemory, 0, 16, 1, restart, translatable("Settings", "Critic memory"),
         translatable("Settings",
                      "Above 0, a critic with a rank learns from so many recent batches to pick each s's own t."),
         Needs::S},
        {"variant_images", &S::variantImages, 0, 100000, 20, restart, translatable("Settings", "Digit variants"),
         translatable("Settings", "About so many training images of 1 get an upstroke, and of 7 a crossbar, as much of "
                                  "the world writes them. It is at most a sixth of each.")},
        {"least_images", &S::leastImages, 0, 200000, 10000, restart, translatable("Settings", "Images with copies"),
         translatable("Settings", "With far fewer training images, moved copies make up this number, so that the "
                                  "networks do not learn them by heart.")},
        {"prediction_loss",
         &S::predictionLoss,
         0,
         2,
         1,
         restart,
         translatable("Settings", "Prediction loss"),
         translatable("Settings", "For a number: the squared error, whose best guess is the mean, or the absolute "
                                  "error, whose best guess is the median."),
         Needs::Nothing,
         {},
         {{"cross_entropy", translatable("Settings", "cross-entropy")},
          {"mse", translatable("Settings", "squared")},
          {"l1", translatable("Settings", "absolute")}}},
        {"weight_penalty", &S::weightPenalty, 0, 10, 0.001, restart, translatable("Settings", "Weight penalty"),
         translatable("Settings", "A penalty on the squares of the weights that make t, so that they do not learn the "
                                  "training rows by heart.")},
        {"critic_reads_label", &S::criticReadsLabel, 0, 1, 1, restart, translatable("Settings", "Critic reads y"),
         translatable("Settings", "The critic pairs s with the target itself, and not with t. It suits a target that t "
                                  "can predict only in part."),
         Needs::S, "I(S;Y)"},
        {"as_published", &S::asPublished, 0, 1, 1, restart, translatable("Settings", "Train as published"),
         translatable("Settings",
                      "One constant learning rate, and the authors' critic: least squares, spectrally normalised, "
                      "updated at 3 steps in 10. The I(S;T) term starts late, and reaches t at one step in five.")},
        {"nib_penalty",
         &S::nibPenalty,
         0,
         1,
         1,
         restart,
         translatable("Settings", "NIB's penalty"),
         translatable("Settings", "Kolchinsky's bound on I(X;T), or the mean of the pairwise divergences, for which "
                                  "the default β was published."),
         Needs::SharedNoise,
         {},
         {{"bound", translatable("Settings", "bound")}, {"mean", translatable("Settings", "mean")}}},
        {"train_images", &S::trainImages, 0, 2e6, 100, restart, translatable("Settings", "Training images"),
         translatable("Settings", "Train on only about this many of the training images. 0 uses all.")},
    };
    return table;
}

Noise Settings::tNoise() const {
    return tSigma > 0 ? Noise::Fixed : findMethod(method).ownNoise;
}

bool Settings::has(Needs needs) const {
    const bool hasS = findMethod(method).hasS;
    const bool isNumber = predictionLoss > 0;
    return std::array{true,
                      hasS,
                      findMethod(method).beta > 0,
                      tNoise() != Noise::None,
                      !isNumber,
                      isNumber,
                      !isNumber && hasS,
                      isNumber && hasS,
                      tNoise() == Noise::Shared}
        .at(static_cast<std::size_t>(needs));
}

double Setting::get(const Settings& settings) const {
    return std::visit([&](auto field) { return static_cast<double>(settings.*field); }, member);
}

std::string Setting::text(double value) const {
    return choices.empty() ? numberText(value) : choices.at(static_cast<std::size_t>(value)).name;
}

double Setting::parse(const std::string& text) const {
    if (!choices.empty()) {
        const auto found = std::ranges::find(choices, text, &Choice::name);
        if (found == choices.end()) {
            throw UsageError(translatable("Settings", "%1 takes one of %2, not \"%3\".")
                                 .arg(key)
                                 .arg(listOf(choices, &Choice::name))
                                 .arg(text));
        }
        return static_cast<double>(found - choices.begin());
    }
    if (isSwitch() && (text == "on" || text == "true" || text == "off" || text == "false")) {
        return text == "on" || text == "true" ? 1 : 0;
    }
    double value = 0;
    const char* end = text.data() + text.size();
    if (const auto read = std::from_chars(text.data() + (text.starts_with('+') ? 1 : 0), end, value);
        read.ec != std::errc() || read.ptr != end) {
        throw UsageError(
            translatable("Settings", "%1 needs a number such as 2 or 0.5, not \"%2\".").arg(key).arg(text));
    }
    check(value);
    return value;
}

void Setting::check(double value) const {
    if (std::isnan(value) || value < minimum || value > maximum) {
        throw UsageError(translatable("Settings", "%1 must be between %2 and %3, not %4.")
                             .arg(key)
                             .arg(minimum)
                             .arg(maximum)
                             .arg(value));
    }
    if (isInteger() && value != std::floor(value)) {
        throw UsageError(translatable("Settings", "%1 must be a whole number, not %2.").arg(key).arg(value));
    }
}

void Setting::set(Settings& settings, double value) const {
    check(value);
    std::visit([&]<typename T>(T Settings::*field) { settings.*field = static_cast<T>(value); }, member);
}

const Setting& findSetting(const std::string& key) {
    const auto found = std::ranges::find(settingsTable(), key, &Setting::key);
    if (found == settingsTable().end()) {
        throw UsageError(
            translatable("Settings", "There is no setting \"%1\". \"disenib train --help\" lists them.").arg(key));
    }
    return *found;
}

} // namespace disenib
