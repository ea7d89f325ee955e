#pragma once

#include "model/core/Evaluation.h"
#include "ui/JobCard.h"

namespace disenib {

// Accuracy against the strength of FGSM and PGD.
class AttacksCard : public JobCard {
    Q_OBJECT

public:
    AttacksCard(Workbench& workbench, Exporter& exporter);

protected:
    Job job() override;

private:
    void showCurve(const std::vector<Robustness>& curve, Protocol protocol, int imageCount);
};

} // namespace disenib
