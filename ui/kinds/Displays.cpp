#include "ui/kinds/classes/ClassDisplay.h"
#include "ui/kinds/images/ImageDisplay.h"
#include "ui/kinds/number/NumberDisplay.h"
#include "ui/kinds/rows/RowDisplay.h"

// Chooses the displays that suit a run's data.

namespace disenib {

const InputDisplay& inputDisplayOf(const DataInfo& data) {
    return data.hasImages() ? imageDisplay() : rowDisplay();
}

std::vector<const InputDisplay*> allInputDisplays() {
    return {&imageDisplay(), &rowDisplay()};
}

const TargetDisplay& targetDisplayOf(const DataInfo& data) {
    return data.hasClasses() ? classDisplay() : numberDisplay();
}

} // namespace disenib
