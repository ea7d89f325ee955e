#include "model/core/DataOptions.h"

#include "model/core/Samples.h"

#include <algorithm>
#include <cmath>

// Checking and changing the user's answers.
namespace disenib {

void DataOptions::check() const {
    const bool hasSize = width != 0 || height != 0;
    if (hasSize && (std::min(width, height) < 2 || std::max(width, height) > maxImageSide)) {
        throw UsageError(translatable("Data", "The size must be from 2 to %1 pixels a side.").arg(maxImageSide));
    }
    if (std::isnan(colourAgreement) || colourAgreement < 0 || colourAgreement > 1) {
        throw UsageError(translatable("Data", "The colour agreement must be a number from 0 to 1."));
    }
    if (std::isnan(labelNoise) || labelNoise < 0 || labelNoise > 1) {
        throw UsageError(translatable("Data", "The label noise must be a number from 0 to 1."));
    }
    if (subset < 0) {
        throw UsageError(translatable("Data", "The subset must be a number of samples."));
    }
}

void DataOptions::setType(const std::string& column, bool isNumber) {
    std::erase(categories, column);
    std::erase(numbers, column);
    if (isNumber) {
        numbers.push_back(column);
    } else {
        categories.push_back(column);
    }
}

void DataOptions::assign(const std::string& column, Role role) {
    std::erase(inputs, column);
    std::erase(attributes, column);
    std::erase(ignored, column);
    if (labelColumn == column) {
        labelColumn.clear();
    }
    if (group == column) {
        group.clear();
    }

    switch (role) {
    case Role::Input:
        inputs.push_back(column);
        break;
    case Role::Attribute:
        attributes.push_back(column);
        break;
    case Role::Ignored:
        ignored.push_back(column);
        break;
    case Role::Target:
        labelColumn = column;
        break;
    case Role::Group:
        group = column;
        break;
    case Role::Identifier:
    case Role::Split:
        break; // only a reader gives these
    }
}

} // namespace disenib
