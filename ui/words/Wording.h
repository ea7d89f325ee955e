#pragma once

#include "model/core/ExtensionPoint.h"

#include <QString>

// A text that has a form for each kind of data.

namespace disenib {

// The window's words are those for images in classes. A plug-in gives others in their place, for its own kind of data.
// They have the same arguments, and %9 is the target's name.
struct Rewording {
    const char* usual; // in English
    Text replacement;
};
inline ExtensionPoint<const std::vector<Rewording>> rewordings;

// In the user's language, and in the words that suit this data.
QString wordsFor(const DataInfo& data, const Text& text);

// One title or hint, which may have a form of its own for digits.
struct Wording {
    Wording(Text usual = {}, Text forDigits = {}) : plain(std::move(usual)), digits(std::move(forDigits)) {}

    // As wordsFor(). With no data, it is the form for digits.
    [[nodiscard]] QString of(const DataInfo* data) const;

    Text plain;
    Text digits;
};

} // namespace disenib
