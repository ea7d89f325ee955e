#pragma once

#include "model/core/Samples.h"

#include <QString>

namespace disenib {

// One title or hint, and its forms for the kinds of data where it differs. In those for rows and for a number, %1 is
// the target's name.
struct Wording {
    Wording(Text usual = {}) : plain(std::move(usual)) {}

    [[nodiscard]] Wording forDigits(const Text& text) const { return with(&Wording::digits, text); }
    [[nodiscard]] Wording forRows(const Text& text) const { return with(&Wording::rows, text); }
    [[nodiscard]] Wording forNumber(const Text& text) const { return with(&Wording::number, text); }

    // In the user's language. With no data, it is that for digits.
    [[nodiscard]] QString of(const DataInfo* data) const;

    Text plain;
    Text digits;
    Text rows;
    Text number;

private:
    [[nodiscard]] Wording with(Text Wording::*form, const Text& text) const {
        Wording all = *this;
        all.*form = text;
        return all;
    }
};

} // namespace disenib
