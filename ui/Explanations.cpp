#include "ui/Explanations.h"

#include "model/runs/Messages.h"

namespace disenib {

void explain(Card* card, const QString& key) {
    static const std::map<QString, std::pair<Text, QString>> explanations{
        {"model",
         {translatable("Explanations",
                       "Two encoders turn the image x into t and s. D names the class from t, R redraws x from s and "
                       "the class, and W keeps s and t apart. Click a block for its own formula."),
          "DisenIB: min −I(T;Y) − I(X;S,Y) + I(S;T)\nIB: min −I(T;Y) + β·I(X;T)"}},
        {"figures",
         {translatable("Explanations", "The model's figures on images that it never trained on. While it trains they "
                                       "are quick estimates; a finished run is measured in full."),
          "0 ≤ I(T;Y) ≤ min(I(X;T), H(Y))"}},
        {"information",
         {translatable("Explanations",
                       "I(T;Y) is what t tells of the class, and I(X;T) all that it tells of the image. H(Y) is all "
                       "there is to know of the class. Where the three meet, t holds the class and nothing else."),
          "I(T;Y) ≥ H(Y) + mean log D(y|t)\nI(X;T) ≈ mean log [q(t|x) / mean_x′ q(t|x′)]"}},
        {"leak",
         {translatable(
              "Explanations",
              "How much s and t have in common. The critic's estimate is what training pushes down, so it reads low. "
              "The audit is a separate probe that tries to name t's prediction C from s, and is a true lower bound."),
          "I(S;T) ≈ mean W(s, t)\nI(S;T) ≥ H(C) + mean log P(c|s)"}},
        {"error",
         {translatable(
              "Explanations",
              "How far the redrawn image is from the real one. Keeping the class out of s costs a little of it."),
          "mean (R(s, y) − x)²"}},
        {"try-it",
         {translatable("Explanations", "The sliders move the picked image's two codes, and R draws the result. R takes "
                                       "class probabilities, so t reaches the picture through the bars."),
          "x′ = R(s, p),  p = D(t)"}},
        {"swap-grid",
         {translatable("Explanations", "Each row takes s from the image on its left, and draws it with every class. If "
                                       "s still holds the class, the rows keep showing the original instead."),
          "R(E_s(x), y)"}},
        {"map-t",
         {translatable("Explanations", "Each point is a held-out image, placed by its t. A compressed t puts all "
                                       "images of a class on one spot."),
          "t = E_t(x)"}},
        {"map-s",
         {translatable("Explanations",
                       "Each point is a held-out image, placed by its s. If s holds no class, the colours mix."),
          "s = E_s(x)"}},
        {"map-options",
         {translatable("Explanations",
                       "What the colours of both maps stand for, and whether the points show their images."),
          ""}},
        {"factors",
         {translatable("Explanations", "For generated data the true factors are known. This is how much of each a "
                                       "fresh probe recovers from each code."),
          "R² = 1 − mean (f − f′)² / var f"}},
        {"source",
         {translatable("Explanations", "The picked image, and what R draws from its codes as you move them."),
          "x′ = R(s, D(t))"}},
        {"pad",
         {translatable("Explanations",
                       "Draw here, or bring a picture. It is cropped, centred and scaled as the training images were."),
          ""}},
        {"seen",
         {translatable("Explanations",
                       "Your picture as the encoders get it, the model's copy, and the class that it reads."),
          "x′ = R(E_s(x), D(E_t(x)))"}},
        {"all-classes", {translatable("Explanations", "One s, drawn with each class in turn."), "R(s, y)"}},
        {"text",
         {translatable("Explanations", "One s, drawn with the class of each character that you type."),
          "R(s, y₁) R(s, y₂) …"}},
        {"swap",
         {translatable("Explanations",
                       "Two images trade their codes: each result has the style of one and the class of the other."),
          "R(s_A, D(t_B)),  R(s_B, D(t_A))"}},
        {"morph",
         {translatable("Explanations", "The codes move in a straight line from one image to the other."),
          "z = (1 − α)·z_A + α·z_B"}},
        {"random-styles",
         {translatable("Explanations", "Each row is a new s, drawn at random like those of real images."),
          "s ~ N(μ, Σ)"}},
        {"traversal",
         {translatable("Explanations", "Each row moves one direction of a code, and leaves the rest alone."),
          "z + α·v"}},
        {"confusion",
         {translatable("Explanations",
                       "Rows are true classes and columns predicted ones, so the mistakes lie off the diagonal."),
          "y′ = argmax D(E_t(x))"}},
        {"information-plane",
         {translatable(
              "Explanations",
              "Each run is a point: what t keeps of the image, against what it tells of the class. No run can leave "
              "the shaded region. A baseline moves along a curve as β grows; DisenIB aims straight at the corner."),
          "I(T;Y) ≤ min(I(X;T), H(Y))\nIB: min −I(T;Y) + β·I(X;T)"}},
        {"curves",
         {translatable("Explanations", "One live figure of each compared run, step by step. Runs that differ in their "
                                       "seed alone share a line, their mean."),
          "I(T;Y) ≥ H(Y) + mean log D(y|t)\nI(X;T) ≈ mean log [q(t|x) / mean_x′ q(t|x′)]"}},
        {"twins",
         {translatable("Explanations", "Two runs that share their first weights, their images and their noise. Any "
                                       "difference between them is the work of the I(S;T) term."),
          "−I(T;Y) − I(X;S,Y) + λ·I(S;T),  λ > 0 | λ = 0"}},
        {"comparison",
         {translatable("Explanations",
                       "The final figures of each compared run, and the settings in which the runs differ."),
          ""}},
        {"attacks",
         {translatable("Explanations",
                       "An attack nudges each pixel to make the model err. FGSM takes one step, and PGD forty small "
                       "ones. A model that resists FGSM alone only hides its gradient."),
          "x′ = clip(x + ε·sign ∇ₓL),  L = max_{c≠y} z_c − z_y"}},
        {"attacked-image",
         {translatable(
              "Explanations",
              "The picked image, the change that the attack adds (white is +ε, black −ε), and the result, with the "
              "classes that the model then reads."),
          "|x′ − x| ≤ ε"}},
        {"attack-map",
         {translatable("Explanations",
                       "A small change to the image can carry its t all the way to another class's cluster."),
          "E_t(x) → E_t(x′)"}},
        {"generalisation",
         {translatable("Explanations", "The model on the images that it learned from, and on those it never saw. "
                                       "Crosses are training figures, and the other marks test figures."),
          "−mean log D(y|t)"}},
        {"outliers",
         {translatable("Explanations", "ODIN scores an image by the model's softened confidence, after a tiny step "
                                       "that raises it. Images unlike the training data should score low."),
          "max softmax(z(x′) / 1000)"}},
        {"roc",
         {translatable("Explanations", "As the threshold on the score falls, more of the run's own images pass, and "
                                       "more outliers too. The area under the curve is the AUROC."),
          "AUROC = P(a > b) + P(a = b) / 2"}},
    };
    const auto& [words, formula] = explanations.at(key);
    card->makePanel(key, shown(words), formula);
}

QWidget* settingLabel(const Setting& setting) {
    static const QMap<std::string, QString> formulas{
        {"independence_weight", "λ·I(S;T)"},
        {"beta", "−I(T;Y) + β·I(X;T)"},
        {"prediction_weight", "−λ·mean log D(y|t)"},
        {"reconstruction_weight", "λ·Σ (R(s, y) − x)²"},
        {"learning_rate", "w ← w − λ·m / √v"},
        {"critic_rate", "w ← w − λ·m / √v"},
        {"t_sigma", "t = E_t(x) + σ·N(0, 1)"},
        {"s_sigma", "s = E_s(x) + σ·N(0, 1)"},
        {"t_bound", "E_t(x) = b·tanh(h)"},
        {"t_simplex", "E_t(x) = b·softmax(2h)"},
        {"overflow_weight", "λ·mean max(|z| − 3, 0)²"},
        {"critic_rank", "W(s, t) = Σ_i f_i(s)·g_i(t)"},
        {"t_gradient_share", "λ·∇_t I(S;T)"},
        {"neighbour_radius", "mean {t′ : |t′ − t| ≤ r}"},
        {"adversarial_epsilon", "x + U(−2ε, 2ε) + ε·sign ∇ₓL"},
        {"direct_weight", "−λ·mean log softmax(h)_y"},
        {"outlier_weight", "−λ·mean_c log softmax(h)_c"},
    };
    QToolButton* button = toolButton(shown(setting.label), shown(setting.help));
    button->setAutoRaise(true);
    button->setCursor(Qt::WhatsThisCursor);
    QObject::connect(button, &QToolButton::clicked, button, [button, &setting] {
        const Text range = translatable("Explanations", "%1 On the command line it is %2, from %3 to %4.");
        showExplanation(
            button, shown(range.arg(shown(setting.help)).arg(setting.key).arg(setting.minimum).arg(setting.maximum)),
            formulas.value(setting.key));
    });
    return button;
}

} // namespace disenib
