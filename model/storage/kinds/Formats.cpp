#include "model/storage/kinds/Formats.h"

// Chooses the formats for some data.
namespace disenib {

std::unique_ptr<InputFormat> inputFormatOf(const DataInfo& data) {
    return data.hasImages() ? imageFormat() : tableFormat(data);
}

std::unique_ptr<TargetFormat> targetFormatOf(const DataInfo& data) {
    return data.hasClasses() ? classFormat(data) : numberFormat(data);
}

} // namespace disenib
