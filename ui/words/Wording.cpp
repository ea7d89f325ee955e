#include "ui/words/Wording.h"

#include "model/storage/Messages.h"
#include "ui/kinds/InputDisplay.h"
#include "ui/kinds/TargetDisplay.h"
#include "ui/words/Formats.h"

// Picks the form of a text that suits the data.

namespace disenib {

Wording Wording::forDigits(const Text& text) const {
    Wording copy = *this;
    copy.digits = text;
    return copy;
}

Wording Wording::forRows(const Text& text) const {
    Wording copy = *this;
    copy.rows = text;
    return copy;
}

Wording Wording::forNumber(const Text& text) const {
    Wording copy = *this;
    copy.number = text;
    return copy;
}

QString Wording::of(const DataInfo* data) const {
    if (data == nullptr || data->holdsDigits) {
        return shown(digits.isEmpty() ? plain : digits);
    }
    for (const Text& form : {targetDisplayOf(*data).formOf(*this), inputDisplayOf(*data).formOf(*this)}) {
        if (!form.isEmpty()) {
            return shown(form.arg(columnName(data->target.name)));
        }
    }
    return shown(plain);
}

} // namespace disenib
