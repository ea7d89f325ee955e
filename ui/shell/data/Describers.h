#pragma once

#include "model/core/Samples.h"

#include <QList>
#include <QPixmap>

// All that the shell says or shows differently for images and rows, and for classes and a number.

namespace disenib {

class InputDescriber {
public:
    virtual ~InputDescriber() = default;

    [[nodiscard]] virtual InputKind kind() const = 0;
    [[nodiscard]] virtual QString summary(const Dataset& data) const = 0; // "70,000 grey images of 28×28"
    [[nodiscard]] virtual QString dataButtonText(const QString& name, const QString& count) const = 0;
    [[nodiscard]] virtual QString offerToInclude(const QString& count) const = 0; // in an export
    [[nodiscard]] virtual QString classHeading(const DataInfo& data) const = 0;
    // For each class, its first training samples side by side. Empty if they cannot be drawn.
    [[nodiscard]] virtual QList<QPixmap> classStrips(const Dataset& data, int height) const = 0;
};

class TargetDescriber {
public:
    virtual ~TargetDescriber() = default;

    [[nodiscard]] virtual TargetKind kind() const = 0;
    [[nodiscard]] virtual QString summary(const Dataset& data) const = 0; // a sentence on all of the data
    [[nodiscard]] virtual QString classHeading(const DataInfo& data) const = 0;
};

const InputDescriber& inputDescriberOf(const DataInfo& data);
const TargetDescriber& targetDescriberOf(const DataInfo& data);

} // namespace disenib
