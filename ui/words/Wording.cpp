#include "ui/words/Wording.h"

#include "model/runs/Messages.h"
#include "ui/words/Formats.h"

namespace disenib {

QString Wording::of(const DataInfo* data) const {
    if (data == nullptr || data->holdsDigits) {
        return shown(digits.isEmpty() ? plain : digits);
    }
    const Text& own = !data->hasClasses() && !number.isEmpty() ? number : rows;
    return shown(own.isEmpty() || (&own == &rows && data->hasImages()) ? plain
                                                                       : own.arg(columnName(data->target.name)));
}

} // namespace disenib
