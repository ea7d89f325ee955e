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

// What the classes are, where the window has words of its own for them.
enum class Subject : std::uint8_t { Other, Digits, Characters };
Subject subjectOf(const DataInfo& data);

// One title or hint, which may have forms of its own for those.
struct Wording {
    Wording(Text usual = {}, Text forDigits = {}, Text forCharacters = {})
        : plain(std::move(usual)), digits(std::move(forDigits)), characters(std::move(forCharacters)) {}

    // As wordsFor(). With no data, it is the form for digits.
    [[nodiscard]] QString of(const DataInfo* data) const;

    Text plain;
    Text digits;
    Text characters;
};

} // namespace disenib
