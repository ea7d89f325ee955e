#include "model/core/Settings.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>

namespace disenib {

const std::vector<Setting>& settingsTable() {
    using S = Settings;
    using enum Section;
    static const std::vector<Setting> table{
        {"independence_weight", &S::independenceWeight, 0, 100, 0.5, Live,
         translatable("Settings", "Independence weight"),
         translatable(
             "Settings",
             "Weight of the I(S;T) term, which drives the class out of s and the style out of t. 0 leaves it out."),
         Needs::S, "λ·I(S;T)"},
        {"class_map", &S::classMap, 0, 1, 1, Live, translatable("Settings", "Upper bounds"),
         translatable("Settings", "Lowers I(S;T) by the class map and by a pull on t, which are ours. Switch it off "
                                  "for the paper's critic."),
         Needs::ImageClassesAndS, "I(S;T) ≤ I(S;Y) + I(X;T|Y)"},
        {"beta", &S::beta, 0, 100, 0.01, Live, translatable("Settings", "Multiplier β"),
         translatable("Settings",
                      "A baseline's weight on its bound of I(X;T). Larger ones compress more, and predict worse."),
         Needs::Beta, "−I(T;Y) + β·I(X;T)"},
        {"prediction_weight", &S::predictionWeight, 0, 100, 0.25, Live, translatable("Settings", "Prediction weight"),
         translatable("Settings", "Weight of the prediction loss, which puts the target into t."), Needs::Nothing,
         "−λ·mean log D(y|t)"},
        {"reconstruction_weight", &S::reconstructionWeight, 0, 100, 0.02, Live,
         translatable("Settings", "Reconstruction weight"),
         translatable("Settings", "Weight of the error summed over pixels or columns, which puts the rest into s."),
         Needs::S, "λ·Σ (R(s, y) − x)²"},
        {"learning_rate", &S::learningRate, 1e-6, 10, 5e-4, Live, translatable("Settings", "Learning rate"),
         translatable("Settings", "Adam's rate, which falls to 0 late in the run. Lower it if the curves jump about."),
         Needs::Nothing, "w ← w − λ·m / √v"},

        {"steps", &S::steps, 1, 1e7, 500, Schedule, translatable("Settings", "Steps"),
         translatable("Settings", "Length of the schedule, in batches. Raise it for better figures.")},
        {"batch_size", &S::batchSize, 2, 1024, 32, Schedule, translatable("Settings", "Batch size"),
         translatable("Settings", "Samples in one step. Lower it if memory runs out.")},
        {"seed", &S::seed, 0, 2147483647, 1, Schedule, translatable("Settings", "Seed"),
         translatable("Settings", "Decides all that is random. Change it to see how much of a result is luck.")},
        {"threads", &S::threads, 0, 256, 1, Schedule, translatable("Settings", "Threads"),
         translatable("Settings", "Threads that train. 0 picks a number that suits the machine.")},
        {"train_images", &S::trainImages, 0, 2e6, 100, Schedule, translatable("Settings", "Training images"),
         translatable("Settings", "Train on only about this many of the training images. 0 uses all.")},
        {"as_published", &S::asPublished, 0, 1, 1, Schedule, translatable("Settings", "Train as published"),
         translatable(
             "Settings",
             "Use the networks, the schedule and the critic of the authors' code, to compare with their figures.")},

        {"t_size", &S::tSize, 1, 100, 1, CodeT, translatable("Settings", "Dimensions of t"),
         translatable("Settings", "Width of the code that predicts the class. Raise it if two classes share a place.")},
        {"t_sigma", &S::tSigma, 0, 10, 0.1, CodeT, translatable("Settings", "Noise on t"),
         translatable("Settings",
                      "More noise compresses t more. At 0 VIB and NIB learn their own, and the others have none."),
         Needs::Nothing, "t = E_t(x) + σ·N(0, 1)"},
        {"t_simplex", &S::tSimplex, 0, 1, 1, CodeT, translatable("Settings", "t on a simplex"),
         translatable("Settings",
                      "Gives each class a corner of t, and trains h on the class too. It suits wide tables, "
                      "and needs a dimension for each class."),
         Needs::Classes, "E_t(x) = 9·softmax(2h)"},
        {"t_channels", &S::tChannels, 0, 128, 8, CodeT, translatable("Settings", "Channels for t"),
         translatable("Settings", "Width of the first of two convolutions in the encoder of t. Raise it for hard "
                                  "images. 0 leaves them out."),
         Needs::Images},
        {"outer_width", &S::outerWidth, 4, 1024, 32, CodeT, translatable("Settings", "Outer layer width"),
         translatable("Settings",
                      "The hidden layer next to the input. Raise it if even the training samples are often misread.")},
        {"inner_width", &S::innerWidth, 4, 1024, 32, CodeT, translatable("Settings", "Inner layer width"),
         translatable("Settings", "The hidden layer next to the code. Raise it together with the outer one.")},
        {"nib_penalty",
         &S::nibPenalty,
         0,
         1,
         1,
         CodeT,
         translatable("Settings", "NIB's penalty"),
         translatable("Settings", "Kolchinsky's bound on I(X;T), or the mean of the pairwise divergences, for which "
                                  "the default β was published."),
         Needs::SharedNoise,
         {},
         {{"bound", translatable("Settings", "bound")}, {"mean", translatable("Settings", "mean")}}},

        {"s_size", &S::sSize, 1, 64, 1, CodeS, translatable("Settings", "Dimensions of s"),
         translatable("Settings", "Width of the code that holds everything but the class. A wider one draws better, "
                                  "and is harder to clean."),
         Needs::S},
        {"s_sigma", &S::sSigma, 0, 10, 0.1, CodeS, translatable("Settings", "Noise on s"),
         translatable("Settings", "The noise that s gets in audits and exports. Raise it if s leaks too much. With the "
                                  "class map, s needs none."),
         Needs::S, "s + σ·N(0, 1)"},
        {"s_channels", &S::sChannels, 0, 128, 8, CodeS, translatable("Settings", "Channels for s"),
         translatable("Settings",
                      "Above 0, the encoder of s and the reconstructor get convolutions, which suit large images."),
         Needs::ImagesAndS},
        {"s_width", &S::sWidth, 0, 1024, 32, CodeS, translatable("Settings", "Layer width for s"),
         translatable("Settings", "The hidden layers of the encoder of s and the reconstructor. Raise it for finer "
                                  "pictures. 0 takes those of t."),
         Needs::S},
        {"s_outline", &S::sOutline, 0, 1, 1, CodeS, translatable("Settings", "s sees only the outline"),
         translatable("Settings", "The encoder of s sees where an object is, and not its colours. Switch it off if "
                                  "colour is a part of the style."),
         Needs::ImagesAndS},
        {"pose",
         &S::pose,
         0,
         3,
         1,
         CodeS,
         translatable("Settings", "Pose"),
         translatable("Settings",
                      "The first dimensions of s move what R paints: the slant, thickness and width of "
                      "strokes, with their colour if they are tinted, or the place, size and rotation of objects."),
         Needs::ImageClassesAndS,
         {},
         {{"none", translatable("Settings", "none")},
          {"strokes", translatable("Settings", "strokes")},
          {"objects", translatable("Settings", "objects")},
          {"tinted", translatable("Settings", "tinted strokes")}}},
        {"absolute_share", &S::absoluteShare, 0, 1, 0.1, CodeS, translatable("Settings", "Sharpness"),
         translatable(
             "Settings",
             "So much of the error is absolute, and grey pixels cost a little. Raise it for ink on a plain ground."),
         Needs::ImagesAndS, "(1 − a)·(x′ − x)² + a·|x′ − x| + a·x′·(1 − x′) / 5"},
        {"critic_width", &S::criticWidth, 4, 1024, 32, CodeS, translatable("Settings", "Critic width"),
         translatable("Settings",
                      "Each of the critic's two hidden layers. Raise it if the critic misses much of the leak."),
         Needs::S},
        {"critic_rate", &S::criticRate, 1e-6, 10, 5e-4, CodeS, translatable("Settings", "Critic's learning rate"),
         translatable("Settings", "Adam's constant rate for the critic. Lower it to see a critic that is fooled."),
         Needs::S, "w ← w − λ·m / √v"},
        {"critic_memory", &S::criticMemory, 0, 16, 1, CodeS, translatable("Settings", "Critic memory"),
         translatable(
             "Settings",
             "The critic learns twice a step from so many recent batches. Raise it where no class map cleans s."),
         Needs::S},

        {"shift", &S::shift, 0, 8, 0.5, Generalising, translatable("Settings", "Random moves"),
         translatable("Settings", "t trains on images that are shifted by up to so many pixels, and turned and "
                                  "stretched in proportion. Use 0 if that changes their class."),
         Needs::Images},
        {"variant_images", &S::variantImages, 0, 100000, 20, Generalising, translatable("Settings", "Digit variants"),
         translatable("Settings",
                      "About so many 1s get an upstroke, and 7s a crossbar. Raise it if your handwriting is misread."),
         Needs::ImageClasses},
        {"adversarial_epsilon", &S::adversarialEpsilon, 0, 0.5, 0.05, Generalising,
         translatable("Settings", "Adversarial training"),
         translatable("Settings",
                      "Half of each batch is attacked this strongly before it trains t. Raise it to resist attacks."),
         Needs::ImageClasses, "x + U(−2ε, 2ε) + ε·sign ∇ₓL"},
        {"outlier_weight", &S::outlierWeight, 0, 100, 0.1, Generalising, translatable("Settings", "Outlier weight"),
         translatable("Settings", "t learns to favour no class for scrambled images. Raise it to detect noise."),
         Needs::ImageClasses, "−λ·mean_c log D(c|t)"},
        {"weight_penalty", &S::weightPenalty, 0, 10, 0.001, Generalising, translatable("Settings", "Weight penalty"),
         translatable("Settings", "A penalty on the squares of the weights that make t. Raise it if they learn the "
                                  "training rows by heart.")},
        {"prediction_loss",
         &S::predictionLoss,
         0,
         2,
         1,
         Generalising,
         translatable("Settings", "Prediction loss"),
         translatable("Settings", "For a number: the squared error, whose best guess is the mean, or the absolute "
                                  "error, whose best guess is the median."),
         Needs::Nothing,
         {},
         {{"cross_entropy", translatable("Settings", "cross-entropy")},
          {"mse", translatable("Settings", "squared")},
          {"l1", translatable("Settings", "absolute")}}},
    };
    return table;
}

Text titleOf(Section section) {
    return std::array{Text(), translatable("Settings", "Schedule"), translatable("Settings", "The code t"),
                      translatable("Settings", "The code s"), translatable("Settings", "Generalising")}
        .at(static_cast<std::size_t>(section));
}

Noise Settings::tNoise() const {
    return tSigma > 0 ? Noise::Fixed : findMethod(method).ownNoise;
}

bool Settings::has(Needs needs) const {
    const Method& own = findMethod(method);
    return isMet(needs, Needs::S, own.hasS) && isMet(needs, Needs::Beta, own.beta > 0) &&
           isMet(needs, Needs::NoisyT, tNoise() != Noise::None) &&
           isMet(needs, Needs::SharedNoise, tNoise() == Noise::Shared) &&
           isMet(needs, Needs::Classes, predictionLoss == 0) && isMet(needs, Needs::Number, predictionLoss > 0);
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
