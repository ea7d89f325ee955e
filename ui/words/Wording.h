#pragma once

#include "model/core/Samples.h"

#include <QString>

// A text that has a form for each kind of data.

namespace disenib {

// One title or hint, and its forms for the kinds of data where it differs. In those for rows and for a number, %1 is
// the target's name.
struct Wording {
    Wording(Text usual = {}) : plain(std::move(usual)) {}

    // Each returns a copy that has this form too.
    [[nodiscard]] Wording forDigits(const Text& text) const;
    [[nodiscard]] Wording forRows(const Text& text) const;
    [[nodiscard]] Wording forNumber(const Text& text) const;

    // In the user's language. With no data, it is that for digits.
    [[nodiscard]] QString of(const DataInfo* data) const;

    Text plain;
    Text digits;
    Text rows;
    Text number;
};

} // namespace disenib
