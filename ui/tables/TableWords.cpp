#include "ui/words/Wording.h"

// The window's words for rows and for a number. %9 is the target's name.
namespace disenib {
namespace {

const std::vector<Rewording> wordsForANumber{
    {"T: which class", {"", "T: %9"}},
    {"Look for one cluster a class.", translatable("Latents", "Look for the colours in order, along one line.")},
    {"which class", {"", "%9"}},
    {"class left in s", translatable("Live", "%9 left in s")},
    {"name the class", translatable("Live", "predict y")},
    {"I(T;Y) should rise, and I(X;T) fall, to H(Y).", translatable("Live", "I(T;Y) is a lower bound, from ranks.")},
    {"Its proxy is the class left in s, I(S;Y).", translatable("Live", "Its proxy is what is left of %9 in s.")},
    {"Any style draws any class", translatable("Live", "Any style with any %9")},
    {"Class", translatable("Data", "Near this value")},
    {"%1 in %2 classes: %3 to train on, %4 held out.",
     translatable("Data", "%1, with the number %9 as the target: %3 to train on, %4 held out.")},
};

const std::vector<Rewording> wordsForRows{
    {"T: which class", {"", "T: %9"}},
    {"S: the style", translatable("Latents", "S: the rest")},
    {"Click a cell, then an image.", translatable("Latents", "Rows are true classes.")},
    {"which class", {"", "%9"}},
    {"the style", translatable("Live", "the rest of the row")},
    {"style left in t", translatable("Live", "the rest left in t")},
    {"class left in s", translatable("Live", "%9 left in s")},
    {"name the class", translatable("Live", "predict y")},
    {"One image, two codes", translatable("Live", "One row, two codes")},
    {"an image", translatable("Live", "a row")},
    {"Its proxy is the class left in s, I(S;Y).", translatable("Live", "Its proxy is what is left of %9 in s.")},
    {"Pick", translatable("Live", "Next row")},
    {"What changes when y does", translatable("Live", "What changes when %9 does")},
    {"true %1", {"", "%1"}},
    {"drawn again: pull a stroke", translatable("Live", "drawn again from t and s")},
    {"The page holds %1 of your held-out images: the ones in its picker.",
     translatable(
         "Page",
         "The page holds the inputs and the target of %1 of your held-out rows: the ones that Next row shows.")},
    {"Data: %1, %2 images", translatable("Data", "Data: %1, %2 rows")},
    {"Include %1 of the held-out images", translatable("Data", "Include %1 of the held-out rows")},
    {"%1 grey images of %2×%3", translatable("Data", "%1 rows of %2 values")},
    {"%1 colour images of %2×%3", translatable("Data", "%1 rows of %2 values")},
    {"Class", translatable("Data", "Class: %9")},
};

// Where both have words, those for a number count.
const bool hasTableWords =
    rewordings.add(Needs::Number, &wordsForANumber) && rewordings.add(Needs::Rows, &wordsForRows);

} // namespace
} // namespace disenib
