#include "model/networks/Kinds.h"

// Chooses the kind of input and of target.
namespace disenib {

std::shared_ptr<const Input> inputFor(const Settings& settings, const Shape& inputShape, const DataInfo& data) {
    if (data.hasImages()) {
        return imageInput(settings, inputShape, data.look);
    }
    return vectorInput(data.features);
}

std::shared_ptr<const Target> targetFor(const Settings& settings, const DataInfo& data) {
    if (data.hasClasses()) {
        return classTarget(data.classCount());
    }
    return numberTarget(settings, data);
}

} // namespace disenib
