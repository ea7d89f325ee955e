#pragma once

#include "model/core/Evaluation.h"
#include "ui/JobCard.h"

namespace disenib {

// How well the model's confidence tells its own test images from noise or other data: scores, ROC curve and figures.
class OutliersCard : public JobCard {
    Q_OBJECT

public:
    OutliersCard(Workbench& workbench, Exporter& exporter);

    // The second half of the result. The caller lays it out.
    [[nodiscard]] Card* rocCard() const { return m_rocCard; }

protected:
    Job job() override;
    void clearResults() override;

private:
    void chooseOutliers(int index);
    void showDetection(const Detection& detection);

    QComboBox* m_source = new QComboBox;
    QString m_location; // empty for noise
    Card* m_rocCard;
    ChartPlot* m_roc = new ChartPlot;
    QList<QLabel*> m_figures;
};

} // namespace disenib
